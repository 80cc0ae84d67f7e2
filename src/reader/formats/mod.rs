//! One module for each format. Each knows its own files by their
//! content, and yields their blocks with what it knows for certain about them.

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
use super::signature::{refuse_container, refuse_markup, refuse_source_code};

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
            if !options.is_verbatim() && read_as_data(&text, options, sink)? {
                return Ok(Vec::new());
            }
            text::read(&text, path, options, sink)
        }
    }
}

/// Reads text that has a syntax of its own. False if it is only lines.
fn read_as_data(text: &str, options: &Options, sink: &mut dyn Sink) -> Result<bool> {
    #[cfg(feature = "documents")]
    if document::kvtml::read(text, sink)? {
        return Ok(true);
    }
    refuse_markup(text)?;
    let is_read = literal::read(text, options, sink)?;
    if !is_read {
        refuse_source_code(text)?;
    }
    Ok(is_read)
}
