//! A person's keyboard, through crossterm: key presses in, answers out.
//!
//! The `system` module has what crossterm lacks: on Unix, signals and job control.

#[cfg(any(windows, test))]
mod console_keys;
mod editor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as TerminalEvent, KeyCode};
use crossterm::terminal;

use super::question::{Answer, Typing};
use editor::{Step, control_letter};
use system::System;

pub use editor::{Editor, MAX_LINE_BYTES, UNREADABLE_LINE};

/// crossterm cannot wait for a signal, so a wait for keys looks for one this often.
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

/// Events that come within this of each other are read together. It is not zero, as
/// `poll` would then miss the events that wait behind a press of Shift.
const BURST_GAP: Duration = Duration::from_millis(1);
const MAX_BURST: usize = 1 << 14;

/// A key that follows another within this was typed before the page could be read.
const TOO_QUICK: Duration = Duration::from_millis(600);

/// For this long after a guess by key press, an Enter is only a habit.
const ENTER_BY_HABIT: Duration = Duration::from_millis(1500);

/// Why a wait ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Answer(Answer),
    /// A key was pressed that is no answer yet.
    Edit,
    /// The window has another size, or other programs may have written to it.
    Redraw,
    /// The screen should be given back, and then [`Keyboard::suspend`] called.
    #[cfg_attr(windows, expect(dead_code))]
    Suspend,
    /// The input has ended, or a signal will end the program when the keyboard is dropped.
    End,
    Timeout,
}

/// It touches the terminal only when it is first read, and restores it when dropped.
#[derive(Default)]
pub struct Keyboard {
    system: Option<System>,
    /// Read, and not yet used.
    waiting: VecDeque<TerminalEvent>,
    /// Until then, the next key is dropped if it is Enter.
    enter_counts_from: Option<Instant>,
    /// The kind of question that a single key has just answered, and when it was pressed.
    last_single_key: Option<(Typing, Instant)>,
}

impl Keyboard {
    /// From now on a signal waits to be noticed, so that the game can tidy up first.
    pub fn watch_signals(&mut self) -> io::Result<&mut System> {
        match &mut self.system {
            Some(system) => Ok(system),
            empty => Ok(empty.insert(System::open()?)),
        }
    }

    /// Until the result is dropped, a signal ends the program at once. This is for a write
    /// that Ctrl-S may hold up.
    pub fn let_signals_kill(&self) -> Option<impl Sized + use<>> {
        self.system.as_ref()?.let_signals_kill()
    }

    /// Has the terminal send each key as it is pressed, and echo nothing.
    pub fn read_keys(&mut self) -> io::Result<()> {
        if !terminal::is_raw_mode_enabled()? {
            self.watch_signals()?.enable_raw_mode()?;
            // crossterm hears of a resize only once it has been polled.
            event::poll(Duration::ZERO)?;
        }
        Ok(())
    }

    /// Gives the terminal its own line editing back.
    pub fn read_lines(&mut self) {
        if let Some(system) = &mut self.system {
            system.disable_raw_mode();
        }
    }

    /// Waits until the terminal has a whole line. False if a signal is ending the program.
    pub fn wait_for_line(&mut self) -> io::Result<bool> {
        self.watch_signals()?.wait_for_line(SIGNAL_CHECK)
    }

    pub fn has_keys_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// For a moment, takes an Enter for a bounce of the last one.
    pub fn ignore_a_quick_enter(&mut self) {
        self.enter_counts_from = Some(Instant::now() + TOO_QUICK);
    }

    /// Waits for something to happen, and gives any key to the `editor`.
    pub fn next(&mut self, editor: &mut Editor) -> io::Result<Event> {
        if let Some(event) = self.wait_for_key(None)? {
            return Ok(event);
        }
        let Some(key) = self.waiting.pop_front() else {
            return Ok(Event::Timeout);
        };
        if matches!(key, TerminalEvent::Resize(..)) || control_letter(&key) == Some('l') {
            return Ok(Event::Redraw);
        }
        if self.is_unmeant(&key, editor) {
            return Ok(Event::Edit);
        }
        Ok(match editor.press(&key) {
            Step::Continue => Event::Edit,
            Step::End => Event::End,
            Step::Answer(answer) => {
                if let Some(KeyCode::Char(c)) = key.as_key_event().map(|key| key.code) {
                    self.note_single_key(c, editor.typing());
                }
                Event::Answer(answer)
            }
        })
    }

    /// Waits until a key is waiting, and leaves it there. Returns whatever happens instead.
    pub fn wait_for_key(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        loop {
            if let Some(event) = self.watch_signals()?.pending_signal()? {
                return Ok(Some(event));
            }
            if self.has_keys_waiting() {
                return Ok(None);
            }
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if left == Some(Duration::ZERO) {
                return Ok(Some(Event::Timeout));
            }
            self.read_keys()?;
            // Reading fails when the terminal has gone.
            let Ok(burst) = read_burst(left.unwrap_or(SIGNAL_CHECK).min(SIGNAL_CHECK)) else {
                return Ok(Some(Event::End));
            };
            let keys = self.watch_signals()?.translate(burst);
            self.waiting.extend(keys);
        }
    }

    /// Stops the process as Ctrl-Z would, and returns when it is in the foreground again.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.watch_signals()?.suspend()
    }

    fn note_single_key(&mut self, c: char, typing: Typing) {
        let habit = match typing {
            Typing::GuessByKey if c != '?' => ENTER_BY_HABIT,
            _ => TOO_QUICK,
        };
        self.enter_counts_from = Some(Instant::now() + habit);
        self.last_single_key = c.is_alphabetic().then(|| (typing, Instant::now()));
    }

    /// Whether a `key` was meant for the page before. Where single keys are answers, the
    /// rest of a word must not answer "Play again?", nor the rest of "yes" be guesses.
    fn is_unmeant(&mut self, key: &TerminalEvent, editor: &Editor) -> bool {
        let now = Instant::now();
        let code = key.as_key_event().filter(|_| control_letter(key).is_none());
        let code = code.map(|key| key.code);
        let is_early_enter = self
            .enter_counts_from
            .take()
            .is_some_and(|start| now < start);
        if let Some((typing, pressed)) = self.last_single_key.take()
            && matches!(
                (typing, editor.typing()),
                (Typing::GuessByKey, Typing::AnyKey) | (Typing::AnyKey, Typing::GuessByKey)
            )
            && now < pressed + TOO_QUICK
            && matches!(code, Some(KeyCode::Enter | KeyCode::Char(_)))
            && code != Some(KeyCode::Char('/'))
        {
            self.last_single_key = Some((typing, now));
            return true;
        }
        is_early_enter && code == Some(KeyCode::Enter)
    }
}

/// The events that come together, if any comes before the `timeout`.
fn read_burst(mut timeout: Duration) -> io::Result<Vec<TerminalEvent>> {
    let mut events = Vec::new();
    while events.len() < MAX_BURST && event::poll(timeout)? {
        events.push(event::read()?);
        timeout = BURST_GAP;
    }
    Ok(events)
}
