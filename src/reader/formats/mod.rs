//! The second stage: one module for each format. Each knows its own files by their
//! content, and yields their tables with what it knows for certain about them.

#[cfg(feature = "documents")]
mod document;
mod literal;
mod text;

use std::path::Path;

use anyhow::Result;

use super::decode::{Input, refuse_container, refuse_markup};
use super::options::Options;
use super::table::Sink;

/// What a text has besides its tables.
#[derive(Default)]
pub struct Extras {
    pub settings: Vec<Setting>,
}

/// A `#key: value` line.
pub struct Setting {
    pub line: u32,
    /// In lower case.
    pub key: String,
    /// Clean text.
    pub value: String,
}

pub fn read(input: Input, path: &Path, options: &Options, sink: &mut dyn Sink) -> Result<Extras> {
    match input {
        Input::Document(container, bytes) => {
            #[cfg(feature = "documents")]
            if document::read(container, &bytes, options, sink)? {
                return Ok(Extras::default());
            }
            Err(refuse_container(container, &bytes))
        }
        Input::Text(text) => {
            if !options.is_verbatim() && read_as_data(&text, options, sink)? {
                return Ok(Extras::default());
            }
            text::read(text, path, options, sink)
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
    Ok(literal::json::read(text, options, sink)? || literal::source::read(text, options, sink)?)
}
