//! A frame of the figure, measured and coloured for a screen.

use clap::builder::styling::Style;

use super::row::Row;
use crate::gallows::Gallows;
use crate::ui::line::width;

#[derive(Clone, Debug)]
pub struct Picture {
    pub rows: Vec<Row>,
    /// The width of the widest frame, so that nothing at its side moves.
    pub columns: usize,
}

/// Art has no marks for colour. What a frame shares with the first one is scenery,
/// and the rest is the figure.
#[derive(Clone, Copy)]
pub struct Palette {
    pub scenery: Style,
    pub figure: Style,
}

impl Picture {
    /// `frame` is one of those of `gallows`. All of them come out the same size.
    pub fn new(frame: &str, gallows: &Gallows, palette: Palette) -> Self {
        let mut scenery = gallows.frames().next().unwrap_or_default().split('\n');
        let mut rows: Vec<Row> = frame
            .split('\n')
            .map(|row| coloured(row.trim_end(), scenery.next().unwrap_or_default(), palette))
            .collect();
        let heights = gallows.frames().map(|frame| frame.split('\n').count());
        rows.resize(heights.fold(rows.len(), usize::max), Row::default());
        let all_rows = gallows.frames().flat_map(str::lines);
        Self {
            rows,
            columns: all_rows.map(|row| width(row.trim_end())).max().unwrap_or(0),
        }
    }
}

fn coloured(text: &str, scenery: &str, palette: Palette) -> Row {
    let mut scenery = scenery.chars();
    let mut style = palette.scenery;
    let mut row = Row::default();
    for c in text.chars() {
        // A space joins the run that it is in, which keeps the runs few.
        match (c, scenery.next()) {
            (' ', _) => {}
            (_, behind) if behind == Some(c) => style = palette.scenery,
            _ => style = palette.figure,
        }
        row = row.and(c.encode_utf8(&mut [0; 4]), style);
    }
    row
}
