//! Which cell of a row is the answer, the hint and the category.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use crate::reader::block::Row;
use crate::reader::names;
use crate::reader::notes::{Notes, quoted};
use crate::reader::options::{Column, Columns};
use crate::reader::shape::{
    after_marker, has_link, is_list, is_number, is_part_of_speech, is_pronunciation, is_wordy,
    most, script_of, share, word_count,
};
use crate::text::counted;

/// A column with more words than this to a cell holds phrases or sentences.
const PHRASE_WORDS: f64 = 2.5;

/// A shorter list than this, such as `Route 66` and `Area 51`, was typed and not counted.
pub const LONG_LIST: usize = 20;
const LAST_YEAR: f64 = 2100.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// There are several where lists stand side by side under the same names.
    Roles(Vec<Roles>),
    EachColumn,
    EachRow,
    AllCells,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roles {
    pub answer: usize,
    pub hint: Option<usize>,
    pub prompt: Option<usize>,
    /// A category that counts only if there are several, as a sheet's name does.
    pub heading: Option<usize>,
    /// Whether each cell of the answers holds several.
    pub has_lists: bool,
}

/// What the cells of a column are like.
pub struct Profile<'r> {
    pub index: usize,
    cells: Vec<&'r str>,
    /// Whether most rows have a cell in it.
    pub is_full: bool,
}

impl Profile<'_> {
    /// Whether most of its cells pass.
    pub fn is(&self, passes: impl Fn(&str) -> bool) -> bool {
        most(&self.cells, |cell| passes(cell))
    }

    fn distinct(&self) -> usize {
        self.cells.iter().collect::<HashSet<_>>().len()
    }

    fn mean_words(&self) -> f64 {
        self.cells
            .iter()
            .map(|cell| word_count(cell))
            .sum::<usize>() as f64
            / self.cells.len() as f64
    }

    /// Rather than sentences or signs.
    fn has_words(&self) -> bool {
        self.mean_words() < PHRASE_WORDS && self.is(is_wordy)
    }
}

/// The rows under any header, seen as columns.
pub struct Table<'r> {
    rows: &'r [&'r Row<'r>],
    /// Those that have any cell.
    pub columns: Vec<Profile<'r>>,
}

