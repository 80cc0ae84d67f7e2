//! Leaving, as an error value, so that `?` carries it up from any question.

use crate::plan::Activity;

/// Why a game stops before its end.
pub enum Stop {
    /// The player said no to going on. That leads back to where the game was chosen.
    Declined,
    /// The player chose something else from the menu.
    GoTo(Box<Activity>),
    /// The game leads on to another, as a friend's word does to setting one in return.
    FollowUp(Box<Activity>),
    Quit,
    /// The input has ended, by Ctrl-D or otherwise, or a signal is ending the program.
    EndOfInput,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Stop {
    /// For a caller with nowhere to go on to: only a failure is an error.
    pub fn into_result(self) -> anyhow::Result<()> {
        match self {
            Self::Failed(error) => Err(error),
            _ => Ok(()),
        }
    }
}
