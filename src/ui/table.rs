//! Rows and columns, for each renderer: aligned, tab-separated, spoken or as JSON.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::line::{Colour, Line, width};
use super::output::window_size;
use super::view::{Renderer, View};

const GAP: &str = "  ";

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

#[derive(Default)]
pub struct Table {
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Cell<'static>>>,
}

pub enum Cell<'a> {
    /// Clean text.
    Text(Cow<'a, str>),
    /// Null in JSON, and left off the end of a tab-separated row.
    Absent,
    Count(usize),
    Mean(Option<f64>),
    /// From 0 to 1.
    Share(Option<f64>),
}

impl Table {
    /// Adds a column, with a `cell` for each of the `items` that the rows are about.
    pub fn add_column<T>(&mut self, header: &str, items: &[T], cell: impl Fn(&T) -> Cell<'static>) {
        self.headers.push(header.to_owned());
        self.rows.resize_with(items.len(), Vec::new);
        for (row, item) in self.rows.iter_mut().zip(items) {
            row.push(cell(item));
        }
    }

    pub fn print(&self, view: View, output: &mut dyn Write) -> io::Result<()> {
        let mut output = io::BufWriter::new(output);
        match view.renderer {
            Renderer::Drawn => {
                // Sentences wrap, so a narrow window loses nothing.
                let lines = self.aligned().unwrap_or_else(|| self.sentences());
                view.print(&mut output, &lines, Colour::Off)?;
            }
            Renderer::Spoken => view.print(&mut output, &self.sentences(), Colour::Off)?,
            Renderer::Plain | Renderer::Json => {
                let names: Vec<String> =
                    self.headers.iter().map(|it| it.replace(' ', "_")).collect();
                if view.renderer == Renderer::Plain {
                    let headers = Vec::from_iter(self.headers.iter().map(|it| Cell::of(it)));
                    write_row(&mut output, view, &names, &headers)?;
                }
                for row in &self.rows {
                    write_row(&mut output, view, &names, row)?;
                }
            }
        }
        output.flush()
    }

    fn texts(&self) -> impl Iterator<Item = Vec<String>> {
        self.rows
            .iter()
            .map(|row| row.iter().map(|cell| cell.text().into_owned()).collect())
    }

    /// Short of room, each word of a header gets a row of its own.
    fn aligned(&self) -> Option<Vec<Line>> {
        let under = |headers: Vec<Vec<String>>| {
            let rows: Vec<Vec<String>> = headers.into_iter().chain(self.texts()).collect();
            aligned(&rows, window_size().width.into())
        };
        let word_row = |index| {
            let word = |header: &String| header.split(' ').nth(index).unwrap_or("").to_owned();
            Vec::from_iter(self.headers.iter().map(word))
        };
        let stacked = (0..)
            .map(word_row)
            .take_while(|row| !row.concat().is_empty());
        under(vec![self.headers.clone()]).or_else(|| under(stacked.collect()))
    }

    /// "otter, rounds 2, losses 1."
    fn sentences(&self) -> Vec<Line> {
        let sentence = |row: Vec<String>| {
            let mut parts = vec![row[0].clone()];
            for (header, cell) in self.headers.iter().zip(&row).skip(1) {
                if !cell.is_empty() {
                    parts.push(format!("{header} {cell}"));
                }
            }
            Line::text(parts.join(", ") + ".")
        };
        self.texts().map(sentence).collect()
    }
}

impl Cell<'_> {
    pub fn of(text: &str) -> Self {
        Self::Text(text.to_owned().into())
    }

    fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => text.as_ref().into(),
            Self::Count(count) => count.to_string().into(),
            Self::Mean(Some(mean)) => format!("{mean:.2}").into(),
            Self::Share(Some(share)) => format!("{:.0}%", 100.0 * share).into(),
            Self::Absent | Self::Mean(None) | Self::Share(None) => "".into(),
        }
    }

    fn json(&self) -> Value {
        match self {
            Self::Text(text) if !text.is_empty() => json!(text),
            Self::Text(_) | Self::Absent => Value::Null,
            Self::Count(count) => json!(count),
            Self::Mean(number) | Self::Share(number) => json!(number),
        }
    }
}

/// Rows of equal length with their cells in columns, of which the widest may wrap.
/// `None` if a window of so many `columns` is too narrow for them.
pub fn aligned(rows: &[Vec<String>], columns: usize) -> Option<Vec<Line>> {
    let widest_in = |index: usize| rows.iter().map(|row| width(&row[index])).max();
    let mut widths: Vec<usize> = (0..rows.first()?.len()).filter_map(widest_in).collect();
    let wrapping = (0..widths.len()).max_by_key(|&index| widths[index])?;
    // The window's last column stays free.
    let wanted = widths.iter().sum::<usize>() + GAP.len() * (widths.len() - 1) + 1;
    let room = widths[wrapping].checked_sub(wanted.saturating_sub(columns))?;
    widths[wrapping] = room;
    let mut lines = Vec::new();
    for row in rows {
        if row[wrapping].split(' ').any(|word| width(word) > room) {
            return None;
        }
        let mut cells = row.clone();
        for piece in Line::text(&row[wrapping]).fit(room) {
            cells[wrapping] = piece.text;
            let padded = |(cell, &columns): (&String, &usize)| {
                cell.clone() + &" ".repeat(columns.saturating_sub(width(cell)))
            };
            let text = Vec::from_iter(cells.iter().zip(&widths).map(padded)).join(GAP);
            lines.push(Line::art(text.trim_end()));
            cells.fill(String::new());
        }
    }
    Some(lines)
}

/// One row for a script: an object whose fields have these `names`, or else cells with
/// tabs between them. There an apostrophe goes before any cell that a spreadsheet would
/// run as a formula, even after taking its quotes off.
pub fn write_row(
    output: &mut impl Write,
    view: View,
    names: &[impl AsRef<str>],
    cells: &[Cell],
) -> io::Result<()> {
    if view.renderer == Renderer::Json {
        let names = names.iter().map(AsRef::as_ref);
        return writeln!(
            output,
            "{}",
            json_object(names.zip(cells.iter().map(Cell::json)))
        );
    }
    let absent = cells
        .iter()
        .rev()
        .take_while(|cell| matches!(cell, Cell::Absent));
    for (index, cell) in cells[..cells.len() - absent.count()].iter().enumerate() {
        if index > 0 {
            output.write_all(b"\t")?;
        }
        let text = cell.text();
        if text.trim_start_matches('"').starts_with(FORMULA_SIGNS) {
            output.write_all(b"'")?;
        }
        output.write_all(text.as_bytes())?;
    }
    output.write_all(b"\n")
}

/// An object with its fields in the order given, where `serde_json` would sort them.
pub fn json_object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> String {
    let field = |(name, value): (&str, Value)| format!("{}:{value}", json!(name));
    let fields: Vec<String> = fields.into_iter().map(field).collect();
    format!("{{{}}}", fields.join(","))
}
