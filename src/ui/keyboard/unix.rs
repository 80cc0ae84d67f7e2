//! Signals and job control on Unix.
//!
//! A handler only sets a flag, which is read in turn with keys. So the game always gets to
//! record its round and to restore the terminal, and only then dies of the signal.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionread;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{self, Action, OptionalActions, QueueSelector, SpecialCodeIndex};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

use super::Event;
use super::editor::control_letter;

const FATAL_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Handlers cannot be taken back, so a process has one set of flags.
static FLAGS: LazyLock<Flags> = LazyLock::new(Flags::register);

#[derive(Default)]
struct Flags {
    /// The signal to die of once the terminal is restored, or 0.
    fatal_signal: Arc<AtomicUsize>,
    /// While this is set, a fatal signal does not wait.
    kills_at_once: Arc<AtomicBool>,
    is_asked_to_stop: Arc<AtomicBool>,
    was_continued: Arc<AtomicBool>,
}

impl Flags {
    /// Registering fails only for a signal that cannot be caught, which none of these is.
    fn register() -> Self {
        let flags = Self::default();
        for signal in FATAL_SIGNALS {
            let _ = flag::register_conditional_default(signal, flags.kills_at_once.clone());
            let _ = flag::register_usize(signal, flags.fatal_signal.clone(), signal as usize);
        }
        let _ = flag::register(SIGTSTP, flags.is_asked_to_stop.clone());
        let _ = flag::register(SIGCONT, flags.was_continued.clone());
        flags
    }
}

#[derive(Default)]
pub struct System {
    /// The signal of a key such as Ctrl-C. Raw mode sends none, so the whole job is sent it
    /// once the terminal is restored. Any sooner, a script's shell could take the terminal.
    typed_signal: Option<Signal>,
    /// Whether the next keys were typed before raw mode began.
    has_early_input: bool,
}

/// While it lives, a fatal signal does not wait.
struct Unguarded;

impl Drop for Unguarded {
    fn drop(&mut self) {
        FLAGS.kills_at_once.store(false, SeqCst);
    }
}

impl System {
    pub fn open() -> io::Result<Self> {
        // In the background this waits for `fg`, so the modes saved are not the shell's.
        termios::tcdrain(io::stdin())?;
        FLAGS.kills_at_once.store(false, SeqCst);
        Ok(Self::default())
    }

    /// `None` in raw mode, where Ctrl-S holds nothing up and there is a terminal to restore.
    pub fn let_signals_kill(&self) -> Option<impl Sized + use<>> {
        if terminal::is_raw_mode_enabled().ok()? {
            return None;
        }
        FLAGS.kills_at_once.store(true, SeqCst);
        Some(Unguarded)
    }

