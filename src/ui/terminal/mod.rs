//! A person at a terminal: key presses in, a steady board out.
//!
//! [`Terminal`] turns key presses into the same lines that a pipe would send, so
//! the round loop cannot tell the two apart. The `system` module has the calls
//! that differ between Unix and Windows.

mod editor;
mod event;
mod fixed;
mod screen;
mod scrolling;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
#[cfg(all(test, unix))]
#[path = "windows/keys.rs"]
mod windows_keys;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use super::console::{Console, Device, InputKind, Question};
use super::frame::Page;
use super::frame::prompt::Prompt;
use super::line::{Colour, Line};
use super::next::{Next, Reply};

use crate::text::letter::glyph_count;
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

/// For so long after a guess by key press, an Enter is a habit and opens no line.
const HABIT: Duration = Duration::from_millis(1500);

pub struct Terminal<'a> {
    input: &'a mut dyn BufRead,
    screen: Screen<'a>,
    /// Opened at the first page. Until then Ctrl-C stops a slow file from loading.
    tty: Option<Tty>,
    /// Pressed, and not yet used.
    keys: VecDeque<Key>,
    /// How the latest question was answered, if there has been one.
    last_input_kind: Option<InputKind>,
    /// Until then, the next key is dropped if it is Enter.
    enter_counts_from: Instant,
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
                self.screen.leave()?;
                tty.suspend()?;
            }
            #[cfg(unix)]
            Event::Resume => {
                self.screen.forget();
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
                self.screen.prompt = editor.echo(question);
                self.draw()?;
            }
            let Some(key) = self.peek_key(None)? else {
                break;
            };
            self.keys.pop_front();
            let is_too_quick = Instant::now() < self.enter_counts_from;
            self.enter_counts_from = Instant::now();
            if key == Key::Enter && is_too_quick {
                continue;
            }
            match editor.press(key) {
                Step::Continue => {}
                Step::Submit(line) => {
                    if question.kind == InputKind::Keys && key != Key::Enter {
                        self.enter_counts_from += HABIT;
                    }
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
        self.screen.prompt = editor.echo(question);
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

    /// Types `lines` in at `start` a character at a time, until they end or a key is pressed.
    fn animate(&mut self, lines: &[Line], start: usize) -> io::Result<()> {
        for (index, line) in lines.iter().enumerate() {
            if index > 0 && self.is_interrupted_within(PAUSE_AFTER_LINE)? {
                return Ok(());
            }
            for count in 1..=glyph_count(&line.text) {
                self.typed_part()[start + index] = line.typed_to(count);
                self.draw()?;
                if self.is_interrupted_within(PAUSE_AFTER_CHARACTER)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Where a typewriter writes: under a board, or in the body of a page of text.
    fn typed_part(&mut self) -> &mut Vec<Line> {
        let page = &mut self.screen.page;
        match page.drawing {
            Some(_) => &mut page.news,
            None => &mut page.lines,
        }
    }

    /// A frame is drawn with its prompt, in one go. A page that scrolls is written at once.
    fn update(&mut self) -> io::Result<()> {
        if self.screen.is_scrolling() {
            self.draw()?;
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
        self.amend(&mut |page| page.news.extend_from_slice(lines))
    }

    fn ask(&mut self, question: &Question) -> io::Result<Reply> {
        if question.kind == InputKind::AnyKey && self.last_input_kind == Some(InputKind::Keys) {
            self.draw()?;
            self.wait_for_stillness()?;
            self.enter_counts_from = Instant::now();
        }
        self.last_input_kind = Some(question.kind);
        let reply = self.edit_line(question)?;
        // When scrolling, what was typed stays, on a line of its own.
        self.update()?;
        self.screen.prompt = Prompt {
            footer: question.footer.clone(),
            ..Prompt::default()
        };
        self.update()?;
        Ok(reply)
    }

    fn show(&mut self, page: Page) -> io::Result<()> {
        self.screen.page = page;
        self.update()
    }

    fn amend(&mut self, change: &mut dyn FnMut(&mut Page)) -> io::Result<()> {
        change(&mut self.screen.page);
        self.update()
    }

    fn set_parting(&mut self, lines: Vec<Line>) {
        self.screen.parting = lines;
    }

    fn type_out(&mut self, lines: &[Line]) -> io::Result<()> {
        let start = self.typed_part().len();
        if !self.screen.is_scrolling() && !lines.is_empty() {
            // An intro asks nothing yet, so it has no use for the last page's footer.
            if self.screen.page.drawing.is_none() {
                self.screen.prompt = Prompt::default();
            }
            self.typed_part()
                .extend(lines.iter().map(|line| line.typed_to(0)));
            self.animate(lines, start)?;
            self.typed_part().truncate(start);
            // A key that skips an intro has done its job. After a round, one is an answer.
            if self.screen.page.drawing.is_none() {
                self.keys.pop_front_if(|key| {
                    !key.leaves() && ![Key::PasteStart, Key::Char('/')].contains(key)
                });
            }
        }
        self.typed_part().extend_from_slice(lines);
        self.update()
    }

    fn cover(&mut self) -> io::Result<()> {
        self.screen.cover()
    }

    fn ignore_a_quick_enter(&mut self) {
        self.enter_counts_from = Instant::now() + STILLNESS;
    }

    fn warn(&mut self, message: &str) {
        self.screen.warn(message);
    }

    fn wait(&mut self, duration: Duration) -> bool {
        let deadline = Instant::now() + duration;
        let _ = self.draw();
        while !self.has_left && Instant::now() < deadline {
            if self.handle_event(Some(deadline)).is_err() {
                break;
            }
        }
        !self.has_left
    }
}

impl Drop for Terminal<'_> {
    /// Gives the shell its screen back, also after an error.
    fn drop(&mut self) {
        let _ = self.screen.leave();
    }
}
