//! Which row names the columns.

use super::separator::TOP_ROWS;
use crate::reader::block::{Header, Row, Rows, Style};
use crate::reader::fate::Why;
use crate::reader::names::{self, Meaning};
use crate::reader::options::{Column, Columns, Options};
use crate::reader::shape::{is_number, is_wordy, share, starts_with_capital, word_count};
use Certainty::{InDoubt, Sure};

/// A first row stands out if fewer than this share of the cells under each of its own are like it.
const RARE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Certainty {
    Sure,
    /// It may be the first entry.
    InDoubt,
}

/// What the columns are called. It has no cells if there is no header.
#[derive(Default)]
pub struct Names {
    pub cells: Vec<String>,
    pub is_sure: bool,
}

impl Names {
    pub fn sure(cells: Vec<String>) -> Self {
        Self {
            cells,
            is_sure: true,
        }
    }
}

/// Marks the header and the rows above it as skipped.
pub fn take(rows: &mut Rows, header: &Header, options: &Options) -> Names {
    let mut found = find(rows, header);
    let mut keeps_rows_above = false;
    if options.is_told() {
        // A flag ends the guessing, so only a row of nothing but known names is still a header.
        let is_all_names = |row: &Row| {
            row.only_cell().is_none() && row.filled().all(|cell| names::meaning(cell).is_some())
        };
        let is_beyond_doubt = |&(index, certainty): &(usize, Certainty)| {
            certainty == Sure && rows.entries().nth(index).is_some_and(is_all_names)
        };
        let needed = options
            .columns
            .as_ref()
            .and_then(|columns| as_columns_need(columns, rows, found));
        keeps_rows_above = needed.is_none();
        found = needed
            .map(|index| (index, Sure))
            .or(found.filter(is_beyond_doubt));
    }
    let Some((index, certainty)) = found else {
        return Names::default();
    };
    let (above, own) = match certainty {
        Sure => (Why::Outside, Why::Header),
        InDoubt => (Why::Title, Why::MaybeHeader),
    };
    let mut cells = Vec::new();
    let entries = rows.sample.iter_mut().filter(|row| row.may_be_entry());
    for (at, row) in entries.take(index + 1).enumerate() {
        cells = row.cells().map(str::to_owned).collect();
        if at == index || !keeps_rows_above {
            row.style = Style::Skipped(if at == index { own } else { above });
        }
    }
    Names {
        cells,
        is_sure: certainty == Sure,
    }
}

/// The header that `--columns` itself calls for, if it goes by names or by top cells.
fn as_columns_need(
    columns: &Columns,
    rows: &Rows,
    found: Option<(usize, Certainty)>,
) -> Option<usize> {
    let row_with = |name| {
        rows.entries()
            .position(|row| names::position(row.cells(), name).is_some())
    };
    let first_wide = || rows.entries().position(|row| row.only_cell().is_none());
    match columns {
        Columns::Each => found
            .map(|(index, _)| index)
            .or_else(first_wide)
            .or(Some(0)),
        Columns::Rows if row_with("rows") == Some(0) => Some(0),
        Columns::Chosen([Some(Column::Name(name)), ..] | [_, Some(Column::Name(name)), _]) => {
            row_with(name)
        }
        Columns::Rows | Columns::All | Columns::Chosen(_) => None,
    }
}

/// The header's place among the entries of the sample, if there is one.
fn find(rows: &Rows, header: &Header) -> Option<(usize, Certainty)> {
    let entries: Vec<&Row> = rows.entries().collect();
    let words_in = |row: &Row| row.cells().filter(|cell| is_wordy(cell)).count();
    let mut widths: Vec<usize> = entries.iter().map(|row| words_in(row)).collect();
    widths.sort_unstable();
    let usual_width = *widths.get(widths.len() / 2)?;
    let mut widest_above = 0;
    for (index, row) in entries.iter().enumerate().take(TOP_ROWS) {
        let (width, below) = (words_in(row), &entries[index + 1..]);
        // Only titles and notes may stand above it, and those fill fewer cells.
        let is_first = width > widest_above;
        // What comes again in the next row is a category, and no name.
        let is_again = |next: &&Row| {
            width > 1
                && row
                    .cells()
                    .zip(next.cells())
                    .any(|(cell, under)| is_wordy(cell) && cell == under)
        };
        if (is_first || (row.follows_gap && width > 1)) && !below.first().is_some_and(is_again) {
            if let Some(certainty) = known_header(row, below, header) {
                return Some((index, certainty));
            }
            if is_first
                && width >= usual_width
                && let Some(certainty) = header_by_shape(row, below)
            {
                return Some((index, certainty));
            }
        }
        widest_above = widest_above.max(width);
    }
    None
}

