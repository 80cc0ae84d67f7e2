//! Which texts can be the answer of a round, and why a game may be refused.

use std::error::Error;
use std::fmt;

use crate::text::letter::glyphs;
use crate::text::word::letters_of;

/// The most characters that an answer may have.
pub const MAX_ANSWER_CHARS: usize = 100;

/// How much of an overlong guess is shown.
const ABRIDGED_CHARS: usize = 20;

/// Why a text cannot be an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    NoLetter,
    TooLong,
    Garbled,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoLetter => write!(f, "no letter to guess"),
            Self::TooLong => write!(f, "more than {MAX_ANSWER_CHARS} characters"),
            Self::Garbled => write!(f, "a damaged character"),
        }
    }
}

/// Checks that clean text can be played.
pub fn check_answer(text: &str) -> Result<(), Flaw> {
    if text.len() > MAX_ANSWER_CHARS && text.chars().nth(MAX_ANSWER_CHARS).is_some() {
        Err(Flaw::TooLong)
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(Flaw::Garbled)
    } else if letters_of(text).next().is_none() {
        Err(Flaw::NoLetter)
    } else {
        Ok(())
    }
}

/// Cuts a guess that is longer than any answer, so that it does not flood the board.
pub fn abridged(guess: &str) -> String {
    if guess.chars().count() <= MAX_ANSWER_CHARS {
        return guess.to_owned();
    }
    glyphs(guess).take(ABRIDGED_CHARS).chain(["..."]).collect()
}

/// Why [`Game::new`](super::Game::new) refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidGame(pub(super) Refusal);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    Secret(Flaw),
    NoTries,
}

impl fmt::Display for InvalidGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Refusal::Secret(flaw) => write!(f, "the secret has {flaw}"),
            Refusal::NoTries => write!(f, "a game needs at least one try"),
        }
    }
}

impl Error for InvalidGame {}
