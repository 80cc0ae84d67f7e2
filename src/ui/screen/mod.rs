//! The front end that fills the window: ratatui on crossterm, on every system.
//!
//! This file has the terminal's lifetime. `frame` draws a page, with a file for each body.

mod canvas;
mod choices;
mod figure;
mod frame;
mod panel;
mod record;
mod round;
mod sheet;
mod stage;
#[cfg(test)]
mod tests;
mod tiles;

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use crossterm::cursor::{MoveTo, RestorePosition, SavePosition};
use crossterm::style::{self, Print};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::CellDiffOption;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::keyboard::{Editor, Event, Keyboard};
use super::line::{Colour, Line};
use super::output::{notify, window_size};
use super::page::Page;
use super::question::{Question, Response};
use super::view::View;
use crate::text::letter::glyph_count;
use frame::Prompt;

pub use frame::{FRAME_COLUMNS, has_room_for};

/// The typewriter's pauses.
const PAUSE_AFTER_CHARACTER: Duration = Duration::from_millis(35);
const PAUSE_AFTER_LINE: Duration = Duration::from_millis(300);

/// These turn on and off the brackets around a paste, which tell it from a run of guesses.
/// The first also puts the keypad in numeric mode, as crossterm drops its Enter otherwise.
/// A Windows console has neither.
const UNIX_MODES_ON: &str = if cfg!(unix) { "\x1b[?2004h\x1b>" } else { "" };
const UNIX_MODES_OFF: &str = if cfg!(unix) { "\x1b[?2004l" } else { "" };

/// Enough for a whole page, so that it reaches the terminal in one piece.
const BUFFER_BYTES: usize = 16 << 10;

type Output<'a> = CrosstermBackend<BufWriter<&'a mut dyn Write>>;

pub struct Screen<'a> {
    view: View,
    terminal: Terminal<Output<'a>>,
    /// Whether the alternate screen is showing.
    is_open: bool,
    /// The rows that have a character of several parts, such as a Hindi syllable. Terminals
    /// differ on how to erase one, so such a row is next written whole.
    doubtful_rows: Vec<u16>,
    /// Notices for stderr, which would be lost with the alternate screen.
    warnings: Vec<String>,
    keyboard: Keyboard,
}

