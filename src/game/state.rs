//! How a round stands, as plain data: what a board shows and a record keeps.

use std::collections::BTreeSet;

use super::answer::abridged;
use super::guess::Guess;
use crate::text::letter::{Accents, Letter};
use crate::text::word::Word;

/// A move that counted. Repeats and invalid input are not turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    Hit(Guess),
    Miss(Guess),
    /// A try spent on a letter.
    Reveal,
    /// A try spent on the hint.
    Hint,
    GiveUp,
}

impl Turn {
    pub fn tries_left_after(&self, tries_left: u32) -> u32 {
        match self {
            Self::Hit(_) => tries_left,
            Self::Miss(_) | Self::Reveal | Self::Hint => tries_left.saturating_sub(1),
            Self::GiveUp => 0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct RoundState {
    pub answer: String,
    pub accents: Accents,
    /// The keys that have been guessed or revealed, right or wrong.
    pub letters: BTreeSet<char>,
    pub turns: Vec<Turn>,
    /// The tries at the start of the round.
    pub tries: u32,
    pub tries_left: u32,
    pub is_won: bool,
}

impl RoundState {
    /// The answer as letters and signs.
    pub fn secret(&self) -> Word<'_> {
        Word::new(&self.answer, self.accents)
    }

    pub fn is_hidden(&self, letter: Letter) -> bool {
        !self.is_won && !letter.is_found(|key| self.letters.contains(&key))
    }

    /// The tries left after a win, 0 after a loss, and `None` until then.
    pub fn score(&self) -> Option<u32> {
        (self.is_won || self.tries_left == 0).then_some(self.tries_left)
    }

    pub fn tries_lost(&self) -> u32 {
        self.tries - self.tries_left
    }

    pub fn has_bought_hint(&self) -> bool {
        self.turns.contains(&Turn::Hint)
    }

    pub fn missed_letters(&self) -> BTreeSet<char> {
        missed_letters(&self.turns)
    }

    /// The wrong words as they were typed, in the order tried.
    pub fn missed_words(&self) -> impl Iterator<Item = &str> {
        missed_words(&self.turns)
    }

    /// As [`Game::misses`](super::Game::misses).
    pub fn misses(&self) -> impl Iterator<Item = String> {
        misses(&self.turns)
    }
}

fn missed_letters(turns: &[Turn]) -> BTreeSet<char> {
    let letter = |turn: &Turn| match turn {
        Turn::Miss(Guess::Letter(key)) => Some(*key),
        _ => None,
    };
    turns.iter().filter_map(letter).collect()
}

pub(super) fn missed_words(turns: &[Turn]) -> impl Iterator<Item = &str> {
    turns.iter().filter_map(|turn| match turn {
        Turn::Miss(Guess::Word(word)) => Some(word.as_str()),
        _ => None,
    })
}

pub(super) fn misses(turns: &[Turn]) -> impl Iterator<Item = String> {
    let words = missed_words(turns).map(|word| abridged(&word.to_lowercase().replace(' ', "")));
    let letters = missed_letters(turns).into_iter().map(String::from);
    letters.chain(words)
}
