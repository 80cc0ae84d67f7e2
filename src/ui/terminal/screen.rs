//! What a terminal shows: the page and its prompt, and what is left when the game ends.

use std::io::{self, Write};
use std::mem;

use super::fixed::FixedScreen;
use super::scrolling::ScrollingScreen;
use crate::ui::console::{self, Device, notify};
use crate::ui::frame::Page;
use crate::ui::frame::prompt::Prompt;
use crate::ui::line::{Colour, Line, fitted};
use crate::ui::window::window_size;

/// These ask the terminal to start and to stop marking pasted text, so that a paste is
/// not taken for a run of guesses. A Windows console has no such marks.
const PASTE_MARKS_ON: &str = if cfg!(unix) { "\x1b[?2004h" } else { "" };
const PASTE_MARKS_OFF: &str = if cfg!(unix) { "\x1b[?2004l" } else { "" };

enum Kind {
    Fixed(FixedScreen),
    Scrolling(ScrollingScreen),
}

pub struct Screen<'a> {
    output: &'a mut dyn Write,
    kind: Kind,
    colour: Colour,
    /// When scrolling, only what has not been written yet.
    pub page: Page,
    pub prompt: Prompt,
    /// What a fixed screen leaves under the command: lines for stdout, and notices for stderr.
    pub parting: Vec<Line>,
    warnings: Vec<String>,
}

impl<'a> Screen<'a> {
    pub fn new(output: &'a mut dyn Write, device: Device, colour: Colour) -> Self {
        Self {
            output,
            kind: match device {
                Device::Terminal => Kind::Fixed(FixedScreen::default()),
                _ => Kind::Scrolling(ScrollingScreen::default()),
            },
            colour,
            page: Page::default(),
            prompt: Prompt::default(),
            parting: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn is_scrolling(&self) -> bool {
        matches!(self.kind, Kind::Scrolling(_))
    }

    /// Brings the screen up to date with the page, the prompt and the window.
    pub fn draw(&mut self) -> io::Result<()> {
        let size = window_size();
        let text = match &mut self.kind {
            Kind::Fixed(screen) => {
                let start = if screen.is_showing() {
                    ""
                } else {
                    PASTE_MARKS_ON
                };
                let frame = self.page.framed(&self.prompt, size);
                start.to_owned() + &screen.paint(frame, size, self.colour)
            }
            Kind::Scrolling(screen) => {
                let rows = mem::take(&mut self.page).scrolled(size.columns);
                let mut text = String::new();
                if !rows.is_empty() || self.prompt.label.is_empty() {
                    text = screen.add(&rows, self.colour);
                }
                text + &screen.prompt(&self.prompt, size.columns)
            }
        };
        self.write(&text)
    }

    /// Where nothing can be erased, blank rows push the page off the top.
    pub fn cover(&mut self) -> io::Result<()> {
        match self.kind {
            Kind::Fixed(_) => Ok(()),
            Kind::Scrolling(_) => self.write(&"\n".repeat(window_size().rows)),
        }
    }

    /// A notice waits while the alternate screen is showing, or it would go with that.
    pub fn warn(&mut self, message: &str) {
        match &self.kind {
            Kind::Fixed(screen) if screen.is_showing() => self.warnings.push(message.to_owned()),
            _ => notify(message),
        }
    }

    /// Hands the terminal to the shell, with the cursor on a row of its own. The next
    /// `draw` takes it back.
    pub fn leave(&mut self) -> io::Result<()> {
        let mut text = match &mut self.kind {
            Kind::Fixed(screen) if screen.is_showing() => screen.leave() + PASTE_MARKS_OFF,
            Kind::Fixed(_) => String::new(),
            Kind::Scrolling(screen) => screen.add(&[], self.colour),
        };
        for line in fitted(&self.parting, window_size().columns) {
            text += &(line.paint(Colour::Off) + "\n");
        }
        let written = self.write(&text);
        for warning in self.warnings.drain(..) {
            notify(&warning);
        }
        written
    }

    /// Forgets what is on the screen, as after other programs have written to it.
    #[cfg(unix)]
    pub fn forget(&mut self) {
        self.kind = match self.kind {
            Kind::Fixed(_) => Kind::Fixed(FixedScreen::default()),
            Kind::Scrolling(_) => Kind::Scrolling(ScrollingScreen::default()),
        };
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        console::write(self.output, text)?;
        self.output.flush()
    }
}
