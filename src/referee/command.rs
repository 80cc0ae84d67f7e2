//! What goes into a round, and what comes out.

use crate::game::Outcome;
use crate::game::guess::{Guess, InvalidGuess};
use crate::game::spelling::Mistake;

/// What a player can do in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A line as it was typed.
    Guess(String),
    Help,
    Hint,
    Reveal,
    Skip,
    /// In practice: this word needs none.
    Know,
    Menu,
    /// Esc: back to where the player came from.
    Back,
    Quit,
    /// There are no more lines, or the player has pressed a key that ends the program.
    EndOfInput,
}

/// What a command did.
#[derive(Clone, Debug)]
pub enum Feedback {
    /// There has been no command yet.
    Start,
    Guessed(Guess, Outcome),
    Invalid(InvalidGuess),
    /// A wrong word in a spelling test, and where it goes wrong.
    Misspelt(String, Mistake),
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
    InputEnded,
}
