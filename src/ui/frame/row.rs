//! One row of a screen, as runs of styled text.

use std::fmt::Write;

use clap::builder::styling::Style;

use crate::ui::line::{Colour, Line, NBSP, head, width};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

impl Row {
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().and(text, style)
    }

    /// The `lines`, wrapped to so many `columns`.
    pub fn wrap<'a>(lines: impl IntoIterator<Item = &'a Line>, columns: usize) -> Vec<Self> {
        let rows = lines.into_iter().flat_map(|line| line.fit(columns));
        rows.map(|row| Self::from(&row)).collect()
    }

    /// The `parts` in one row, the first at column `start` and each `pitch` after the last.
    pub fn spaced(start: usize, pitch: usize, parts: &[Self]) -> Self {
        let places = (start..).step_by(pitch).zip(parts);
        places.fold(Self::default(), |row, (at, part)| row.and_at(at, part))
    }

    /// The row with more `text` at its end.
    pub fn and(mut self, text: &str, style: Style) -> Self {
        match self.0.last_mut() {
            Some(last) if last.style == style => last.text += text,
            _ if text.is_empty() => {}
            _ => self.0.push(Span {
                text: text.to_owned(),
                style,
            }),
        }
        self
    }

    pub fn and_spaces(self, count: usize) -> Self {
        self.and(&" ".repeat(count), Style::new())
    }

    /// The row with an `other` after it, which starts no sooner than at `column`.
    pub fn and_at(self, column: usize, other: &Self) -> Self {
        if other.0.is_empty() {
            return self;
        }
        let gap = column.saturating_sub(self.width());
        let append = |row: Self, span: &Span| row.and(&span.text, span.style);
        other.0.iter().fold(self.and_spaces(gap), append)
    }

    pub fn indented(&self, columns: usize) -> Self {
        Self::default().and_at(columns, self)
    }

    pub fn centred(&self, columns: usize) -> Self {
        self.indented(columns.saturating_sub(self.width()) / 2)
    }

    /// As much of the row as fits in `columns`.
    pub fn cut(&self, columns: usize) -> Self {
        let mut row = Self::default();
        for span in &self.0 {
            if let room @ 1.. = columns.saturating_sub(row.width()) {
                row = row.and(head(&span.text, room), span.style);
            }
        }
        row
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|span| width(&span.text)).sum()
    }

    pub fn paint(&self, colour: Colour) -> String {
        let mut painted = String::new();
        for Span { text, style } in &self.0 {
            match colour {
                Colour::On => _ = write!(painted, "{style}{text}{style:#}"),
                Colour::Off => painted += text,
            }
        }
        painted.replace(NBSP, " ")
    }
}

impl From<&Line> for Row {
    fn from(line: &Line) -> Self {
        Self::new(&line.label, Style::new()).and(&line.text, line.style)
    }
}

/// The rows of `left`, each with a row of `right` from `column` on.
pub fn side_by_side(left: &[Row], column: usize, right: &[Row]) -> Vec<Row> {
    let row_of = |rows: &[Row], index| rows.get(index).cloned().unwrap_or_default();
    let join = |index: usize| Row::and_at(row_of(left, index), column, &row_of(right, index));
    (0..left.len().max(right.len())).map(join).collect()
}
