//! The top of a table that has two good readings, for a person to choose by.

use std::error::Error;
use std::fmt;

use super::block::Row;
use super::notes::quoted;
use crate::text::for_shell;

pub const ROWS: usize = 3;
const MAX_COLUMNS: usize = 8;

#[derive(Clone, Debug)]
pub struct Preview {
    /// The first columns, each as its cells in the first rows: clean, and cut if long.
    pub columns: Vec<Vec<String>>,
    pub column_count: usize,
    /// The indices of the columns that have words, of which there are three or more.
    pub word_columns: Vec<usize>,
}

impl Preview {
    /// `rows` start with the header, if there is one.
    pub fn new(rows: &[Row], word_columns: Vec<usize>) -> Self {
        let widths = rows.iter().map(|row| row.cells().count());
        let column_count = widths.max().unwrap_or(0);
        let column = |index| {
            rows.iter()
                .map(move |row| quoted(row.cell(index)).trim_matches('"').to_owned())
        };
        let columns = (0..column_count.min(MAX_COLUMNS)).map(|index| column(index).collect());
        Self {
            columns: columns.collect(),
            column_count,
            word_columns,
        }
    }
}

#[derive(Debug)]
pub struct AmbiguousColumns {
    pub preview: Preview,
    /// Whether the cells were typed, and may be runs of words with spaces between.
    pub is_typed: bool,
}

impl fmt::Display for AmbiguousColumns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("it is not clear which column has the words.")?;
        for (number, cells) in (1..).zip(&self.preview.columns) {
            write!(f, " Column {number}: {}.", cells.join(" / "))?;
        }
        let [words, hints] = [0, 1].map(|index| self.preview.word_columns[index] + 1);
        let pair = for_shell(&format!("{words},{hints}"));
        write!(
            f,
            " Add --columns {pair} for the words and their hints, --columns each if each \
             column is a category, --columns rows if each row is one, or --columns all \
             if every cell is a word"
        )?;
        let has_spaces = self.preview.columns.concat().concat().contains(' ');
        if self.is_typed && has_spaces {
            f.write_str(". If spaces divide the words, add --separator space --columns all")?;
        }
        Ok(())
    }
}

impl Error for AmbiguousColumns {}
