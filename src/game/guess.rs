//! Reading a line of input as a guess.

use crate::text::clean;
use crate::text::word::{Symbol, Word};

/// A line of input that can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    /// One letter, by its key.
    Letter(char),
    /// A word or a phrase, as clean text.
    Word(String),
}

/// Why a line of input cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidGuess {
    /// It is neither a letter nor a word.
    Noise,
    /// It is in an alphabet that the secret does not use.
    OtherScript,
    /// It is one letter, where only whole words count.
    LetterInSpelling,
}

impl Guess {
    /// Invalid input is free, so it must tell the player nothing new. This looks
    /// only at the `secret`'s writing system and at what the first board shows.
    pub fn parse(input: &str, secret: Word) -> Result<Self, InvalidGuess> {
        let input = input.trim();
        let is_noise = |c: char| (c.is_control() && c != '\t') || c == char::REPLACEMENT_CHARACTER;
        if input.contains(is_noise) {
            return Err(InvalidGuess::Noise);
        }
        let text = clean(input);
        let typed = Word::new(&text, secret.accents);
        if !typed.scripts().is_subset(&secret.scripts()) {
            return Err(InvalidGuess::OtherScript);
        }

        // One character may be a ligature such as `ﬁ`, which cleaning makes two letters.
        let is_one_char = input.chars().count() == 1;
        let symbols: Vec<Symbol> = typed.symbols().take(2).collect();
        if let Some(Symbol::Letter(letter)) = symbols.first()
            && (symbols.len() == 1 || is_one_char)
        {
            return Ok(Self::Letter(letter.key()));
        }

        // "a!" is a typing error, though "C++" can be an answer.
        if typed.letters().count() < secret.letters().count().min(2) {
            return Err(InvalidGuess::Noise);
        }
        Ok(Self::Word(text.into_owned()))
    }
}
