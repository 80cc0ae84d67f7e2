//! A person at a terminal: key presses in, a steady board out.
//!
//! [`Terminal`] turns key presses into the same lines that a pipe would send, so
//! the round loop cannot tell the two apart. The `system` module has the calls
//! that differ between Unix and Windows.

mod editor;
mod event;
mod screen;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
#[cfg(all(test, unix))]
#[path = "windows/keys.rs"]
mod windows_keys;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use super::console::{Console, Device, InputKind, Question, notify};
use super::layout::Page;
use super::line::{Colour, Line};
use super::next::{Next, Reply};

use editor::{Editor, Step};
use event::{Event, Key};
use screen::Screen;
use system::Tty;

/// The typewriter's pauses.
const PAUSE_AFTER_CHARACTER: Duration = Duration::from_millis(35);
const PAUSE_AFTER_LINE: Duration = Duration::from_millis(300);

/// After a guess by key press, "any key" waits until the fingers have been still
/// for this long, but no longer than the limit.
const STILLNESS: Duration = Duration::from_millis(600);
const STILLNESS_LIMIT: Duration = Duration::from_secs(3);

/// These ask the terminal to start and to stop marking pasted text.
const BRACKETED_PASTE_ON: &str = "\x1b[?2004h";
const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";

pub struct Terminal<'a> {
    input: &'a mut dyn BufRead,
    screen: Screen<'a>,
    /// Opened at the first page. Until then Ctrl-C stops a slow file from loading.
    tty: Option<Tty>,
    /// Pressed, and not yet used.
    keys: VecDeque<Key>,
    /// How the latest question was answered, if there has been one.
    last_input_kind: Option<InputKind>,
    /// Until then, an Enter on an empty line is dropped.
    enter_counts_from: Instant,
    is_paste_bracketed: bool,
    /// Set once the player has ended the program. No later question waits for an answer.
    has_left: bool,
}

