//! A list that is set in columns or stacked in cells, to save paper.

use std::borrow::Cow;
use std::collections::HashMap;
use std::iter;

use super::separator::{MAX_CELLS, is_line, lines};
use super::sign::Sign;
use crate::reader::block::{Row, Rows};
use crate::reader::names::are_a_header;
use crate::reader::shape::{has_marker, is_list, is_short, most, share_under_titles};
use crate::text::letter::is_letter;

/// Whether cells hold a list's own lines, set in columns to save paper, or stand in one column.
pub fn list_in_columns(rows: &Rows) -> bool {
    let column_of = |row: &Row| {
        row.only_cell()
            .and(row.cells().position(|cell| !cell.is_empty()))
    };
    let first = rows.entries().next().and_then(column_of);
    let is_one_column = first.is_some() && rows.entries().all(|row| column_of(row) == first);
    is_one_column
        || most(rows.entries(), |row| {
            row.filled().all(|cell| is_line(cell) || has_lines(cell))
        })
}

/// As `list_in_columns`, for typed lines. This is the sign between the columns.
pub fn typed_in_columns(rows: &Rows) -> Option<Sign> {
    let lines = lines(rows);
    [Sign::column("\t"), Sign::Gap, Sign::TightComma]
        .into_iter()
        .find(|sign| {
            let has_several = |line: &&str| {
                let cells: Vec<Cow<str>> = sign
                    .cells(line, MAX_CELLS)
                    .filter(|cell| !cell.is_empty())
                    .collect();
                let is_alike =
                    |cell: &Cow<str>| is_line(cell) && has_marker(cell) == has_marker(&cells[0]);
                cells.len() > 1 && cells.iter().all(is_alike)
            };
            share_under_titles(&lines, has_several) > 0.5
        })
}

fn has_lines(cell: &str) -> bool {
    cell.contains('\n') && (is_list(cell) || cell.lines().all(is_line))
}

/// A row for each cell, or for each line of a cell that has several.
pub fn into_lines(rows: Rows) -> Rows {
    in_order_of_numbers(rows.stream().flat_map(|row| {
        let texts = row
            .filled()
            .flat_map(|cell| cell.splitn(if has_lines(cell) { MAX_CELLS } else { 1 }, '\n'));
        let mut lines: Vec<Row> = texts
            .map(|text| Row::line(row.number, text.to_owned()).styled(row.style))
            .collect();
        if let Some(first) = lines.first_mut() {
            first.follows_gap = row.follows_gap;
        }
        lines
    }))
}

/// Under a known header, where each cell of a row has as many lines, each line is a row.
pub fn stacked_cells(rows: Rows) -> Rows {
    if !rows
        .entries()
        .next()
        .is_some_and(|row| are_a_header(row.cells()))
    {
        return rows;
    }
    Rows::new(rows.stream().flat_map(|row| {
        let height = row.cell(0).lines().count();
        let is_stacked = (3..MAX_CELLS).contains(&height)
            && row
                .cell(0)
                .lines()
                .all(|line| is_short(line) && line.starts_with(is_letter))
            && row.cells().all(|cell| cell.lines().count() == height);
        if !is_stacked {
            return vec![row];
        }
        let mut columns: Vec<_> = row.cells().map(str::lines).collect();
        let next_row = |_| {
            let cells = columns.iter_mut().filter_map(Iterator::next);
            Row::of_cells(row.number, cells.map(str::to_owned))
        };
        (0..height).map(next_row).collect()
    }))
}

/// Rows such as `1, otter, 3, fox` hold two lists side by side. This gives a row for each.
pub fn numbered_side_by_side(rows: Rows) -> Rows {
    let numbers_in = |column| {
        rows.entries()
            .filter_map(move |row| number_of(row.cell(column)))
    };
    let count = numbers_in(0).count();
    // The second list goes on from the first, downwards or across.
    let goes_on = |&column: &usize| {
        let mut steps = numbers_in(0)
            .zip(numbers_in(column))
            .map(|(a, b)| b.wrapping_sub(a));
        let step = steps.next();
        let is_across = step == Some(1) && numbers_in(0).nth(1) > Some(2);
        (step == Some(count) || is_across) && steps.all(|other| Some(other) == step)
    };
    let (Some(width), 2..) = ((2..5).find(goes_on), count) else {
        return rows;
    };
    in_order_of_numbers(rows.stream().flat_map(move |row| {
        let cells: Vec<&str> = row.cells().collect();
        let mut pieces: Vec<&[&str]> = cells.chunks(width).collect();
        pieces.dedup();
        let piece = |cells: &[&str]| {
            Row::of_cells(row.number, cells.iter().map(|&cell| cell.to_owned())).styled(row.style)
        };
        Vec::from_iter(pieces.into_iter().map(piece))
    }))
}

/// Sorts each run of numbered rows that stood side by side. A dictation is read down one
/// column and then the next, and each of those may count from 1.
pub fn in_order_of_numbers<'a>(rows: impl Iterator<Item = Row<'a>> + 'a) -> Rows<'a> {
    let number = |row: &Row| number_of(row.cell(0));
    let mut rows = rows.filter(|row| row.filled().next().is_some()).peekable();
    let runs = iter::from_fn(move || {
        let mut run = vec![rows.next()?];
        let room = number(&run[0]).map_or(0, |_| MAX_CELLS);
        run.extend(iter::from_fn(|| rows.next_if(|next| number(next).is_some())).take(room));
        if run.windows(2).any(|two| two[0].number == two[1].number) {
            let mut counts = HashMap::new();
            run.sort_by_cached_key(|row| {
                let count = counts.entry(number(row)).or_insert(0);
                *count += 1;
                (*count, number(row))
            });
        }
        Some(run)
    });
    Rows::new(runs.flatten())
}

/// The 7 of `7`, `7.` or `7) otter`.
fn number_of(cell: &str) -> Option<usize> {
    let (number, _) = cell.split_once(['.', ')', ':', '-']).unwrap_or((cell, ""));
    number.trim_matches(['(', ' ']).parse().ok()
}
