//! From a cell to an answer.

use std::borrow::Cow;

use super::columns::{LONG_LIST, are_counts};
use crate::game::answer::check_answer;
use crate::reader::block::Row;
use crate::reader::fate::Why;
use crate::reader::markup;
use crate::reader::notes::{Notes, quoted};
use crate::reader::shape::{BRACKETS, NEARLY_ALL, is_number, share, without_notes};
use crate::text::clean;

const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('«', '»'), ('„', '“')];

/// How a block's cells are cleaned.
#[derive(Clone, Copy, Default)]
pub struct Cleaner {
    /// Whether only what is unsafe is removed.
    pub is_verbatim: bool,
    pub has_html: bool,
    pub has_counts: bool,
}

/// An answer, and the same as the file has it if notes were dropped: `(to) run`.
pub struct Answer {
    pub text: String,
    pub with_notes: String,
}

impl Cleaner {
    /// A hint or a category.
    pub fn text(self, cell: &str) -> Cow<'_, str> {
        // `hangman list` puts an apostrophe before what a spreadsheet would run.
        let cell = match cell.strip_prefix('\'') {
            Some(rest) if !self.is_verbatim && rest.starts_with(['=', '+', '-', '@']) => rest,
            _ => cell,
        };
        if self.has_html {
            clean(&markup::without_html(cell)).into_owned().into()
        } else {
            clean(cell)
        }
    }

    pub fn answer(self, cell: &str) -> Result<Answer, Why> {
        let whole = self.text(cell);
        let answer = if self.is_verbatim {
            let (text, with_notes) = (whole.into_owned(), String::new());
            Answer { text, with_notes }
        } else if whole.contains("[...]") || whole.contains("{{c") {
            return Err(Why::Cloze);
        } else if self.has_counts {
            notes_and_stray_marks(without_count(&whole))
        } else {
            notes_and_stray_marks(&whole)
        };
        if answer.text.is_empty() {
            return Err(Why::NoAnswer);
        }
        check_answer(&answer.text).map_err(Why::Flawed)?;
        Ok(answer)
    }
}

/// A line to write on, a `NULL` or a lone dash is an empty cell.
pub fn blank_cells(row: &mut Row) {
    for cell in &mut row.rest {
        if cell.trim() == "NULL" || cell.chars().all(|c| "_.…-– ".contains(c)) {
            *cell = "".into();
        }
    }
}

/// Whether nearly all `answers` end with a count, as in `otter 9000`. It is a doubt unless
/// the list is long and its numbers fall.
pub fn counts(answers: &[&str], notes: &mut Notes) -> bool {
    let is_long = answers.len() >= LONG_LIST;
    let are_falling = are_counts(answers);
    let has_counts = share(answers, |answer| without_count(answer) != *answer) >= NEARLY_ALL
        && (is_long || (are_falling && answers.len() > 1));
    if has_counts && !(is_long && are_falling) {
        let example = quoted(answers[0]);
        let doubt = "and its like, but it may be part of the word";
        notes.doubt_layout(format!("the number is dropped from {example} {doubt}"));
    }
    has_counts
}

fn without_count(mut text: &str) -> &str {
    while let Some((word, last)) = text.rsplit_once(' ')
        && is_number(last)
    {
        text = word.trim_end();
    }
    text
}

fn notes_and_stray_marks(cell: &str) -> Answer {
    let whole = without_stray_marks(without_lines_to_write_on(cell));
    let text = without_notes(whole);
    let with_notes = if text == whole { "" } else { whole }.to_owned();
    Answer { text, with_notes }
}

/// On the board, these would look like hidden letters.
fn without_lines_to_write_on(mut text: &str) -> &str {
    const SHORTEST: &str = "___";
    if text.starts_with(SHORTEST) {
        text = text.trim_start_matches(['_', ' ']);
    }
    if text.ends_with(SHORTEST) {
        text = text.trim_end_matches(['_', ' ']);
    }
    text
}

/// Takes off a closing comma or colon, quotes around the whole, and an unpaired
/// bracket or quote at either end.
fn without_stray_marks(text: &str) -> &str {
    let mut text = text.trim_end_matches([',', ';', ':', '、', '，', '：']);
    for (open, close) in QUOTES.into_iter().chain([('\'', '\'')]) {
        let inside = text
            .strip_prefix(open)
            .and_then(|rest| rest.strip_suffix(close));
        text = inside
            .filter(|inside| !inside.contains([open, close]))
            .unwrap_or(text);
    }
    for (open, close) in BRACKETS.into_iter().chain(QUOTES) {
        if let Some(rest) = text.strip_prefix(open)
            && !rest.contains(close)
        {
            text = rest;
        }
        if let Some(rest) = text.strip_suffix(close)
            && !rest.contains(open)
            && !rest.contains('„')
        {
            text = rest;
        }
    }
    text.trim()
}
