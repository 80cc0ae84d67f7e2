//! Saying what is going on, when that takes long enough to wonder.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::line::width;

/// Work that is quicker than this is not announced.
const PATIENCE: Duration = Duration::from_millis(400);

/// Whether slow work is announced. It is when stderr is a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    Shown,
    #[default]
    Hidden,
}

impl Progress {
    /// Does `work`. If that is slow, `message` stands at the cursor until it ends.
    pub fn during<T>(self, message: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
        if self == Self::Hidden {
            return work();
        }
        thread::scope(|scope| {
            // Nothing is sent: dropping the sender is what says that the work is done.
            let (_sender, done) = mpsc::channel();
            // Without a thread to spare, the work just goes unannounced.
            let _ = thread::Builder::new().spawn_scoped(scope, move || announce(message, &done));
            work()
        })
    }
}

fn announce(message: impl Fn() -> String, done: &Receiver<()>) {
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

fn erasing(text: &str) -> String {
    "\x08 \x08".repeat(width(text))
}
