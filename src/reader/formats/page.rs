//! What documents with tables share.

use crate::reader::block::{Row, Sink, Style};
use crate::reader::names::is_numbered_heading;
use crate::reader::notes::Why;
use crate::reader::shape::{after_marker, is_sentence, is_short};

/// Beside tables, a heading names the next and a sentence is no word. Anything else may be one.
pub fn text_outside_tables(unit: &str, row: &Row, sink: &mut dyn Sink) {
    let text = row.first.trim();
    let is_item = row.style == Style::Item
        || after_marker(text).is_some()
        || text.contains(['\t', '|'])
        || text.contains(" - ")
        || text.contains(" – ");
    let why = match row.style {
        Style::Skipped(why) => why,
        Style::Heading(depth) => {
            sink.heading(depth.into(), text);
            Why::Heading
        }
        _ if is_numbered_heading(text) || (text.ends_with(':') && is_short(text)) => {
            sink.heading(2, text);
            Why::Heading
        }
        _ if is_item => Why::Unlike,
        _ if is_short(text) => {
            sink.heading(2, text);
            Why::MaybeHeading
        }
        _ if is_sentence(text) => Why::Outside,
        _ => Why::Unlike,
    };
    sink.notes()
        .row(unit, row.number, why, text, "move it into a table");
}
