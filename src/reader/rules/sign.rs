//! What may stand between a word and its hint, and where it is in a line.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use crate::reader::shape::{is_part_of_speech, script_of};
use crate::text::letter::is_letter;
use crate::text::script::Script;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It may come between any number of cells, which may be quoted as in CSV.
    Column(Cow<'static, str>),
    /// As a column's comma, but one with a space after it is part of the text.
    TightComma,
    /// Any white space, between any number of cells.
    Space,
    /// Three spaces or more, likewise.
    Gap,
    // The others divide a line only once.
    /// A dash, an arrow, or a run such as `::` or `.....`.
    Dash,
    Colon,
    Text(&'static str),
    /// The space before a part of speech.
    PartOfSpeech,
    /// The space or sign at which the script changes.
    Script,
}

/// Those that a typed list may mix.
pub const PAIR_SIGNS: [Sign; 3] = [Sign::Dash, Sign::Colon, Sign::Text("=")];

impl Sign {
    pub const fn column(text: &'static str) -> Self {
        Self::Column(Cow::Borrowed(text))
    }

    pub fn is_for_columns(&self) -> bool {
        matches!(
            self,
            Self::Column(_) | Self::TightComma | Self::Space | Self::Gap
        )
    }

    /// Where it first is, outside any quotes that `line` starts with.
    pub fn find(&self, line: &str) -> Option<Range<usize>> {
        let start = quoted_length(line);
        let text = &line[start..];
        let found = match self {
            Self::Column(sign) => find_text(text, sign),
            Self::Text(sign) => find_text(text, sign),
            Self::TightComma => find_char(text, |_, c, after| c == ',' && !after.starts_with(' ')),
            Self::Space => find_char(text, |before, c, _| {
                c.is_whitespace() && start + before.trim().len() > 0
            }),
            Self::Gap => find_text(text, "   ")
                .map(|gap| gap.start..text.len() - text[gap.end..].trim_start().len()),
            Self::Dash => find_dash(text),
            Self::Colon => find_char(text, |before, c, after| {
                let is_in_time =
                    before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
                matches!(c, ':' | '：') && !is_in_time && !after.starts_with("//")
            }),
            Self::PartOfSpeech => find_char(text, |_, c, after| {
                let word = after.split(' ').next().unwrap_or_default();
                c == ' ' && word.ends_with(['.', ')']) && is_part_of_speech(word)
            }),
            Self::Script => find_change_of_script(text),
        }?;
        Some(start + found.start..start + found.end)
    }

    /// Where it first divides `line` into two texts.
    pub fn place_in(&self, line: &str) -> Option<usize> {
        // A sheet that starts in its second column is saved with a sign before each row.
        let has_empty_start = line.starts_with([',', ';']) && self.is_for_columns();
        let mut cells = self.cells(line, usize::MAX).filter(|cell| !cell.is_empty());
        cells.nth(usize::from(!has_empty_start))?;
        Some(self.find(line.trim_start())?.start)
    }

    /// At most so many cells, trimmed and unquoted. The last has the rest of the line.
    pub fn cells<'a>(&self, line: &'a str, most: usize) -> impl Iterator<Item = Cow<'a, str>> {
        let mut left = if self.is_for_columns() { most } else { 2 };
        let mut rest = Some(line);
        iter::from_fn(move || {
            let text = rest.take()?;
            left -= 1;
            let Some(found) = self.find(text) else {
                return Some(unquoted(text));
            };
            let is_only_signs = || {
                self.cells(&text[found.end..], usize::MAX)
                    .all(|cell| cell.is_empty())
            };
            if left > 0 {
                rest = Some(&text[found.end..]);
            } else if !self.is_for_columns() || !is_only_signs() {
                return Some(text.trim().into());
            }
            Some(unquoted(&text[..found.start]))
        })
    }
}

fn find_text(text: &str, sign: &str) -> Option<Range<usize>> {
    text.find(sign).map(|at| at..at + sign.len())
}

/// The first character that passes, given the text before and after it.
fn find_char(text: &str, passes: impl Fn(&str, char, &str) -> bool) -> Option<Range<usize>> {
    let mut places = text
        .char_indices()
        .map(|(at, c)| (at..at + c.len_utf8(), c));
    let (found, _) =
        places.find(|(place, c)| passes(&text[..place.start], *c, &text[place.end..]))?;
    Some(found)
}

/// A hyphen with a space on only one side comes last, and that of `Hund, -e` is none.
fn find_dash(text: &str) -> Option<Range<usize>> {
    let is_in_run = |c: char| "-–—=<>:/~.→⇒↔".contains(c);
    let mut one_sided = None;
    let mut end = 0;
    while let Some(offset) = text[end..].find(is_in_run) {
        let mut start = end + offset;
        end = text.len() - text[start..].trim_start_matches(is_in_run).len();
        // A full stop before a sign ends the sentence.
        if text[start..end].trim_matches('.').len() > 1 && text[start..].starts_with('.') {
            start += 1;
        }
        let (before, run, after) = (&text[..start], &text[start..end], &text[end..]);
        let spaces = usize::from(before.ends_with(' ')) + usize::from(after.starts_with(' '));
        let is_sign = match run {
            _ if before.trim().is_empty() || (before.ends_with(", ") && spaces == 1) => false,
            "-" | "–" | "~" if spaces == 2 => true,
            "-" | "–" if spaces == 1 => {
                one_sided.get_or_insert(start..end);
                false
            }
            "–" => !after.starts_with(char::is_numeric),
            "—" | "→" | "⇒" | "↔" => true,
            "://" => false,
            // Dots may end a sentence, or leave words out.
            _ if run.contains('.') => run.starts_with("...."),
            _ => run.chars().count() > 1,
        };
        if is_sign {
            return Some(start..end);
        }
    }
    one_sided
}

fn find_change_of_script(text: &str) -> Option<Range<usize>> {
    let first = script_of(text)?;
    let change = text.find(|c| is_letter(c) && Script::of(c) != first)?;
    let before = text[..change].trim_end_matches(|c| !is_letter(c) && !" \u{3000}-".contains(c));
    let word = before.trim_end_matches([' ', '\u{3000}', '-', '–', '—', ':', '=']);
    let has_slash = text[before.len()..].starts_with('/') && word.len() == before.len();
    let sign = word.len()..before.len() + usize::from(has_slash);
    // Chinese and its neighbours need no space before another script, but `T恤` is one word.
    let needs_none = text.contains(|c| c >= '\u{2e80}') && !text.contains(char::is_uppercase);
    (needs_none || !sign.is_empty()).then_some(sign)
}

/// The length of the text in quotes that `cell` starts with, or 0 if it has none.
fn quoted_length(cell: &str) -> usize {
    let Some(mut rest) = cell.trim_start_matches(' ').strip_prefix('"') else {
        return 0;
    };
    while let Some((_, after)) = rest.split_once('"') {
        match after.strip_prefix('"') {
            Some(after) => rest = after,
            // If a word follows at once, this quote opens another cell.
            None if after.starts_with(char::is_alphanumeric) => break,
            None => return cell.len() - after.len(),
        }
    }
    0
}

fn unquoted(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim();
    if cell.is_empty() || quoted_length(cell) < cell.len() {
        return cell.into();
    }
    cell[1..cell.len() - 1].replace("\"\"", "\"").into()
}
