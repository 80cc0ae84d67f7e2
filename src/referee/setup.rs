//! What a round is given at its start.

use crate::rng::SeededRng;
use crate::words::theme::HintMode;
use crate::words::{Id, Puzzle, Words};

/// What leaving a round before its end does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Leaving shows the answer, and counts for nothing.
    Game,
    /// The word will come again, so leaving must not show it for free.
    Test,
    /// A test in which the player may say that they know the word.
    Practice,
    /// A test with one answer to each word, no help, and no word of how it went.
    Dictation,
}

/// What a round has besides its game.
pub struct Setup<'a> {
    pub puzzle: Puzzle,
    /// The list that the puzzle was dealt from, and its id there.
    pub card: Option<(&'a Words, Id)>,
    /// What a built-in English word is about, such as "Weather".
    pub topic: Option<&'static str>,
    /// The name of the player's language, which shows what letters they have.
    pub language: String,
    pub hints: HintMode,
    pub stakes: Stakes,
    /// Only in evil mode.
    pub dodging: Option<Dodging>,
}

/// What keeps an adversary from always ending on the same words.
pub struct Dodging {
    pub rng: SeededRng,
    pub recent_answers: Vec<String>,
}

impl Setup<'_> {
    /// For a word with no hint or list.
    pub fn bare(answer: &str) -> Self {
        Self {
            puzzle: Puzzle::new(answer, "", ""),
            card: None,
            topic: None,
            language: String::new(),
            hints: HintMode::Shown,
            stakes: Stakes::Game,
            dodging: None,
        }
    }
}
