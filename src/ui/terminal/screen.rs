//! Keeping a page and its prompt on the screen.
//!
//! Pages are drawn where the cursor is, not on the alternate screen, so what
//! came before stays in sight and the last page stays after the game.

use std::io::{self, Write};
use std::mem;

use crate::text::letter::glyphs;
use crate::ui::console::{self, Device};
use crate::ui::layout::Page;
use crate::ui::line::{Colour, Line, fitted, head, width};
use crate::ui::window::{Size, window_size};

const CURSOR_TO_TOP: &str = "\x1b[H";
const CURSOR_LEFT: &str = "\x08";
const ERASE_ROW: &str = "\x1b[2K";
const ERASE_BELOW: &str = "\x1b[J";

/// Terminals differ on the width of some scripts. A row that one of them wrapped would
/// put every later redraw out by a row, so it is told not to.
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

/// What a prompt leaves free of its row: a space and one letter.
const MIN_TYPING_COLUMNS: usize = 2;

pub struct Screen<'a> {
    output: &'a mut dyn Write,
    device: Device,
    colour: Colour,
    /// The window's size at the last `draw`.
    size: Size,
    /// When scrolling, only what has not been written yet.
    pub page: Page,
    /// The row under the page, with what is being typed.
    pub prompt: Option<InputRow>,
    /// How many rows above the page must stay in sight.
    pub rows_above: usize,
    /// The rows on the screen that can still be changed. The cursor is in the last.
    drawn: Vec<DrawnRow>,
    /// When scrolling, the prompt as it stands on the screen.
    drawn_prompt: InputRow,
    /// Whether part of a page has been pushed above the window, where it cannot
    /// be erased, and from where a growing window may bring it back.
    has_overflowed: bool,
}

/// The row that is being typed on, on either side of the cursor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputRow {
    /// The question. `fit` makes it part of `before`.
    pub label: String,
    pub before: String,
    pub after: String,
}

impl InputRow {
    fn text(&self) -> String {
        self.before.clone() + &self.after
    }

    /// Takes off all but the last row of a label that is too long for one.
    fn wrap_label(&mut self, columns: usize) -> Vec<Line> {
        let mut rows = fitted(
            &[Line::text(&self.label)],
            columns.saturating_sub(MIN_TYPING_COLUMNS),
        );
        self.label = rows.pop().unwrap_or_default().text;
        rows
    }

