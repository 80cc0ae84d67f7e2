//! The filled cells of a sheet, or of a table in a document.

use std::iter;

use anyhow::{Result, ensure};
use calamine::SheetVisible;

use super::budget::{Budget, CELL_BYTES, too_big};
use crate::reader::block::{Block, Header, Kind, Row, Sink};
use crate::reader::notes::{Concern, quoted};
use crate::reader::options::Options;
use crate::reader::shape::is_one_of;
use crate::text::strings::Strings;

/// The size of the largest sheet that Excel or LibreOffice makes.
const MAX_ROWS: u32 = 1 << 24;
const MAX_COLUMNS: u32 = 1 << 14;

/// The names, without spaces, of sheets that a teacher keeps beside the words.
const SHEETS_WITHOUT_WORDS: &str = "instructions readme scores marks grades roster";

#[derive(Default)]
pub struct Grid {
    /// The row and the column of each cell, from 0.
    positions: Vec<(u32, u32)>,
    texts: Strings,
}

/// Whether a sheet is to be read. If not, it is named. It is not quoted, as it may hold marks.
pub fn is_wanted(
    name: &str,
    visibility: SheetVisible,
    options: &Options,
    sink: &mut dyn Sink,
) -> bool {
    let sheet = format!("the sheet {} is not played", quoted(name));
    if options.asks_for(name) {
        return true;
    } else if visibility != SheetVisible::Visible {
        sink.notes().remark(format!("{sheet}, as it is hidden"));
    } else if is_one_of(&name.replace(' ', ""), SHEETS_WITHOUT_WORDS) {
        let doubt = format!("{sheet}, as its name is not that of a list; rename it to play it");
        sink.notes().doubt(Concern::LeftOut, doubt);
    } else {
        return true;
    }
    false
}

impl Grid {
    /// Cells must come row by row, from the left.
    pub fn push(
        &mut self,
        (row, column): (u32, u32),
        text: &str,
        budget: &mut Budget,
    ) -> Result<()> {
        // Space counts too, as trimming it takes time.
        budget.spend(text.len() as u64)?;
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        ensure!(row < MAX_ROWS && column < MAX_COLUMNS, too_big());
        // A row is made with all its empty cells, up to the last that is filled.
        let cells_made = match self.positions.last() {
            Some(&(last_row, last_column)) if last_row == row => {
                column.abs_diff(last_column).max(1)
            }
            _ => column + 1,
        };
        budget.spend(u64::from(cells_made) * CELL_BYTES)?;
        self.positions.push((row, column));
        self.texts.push(text);
        Ok(())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.texts.iter()
    }

    pub fn read_sheet(&self, name: &str, sink: &mut dyn Sink) {
        sink.heading(0, name);
        self.read(&format!("{name}, row"), sink);
    }

    /// `unit` is what a row is called in messages.
    pub fn read(&self, unit: &str, sink: &mut dyn Sink) {
        sink.block(Block {
            header: Header::Likely,
            ..Block::new(unit, Kind::Cells, self.rows())
        });
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut cells = self.positions.iter().zip(self.texts()).peekable();
        let mut next_row = 0;
        iter::from_fn(move || {
            let &(&(index, _), _) = cells.peek()?;
            let mut texts = Vec::new();
            while let Some((&(_, column), text)) = cells.next_if(|((row, _), _)| *row == index) {
                texts.resize(texts.len().max(column as usize), "");
                texts.push(text);
            }
            let follows_gap = index > next_row;
            next_row = index + 1;
            Some(Row {
                follows_gap,
                ..Row::of_cells(index + 1, texts)
            })
        })
    }
}
