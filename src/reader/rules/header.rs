//! Which row names the columns.

use super::separator::TOP_ROWS;
use crate::reader::block::{Header, Row, Rows, Style};
use crate::reader::names::{self, Meaning};
use crate::reader::notes::Why;
use crate::reader::options::{Column, Columns, Options};
use crate::reader::shape::{is_number, is_wordy, share, starts_with_capital, word_count};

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
    if let Some(columns) = &options.columns {
        found = as_columns_need(columns, rows, found);
    }
    let Some((index, certainty)) = found else {
        return Names::default();
    };
    let (above, own) = match certainty {
        Certainty::Sure => (Why::Outside, Why::Header),
        Certainty::InDoubt => (Why::Unlike, Why::MaybeHeader),
    };
    let mut cells = Vec::new();
    let entries = rows.sample.iter_mut().filter(|row| row.may_be_entry());
    for (at, row) in entries.take(index + 1).enumerate() {
        cells = row.cells().map(str::to_owned).collect();
        row.style = Style::Skipped(if at == index { own } else { above });
    }
    Names {
        cells,
        is_sure: certainty == Certainty::Sure,
    }
}

/// The header, once `--columns` has had its say on the one that was `found`.
fn as_columns_need(
    columns: &Columns,
    rows: &Rows,
    found: Option<(usize, Certainty)>,
) -> Option<(usize, Certainty)> {
    let row_with = |name| {
        rows.entries()
            .position(|row| names::position(row.cells(), name).is_some())
    };
    let index = match columns {
        Columns::Each => match found {
            Some((index, _)) => Some(index),
            None => rows
                .entries()
                .position(|row| row.only_cell().is_none())
                .or(Some(0)),
        },
        Columns::Rows if row_with("rows") == Some(0) => Some(0),
        Columns::Chosen([Some(Column::Name(name)), ..] | [_, Some(Column::Name(name)), _]) => {
            row_with(name)
        }
        // These are the cure for a first row that was taken for a header.
        Columns::Rows
        | Columns::Chosen([Some(Column::Index(0)), None | Some(Column::Index(1)), None]) => {
            return found.filter(|&(_, certainty)| certainty == Certainty::Sure);
        }
        Columns::All | Columns::Chosen(_) => None,
    };
    index.map(|index| (index, Certainty::Sure)).or(found)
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
    if let Some(name) = row.only_cell() {
        let is_one_column = below
            .iter()
            .take(TOP_ROWS)
            .all(|row| row.only_cell().is_some());
        let is_sure =
            word_count(name) == 1 && (*header == Header::Likely || starts_with_capital(name));
        let is_header = is_one_column
            && names::meaning(name) == Some(Meaning::Answer)
            && !names::is_everyday(name);
        return is_header.then_some(if is_sure {
            Certainty::Sure
        } else {
            Certainty::InDoubt
        });
    }
    if row.filled().all(names::is_numbered_heading) {
        return Some(Certainty::Sure);
    }
    // "front, back" may be opposites, and "English - Englisch" a school subject.
    let are_words_below = below
        .iter()
        .all(|row| row.filled().all(|cell| word_count(cell) == 1));
    let mut meanings = row.filled().map(names::meaning);
    let are_typed_languages =
        *header == Header::Unknown && meanings.all(|it| it == Some(Meaning::Language));
    let is_unsure =
        are_typed_languages || (are_words_below && row.filled().all(names::is_everyday));
    names::are_a_header(row.cells()).then_some(if is_unsure {
        Certainty::InDoubt
    } else {
        Certainty::Sure
    })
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
        return Some(Certainty::Sure);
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
        return Some(Certainty::Sure);
    }
    (is_above_numbers || has_name || (below.len() > 1 && columns().all(stands_out)))
        .then_some(Certainty::InDoubt)
}
