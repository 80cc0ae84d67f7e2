//! What a row's own syntax says, and which rows belong together.

use std::borrow::Cow;
use std::iter;

use super::norm::RARE;
use crate::reader::block::{Row, Rows, Style};
use crate::reader::fate::Why;
use crate::reader::markup;
use crate::reader::notes::{Notes, quoted};
use crate::reader::shape::{
    NEARLY_ALL, after_marker, has_marker, is_bare_word, is_part_of_speech, is_sentence, is_short,
    is_wordy, items, most, share, share_under_titles,
};

/// Typed headings stand under those of sheets, styles and Markdown.
pub const TYPED_DEPTH: u8 = 2;

/// A stray space before a few words makes no outline.
const MIN_INDENTED_SHARE: f64 = 1.0 / 3.0;

/// `# note`, `// note` and `[Section]`, which count even where nothing else is guessed.
#[inline]
pub fn comments_and_sections(row: &mut Row) {
    if row.style != Style::Plain && row.style != Style::Item
        || row.first.starts_with(|c: char| c.is_ascii_alphabetic())
    {
        return;
    }
    let text = row.filled().next().unwrap_or_default();
    if let Some(rest) = text.strip_prefix('#') {
        let title = rest.trim_start_matches('#');
        if title.len() < rest.len() {
            let depth = (rest.len() - title.len()).min(TYPED_DEPTH.into());
            *row =
                Row::line(row.number, title.trim().to_owned()).styled(Style::Heading(depth as u8));
        } else if rest.starts_with(' ') || (rest.is_empty() && row.rest.is_empty()) {
            row.style = Style::Skipped(Why::Comment);
        } else if !rest.is_empty() && !rest.starts_with([',', ';', '\t', '|']) {
            row.style = Style::Hashed;
        }
    } else if text.starts_with("//") {
        row.style = Style::Skipped(Why::Comment);
    } else if let Some(cell) = row.only_cell()
        && let Some(name) = cell
            .trim_end_matches([',', ';'])
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        && !name.contains(['[', ']'])
    {
        *row = Row::line(row.number, name.to_owned()).styled(Style::Section);
    }
}

/// Takes off emphasis and links, if the lines have any. Pictures are no entries, and nor is
/// a stray quotation.
pub fn markdown(rows: Rows) -> Rows {
    let is_quote = |row: &Row| row.first.starts_with('>');
    let quotes = share(rows.entries(), is_quote);
    let has_stray_quote = quotes > 0.0 && quotes <= RARE;
    let has_markdown = |row: &Row| row.cells().any(markup::has_markdown);
    if !has_stray_quote && !rows.sample.iter().any(has_markdown) {
        return rows;
    }
    Rows::new(rows.stream().filter_map(move |mut row| {
        if has_stray_quote && is_quote(&row) {
            row.style = Style::Skipped(Why::Notes);
        }
        for cell in iter::once(&mut row.first).chain(&mut row.rest) {
            *cell = markup::without_markdown(cell).into();
        }
        let is_left = row.filled().next().is_some();
        is_left.then_some(row)
    }))
}

/// Takes off bullets and numbers, if most lines have them. In such a list, as in
/// Markdown, `# Fruit` is a heading.
pub fn bullets_and_numbers<'a>(rows: Rows<'a>, notes: &mut Notes) -> Rows<'a> {
    let unmarked: fn(&str) -> Option<&str> = if has_bare_numbers(&rows, notes) {
        after_bare_number
    } else {
        after_marker
    };
    name_mixed_markers(&rows, notes);
    // A marker before a tab or a sign is a column of its own, which is passed over later.
    let is_text = |text: &&str| is_wordy(text) && !text.starts_with(['\t', '|', ';', ',']);
    let is_marked = move |row: &Row| {
        row.style == Style::Item || unmarked(row.first.trim_start()).filter(is_text).is_some()
    };
    let margin = rows.entries().next().map_or(0, |row| row.indent);
    let may_be_item =
        |row: &&Row| is_marked(row) || (row.indent <= margin && !is_sentence(&row.first));
    if share_under_titles(rows.entries().filter(may_be_item), is_marked) <= 0.5 {
        return rows;
    }
    rows.changed(move |row| {
        if row.style == Style::Skipped(Why::Comment)
            && let Some(title) = row.first.trim().strip_prefix("# ")
        {
            *row = Row::line(row.number, title.to_owned()).styled(Style::Heading(0));
        } else if row.may_be_entry()
            && let Some(text) = unmarked(row.first.trim_start()).filter(is_text)
        {
            row.first = text.to_owned().into();
            row.style = Style::Item;
        }
    })
}

/// Whether the rows are numbered with no mark. It names numbers that may be more than a list's.
fn has_bare_numbers(rows: &Rows, notes: &mut Notes) -> bool {
    // A number may be a year, or start a title such as "101 Dalmatians", so they should count.
    let numbers: Vec<Option<u64>> = rows.entries().map(leading_number).collect();
    let counts = |two: &[Option<u64>]| match two {
        &[Some(number), Some(next)] => next == 1 || Some(next) == number.checked_add(1),
        _ => false,
    };
    let has_numbers = numbers.len() > 1 && share(&numbers, Option::is_some) >= NEARLY_ALL;
    let are_counting = most(numbers.windows(2), counts);
    let are_bare = has_numbers
        && most(rows.entries(), |row| {
            after_bare_number(&row.first).is_some()
        });
    let are_dashed = has_numbers
        && most(rows.entries(), |row| {
            row.first.contains(" - ") && has_marker(&row.first)
        });
    if (are_bare || are_dashed)
        && !are_counting
        && let Some(row) = rows.entries().next()
    {
        let example = quoted(&row.first);
        let doubt = "and its like may be counts, hints or part of the words";
        notes.doubt_layout(format!("the numbers in {example} {doubt}"));
    }
    are_bare && are_counting
}

