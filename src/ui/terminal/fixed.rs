//! Painting frames on the alternate screen, and only the rows that have changed.

use std::fmt::Write;

use crate::ui::frame::Frame;
use crate::ui::frame::row::Row;
use crate::ui::line::Colour;
use crate::ui::window::Size;

/// Terminals differ on the width of some scripts, so they are told not to fold rows.
const ENTER: &str = "\x1b[?1049h\x1b[?7l";
const LEAVE: &str = "\x1b[?7h\x1b[?1049l";
const FOLDING_ON: &str = "\x1b[?7h";
const FOLDING_OFF: &str = "\x1b[?7l";

const ERASE_ALL: &str = "\x1b[2J";
const ERASE_TO_END_OF_ROW: &str = "\x1b[K";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

/// What is on the alternate screen. Its methods return the output to write.
#[derive(Default)]
pub struct FixedScreen {
    /// The window's size and its rows. `None` while the shell's screen is showing.
    shown: Option<(Size, Vec<Row>)>,
}

impl FixedScreen {
    pub fn is_showing(&self) -> bool {
        self.shown.is_some()
    }

    pub fn paint(&mut self, frame: Frame, size: Size, colour: Colour) -> String {
        let Frame { mut rows, cursor } = frame;
        rows.resize(size.rows, Row::default());
        let folds = |row: &Row| row.width() >= size.columns;
        let mut output = String::new();
        let mut old_rows = match self.shown.take() {
            Some((old_size, old_rows)) if old_size == size => old_rows,
            Some(_) => Vec::new(),
            None => {
                output += ENTER;
                Vec::new()
            }
        };
        // A folded row spills into those below it, so changing one starts afresh.
        let changes_a_fold = |(new, old): (&Row, &Row)| new != old && (folds(new) || folds(old));
        if old_rows.is_empty() || rows.iter().zip(&old_rows).any(changes_a_fold) {
            output += ERASE_ALL;
            old_rows = vec![Row::default(); size.rows];
        }

        let mut changes = String::new();
        for (index, (new, old)) in rows.iter().zip(&old_rows).enumerate() {
            if folds(new) && new != old {
                let text = new.paint(colour);
                let _ = write!(
                    changes,
                    "{}{FOLDING_ON}{text}{FOLDING_OFF}",
                    move_to(index, 0)
                );
            } else if new != old {
                changes += &repaint(index, new, old, colour);
            }
        }
        // The cursor is hidden while it leaps about, but not for each key that is typed.
        let is_only_typing = (0..size.rows).all(|at| at == cursor.0 || rows[at] == old_rows[at]);
        let [hide, show] = if is_only_typing {
            ["", ""]
        } else {
            [HIDE_CURSOR, SHOW_CURSOR]
        };
        self.shown = Some((size, rows));
        format!(
            "{output}{hide}{changes}{}{show}",
            move_to(cursor.0, cursor.1)
        )
    }

    /// Gives the shell its screen back. The next `paint` takes it again.
    pub fn leave(&mut self) -> String {
        match self.shown.take() {
            // A terminal with no alternate screen must not be left with a secret on it.
            Some(_) => format!("{ERASE_ALL}{}{LEAVE}", move_to(0, 0)),
            None => String::new(),
        }
    }
}

/// The output that turns the `old` row into the `new`, without the spans that they share.
fn repaint(index: usize, new: &Row, old: &Row, colour: Colour) -> String {
    let same_start = new.0.iter().zip(&old.0).take_while(|(a, b)| a == b).count();
    let (start, mut rest) = new.0.split_at(same_start);
    let mut erase = ERASE_TO_END_OF_ROW;
    if new.width() == old.width() {
        let ends = rest.iter().rev().zip(old.0[same_start..].iter().rev());
        rest = &rest[..rest.len() - ends.take_while(|(a, b)| a == b).count()];
        erase = "";
    }
    let column = Row(start.to_vec()).width();
    format!(
        "{}{}{erase}",
        move_to(index, column),
        Row(rest.to_vec()).paint(colour)
    )
}

fn move_to(row: usize, column: usize) -> String {
    format!("\x1b[{};{}H", row + 1, column + 1)
}
