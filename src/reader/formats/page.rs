//! What documents with tables share.

use crate::reader::block::{Row, Sink, Style};
use crate::reader::names::is_numbered_heading;
use crate::reader::notes::Why;
use crate::reader::shape::{after_marker, is_sentence, is_short};

/// What holds the words of a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Tables,
    /// Nothing marks their ends, so a sentence beside one may be part of its hint.
    Cards,
}

/// As `text_outside_tables`, for a typed line, which is a heading if it starts with `#`.
pub fn line_outside_tables(number: u32, line: &str, holder: Holder, sink: &mut dyn Sink) {
    let title = line.trim_start_matches('#');
    let mut row = Row::line(number, title);
    if let Some(depth) = (line.len() - title.len()).checked_sub(1) {
        row.style = Style::Heading(depth.min(2) as u8);
    }
    text_outside_tables("line", &row, holder, sink);
}

/// Beside tables, a heading names the next and a sentence is no word. Anything else may be one.
pub fn text_outside_tables(unit: &str, row: &Row, holder: Holder, sink: &mut dyn Sink) {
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
        _ if is_sentence(text) && holder == Holder::Tables => Why::Outside,
        _ => Why::Unlike,
    };
    let cure = match holder {
        Holder::Tables => "move it into a table",
        Holder::Cards => "give it a label",
    };
    sink.notes().row(unit, row.number, why, text, cure);
}
