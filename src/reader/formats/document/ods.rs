//! LibreOffice spreadsheets. `calamine` reads them too, but only into a dense
//! range, which one stray cell far away makes huge.

use std::collections::HashMap;
use std::mem;

use anyhow::{Result, ensure};
use calamine::SheetVisible;

use super::archive::Archive;
use super::budget::{Budget, ELEMENT_BYTES, locked};
use super::grid::{Grid, is_wanted};
use super::xml::{self, Node, Tag, Then};
use crate::reader::block::Sink;
use crate::reader::options::Options;

pub fn read(mut archive: Archive, options: &Options, sink: &mut dyn Sink) -> Result<()> {
    ensure!(
        !archive
            .text("META-INF/manifest.xml")?
            .contains("encryption-data"),
        locked()
    );
    sink.notes().describe("a LibreOffice spreadsheet");
    let mut book = Workbook::default();
    xml::walk(&archive.text("content.xml")?, |node| {
        match node {
            Node::Open(name, tag) => return book.open(name, tag, options, sink),
            Node::Text(text) => book.add_text(text),
            Node::Close(name) => book.close(name, sink)?,
        }
        Ok(Then::GoOn)
    })
}

#[derive(Default)]
struct Workbook {
    budget: Budget,
    /// The name of the style being read, and those of the styles that hide a sheet.
    style: String,
    visibilities: HashMap<String, SheetVisible>,
    sheet_name: String,
    grid: Grid,
    row: u32,
    column: u32,
    /// Equal rows or cells in a run are written once, with their number.
    rows_in_run: u32,
    cells_in_run: u32,
    /// The text of the open cell, unless there is none or it holds an error.
    cell: Option<String>,
    is_in_paragraph: bool,
}

impl Workbook {
    fn open(
        &mut self,
        name: &str,
        tag: Tag,
        options: &Options,
        sink: &mut dyn Sink,
    ) -> Result<Then> {
        match name {
            "style" => self.style = tag.get("name"),
            "table-properties" if tag.get("display") == "false" => {
                self.budget.spend(ELEMENT_BYTES)?;
                self.visibilities
                    .insert(mem::take(&mut self.style), SheetVisible::Hidden);
            }
            "table" if self.cell.is_none() => {
                self.sheet_name = tag.get("name");
                self.row = 0;
                let style = self.visibilities.get(&tag.get("style-name"));
                let visibility = style.copied().unwrap_or(SheetVisible::Visible);
                if !is_wanted(&self.sheet_name, visibility, options, sink) {
                    return Ok(Then::SkipElement);
                }
            }
            "table-row" => {
                self.rows_in_run = tag.number("number-rows-repeated").unwrap_or(1);
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                self.cells_in_run = tag.number("number-columns-repeated").unwrap_or(1);
                let is_error = tag.all("value-type").iter().any(|kind| kind == "error");
                self.cell = if is_error { None } else { Some(String::new()) };
            }
            "p" | "h" => self.is_in_paragraph = true,
            "s" | "tab" => self.add_text(" "),
            "line-break" => self.add_text("\n"),
            "annotation" | "ruby-text" | "shapes" | "frame" => return Ok(self.skip_shape(sink)),
            // A cell's own text is in paragraphs. All else in it is a shape that is anchored there.
            _ => {
                if self.cell.is_some() && !self.is_in_paragraph {
                    return Ok(self.skip_shape(sink));
                }
            }
        }
        Ok(Then::GoOn)
    }

    fn skip_shape(&self, sink: &mut dyn Sink) -> Then {
        let (sheet, row) = (&self.sheet_name, self.row.saturating_add(1));
        sink.notes().remark(format!(
            "{sheet}, row {row}: a shape or a note there is not played"
        ));
        Then::SkipElement
    }

    fn add_text(&mut self, text: &str) {
        if let Some(cell) = &mut self.cell
            && self.is_in_paragraph
        {
            *cell += text;
        }
    }

    fn close(&mut self, name: &str, sink: &mut dyn Sink) -> Result<()> {
        match name {
            "p" | "h" => {
                self.add_text("\n");
                self.is_in_paragraph = false;
            }
            "table-cell" | "covered-table-cell" => {
                let text = self.cell.take().unwrap_or_default();
                let end = self.column.saturating_add(self.cells_in_run);
                if !text.trim().is_empty() {
                    for column in self.column..end {
                        self.grid
                            .push((self.row, column), &text, &mut self.budget)?;
                    }
                }
                self.column = end;
            }
            "table-row" => self.row = self.row.saturating_add(self.rows_in_run),
            "table" => mem::take(&mut self.grid).read_sheet(&self.sheet_name, sink),
            _ => {}
        }
        Ok(())
    }
}