impl<'r> Table<'r> {
    pub fn new(rows: &'r [&'r Row]) -> Self {
        let mut columns: Vec<Profile> = Vec::new();
        for (index, cell) in rows.iter().flat_map(|row| row.cells().enumerate()) {
            if index == columns.len() {
                columns.push(Profile {
                    index,
                    cells: Vec::new(),
                    is_full: false,
                });
            }
            if !cell.is_empty() {
                columns[index].cells.push(cell);
                columns[index].is_full = 2 * columns[index].cells.len() > rows.len();
            }
        }
        columns.retain(|column| !column.cells.is_empty());
        Self { rows, columns }
    }

    /// Passes over numbers, ids, links, pronunciations and parts of speech.
    pub fn without_noise(&self) -> Vec<&Profile<'r>> {
        let is_code = |cell: &str| {
            !cell.contains(' ') && cell.matches(char::is_numeric).count() > 2 && is_wordy(cell)
        };
        // In a lesson on grammar, `noun` and `verb` are the words: they come first, and once each.
        let first_wordy = self.columns.iter().find(|column| column.is(is_wordy));
        let is_grammar = |column: &Profile| {
            first_wordy.is_some_and(|first| {
                first.index == column.index && first.distinct() == first.cells.len()
            })
        };
        let is_noise = |column: &Profile| {
            column.is(|cell| is_numbering(cell) || has_link(cell) || is_pronunciation(cell))
                || (column.is(is_part_of_speech) && !is_grammar(column))
        };
        let has_others = self
            .columns
            .iter()
            .filter(|column| !is_noise(column))
            .count()
            > 2;
        let is_kept = |column: &&Profile| !(is_noise(column) || has_others && column.is(is_code));
        self.columns.iter().filter(is_kept).collect()
    }

    /// Where a header gives no hints, names a column of text that might have been those.
    pub fn name_unused_text(&self, layout: &Layout, names: &[String], notes: &mut Notes) {
        let Layout::Roles(all_roles) = layout else {
            return;
        };
        let is_used = |index| {
            all_roles.iter().any(|it| {
                it.hint.is_some() || [Some(it.answer), it.prompt, it.heading].contains(&Some(index))
            })
        };
        for column in self.without_noise() {
            if !is_used(column.index) && column.is(is_wordy) {
                let name = quoted(
                    names
                        .get(column.index)
                        .map_or(column.cells[0], String::as_str),
                );
                notes.doubt_layout(format!(
                    "the column {name} is not used, but it may have hints"
                ));
            }
        }
    }

    /// The layout that `--columns` gives.
    pub fn chosen(&self, columns: &Columns, names: &[String]) -> Result<Layout> {
        let chosen = match columns {
            Columns::Each => return Ok(Layout::EachColumn),
            Columns::Rows if names::position(names, "rows").is_none() => {
                return Ok(Layout::EachRow);
            }
            Columns::Rows => &[Some(Column::Name("rows".to_owned())), None, None],
            Columns::All => return Ok(Layout::AllCells),
            Columns::Chosen(chosen) => chosen,
        };
        let count = self
            .columns
            .last()
            .map_or(1, |last| last.index + 1)
            .max(names.len());
        let mut indices = [None; 3];
        for (index, column) in indices.iter_mut().zip(chosen) {
            *index = match column {
                Some(Column::Name(name)) => {
                    let missing = || {
                        format!(
                            "no column is called '{name}'; \
                             give --columns a name from the header, or a number"
                        )
                    };
                    Some(names::position(names, name).with_context(missing)?)
                }
                Some(Column::Index(index)) => Some(*index),
                None => None,
            };
            ensure!(
                *index < Some(count),
                "it has only {}; give --columns a lower number",
                counted(count, "column")
            );
        }
        let [answer, hint, prompt] = indices;
        Ok(Layout::Roles(vec![Roles {
            answer: answer.unwrap_or(0),
            hint,
            prompt,
            ..Roles::default()
        }]))
    }

    /// With no header: the first column of words, and the next as its hint. The error
    /// has the columns of words, if there are too many to choose from.
    pub fn unnamed_columns(&self, notes: &mut Notes) -> Result<Layout, Vec<usize>> {
        let example = self
            .rows
            .iter()
            .find(|row| row.only_cell().is_none())
            .or(self.rows.first())
            .map_or(String::new(), |row| quoted(&row.text()));
        let mut texts = self.without_noise();
        let prompt = column_of_categories(&texts).map(|at| texts.remove(at).index);
        if prompt.is_some() && texts.len() > 2 {
            texts.retain(|column| column.cells.iter().any(|cell| *cell != column.cells[0]));
        }
        if self.has_too_many(&texts) {
            if self.rows.len() > 1 {
                return Err(texts.iter().map(|column| column.index).collect());
            }
            notes.doubt_layout(format!(
                "each part of {example} is played as a word, but some may be hints"
            ));
            return Ok(Layout::AllCells);
        }
        let mut texts = texts.into_iter().skip_while(|column| !column.is(is_wordy));
        let Some(first) = texts
            .next()
            .or(self.columns.iter().find(|column| column.is(is_wordy)))
        else {
            return Ok(Layout::Roles(vec![Roles::default()]));
        };
        let mut roles = Roles {
            answer: first.index,
            prompt,
            ..Roles::default()
        };
        if let Some(second) = texts.next() {
            roles.hint = Some(second.index);
            let swapped = Roles {
                answer: second.index,
                hint: Some(first.index),
                ..roles
            };
            if questions_are_hints(first) {
                roles = swapped;
            } else if second.is(|cell| {
                cell.contains([',', '\n'])
                    && is_list(cell)
                    && script_of(cell) == script_of(first.cells[0])
            }) {
                notes.doubt_layout(format!(
                    "the list in {example} is taken for a hint, but it may have the words"
                ));
            } else if second.has_words() && first.mean_words() > 2.0 * second.mean_words() + 1.0 {
                notes.doubt_layout(format!(
                    "the first part of {example} is played, but it may be the hint"
                ));
            }
        } else if prompt.is_some() {
            roles.has_lists = first.is(is_list);
            if !roles.has_lists {
                notes.doubt_layout(format!(
                    "the first part of {example} is taken for a category, but it may be a word"
                ));
            }
        } else {
            roles.hint = self.numbers_after_words(roles.answer, notes);
        }
        Ok(Layout::Roles(vec![roles]))
    }

    /// Whether three columns could each be the words. A stray cell makes no column.
    fn has_too_many(&self, texts: &[&Profile]) -> bool {
        const STRAY_SHARE: f64 = 0.1;
        let candidates: Vec<usize> = texts
            .iter()
            .filter(|column| column.has_words())
            .map(|column| column.index)
            .collect();
        let fills_three = |row: &&Row| {
            candidates
                .iter()
                .filter(|&&index| !row.cell(index).is_empty())
                .nth(2)
                .is_some()
        };
        share(self.rows, fills_three) > STRAY_SHARE
    }

    /// A column of numbers after the words has their hints, unless those are counts. A long
    /// list of numerals to learn may fall too, but from a hundred at most.
    fn numbers_after_words(&self, answer: usize, notes: &mut Notes) -> Option<usize> {
        let is_numbers = |it: &&Profile| it.index > answer && it.is_full && it.is(is_number);
        let Profile { index, cells, .. } = self.columns.iter().find(is_numbers)?;
        if are_counts(cells) && cells[0].len() > 2 && cells[0] != "100" {
            return None;
        }
        if cells.len() >= LONG_LIST && !cells.is_sorted_by_key(|cell| cell.parse::<u64>().ok()) {
            notes.doubt_layout("the numbers are taken for hints, but may be counts".to_owned());
        }
        Some(*index)
    }
}

/// A column that repeats a few values, or has "Week 3", or is the first and mostly empty.
/// Of only two columns, the second is always the hints.
fn column_of_categories(texts: &[&Profile]) -> Option<usize> {
    let is_category = |(at, column): (usize, &&Profile)| {
        let repeats = 2 * column.distinct() <= column.cells.len();
        let is_sparse = at == 0 && !column.is_full;
        texts.len() > 1 + usize::from(at > 0)
            && (repeats || is_sparse || column.is(names::is_numbered_heading))
    };
    texts.iter().enumerate().position(is_category)
}

/// `7`, `7.` or a bullet, in a cell of its own.
fn is_numbering(cell: &str) -> bool {
    is_number(cell) || after_marker(cell) == Some("")
}

fn questions_are_hints(column: &Profile) -> bool {
    column.is(|cell| cell.ends_with(['?', '？']) && word_count(cell) > 2)
}

/// Whether numbers fall, as those of a list of the commonest words do. A few may fall by
/// chance, so then they must be too large for names or years.
pub fn are_counts(cells: &[&str]) -> bool {
    let last_number = |cell: &&str| cell.rsplit(' ').next()?.parse().ok();
    let numbers: Vec<f64> = cells.iter().filter_map(last_number).collect();
    let is_telling = numbers.len() >= LONG_LIST || numbers.last() > Some(&LAST_YEAR);
    is_telling && numbers.is_sorted_by(|a, b| a >= b)
}