    pub fn enable_raw_mode(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        // After half an escape sequence, crossterm would wait for the rest, deaf to signals.
        // This makes such a read give up after a tenth of a second.
        let mut modes = termios::tcgetattr(io::stdin())?;
        modes.special_codes[SpecialCodeIndex::VMIN] = 0;
        modes.special_codes[SpecialCodeIndex::VTIME] = 1;
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
        self.has_early_input = ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0);
        Ok(())
    }

    /// Errors are ignored: they mean that the terminal has gone.
    pub fn disable_raw_mode(&mut self) {
        if !is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }

    /// Picks out the keys that stand for signals, and returns the others.
    pub fn translate(&mut self, mut burst: Vec<TerminalEvent>) -> Vec<TerminalEvent> {
        for event in &mut burst {
            let signal = match control_letter(event) {
                Some('c') => Signal::INT,
                // crossterm's name for Ctrl-\.
                Some('4') => Signal::QUIT,
                // The game catches SIGTSTP, and so would stop later than the rest of its job.
                Some('z') if has_shell() => Signal::STOP,
                // A Ctrl-D that was typed before raw mode is left behind as a NUL.
                Some(' ') if self.has_early_input => {
                    let key = KeyEvent::new(KeyCode::Char('d'), KeyModifiers::CONTROL);
                    *event = TerminalEvent::Key(key);
                    continue;
                }
                _ => continue,
            };
            self.typed_signal = Some(signal);
            match signal {
                Signal::STOP => FLAGS.is_asked_to_stop.store(true, SeqCst),
                _ => FLAGS.fatal_signal.store(signal.as_raw() as usize, SeqCst),
            }
            // As the terminal itself does, this drops the keys that came with it.
            return Vec::new();
        }
        self.has_early_input = false;
        burst
    }

    /// What the signals since the last call ask for.
    pub fn pending_signal(&mut self) -> io::Result<Option<Event>> {
        if self.is_ending() {
            return Ok(Some(Event::End));
        }
        if FLAGS.is_asked_to_stop.swap(false, SeqCst) && has_shell() {
            return Ok(Some(Event::Suspend));
        }
        if FLAGS.was_continued.swap(false, SeqCst) {
            // The process was stopped from outside, and a shell may have changed the modes.
            self.wait_for_foreground()?;
            self.disable_raw_mode();
            return Ok(Some(Event::Redraw));
        }
        Ok(None)
    }

    /// Waits until stdin can be read, looking for signals at each `interval`.
    pub fn wait_for_line(&mut self, interval: Duration) -> io::Result<bool> {
        let (stdin, interval) = (io::stdin(), Timespec::try_from(interval).ok());
        loop {
            match self.pending_signal()? {
                Some(Event::End) => {
                    // Undoes any Ctrl-S, which would hold up the last lines.
                    let _ = termios::tcflow(&stdin, Action::OOff);
                    let _ = termios::tcflow(&stdin, Action::OOn);
                    return Ok(false);
                }
                Some(Event::Suspend) => self.suspend()?,
                _ => {}
            }
            if poll(&mut [PollFd::new(&stdin, PollFlags::IN)], interval.as_ref()) == Ok(1) {
                return Ok(true);
            }
        }
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        let stops_whole_job = self.typed_signal.is_some();
        self.release();
        // After a SIGTSTP, a script that started the game has stopped first. If its shell
        // has already gone on with `fg`, nobody would wake the game.
        if !stops_whole_job && !FLAGS.was_continued.load(SeqCst) && !self.is_ending() {
            emulate_default_handler(SIGTSTP)?;
        }
        self.wait_for_foreground()?;
        FLAGS.is_asked_to_stop.store(false, SeqCst);
        FLAGS.was_continued.store(false, SeqCst);
        Ok(())
    }

    /// After `bg` the terminal is the shell's, and must be left alone.
    fn wait_for_foreground(&self) -> io::Result<()> {
        while is_in_background() && !self.is_ending() {
            // The whole job stops, or else `fg` would see no need to wake it.
            kill_current_process_group(Signal::STOP)?;
        }
        Ok(())
    }

    fn is_ending(&self) -> bool {
        let has_terminal = termios::isatty(io::stdin());
        FLAGS.fatal_signal.load(SeqCst) != 0 || !has_terminal
    }

    /// Restores the terminal, and then sends the job the signal of any key that was pressed.
    fn release(&mut self) {
        if !is_in_background() {
            // Guesses that were typed too late are not for the shell.
            let _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
        }
        self.disable_raw_mode();
        if let Some(signal) = self.typed_signal.take()
            && termios::tcgetpgrp(io::stdin()) == Ok(getpgrp())
        {
            let _ = kill_current_process_group(signal);
        }
    }
}

impl Drop for System {
    fn drop(&mut self) {
        self.release();
        FLAGS.kills_at_once.store(true, SeqCst);
        // Dying of the signal tells a shell or a script what happened.
        if let signal @ 1.. = FLAGS.fatal_signal.load(SeqCst) {
            let _ = emulate_default_handler(signal as i32);
        }
    }
}

/// Whether a shell has taken the terminal, so that touching it would stop the process.
fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
}

/// Whether anything could start the game again once it stops. A shell gives each
/// job a process group apart from that of the session's leader.
fn has_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}
