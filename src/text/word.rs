//! A word or phrase, as the letters to guess and the signs between them.

use std::collections::BTreeSet;

use super::letter::{Accents, Letter, glyphs, is_combining};
use super::script::Script;

/// One character on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Letter(Letter),
    /// A space, digit or punctuation mark, shown from the start.
    Sign(char),
}

impl Symbol {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Sign(_) => None,
        }
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    pub fn answers_to(self, key: char) -> bool {
        self.letter().is_some_and(|letter| letter.answers_to(key))
    }
}

/// [Clean](crate::text::clean) text, read as letters and signs. It only borrows the text.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub accents: Accents,
}

impl<'a> Word<'a> {
    pub fn new(text: &'a str, accents: Accents) -> Self {
        Self { text, accents }
    }

    /// A symbol for each of the text's [`glyphs`]. Marks have none of their own.
    pub fn symbols(self) -> impl Iterator<Item = Symbol> {
        self.text
            .char_indices()
            .filter(|&(at, c)| at == 0 || !is_combining(c))
            .map(move |(_, c)| match Letter::new(c, self.accents) {
                Some(letter) => Symbol::Letter(letter),
                None => Symbol::Sign(c),
            })
    }

    /// Each symbol with its true spelling.
    pub fn glyphs(self) -> impl Iterator<Item = (Symbol, &'a str)> {
        self.symbols().zip(glyphs(self.text))
    }

    pub fn letters(self) -> impl Iterator<Item = Letter> {
        let chars = self.text.chars();
        chars.filter_map(move |c| Letter::new(c, self.accents))
    }

    /// Whether guessing `key` would be a hit.
    pub fn holds(self, key: char) -> bool {
        self.letters().any(|letter| letter.answers_to(key))
    }

    /// The writing systems of its letters.
    pub fn scripts(self) -> BTreeSet<Script> {
        self.letters()
            .map(|letter| Script::of(letter.key()))
            .collect()
    }
}

/// The letters of a text, with accents ignored.
pub fn letters_of(text: &str) -> impl Iterator<Item = Letter> {
    Word::new(text, Accents::Ignored).letters()
}