impl<'a> Screen<'a> {
    pub fn new(view: View, output: &'a mut dyn Write) -> Self {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, output));
        // The size is ours to keep, as ratatui has no answer to a terminal that reports none.
        let viewport = Viewport::Fixed(window_size().into());
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport });
        // Colour has been settled from the flags too, and crossterm knows only NO_COLOR.
        style::force_color_output(true);
        Self {
            view,
            terminal: terminal.expect("a fixed viewport needs no I/O"),
            is_open: false,
            doubtful_rows: Vec::new(),
            warnings: Vec::new(),
            keyboard: Keyboard::default(),
        }
    }

    /// Draws the page and its question until they get an answer. `None` if the input ends.
    pub fn read(
        &mut self,
        page: &Page,
        question: &Question,
        reply: Option<&Line>,
    ) -> io::Result<Option<Response>> {
        let mut editor = Editor::new(question);
        loop {
            // Drawing once is enough for a whole burst of keys.
            if !self.keyboard.has_keys_waiting() {
                self.draw(page, &Prompt::new(question, &editor, reply, self.view))?;
            }
            match self.keyboard.next(&mut editor)? {
                Event::Response(response) => return Ok(Some(response)),
                Event::End => return Ok(None),
                other => self.react_to(&other)?,
            }
        }
    }

    /// Types what the theme says on a new `page`, a character at a time, until a key is pressed.
    pub fn type_out(&mut self, page: &Page) -> io::Result<()> {
        if page
            .board()
            .is_some_and(|it| it.was_misspelt() && it.end.is_some())
        {
            // The right spelling has to be seen.
            self.keyboard.ignore_a_quick_enter();
        }
        let mut pauses = Vec::new();
        for line in page.theme_lines() {
            pauses.extend(vec![PAUSE_AFTER_CHARACTER; glyph_count(&line.text)]);
            if let Some(last) = pauses.last_mut() {
                *last = PAUSE_AFTER_LINE;
            }
        }
        pauses.pop();
        for (count, pause) in (1..).zip(pauses) {
            self.draw(page, &Prompt::while_typing(count))?;
            match self.keyboard.wait_for_key(Some(Instant::now() + pause))? {
                Some(Event::End) => break,
                Some(other) => self.react_to(&other)?,
                None if self.keyboard.has_keys_waiting() => break,
                None => {}
            }
        }
        Ok(())
    }

    pub fn output(&mut self) -> &mut dyn Write {
        self.terminal.backend_mut()
    }

    pub fn warn(&mut self, message: &str) {
        if self.is_open {
            self.warnings.push(message.to_owned());
        } else {
            notify(message);
        }
    }

    /// Gives the shell its screen back, with these `lines` under the command. The next
    /// page takes the screen again.
    pub fn close(&mut self, lines: &[Line]) -> io::Result<()> {
        let mut written = Ok(());
        if std::mem::take(&mut self.is_open) {
            // A terminal with no alternate screen must not be left with a secret on it.
            written = execute!(
                self.terminal.backend_mut(),
                Clear(ClearType::All),
                MoveTo(0, 0),
                Print(UNIX_MODES_OFF),
                terminal::EnableLineWrap,
                terminal::LeaveAlternateScreen,
            );
        }
        self.keyboard.leave_raw_mode();
        let written = written.and(
            self.view
                .print(self.terminal.backend_mut(), lines, Colour::Off),
        );
        for warning in self.warnings.drain(..) {
            notify(&warning);
        }
        written
    }

    fn react_to(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Suspend => {
                self.close(&[])?;
                self.keyboard.suspend()
            }
            Event::Redraw if self.is_open => self.open(),
            _ => Ok(()),
        }
    }

    /// Takes the terminal over, or makes sure of it, and starts on an empty screen.
    fn open(&mut self) -> io::Result<()> {
        self.keyboard.enter_raw_mode()?;
        let output = self.terminal.backend_mut();
        if !std::mem::replace(&mut self.is_open, true) {
            queue!(output, terminal::EnterAlternateScreen)?;
        }
        // Terminals differ on the width of some scripts, so they are told not to fold rows.
        queue!(output, Print(UNIX_MODES_ON), terminal::DisableLineWrap)?;
        // `Terminal::clear` would first wait to be told where the cursor is, and not every
        // terminal answers. Swapping the buffers makes ratatui forget the last page.
        queue!(output, Clear(ClearType::All))?;
        self.terminal.swap_buffers();
        Ok(())
    }

    /// The cursor is never hidden. ratatui would panic on showing it to a closed terminal.
    fn draw(&mut self, page: &Page, prompt: &Prompt) -> io::Result<()> {
        if !self.is_open {
            self.open()?;
        }
        let window = window_size().into();
        if self.terminal.get_frame().area() != window {
            self.terminal.resize(window)?;
        }
        let mut long_lines = Vec::new();
        self.terminal.draw(|frame| {
            long_lines = frame::draw(frame, page, prompt, self.view);
            let earlier = std::mem::take(&mut self.doubtful_rows);
            let rows = frame.buffer_mut().content.chunks_mut(window.width.into());
            for (y, row) in (0..).zip(rows) {
                if row
                    .iter()
                    .any(|cell| cell.symbol().len() > 1 && cell.symbol().chars().count() > 1)
                {
                    self.doubtful_rows.push(y);
                }
                if earlier.contains(&y) {
                    for cell in row {
                        cell.set_diff_option(CellDiffOption::AlwaysUpdate);
                    }
                }
            }
        })?;
        // A line that the terminal folds by itself can be copied in one piece.
        for (row, line) in long_lines {
            execute!(
                self.terminal.backend_mut(),
                SavePosition,
                MoveTo(0, row),
                terminal::EnableLineWrap,
                Print(line.paint(self.view.colour)),
                terminal::DisableLineWrap,
                RestorePosition,
            )?;
        }
        Ok(())
    }
}

impl Drop for Screen<'_> {
    /// Gives the shell its screen back, also after an error or a panic.
    fn drop(&mut self) {
        let _ = self.close(&[]);
    }
}
