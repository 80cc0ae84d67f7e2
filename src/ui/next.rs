//! What comes back from a question, or from a whole game: where to go next.

use super::line::Line;
use crate::referee::Command;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Next {
    /// On to whatever follows: the player has not left.
    #[default]
    On,
    /// Back to the menu if the player came from there, and otherwise to the shell.
    Back,
    Menu,
    Quit,
}

impl Next {
    pub fn after(command: &Command) -> Self {
        match command {
            Command::Back => Self::Back,
            Command::Menu => Self::Menu,
            Command::Quit | Command::EndOfInput => Self::Quit,
            _ => Self::On,
        }
    }
}

/// The answer to a question, or where the player went instead.
#[derive(Debug, PartialEq, Eq)]
pub enum Reply<T = String> {
    Given(T),
    Left(Next),
}

impl<T> Reply<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U> {
        match self {
            Self::Given(answer) => Reply::Given(change(answer)),
            Self::Left(next) => Reply::Left(next),
        }
    }

    /// For a question whose answer is only a sign to go on.
    pub fn next(&self) -> Next {
        match self {
            Self::Given(_) => Next::On,
            Self::Left(next) => *next,
        }
    }
}

/// How a way to play ended.
pub struct Ending {
    /// `On` if it ran to its end.
    pub next: Next,
    /// The closing lines: the result, and anything to share or to learn.
    pub summary: Vec<Line>,
}

impl Ending {
    /// An ending with nothing to sum up.
    pub fn bare(next: Next) -> Self {
        Self {
            next,
            summary: Vec::new(),
        }
    }
}
