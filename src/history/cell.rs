//! One cell of the record, written so that a spreadsheet leaves it alone.

use std::borrow::Cow;

use encoding_rs::Encoding;

use crate::text::clean;

/// A spreadsheet in one of our languages takes these for true and false.
const TRUTH_WORDS: &str = "true false verdadero falso vrai faux wahr falsch vero verdadeiro \
    waar onwaar sant falskt prawda fałsz истина ложь doğru yanlış істина хибність хибно";

/// A cell in quotes, if it has what a spreadsheet may split at. LibreOffice splits at commas
/// and semicolons even between tabs, and a letter that the `encoding` lacks becomes `&#380;`.
pub fn quoted(cell: String, encoding: &'static Encoding) -> String {
    let (_, _, lacks_a_letter) = encoding.encode(&cell);
    if cell.contains([',', ';']) || lacks_a_letter {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}

/// A spreadsheet may have saved `6` as `6.00` or `6,00`.
pub fn whole_number(cell: &str) -> Option<u32> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let (number, decimals) = cell.split_once(['.', ','])?;
    if decimals.bytes().any(|digit| digit != b'0') {
        return None;
    }
    number.parse().ok()
}

/// With an apostrophe in front, if a spreadsheet could otherwise take the text
/// for a formula, a quoted cell, a date or a truth value.
pub fn as_text_cell(text: &str) -> String {
    let is_truth = |word: &str| word.to_uppercase() == text.to_uppercase();
    let needs_guard = text.starts_with(|c: char| !c.is_alphabetic())
        || text.contains(char::is_numeric)
        || TRUTH_WORDS.split(' ').any(is_truth);
    if needs_guard {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

pub fn from_text_cell(cell: &str) -> Cow<'_, str> {
    clean(cell.strip_prefix('\'').unwrap_or(cell))
}
