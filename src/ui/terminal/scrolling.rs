//! A terminal that is only ever added to: a dumb one, or one that a screen reader follows.

use std::mem;

use crate::text::letter::glyphs;
use crate::ui::frame::prompt::Prompt;
use crate::ui::frame::row::Row;
use crate::ui::line::{Colour, width};

const CURSOR_LEFT: &str = "\x08";

/// The prompt as it stands on the last row. Its methods return the output to write.
#[derive(Default)]
pub struct ScrollingScreen {
    before: String,
    after: String,
}

impl ScrollingScreen {
    /// Adds `rows` under any prompt, which then stays as it is.
    pub fn add(&mut self, rows: &[Row], colour: Colour) -> String {
        let mut output = String::new();
        if !mem::take(self).before.is_empty() {
            output.push('\n');
        }
        for row in rows {
            output += row.paint(colour).trim_end();
            output.push('\n');
        }
        output
    }

    /// Brings the prompt up to date with backspaces alone.
    pub fn prompt(&mut self, prompt: &Prompt, columns: usize) -> String {
        let (before, after) = prompt.fit(&prompt.label_with_aside(), columns - 1);
        let new_row = before.clone() + &after;
        let same_glyphs = glyphs(&self.before)
            .zip(glyphs(&new_row))
            .take_while(|(a, b)| a == b);
        let same: usize = same_glyphs.map(|(glyph, _)| glyph.len()).sum();
        let left_over = (width(&self.before) + width(&self.after)).saturating_sub(width(&new_row));
        let output = CURSOR_LEFT.repeat(width(&self.before[same..]))
            + &new_row[same..]
            + &" ".repeat(left_over)
            + &CURSOR_LEFT.repeat(left_over + width(&after));
        *self = Self { before, after };
        output
    }
}
