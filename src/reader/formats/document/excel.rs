//! Excel workbooks, new and old.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Cursor;

use anyhow::Result;
use calamine::{
    Data, DataRef, ExcelDateTime, ExcelDateTimeType, NumberFormat, Reader, SheetType, Xls,
    XlsError, XlsOptions, Xlsx,
};

use super::archive::Archive;
use super::budget::{Budget, ELEMENT_BYTES, damaged, locked, too_big};
use super::grid::{Grid, is_wanted};
use super::xml::{self, Node, Then};
use crate::reader::block::Sink;
use crate::reader::decode::WORD_LIST;
use crate::reader::options::Options;

/// calamine keeps something of every element of these parts in memory.
const PARTS_HELD_WHOLE: [&str; 4] = [
    "sharedstrings.xml",
    "styles.xml",
    "workbook.xml",
    "workbook.xml.rels",
];

/// Finding a sheet takes calamine longer the more there are, so each counts as this much.
const SHEET_BYTES: u64 = 16 << 10;

/// Cell by cell, as a sheet's used range may be far larger than its data.
pub fn read_xlsx(mut archive: Archive, options: &Options, sink: &mut dyn Sink) -> Result<()> {
    sink.notes().describe("an Excel workbook");
    check_xlsx_size(&mut archive)?;
    let mut book = Xlsx::new(Cursor::new(archive.bytes)).map_err(damaged)?;
    let mut budget = Budget::default();
    for name in wanted_sheets(&book, options, sink) {
        let mut grid = Grid::default();
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells
                .styles()
                .get(style)
                .and_then(|style| style.number_format.as_ref());
            let text = match (cell.get_value(), format) {
                (DataRef::SharedString(text), _) => Cow::Borrowed(*text),
                (value, Some(format)) if let Some(text) = formatted(value, format) => text.into(),
                (value, _) => shown(&value.clone().into()).into_owned().into(),
            };
            grid.push(cell.get_position(), &text, &mut budget)?;
        }
        grid.read_sheet(&name, sink);
    }
    Ok(())
}

/// Refuses a workbook that would take calamine too much memory or time to open.
fn check_xlsx_size(archive: &mut Archive) -> Result<()> {
    let file_name = |part: &str| part.rsplit('/').next().unwrap_or(part).to_owned();
    let parts: Vec<(String, u64)> = archive
        .parts()
        .map(|(name, size)| (name.to_owned(), size))
        .collect();
    let mut sizes: HashMap<String, u64> = HashMap::new();
    for (name, size) in &parts {
        *sizes.entry(file_name(name)).or_default() += size;
    }

    let mut memory = Budget::default();
    // Many sheets may name one part, which is then read for each of them.
    let mut reading = Budget::default();
    for (name, _) in parts
        .iter()
        .filter(|(name, _)| PARTS_HELD_WHOLE.contains(&file_name(name).as_str()))
    {
        let mut size_by_id: HashMap<String, u64> = HashMap::new();
        for link in archive.relationships(name)? {
            *size_by_id.entry(link.id).or_default() +=
                sizes.get(&file_name(&link.target)).unwrap_or(&0);
        }
        xml::walk(&archive.text(name)?, |node| {
            if let Node::Open(element, tag) = node {
                memory.spend(ELEMENT_BYTES)?;
                if element == "sheet" {
                    reading.spend(size_by_id.get(&tag.get("id")).unwrap_or(&0) + SHEET_BYTES)?;
                }
            }
            Ok(Then::GoOn)
        })?;
    }
    Ok(())
}

pub fn read_xls(bytes: &[u8], options: &Options, sink: &mut dyn Sink) -> Result<()> {
    sink.notes().describe("an old Excel workbook");
    let mut limits = XlsOptions::default();
    limits.max_cells = (WORD_LIST.bytes / ELEMENT_BYTES) as usize;
    let mut book =
        Xls::new_with_options(Cursor::new(bytes), limits).map_err(|error| match error {
            XlsError::Password => locked(),
            XlsError::CellLimitExceeded { .. } => too_big(),
            error => damaged(error),
        })?;
    let mut budget = Budget::default();
    for name in wanted_sheets(&book, options, sink) {
        let mut grid = Grid::default();
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.push(
                (top + row as u32, left + column as u32),
                &shown(value),
                &mut budget,
            )?;
        }
        drop(range);
        grid.read_sheet(&name, sink);
    }
    Ok(())
}

fn wanted_sheets<'a>(
    book: &impl Reader<Cursor<&'a [u8]>>,
    options: &Options,
    sink: &mut dyn Sink,
) -> Vec<String> {
    let mut names = Vec::new();
    for sheet in book.sheets_metadata() {
        if sheet.typ == SheetType::WorkSheet && is_wanted(&sheet.name, sheet.visible, options, sink)
        {
            names.push(sheet.name.clone());
        }
    }
    names
}

/// A number or a date as its cell's format shows it, such as "50%" or "25 December".
fn formatted(value: &DataRef, format: &NumberFormat) -> Option<String> {
    /// What a date, a time or both get when no format is chosen. Those follow the language
    /// of whoever opens the sheet.
    const LOCAL_DATE_IDS: [u32; 3] = [14, 21, 22];
    let is_local = format
        .format_id
        .is_some_and(|id| LOCAL_DATE_IDS.contains(&id));
    let (number, options) = match value {
        DataRef::Float(number) => (*number, ssfmt::FormatOptions::default()),
        DataRef::DateTime(moment) if !is_local => (moment.as_f64(), options_for(moment)),
        _ => return None,
    };
    let built_in = format.format_id.and_then(ssfmt::format_code_from_id);
    ssfmt::format(number, built_in.unwrap_or(&format.format_code), &options).ok()
}

/// A cell's value as a person would read it.
fn shown(value: &Data) -> Cow<'_, str> {
    match value {
        Data::String(text) => text.into(),
        // Typing "true" makes one of these.
        Data::Bool(true) => "TRUE".into(),
        Data::Bool(false) => "FALSE".into(),
        Data::Error(_) | Data::Empty => "".into(),
        Data::DateTime(moment) => date_and_time(moment).into(),
        number => number.to_string().into(),
    }
}

/// "2026-12-25", "12:00" or both. Excel keeps each as a number of days.
fn date_and_time(moment: &ExcelDateTime) -> String {
    let code = match moment.as_f64() {
        1.0.. if moment.is_datetime() => "yyyy-mm-dd hh:mm:ss",
        _ => "[hh]:mm:ss",
    };
    let text = ssfmt::format(moment.as_f64(), code, &options_for(moment)).unwrap_or_default();
    let text = text.strip_suffix(":00").unwrap_or(&text);
    text.trim_end_matches(" 00:00").to_owned()
}

/// Old Macs count days from 1904.
fn options_for(moment: &ExcelDateTime) -> ssfmt::FormatOptions {
    let mut options = ssfmt::FormatOptions::default();
    if *moment == ExcelDateTime::new(moment.as_f64(), ExcelDateTimeType::DateTime, true) {
        options.date_system = ssfmt::DateSystem::Date1904;
    }
    options
}