impl<'a> Terminal<'a> {
    pub fn new(
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
        device: Device,
        colour: Colour,
    ) -> Self {
        Self {
            input,
            screen: Screen::new(output, device, colour),
            tty: None,
            keys: VecDeque::new(),
            last_input_kind: None,
            enter_counts_from: Instant::now(),
            is_paste_bracketed: false,
            has_left: false,
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        opened(&mut self.tty)?;
        self.screen.draw()
    }

    /// Waits for one event or the deadline, and keeps the screen right.
    fn handle_event(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        let timeout = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let tty = opened(&mut self.tty)?;
        match tty.wait(self.input, timeout)? {
            Event::Keys(keys) => self.keys.extend(keys),
            Event::Resize => self.screen.draw()?,
            #[cfg(unix)]
            Event::Suspend => {
                self.screen.withdraw()?;
                if self.is_paste_bracketed {
                    self.screen.write(BRACKETED_PASTE_OFF)?;
                }
                tty.suspend()?;
            }
            #[cfg(unix)]
            Event::Resume => {
                self.screen.forget();
                if self.is_paste_bracketed {
                    self.screen.write(BRACKETED_PASTE_ON)?;
                }
                self.screen.draw()?;
            }
            Event::Leave => self.has_left = true,
        }
        Ok(())
    }

    /// The next key, which stays in the queue. `None` at the deadline, or if the
    /// player has left.
    fn peek_key(&mut self, deadline: Option<Instant>) -> io::Result<Option<Key>> {
        while !self.has_left {
            let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if !self.keys.is_empty() || is_late {
                return Ok(self.keys.front().copied());
            }
            self.handle_event(deadline)?;
        }
        Ok(None)
    }

    /// Gives keys to an editor until it has a line, or the player leaves.
    fn edit_line(&mut self, question: &Question) -> io::Result<Reply> {
        let mut editor = Editor::new(question.kind);
        let mut answer = Reply::Left(Next::Quit);
        while !self.has_left {
            // Drawing once is enough for a whole paste.
            if self.keys.is_empty() {
                self.screen.prompt = Some(editor.echo(question));
                self.draw()?;
            }
            let Some(key) = self.peek_key(None)? else {
                break;
            };
            self.keys.pop_front();
            if key == Key::Enter && editor.len() == 0 && Instant::now() < self.enter_counts_from {
                continue;
            }
            match editor.press(key) {
                Step::Continue => {}
                Step::Submit(line) => {
                    answer = Reply::Given(line);
                    break;
                }
                Step::Back => {
                    answer = Reply::Left(Next::Back);
                    break;
                }
                Step::Leave => self.has_left = true,
            }
        }
        self.screen.prompt = Some(editor.echo(question));
        Ok(answer)
    }

    /// Drops keys until they stop coming, except one that leaves.
    fn wait_for_stillness(&mut self) -> io::Result<()> {
        let limit = Instant::now() + STILLNESS_LIMIT;
        while let Some(key) = self.peek_key(Some(limit.min(Instant::now() + STILLNESS)))?
            && !key.leaves()
        {
            self.keys.pop_front();
        }
        Ok(())
    }

    /// Pauses the typewriter. True if the player pressed a key or left meanwhile.
    fn is_interrupted_within(&mut self, pause: Duration) -> io::Result<bool> {
        let key = self.peek_key(Some(Instant::now() + pause))?;
        Ok(key.is_some() || self.has_left)
    }

    /// Adds `lines` a character at a time, until they end or a key is pressed.
    fn animate(&mut self, lines: &[Line]) -> io::Result<()> {
        for (index, line) in lines.iter().enumerate() {
            if index > 0 && self.is_interrupted_within(PAUSE_AFTER_LINE)? {
                return Ok(());
            }
            let lines_above = self.screen.page.lines.len();
            for partial in line.keystrokes() {
                self.screen.page.lines.truncate(lines_above);
                self.add(&[partial])?;
                if self.is_interrupted_within(PAUSE_AFTER_CHARACTER)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

fn opened(tty: &mut Option<Tty>) -> io::Result<&mut Tty> {
    match tty {
        Some(tty) => Ok(tty),
        None => Ok(tty.insert(Tty::open()?)),
    }
}

impl Console for Terminal<'_> {
    fn add(&mut self, lines: &[Line]) -> io::Result<()> {
        self.screen.page.lines.extend_from_slice(lines);
        self.draw()
    }

    fn ask(&mut self, question: &Question) -> io::Result<Reply> {
        // Pasted keys or lines must not be a run of guesses.
        let can_bracket = cfg!(unix) && !self.screen.is_scrolling();
        if can_bracket && !self.is_paste_bracketed {
            self.is_paste_bracketed = true;
            self.screen.write(BRACKETED_PASTE_ON)?;
        }
        if question.kind == InputKind::AnyKey && self.last_input_kind == Some(InputKind::Keys) {
            self.wait_for_stillness()?;
        }
        self.last_input_kind = Some(question.kind);

        let line = self.edit_line(question)?;
        // When scrolling, what was typed stays, on a line of its own.
        if self.screen.is_scrolling() {
            self.screen.draw()?;
            self.screen.keep(&[])?;
        }
        self.screen.prompt = None;
        if question.kind != InputKind::AnyKey {
            self.screen.rows_above = 0;
        }
        Ok(line)
    }

    fn show(&mut self, page: Page) -> io::Result<()> {
        self.screen.page = page;
        // Otherwise it is drawn with the prompt or the lines that follow it, in one go.
        if self.screen.is_scrolling() || !self.keys.is_empty() {
            self.draw()?;
        }
        Ok(())
    }

    fn type_out(&mut self, lines: &[Line]) -> io::Result<()> {
        if !self.screen.is_scrolling() && !lines.is_empty() {
            let lines_above = self.screen.page.lines.len();
            self.animate(lines)?;
            self.screen.page.lines.truncate(lines_above);
            // A key that skips the intro has done its job. Later ones are answers.
            let is_intro = self.last_input_kind.is_none();
            if is_intro {
                self.keys
                    .pop_front_if(|key| !key.leaves() && *key != Key::PasteStart);
            }
        }
        self.add(lines)
    }

    fn keep(&mut self, lines: &[Line]) -> io::Result<()> {
        self.screen.keep(lines)
    }

    fn cover(&mut self) -> io::Result<()> {
        self.screen.cover()
    }

    fn ignore_a_quick_enter(&mut self) {
        self.enter_counts_from = Instant::now() + STILLNESS;
    }

    fn leave_room(&mut self, rows: usize) {
        self.screen.rows_above = rows;
    }

    fn scroll_away(&mut self) -> io::Result<()> {
        self.screen.scroll_away()
    }

    fn warn(&mut self, message: &str) -> io::Result<()> {
        self.screen.withdraw()?;
        notify(message);
        self.screen.draw()
    }

    fn wait(&mut self, duration: Duration) -> bool {
        let deadline = Instant::now() + duration;
        while !self.has_left && Instant::now() < deadline {
            if self.handle_event(Some(deadline)).is_err() {
                break;
            }
        }
        !self.has_left
    }
}

impl Drop for Terminal<'_> {
    /// Leaves the cursor on a line of its own, also after an error.
    fn drop(&mut self) {
        if self.tty.is_some() {
            let _ = self.screen.keep(&[]);
        }
        if self.is_paste_bracketed {
            let _ = self.screen.write(BRACKETED_PASTE_OFF);
        }
    }
}
