//! What goes into a round, and what comes out.

use crate::game::Outcome;
use crate::game::guess::{Guess, InvalidGuess};
use crate::history::Correction;
use crate::text::spelling::Mistake;

/// What a player can type in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A line as it was typed.
    Guess(String),
    Help,
    Hint,
    Reveal,
    Skip,
    /// Says that the player knows the word, so that practice skips it.
    Know,
    /// The `Ui` opens the menu for a person. A script has none, and gets help.
    Menu,
    /// Leaves the round unfinished.
    Quit,
}

/// What a command did.
#[derive(Clone, Debug)]
pub enum Feedback {
    /// There has been no command yet.
    Start,
    Guessed(Guess, Outcome),
    Invalid(InvalidGuess),
    /// A word that won, though it is not written so. It has no correction if it is only
    /// typed as on another keyboard, as `schoen` is for `schön`.
    NearlyRight(String, Option<Correction>),
    /// A wrong word in a spelling test, and where it goes wrong.
    Misspelt(Mistake),
    /// In a spelling test, the answer after an article of another gender.
    WrongArticle(String),
    /// A word that fits the hint as well as the answer does, and so was free.
    OtherAnswer(String),
    Help,
    Revealed(char),
    HintBought,
    HintAlreadyShown,
    NoHint,
    /// In a spelling test every letter may be showing, with the word still to be typed.
    NothingToReveal,
    /// A command that was refused, as it would have cost the last try.
    NoTryToSpare(Command),
    Skipped,
    Known,
    Left,
    /// The round was played earlier, and is only being shown.
    Recorded,
}