/// A row of names such as "Word, Hint", unless the rows under it are such names too.
fn known_header(row: &Row, below: &[&Row], header: &Header) -> Option<Certainty> {
    let is_named = |row: &&Row| row.filled().all(|cell| names::meaning(cell).is_some());
    if below.len() > 1 && below.iter().take(TOP_ROWS).all(is_named) {
        return None;
    }
    let has_own_case = |(column, cell): (usize, &str)| {
        starts_with_capital(cell)
            && share(below, |row| starts_with_capital(row.cell(column))) < RARE
    };
    let stands_out = row.cells().enumerate().any(has_own_case);
    let is_telling = |cell: &str| {
        matches!(names::meaning(cell), Some(Meaning::Answer | Meaning::Hint))
            && !names::is_everyday(cell)
    };
    // One known name may just be a word of the list, as "Spelling" is among school subjects.
    let is_sure = if let Some(name) = row.only_cell() {
        let is_one_column = below
            .iter()
            .take(TOP_ROWS)
            .all(|row| row.only_cell().is_some());
        if !is_one_column
            || names::meaning(name) != Some(Meaning::Answer)
            || names::is_everyday(name)
        {
            return None;
        }
        word_count(name) == 1
            && (stands_out || (*header == Header::Likely && names::is_plainest(name)))
    } else if row.filled().all(names::is_numbered_heading) {
        true
    } else if names::are_a_header(row.cells()) {
        // "front, back" may be opposites, and "English - Englisch" a school subject.
        let known = row
            .filled()
            .filter(|cell| names::meaning(cell).is_some())
            .count();
        let has_phrases = below
            .iter()
            .any(|row| row.filled().any(|cell| word_count(cell) > 1));
        let has_language = row
            .filled()
            .any(|cell| names::meaning(cell) == Some(Meaning::Language));
        let is_backed = stands_out
            || row.filled().any(is_telling)
            || (*header == Header::Likely && (has_language || has_phrases));
        (known > 1 && is_backed)
            || (stands_out && row.filled().any(is_telling))
            || header_by_shape(row, below) == Some(Sure)
    } else {
        return None;
    };
    Some(if is_sure { Sure } else { InDoubt })
}

/// A first row that is above empty columns or numbers, has one known name, or stands
/// out in every cell.
fn header_by_shape(row: &Row, below: &[&Row]) -> Option<Certainty> {
    if below.is_empty() || row.only_cell().is_some() {
        return None;
    }
    let columns = || row.cells().enumerate().filter(|(_, cell)| is_wordy(cell));
    let share_below =
        |column, passes: &dyn Fn(&str) -> bool| share(below, |row| passes(row.cell(column)));
    let empty_columns = columns()
        .filter(|&(column, _)| share_below(column, &is_wordy) == 0.0)
        .count();
    if empty_columns > 1 && below.len() > 1 {
        return Some(Sure);
    }
    let stands_out = |(column, cell): (usize, &str)| {
        let is_as_long = |other: &str| word_count(other) >= word_count(cell);
        (starts_with_capital(cell) && share_below(column, &starts_with_capital) < RARE)
            || (word_count(cell) > 1 && below.len() > 1 && share_below(column, &is_as_long) == 0.0)
    };
    let is_above_numbers = columns().any(|(column, _)| share_below(column, &is_number) == 1.0);
    let has_name = row.filled().any(names::may_name_a_column)
        && row.filled().all(|cell| word_count(cell) <= 2);
    if is_above_numbers && has_name {
        return Some(Sure);
    }
    (is_above_numbers || has_name || (below.len() > 1 && columns().all(stands_out)))
        .then_some(InDoubt)
}
