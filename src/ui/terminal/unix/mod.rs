//! The system calls on Unix: terminal modes, signals, and waiting for either or a key.

mod keys;
mod modes;
mod wait;

use std::io::{self, BufRead, Stdin};
use std::mem;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use rustix::io::ioctl_fionread;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::event::Event;
use modes::Modes;

const FATAL_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
const OTHER_SIGNALS: [i32; 3] = [SIGTSTP, SIGCONT, SIGWINCH];

/// How long a lone ESC waits to turn out to be an arrow key.
const SEQUENCE_WAIT: Duration = Duration::from_millis(100);

/// The terminal on stdin, set to send each key as it is pressed.
///
/// Signals are read in turn with keys, never acted on in a handler, so the game
/// always gets to tidy the screen and to restore the terminal.
pub struct Tty {
    /// Bytes that have been read, but are not yet a whole key.
    unfinished: Vec<u8>,
    /// Whether the next bytes were typed before the modes were changed.
    has_early_input: bool,
    modes: Modes<Stdin>,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// The signal to die of, once the terminal is restored.
    fatal_signal: Option<i32>,
    /// The signal of a key such as Ctrl-C. The whole job gets it once the terminal is restored.
    typed_signal: Option<Signal>,
}

impl Tty {
    pub fn open() -> io::Result<Self> {
        // In the background this waits for `fg`, so the modes saved are not the shell's.
        termios::tcdrain(io::stdin())?;
        let (read, write) = UnixStream::pair()?;
        let watched = FATAL_SIGNALS.iter().chain(&OTHER_SIGNALS);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        let mut modes = Modes::save(io::stdin())?;
        modes.enter_key_mode()?;
        Ok(Self {
            unfinished: Vec::new(),
            has_early_input: ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0),
            modes,
            signals,
            fatal_signal: None,
            typed_signal: None,
        })
    }

    /// Waits for keys or a signal. `input` must be stdin, which is what is waited on.
    pub fn wait(
        &mut self,
        input: &mut dyn BufRead,
        timeout: Option<Duration>,
    ) -> io::Result<Event> {
        let is_mid_key = !self.unfinished.is_empty();
        let timeout = if is_mid_key {
            Some(SEQUENCE_WAIT)
        } else {
            timeout
        };
        let has_input = wait::for_input(
            io::stdin().as_fd(),
            self.signals.get_read().as_fd(),
            timeout,
        )?;
        let signals = self.take_signals();
        let event = if self.fatal_signal.is_some() {
            Event::Leave
        } else if signals.contains(&SIGCONT) {
            self.resume()?
        } else if signals.contains(&SIGTSTP) && has_shell() {
            Event::Suspend
        } else if signals.contains(&SIGWINCH) {
            Event::Resize
        } else if has_input {
            self.read_keys(input)
        } else if is_mid_key {
            Event::Keys(vec![keys::decode_unfinished(&mem::take(
                &mut self.unfinished,
            ))])
        } else {
            Event::Keys(Vec::new())
        };
        Ok(event)
    }

    /// Empties the buffer of `input`, because `poll` cannot see what is left in it.
    fn read_keys(&mut self, input: &mut dyn BufRead) -> Event {
        // Reading fails when the terminal has gone.
        let mut bytes = input.fill_buf().unwrap_or_default().to_vec();
        if bytes.is_empty() {
            return Event::Leave;
        }
        input.consume(bytes.len());
        if mem::take(&mut self.has_early_input) {
            // A Ctrl-D typed while the game was loading is left behind as a NUL.
            for byte in bytes.iter_mut().filter(|byte| **byte == 0) {
                *byte = keys::CTRL_D;
            }
        }
        for byte in bytes {
            match self.modes.signal_for(byte) {
                None => self.unfinished.push(byte),
                Some(Signal::TSTP) if !has_shell() => {}
                Some(signal) => {
                    // As the terminal itself does, this drops the keys that were waiting.
                    self.unfinished.clear();
                    self.typed_signal = Some(signal);
                    if signal == Signal::TSTP {
                        return Event::Suspend;
                    }
                    self.fatal_signal = Some(signal.as_raw());
                    return Event::Leave;
                }
            }
        }

        let mut pressed = Vec::new();
        let mut rest = self.unfinished.as_slice();
        while let Some((key, len)) = keys::decode(rest) {
            pressed.push(key);
            rest = &rest[len..];
        }
        self.unfinished = rest.to_vec();
        Event::Keys(pressed)
    }

    /// Stops the process as Ctrl-Z would. An [`Event::Resume`] follows.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.release();
        // A script that started the game stops first. If its shell has already gone on
        // with `fg`, nobody would wake the game.
        if self.take_signals().contains(&SIGCONT) || self.fatal_signal.is_some() {
            return raise(SIGCONT);
        }
        emulate_default_handler(SIGTSTP)
    }

    /// Restores the terminal, and then sends the job the signal of any key that was pressed.
    fn release(&mut self) {
        self.modes.restore();
        if let Some(signal) = self.typed_signal.take()
            && self.modes.is_in_foreground()
        {
            let _ = kill_current_process_group(signal);
        }
    }

    /// After `bg` the terminal is the shell's, and must be left alone.
    fn resume(&mut self) -> io::Result<Event> {
        if self.modes.is_in_background() {
            // The whole job stops, or else `fg` would see no need to wake it.
            kill_current_process_group(Signal::STOP)?;
            return Ok(Event::Keys(Vec::new()));
        }
        self.modes.enter_key_mode()?;
        Ok(Event::Resume)
    }

    /// The signals that have come since the last call. It notes the first fatal one.
    fn take_signals(&mut self) -> Vec<i32> {
        let signals: Vec<i32> = self.signals.pending().collect();
        if self.fatal_signal.is_none() {
            self.fatal_signal = signals
                .iter()
                .copied()
                .find(|signal| FATAL_SIGNALS.contains(signal));
        }
        signals
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.release();
        self.take_signals();
        // Dying of the signal tells a shell or script what happened.
        if let Some(signal) = self.fatal_signal {
            let _ = emulate_default_handler(signal);
        }
    }
}

/// Whether anything could start the game again once it stops. A shell gives each
/// job a process group apart from that of the session's leader.
fn has_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}