    /// As much of it as fits in `columns` around the cursor.
    fn fit(&self, columns: usize) -> Self {
        let whole_before = self.label.clone() + &self.before;
        // Text after the cursor is sure of only a quarter of the row.
        let wanted = width(&whole_before) + width(&self.after).min(columns / 4);
        let mut before = whole_before.as_str();
        if wanted > columns {
            before = &before[head(before, wanted - columns + 1).len()..];
        }
        let mut after = head(&self.after, columns.saturating_sub(width(before)));
        if width(before) + width(after) > columns {
            after = "";
        }
        Self {
            label: String::new(),
            before: before.to_owned(),
            after: after.to_owned(),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
struct DrawnRow {
    /// With its colour codes.
    painted: String,
    width: usize,
}

impl<'a> Screen<'a> {
    pub fn new(output: &'a mut dyn Write, device: Device, colour: Colour) -> Self {
        Self {
            output,
            device,
            colour,
            size: window_size(),
            page: Page::default(),
            prompt: None,
            rows_above: 0,
            drawn: Vec::new(),
            drawn_prompt: InputRow::default(),
            has_overflowed: false,
        }
    }

    pub fn is_scrolling(&self) -> bool {
        self.device == Device::ScrollingTerminal
    }

    /// Brings the screen up to date with the page, the prompt and the window.
    pub fn draw(&mut self) -> io::Result<()> {
        let size = window_size();
        let mut prompt = self.prompt.clone();
        let mut label_rows = Vec::new();
        if let Some(prompt) = &mut prompt {
            if !self.is_scrolling() {
                let indent = " ".repeat(self.page.indent(size.columns));
                label_rows = prompt.wrap_label(size.columns - indent.len());
                for label in label_rows
                    .iter_mut()
                    .map(|row| &mut row.text)
                    .chain([&mut prompt.label])
                {
                    if !label.is_empty() {
                        label.insert_str(0, &indent);
                    }
                }
            }
            *prompt = prompt.fit(size.columns - 1);
        }
        let mut text = if self.is_scrolling() {
            self.scroll(size, prompt.clone().unwrap_or_default())
        } else {
            // A row is kept even when there is no prompt, so that the next one moves nothing.
            label_rows.truncate(size.rows - 1);
            let rows = (size.rows - 1 - label_rows.len()).saturating_sub(self.rows_above);
            let mut lines = self.page.rows(Size { rows, ..size });
            lines.extend(label_rows);
            lines.extend(prompt.iter().map(|prompt| Line::text(prompt.text())));
            self.redraw(size, &lines)
        };
        if let Some(prompt) = prompt {
            text += &CURSOR_LEFT.repeat(width(&prompt.after));
        }
        self.size = size;
        self.write(&text)
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        console::write(self.output, text)?;
        self.output.flush()
    }

    /// The output that puts `lines` on the screen, from the first that has changed.
    fn redraw(&mut self, size: Size, lines: &[Line]) -> String {
        let rows: Vec<DrawnRow> = lines
            .iter()
            .map(|line| DrawnRow {
                painted: line.paint(self.colour),
                width: line.width(),
            })
            .collect();

        let kept = if size == self.size {
            self.unchanged_rows(&rows)
        } else {
            0
        };
        let go_up = self.move_to_drawn_row(kept, size);
        // Row by row, because tmux copies a screen to its scrollback when all of it is erased.
        let changed: Vec<String> = rows[kept..]
            .iter()
            .map(|row| format!("{ERASE_ROW}{}", row.painted))
            .collect();
        self.drawn = rows;
        format!(
            "\r{go_up}{WRAP_OFF}{}{WRAP_ON}{ERASE_BELOW}",
            changed.join("\n")
        )
    }

    /// How many of the first `rows` are on the screen already. The cursor's row,
    /// old or new, always counts as changed.
    fn unchanged_rows(&self, rows: &[DrawnRow]) -> usize {
        let same = rows
            .iter()
            .zip(&self.drawn)
            .take_while(|(new, old)| new == old);
        let above_cursor = rows.len().min(self.drawn.len()).saturating_sub(1);
        same.count().min(above_cursor)
    }

    /// The code that takes the cursor up to `drawn[index]`, in a window that is now `size`.
    fn move_to_drawn_row(&mut self, index: usize, size: Size) -> String {
        // A window that was narrowed has folded each long row into several.
        let rows = &self.drawn[index..];
        let height: usize = rows
            .iter()
            .map(|row| row.width.div_ceil(size.columns).max(1))
            .sum();
        let has_shrunk = size.rows < self.size.rows || height > rows.len();
        if has_shrunk && !self.drawn.is_empty() {
            self.has_overflowed = true;
        }
        if self.has_overflowed && size != self.size {
            CURSOR_TO_TOP.to_owned()
        } else if height > 1 {
            format!("\x1b[{}A", height - 1)
        } else {
            String::new()
        }
    }

    /// The output that adds any new lines under the old prompt, or else edits it.
    fn scroll(&mut self, size: Size, prompt: InputRow) -> String {
        let new_row = prompt.text();
        let old = mem::replace(&mut self.drawn_prompt, prompt);
        // There is no end to the rows of a terminal that scrolls.
        let rows = mem::take(&mut self.page).rows(Size {
            rows: usize::MAX,
            ..size
        });
        if rows.is_empty() && !new_row.is_empty() {
            return retype(&old, &new_row);
        }
        let mut text = String::new();
        if !old.text().is_empty() {
            text.push('\n');
        }
        text + &self.painted(&rows) + &new_row
    }

    fn painted(&self, rows: &[Line]) -> String {
        rows.iter()
            .map(|row| row.paint(self.colour) + "\n")
            .collect()
    }

    /// Leaves the page where it is for good, and writes `lines` under it.
    pub fn keep(&mut self, lines: &[Line]) -> io::Result<()> {
        // An empty prompt puts the cursor at the start of the row below the page.
        self.prompt = Some(InputRow::default());
        self.draw()?;
        self.page = Page::default();
        self.forget();
        let rows = fitted(lines, self.size.columns);
        if self.rows_above > 0 {
            self.rows_above += rows.len();
        }
        self.write(&self.painted(&rows))
    }

    /// Scrolls everything off the top, and goes on from there.
    pub fn scroll_away(&mut self) -> io::Result<()> {
        self.keep(&[])?;
        if self.is_scrolling() {
            return Ok(());
        }
        self.write(&("\n".repeat(self.size.rows) + CURSOR_TO_TOP))
    }

    /// Erases the page. Where nothing can be erased, blank rows push it off the top.
    pub fn cover(&mut self) -> io::Result<()> {
        self.page = Page::default();
        if self.is_scrolling() {
            self.write(&"\n".repeat(self.size.rows))
        } else {
            self.draw()
        }
    }

    /// Erases the page to make way for other output. The next `draw` puts it back.
    pub fn withdraw(&mut self) -> io::Result<()> {
        let page = mem::take(&mut self.page);
        let prompt = self.prompt.take();
        self.keep(&[])?;
        self.page = page;
        self.prompt = prompt;
        Ok(())
    }

    /// Stops tracking what is on the screen, as when other output has moved the cursor.
    pub fn forget(&mut self) {
        self.drawn.clear();
        self.drawn_prompt = InputRow::default();
    }
}

/// The output that turns the `old` prompt into `new_row` with backspaces alone.
fn retype(old: &InputRow, new_row: &str) -> String {
    let same_glyphs = glyphs(&old.before)
        .zip(glyphs(new_row))
        .take_while(|(a, b)| a == b);
    let same: usize = same_glyphs.map(|(glyph, _)| glyph.len()).sum();
    let left_over = width(&old.text()).saturating_sub(width(new_row));
    let back_to_change = CURSOR_LEFT.repeat(width(&old.before[same..]));
    let erase_left_over = " ".repeat(left_over) + &CURSOR_LEFT.repeat(left_over);
    back_to_change + &new_row[same..] + &erase_left_over
}