/// Lines with numbers beside lines with letters may be words, and meanings to match to them.
fn name_mixed_markers(rows: &Rows, notes: &mut Notes) {
    let share_marked_by = |is_start: fn(char) -> bool| {
        share(rows.entries(), |row| {
            row.first.starts_with(is_start) && has_marker(&row.first)
        })
    };
    if share_marked_by(char::is_numeric).min(share_marked_by(char::is_alphabetic)) > 1.0 / 3.0 {
        let doubt =
            "lines with numbers and with letters are all played, but some may be meanings to match";
        notes.doubt_layout(doubt.to_owned());
    }
}

fn leading_number(row: &Row) -> Option<u64> {
    row.first.split_whitespace().next()?.parse().ok()
}

/// The words after a number and a space.
fn after_bare_number(line: &str) -> Option<&str> {
    let (number, rest) = line.trim_start().split_once(' ')?;
    let rest = rest.trim_start_matches(' ');
    (number.parse::<u64>().is_ok() && rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// An indented line is the hint of the one above. Several short ones are a category's words.
pub fn indented_lines(rows: Rows) -> Rows {
    let entries: Vec<&Row> = rows.entries().collect();
    let margin = entries.first().map_or(0, |row| row.indent);
    let is_child = move |row: &Row| row.may_be_entry() && row.indent > margin;
    let children = entries.iter().filter(|row| is_child(row)).count();
    let parents = entries
        .windows(2)
        .filter(|two| !is_child(two[0]) && is_child(two[1]))
        .count();
    // A list whose second half happens to be indented has no outline either.
    let is_shifted = parents == 1 && entries.get(1).is_some_and(|row| !is_child(row));
    let is_table = entries
        .iter()
        .any(|row| !is_child(row) && row.first.trim().contains('\t'));
    if is_table
        || is_shifted
        || children < 2
        || share(&entries, |row| is_child(row)) < MIN_INDENTED_SHARE
    {
        return rows;
    }
    if children < 2 * parents || !most(&entries, |row| is_short(&row.first)) {
        return with_hints_below(
            rows,
            move |row| row.may_be_entry() && !is_child(row),
            move |_, next| is_child(next),
        );
    }
    let mut rows = rows.stream().peekable();
    Rows::new(iter::from_fn(move || {
        let mut row = rows.next()?;
        if row.may_be_entry() && !is_child(&row) && rows.peek().is_some_and(is_child) {
            row.style = Style::Heading(TYPED_DEPTH);
        }
        Some(row)
    }))
}

/// Where most headings have just a line or a sentence under them, each is a word with its hint.
pub fn heading_for_each_word(rows: Rows) -> Rows {
    let is_heading = |row: &Row| match row.style {
        Style::Heading(_) => true,
        style => style == Style::Plain && row.first.trim_end().ends_with(':'),
    };
    let parts: Vec<&[Row]> = rows.sample.split(is_heading).skip(1).collect();
    let are_items = |row: &Row| row.first.contains(',') && items(&row.first).all(is_short);
    let has_hint = |part: &&[Row]| match part {
        [only] => only.style == Style::Plain && !is_bare_word(&only.first) && !are_items(only),
        [note, last] => last.style == Style::Plain && is_part_of_speech(&note.first),
        _ => false,
    };
    if parts.len() < 3 || !most(&parts, has_hint) {
        return rows;
    }
    let word_style = rows
        .sample
        .iter()
        .rfind(|row| is_heading(row))
        .map(|row| row.style);
    let rows = with_hints_below(rows, is_heading, move |_, next| {
        next.may_be_entry() && !is_heading(next)
    });
    rows.changed(move |row| {
        if is_heading(row) && (!row.rest.is_empty() || Some(row.style) == word_style) {
            let word = after_marker(&row.first).unwrap_or(&row.first);
            row.first = word.trim_end_matches([':', ' ']).to_owned().into();
            row.style = Style::Plain;
        }
    })
}

/// `--separator newline`. A line that ends with a colon is a title, and has no hint.
pub fn in_pairs(rows: Rows) -> Rows {
    let is_word = |row: &Row| row.may_be_entry() && !row.first.trim_end().ends_with(':');
    let rows = with_hints_below(rows, is_word, |row, next| {
        row.rest.is_empty() && next.may_be_entry()
    });
    rows.changed(move |row| {
        if row.may_be_entry() && !is_word(row) {
            row.style = Style::Heading(TYPED_DEPTH);
        }
    })
}

/// Gives each row that `is_word` the rows below it as a hint, for as long as they `belong`.
fn with_hints_below<'a>(
    rows: Rows<'a>,
    is_word: impl Fn(&Row) -> bool + 'a,
    belongs: impl Fn(&Row, &Row) -> bool + 'a,
) -> Rows<'a> {
    let mut rows = rows.stream().peekable();
    Rows::new(iter::from_fn(move || {
        let mut row = rows.next()?;
        while is_word(&row)
            && let Some(next) = rows.next_if(|next| belongs(&row, next))
        {
            match row.rest.last_mut() {
                Some(hint) => *hint.to_mut() += &format!("; {}", next.text()),
                None => row.rest.push(Cow::Owned(next.text())),
            }
        }
        Some(row)
    }))
}
