//! Saying what is going on, when that takes long enough to wonder.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::line::width;

/// Work that is quicker than this draws no message.
const PATIENCE: Duration = Duration::from_millis(400);

/// Whether slow work draws a message. It does when stderr is a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    Shown,
    #[default]
    Hidden,
}

/// Stands for some work. Dropping it erases the message.
pub struct Busy(Option<(Sender<()>, JoinHandle<()>)>);

impl Progress {
    /// If the work that now begins is slow, `message` stands at the cursor until it ends.
    pub fn start(self, message: impl Fn() -> String + Send + 'static) -> Busy {
        if self == Self::Hidden {
            return Busy(None);
        }
        let (sender, done) = mpsc::channel();
        // Without a thread to spare, there is just no message.
        let thread = thread::Builder::new().spawn(move || show_until(&done, message));
        Busy(thread.ok().map(|thread| (sender, thread)))
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Nothing is ever sent: the work is `done` when the sender is dropped.
fn show_until(done: &Receiver<()>, message: impl Fn() -> String) {
    let erasing = |text: &str| "\x08 \x08".repeat(width(text));
    let mut shown = String::new();
    while done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
        let message = message();
        if message != shown {
            let _ = write!(io::stderr(), "{}{message}", erasing(&shown));
            shown = message;
        }
    }
    let _ = write!(io::stderr(), "{}", erasing(&shown));
}
