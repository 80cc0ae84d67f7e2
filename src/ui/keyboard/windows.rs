//! What stands in for signals on Windows, where Ctrl-C is a key like any other in raw mode.

use std::io;
use std::process;
use std::time::Duration;

use crossterm::event::Event as TerminalEvent;
use crossterm::terminal;

use super::console_keys::ConsoleKeys;
use super::editor::control_letter;
use super::{BURST_GAP, Event, read_burst};

/// The exit code of a program that Ctrl-C has ended.
const CONTROL_C_EXIT: u32 = 0xc000_013a;

#[derive(Default)]
pub struct System {
    keys: ConsoleKeys,
    is_interrupted: bool,
}

impl System {
    pub fn open() -> io::Result<Self> {
        Ok(Self::default())
    }

    /// Outside raw mode, Ctrl-C always ends the program at once.
    pub fn let_signals_kill(&self) -> Option<()> {
        None
    }

    pub fn enable_raw_mode(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()
    }

    pub fn disable_raw_mode(&mut self) {
        let _ = terminal::disable_raw_mode();
    }

    pub fn translate(&mut self, burst: Vec<TerminalEvent>) -> Vec<TerminalEvent> {
        let keys = self.keys.translate(burst);
        self.is_interrupted |= keys.iter().any(|key| control_letter(key) == Some('c'));
        keys
    }

    pub fn pending_signal(&mut self) -> io::Result<Option<Event>> {
        Ok(self.is_interrupted.then_some(Event::End))
    }

    /// Reading the line does the waiting.
    pub fn wait_for_line(&mut self, _interval: Duration) -> io::Result<bool> {
        Ok(!self.is_interrupted)
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for System {
    fn drop(&mut self) {
        // Guesses that were typed too late are not for the shell.
        let _ = read_burst(BURST_GAP);
        self.disable_raw_mode();
        if self.is_interrupted {
            process::exit(CONTROL_C_EXIT.cast_signed());
        }
    }
}
