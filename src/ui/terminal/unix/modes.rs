//! Turning a terminal's line mode off, and on again whatever happens.

use std::io;
use std::os::fd::AsFd;

use rustix::process::{Signal, getpgrp};
use rustix::termios::{
    self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios,
};

/// Puts a terminal's modes back when dropped, as on an error or a panic.
pub struct Modes<T: AsFd> {
    terminal: T,
    saved: Termios,
    is_changed: bool,
}

impl<T: AsFd> Modes<T> {
    pub fn save(terminal: T) -> io::Result<Self> {
        let saved = termios::tcgetattr(&terminal)?;
        Ok(Self {
            terminal,
            saved,
            is_changed: false,
        })
    }

    /// Turns off echo and line mode, and has Ctrl-C and Ctrl-Z arrive as bytes. As signals
    /// they would also reach a script that started the game, whose shell could then take
    /// the terminal before it was restored.
    pub fn enter_key_mode(&mut self) -> io::Result<()> {
        let mut modes = self.saved.clone();
        modes.local_modes -= LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG;
        modes.special_codes[SpecialCodeIndex::VMIN] = 1;
        modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        self.is_changed = true;
        Ok(termios::tcsetattr(
            &self.terminal,
            OptionalActions::Now,
            &modes,
        )?)
    }

    /// The signal that the terminal would usually send for this byte.
    pub fn signal_for(&self, byte: u8) -> Option<Signal> {
        let keys = [
            (SpecialCodeIndex::VINTR, Signal::INT),
            (SpecialCodeIndex::VQUIT, Signal::QUIT),
            (SpecialCodeIndex::VSUSP, Signal::TSTP),
        ];
        // A key that is turned off has the code 0.
        let is_pressed = |key| byte != 0 && self.saved.special_codes[key] == byte;
        let (_, signal) = keys.into_iter().find(|&(key, _)| is_pressed(key))?;
        Some(signal)
    }

    /// Whether the terminal's own signals would go to this process's group.
    pub fn is_in_foreground(&self) -> bool {
        termios::tcgetpgrp(&self.terminal) == Ok(getpgrp())
    }

    /// Whether a shell has taken the terminal, so that touching it would stop the process.
    pub fn is_in_background(&self) -> bool {
        termios::tcgetpgrp(&self.terminal).is_ok_and(|owner| owner != getpgrp())
    }

    /// Errors are ignored: they mean that the terminal has gone.
    pub fn restore(&mut self) {
        if std::mem::take(&mut self.is_changed) && !self.is_in_background() {
            // Guesses typed too late are not for the shell.
            let _ = termios::tcflush(&self.terminal, QueueSelector::IFlush);
            let _ = termios::tcsetattr(&self.terminal, OptionalActions::Now, &self.saved);
        }
    }
}

impl<T: AsFd> Drop for Modes<T> {
    fn drop(&mut self) {
        self.restore();
    }
}

#[cfg(test)]
mod tests {
    use std::panic;

    use super::*;

    #[test]
    fn a_panic_restores_the_terminal() {
        let (_controller, terminal) = pty_process::blocking::open().unwrap();
        let terminal = terminal.as_fd();
        let echoes = || {
            termios::tcgetattr(terminal)
                .unwrap()
                .local_modes
                .contains(LocalModes::ECHO)
        };
        let echoed_in_play = panic::catch_unwind(|| {
            let mut modes = Modes::save(terminal).unwrap();
            modes.enter_key_mode().unwrap();
            panic::panic_any(echoes());
        });
        assert_eq!(echoed_in_play.unwrap_err().downcast_ref(), Some(&false));
        assert!(echoes());
    }
}
