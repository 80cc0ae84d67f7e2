//! The form that `hangman list --save` writes, which is read with no guessing.
//!
//! ```text
//! #format: plain
//! # a comment
//! ## a heading that only --category sees
//! [a category]
//! (to) run | a hint
//! \#1 \| a word with signs | a backslash in front takes it as it stands
//! ```

use std::borrow::Cow;

use memchr::memmem;

use crate::game::answer::check_answer;
use crate::reader::entries::Entries;
use crate::reader::fate::{Fate, Why};
use crate::reader::notes::Notes;
use crate::reader::shape::without_notes;
use crate::text::clean;

/// A file with this line anywhere in it is in this form.
pub const MARK: &str = "#format: plain";

/// What people type between a word and its hint, in a line that has no bar.
const OTHER_SIGNS: [&str; 3] = ["\t", " - ", " – "];

pub fn is_plain(text: &str) -> bool {
    let starts_line = |at: usize| at == 0 || text[..at].trim_end_matches(' ').ends_with('\n');
    memmem::find_iter(text.as_bytes(), MARK).any(starts_line)
}

pub fn read(text: &str, entries: &mut Entries, notes: &mut Notes) {
    notes.describe("saved by hangman list");
    let mut category = Cow::Borrowed("");
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let id = entries.answers.len();
        let name = line.trim_start_matches('#');
        if let Some(depth) = (line.len() - name.len()).checked_sub(2) {
            entries.headings[depth.min(2)].set_from(id, &clean(name));
        } else if let Some(name) = as_category(line) {
            category = clean(name);
        } else if !line.is_empty() && !line.starts_with('#') {
            let [answer, with_notes, hint] = parts(line);
            match check_answer(&answer) {
                Ok(()) => entries.push(&answer, &with_notes, &hint, &category),
                Err(flaw) => {
                    let fate = Fate::LeaveOut(Why::Flawed(flaw));
                    notes.row(("line", number), fate, id, || line.to_owned());
                }
            }
        }
    }
}

fn as_category(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']')
}

/// The answer, the same with any notes that were dropped from it, and the hint.
fn parts(line: &str) -> [String; 3] {
    let literal = line.strip_prefix('\\');
    let text = literal.unwrap_or(line);
    let bar = text
        .match_indices('|')
        .find(|(at, _)| !text[..*at].ends_with('\\'));
    let (word, hint) = match (bar, literal) {
        (Some((at, _)), _) => (&text[..at], &text[at + 1..]),
        (None, Some(_)) => (text, ""),
        (None, None) => OTHER_SIGNS
            .iter()
            .find_map(|sign| text.split_once(sign))
            .unwrap_or((text, "")),
    };
    let word = clean(&word.replace("\\|", "|")).into_owned();
    let answer = if literal.is_some() {
        word.clone()
    } else {
        without_notes(&word)
    };
    let with_notes = if answer == word { String::new() } else { word };
    [answer, with_notes, clean(hint).into_owned()]
}

/// The line that reads back as this entry: the simplest one that does.
pub fn line(answer: &str, with_notes: &str, hint: &str) -> String {
    let with_hint = |word: &str| match hint {
        "" => word.replace('|', "\\|"),
        _ => format!("{} | {hint}", word.replace('|', "\\|")),
    };
    let reads_back = |line: &String| {
        let [its_answer, _, its_hint] = parts(line);
        !line.starts_with('#')
            && as_category(line).is_none()
            && its_answer == answer
            && its_hint == hint
    };
    let mut simple = [with_notes, answer].map(with_hint).into_iter();
    simple
        .find(reads_back)
        .unwrap_or_else(|| format!("\\{}", with_hint(answer)))
}
