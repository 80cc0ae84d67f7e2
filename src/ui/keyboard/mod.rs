//! A person's keyboard, through crossterm: key presses in, responses out.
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

use super::question::{Response, Typing};
use editor::{COMMAND_SIGNS, control_letter};
use system::System;

pub use editor::{Editor, MAX_LINE_BYTES, UNREADABLE_LINE};

/// crossterm cannot wait for a signal, so a wait for keys looks for one this often.
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

/// Events that come within this of each other are read together. It is not zero, as
/// `poll` would then miss the events that wait behind a press of Shift.
const BURST_GAP: Duration = Duration::from_millis(1);
const MAX_BURST: usize = 1 << 14;

/// The pieces of a paste come within this of each other.
const PASTE_GAP: Duration = Duration::from_millis(10);

/// A key that follows another within this was typed before the page could be read.
const TOO_QUICK: Duration = Duration::from_millis(600);

/// For this long after a guess by key press, an Enter is only a habit.
const ENTER_BY_HABIT: Duration = Duration::from_millis(1500);

/// Why a wait ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Response(Response),
    /// A key was pressed that completes no response.
    Edit,
    /// The window has another size, or other programs may have written to it.
    Redraw,
    /// The screen should be given back, and then [`Keyboard::suspend`] called.
    #[cfg_attr(windows, expect(dead_code))]
    Suspend,
    /// The input has ended, or a signal will end the program when the keyboard is dropped.
    End,
}

/// It touches the terminal only when it is first read, and restores it when dropped.
#[derive(Default)]
pub struct Keyboard {
    system: Option<System>,
    /// Read, and not yet used.
    waiting: VecDeque<TerminalEvent>,
    ignores_enter_until: Option<Instant>,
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
    pub fn enter_raw_mode(&mut self) -> io::Result<()> {
        if !terminal::is_raw_mode_enabled()? {
            self.watch_signals()?.enable_raw_mode()?;
            // crossterm hears of a resize only once it has been polled.
            event::poll(Duration::ZERO)?;
        }
        Ok(())
    }

    /// Gives the terminal its own line editing back.
    pub fn leave_raw_mode(&mut self) {
        if let Some(system) = &mut self.system {
            system.disable_raw_mode();
        }
    }

    /// Waits until the terminal has a whole line. False if a signal is ending the program.
    pub fn wait_for_line(&mut self) -> io::Result<bool> {
        self.watch_signals()?.wait_for_line(SIGNAL_CHECK)
    }

    /// Where the terminal does not bracket a paste: if more lines came at the same instant as
    /// the `start` of an entry, takes them and returns the whole. No hand types so fast.
    pub fn take_pasted_lines(&mut self, start: &str) -> io::Result<Option<String>> {
        self.wait_for_key(Some(Instant::now() + PASTE_GAP))?;
        let rest = self.waiting.iter().map_while(typed_char);
        let text: String = start.chars().chain(rest).collect();
        if !text.trim().contains('\n') {
            return Ok(None);
        }
        while self.has_keys_waiting() {
            self.waiting.clear();
            self.wait_for_key(Some(Instant::now() + PASTE_GAP))?;
        }
        Ok(Some(text.trim_end().to_owned()))
    }

    pub fn has_keys_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Briefly ignores Enter, in case it was pressed twice.
    pub fn ignore_a_quick_enter(&mut self) {
        self.ignores_enter_until = Some(Instant::now() + TOO_QUICK);
    }

    /// Waits for something to happen, and gives any key to the `editor`.
    pub fn next(&mut self, editor: &mut Editor) -> io::Result<Event> {
        if let Some(interruption) = self.wait_for_key(None)? {
            return Ok(interruption);
        }
        let Some(key) = self.waiting.pop_front() else {
            return Ok(Event::End);
        };
        if matches!(key, TerminalEvent::Resize(..)) || control_letter(&key) == Some('l') {
            return Ok(Event::Redraw);
        }
        if self.is_unmeant(&key, editor) {
            return Ok(Event::Edit);
        }
        let event = editor.press(&key);
        if let Event::Response(_) = event
            && let Some(KeyCode::Char(c)) = key.as_key_event().map(|key| key.code)
        {
            self.note_single_key(c, editor.typing());
        }
        Ok(event)
    }

    /// Waits until a key has been pressed or the `deadline` has come, and leaves the key
    /// waiting. Returns the event of any signal that comes first.
    pub fn wait_for_key(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        loop {
            if let Some(event) = self.watch_signals()?.pending_signal()? {
                return Ok(Some(event));
            }
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if self.has_keys_waiting() || left == Some(Duration::ZERO) {
                return Ok(None);
            }
            self.enter_raw_mode()?;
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
        self.ignores_enter_until = Some(Instant::now() + habit);
        self.last_single_key = c.is_alphabetic().then(|| (typing, Instant::now()));
    }

    /// Whether a `key` was meant for the page before. Where single keys are answers, the
    /// rest of a word must not answer "Play again?", nor the rest of "yes" be guesses.
    fn is_unmeant(&mut self, key: &TerminalEvent, editor: &Editor) -> bool {
        let now = Instant::now();
        let code = match control_letter(key) {
            Some(_) => None,
            None => key.as_key_event().map(|key| key.code),
        };
        let is_early_enter = self
            .ignores_enter_until
            .take()
            .is_some_and(|start| now < start);
        if let Some((typing, pressed)) = self.last_single_key.take()
            && matches!(
                (typing, editor.typing()),
                (Typing::GuessByKey, Typing::AnyKey) | (Typing::AnyKey, Typing::GuessByKey)
            )
            && now < pressed + TOO_QUICK
            && matches!(code, Some(KeyCode::Enter | KeyCode::Char(_)))
            && !COMMAND_SIGNS
                .iter()
                .any(|&sign| code == Some(KeyCode::Char(sign)))
        {
            self.last_single_key = Some((typing, now));
            return true;
        }
        is_early_enter && code == Some(KeyCode::Enter)
    }
}

/// The character that a key types, with `\n` for Enter.
fn typed_char(event: &TerminalEvent) -> Option<char> {
    match (event.as_key_event()?.code, control_letter(event)) {
        (KeyCode::Enter, _) | (_, Some('j')) => Some('\n'),
        (KeyCode::Tab, _) => Some(' '),
        (code, None) => code.as_char(),
        (_, Some(_)) => None,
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
