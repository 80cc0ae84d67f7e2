//! One module for each format. Each claims a file by its signature, by its extension or by the
//! whole of its text, and yields its blocks with what it knows for certain about them.

#[cfg(feature = "documents")]
mod document;
mod hunspell;
mod labelled;
mod literal;
mod markdown;
pub mod plain;
mod text;

use std::path::Path;

use anyhow::Result;

use super::block::Sink;
use super::decode::Input;
use super::options::Options;
use super::signature::{refuse_container, refuse_markup};

pub use text::{Setting, settings};

/// Returns the settings of a theme, which only typed text has.
pub fn read(
    input: Input,
    path: &Path,
    options: &Options,
    sink: &mut dyn Sink,
) -> Result<Vec<Setting>> {
    match input {
        Input::Document(container, bytes) => {
            #[cfg(feature = "documents")]
            if document::read(container, &bytes, options, sink)? {
                return Ok(Vec::new());
            }
            Err(refuse_container(container, &bytes))
        }
        Input::Text(text) => {
            let extension = path.extension().unwrap_or_default().to_string_lossy();
            if options.separator.is_none() && read_as_data(&text, &extension, options, sink)? {
                return Ok(Vec::new());
            }
            text::read(&text, &extension, options, sink)
        }
    }
}

/// Reads text that has a syntax of its own. False if it is only lines.
fn read_as_data(
    text: &str,
    extension: &str,
    options: &Options,
    sink: &mut dyn Sink,
) -> Result<bool> {
    #[cfg(feature = "documents")]
    if document::kvtml::read(text, sink)? {
        return Ok(true);
    }
    if literal::read(text, extension, options, sink)? {
        return Ok(true);
    }
    refuse_markup(text).map(|()| false)
}
