//! A frame of the figure, measured and coloured for the screen.

use clap::builder::styling::Style;

use super::canvas::{Look, ScreenLine, cells, span};
use crate::gallows::Gallows;
use crate::ui::line::{BAD, GOOD, STRONG, width};

/// How the tries stand, which decides the figure's frame and colour.
#[derive(Clone, Copy)]
pub struct FigureState {
    pub tries_left: u32,
    pub full_tries: u32,
    pub is_won: bool,
}

pub struct Picture {
    pub rows: Vec<ScreenLine>,
    /// The width of the widest frame, so that nothing at its side moves.
    pub columns: u16,
}

impl Picture {
    /// The figure in each size that it has, from the largest.
    pub fn in_each_size(gallows: &Gallows, state: FigureState, look: Look) -> Vec<Self> {
        let large = gallows.large();
        let sizes = large.iter().chain([gallows]);
        sizes
            .map(|gallows| Self::new(gallows, state, look))
            .collect()
    }

    /// Every frame of one figure comes out the same size.
    fn new(gallows: &Gallows, state: FigureState, look: Look) -> Self {
        let frame = match gallows.winning_frame() {
            Some(frame) if state.is_won => frame,
            _ => gallows.draw(state.full_tries - state.tries_left, state.full_tries),
        };
        let style = match state.tries_left {
            _ if state.is_won => GOOD.bold(),
            0 | 1 => BAD.bold(),
            _ => STRONG,
        };
        let mut first_frame = gallows.frames().next().unwrap_or_default().split('\n');
        let mut rows: Vec<ScreenLine> = frame
            .split('\n')
            .map(|row| coloured(row, first_frame.next().unwrap_or_default(), style, look))
            .collect();
        let heights = gallows.frames().map(|frame| frame.split('\n').count());
        rows.resize(heights.fold(rows.len(), usize::max), ScreenLine::default());
        let all_rows = gallows.frames().flat_map(str::lines);
        Self {
            rows,
            columns: cells(all_rows.map(|row| width(row.trim_end())).max().unwrap_or(0)),
        }
    }
}

/// Art says nothing of colour. What a `row` shares with the same row of the first frame is
/// scenery, and the rest is the figure.
fn coloured(row: &str, first_row: &str, figure_style: Style, look: Look) -> ScreenLine {
    let mut scenery = first_row.chars();
    let mut style = look.scenery();
    let mut runs: Vec<(String, Style)> = Vec::new();
    for c in row.trim_end().chars() {
        // A space joins the run that it is in, which keeps the runs few.
        match (c, scenery.next()) {
            (' ', _) => {}
            (_, behind) if behind == Some(c) => style = look.scenery(),
            _ => style = figure_style,
        }
        match runs.last_mut() {
            Some((text, last_style)) if *last_style == style => text.push(c),
            _ => runs.push((c.to_string(), style)),
        }
    }
    runs.iter()
        .map(|(text, style)| span(text, *style))
        .collect()
}
