//! The rules of hangman. No I/O, clock or randomness.

pub mod answer;
pub mod guess;
pub mod hint;
pub mod matcher;
mod state;

use std::collections::BTreeSet;
use std::ops::Range;

use crate::text::clean;
use crate::text::letter::{Accents, Letter};
use crate::text::word::{Symbol, Word};
use answer::{Refusal, check_answer};
use guess::{Guess, InvalidGuess};
use matcher::{Match, Matcher};

pub use answer::InvalidGame;
pub use state::{RoundState, Turn};

/// One round of hangman: the secret, the guesses so far and the tries left.
///
/// ```
/// use hangman::{Game, Outcome};
///
/// let mut game = Game::new("otter", 6)?;
/// assert_eq!(game.guess("T"), Outcome::Hit);
/// assert_eq!(game.guess("a"), Outcome::Miss);
/// assert_eq!(game.guess("otter"), Outcome::Hit);
/// assert_eq!(game.score(), Some(5));
/// # Ok::<(), hangman::InvalidGame>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    secret: String,
    accents: Accents,
    guessed_letters: BTreeSet<char>,
    /// Whether the player has typed the whole secret as one guess.
    is_guessed_whole: bool,
    tries: u32,
    remaining_tries: u32,
    turns: Vec<Turn>,
}

/// What a guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A letter of the secret, the whole of it, or whole words of a phrase.
    Hit,
    /// A wrong letter or word, which costs one try.
    Miss,
    /// Guessed before. It costs nothing.
    Repeat,
    /// Neither a letter nor a word in the secret's writing system. It costs nothing.
    Invalid,
    /// The game had already ended, and nothing changed.
    Over,
}

impl Game {
    /// Starts a game. The secret may be a phrase in any script; its spaces,
    /// digits and punctuation need no guessing, and `e` finds `é`.
    ///
    /// # Errors
    ///
    /// If `tries` is 0, or the secret has no letter, more than 100 characters
    /// or a replacement character (U+FFFD).
    pub fn new(secret: &str, tries: u32) -> Result<Self, InvalidGame> {
        Self::with_accents(secret, tries, Accents::default())
    }

    pub(crate) fn with_accents(
        secret: &str,
        tries: u32,
        accents: Accents,
    ) -> Result<Self, InvalidGame> {
        let secret = clean(secret);
        check_answer(&secret).map_err(|flaw| InvalidGame(Refusal::Secret(flaw)))?;
        if tries == 0 {
            return Err(InvalidGame(Refusal::NoTries));
        }
        Ok(Self {
            secret: secret.into_owned(),
            accents,
            guessed_letters: BTreeSet::new(),
            is_guessed_whole: false,
            tries,
            remaining_tries: tries,
            turns: Vec::new(),
        })
    }

    /// Guesses one letter, the whole secret or some words of it, in any case.
    /// Space around the guess is ignored.
    pub fn guess(&mut self, input: &str) -> Outcome {
        if self.is_over() {
            return Outcome::Over;
        }
        let Ok(guess) = self.parse(input) else {
            return Outcome::Invalid;
        };
        let outcome = match &guess {
            Guess::Letter(key) => self.guess_letter(*key),
            Guess::Word(text) => self.guess_word(text),
        };
        match outcome {
            Outcome::Hit => self.take_turn(Turn::Hit(guess)),
            Outcome::Miss => self.take_turn(Turn::Miss(guess)),
            Outcome::Repeat | Outcome::Invalid | Outcome::Over => {}
        }
        outcome
    }

    /// Reads a line of input as a guess, without playing it.
    pub(crate) fn parse(&self, input: &str) -> Result<Guess, InvalidGuess> {
        let has_digit = |text: &str| text.contains(char::is_numeric);
        match Guess::parse(input, self.secret())? {
            // "t1ger" is a typing error, though "R2-D2" can be an answer.
            Guess::Word(text) if has_digit(&text) && !has_digit(&self.secret) => {
                Err(InvalidGuess::Noise)
            }
            guess => Ok(guess),
        }
    }

    fn guess_letter(&mut self, key: char) -> Outcome {
        let is_new = self.guessed_letters.insert(key);
        if !is_new {
            Outcome::Repeat
        } else if self.secret().holds(key) {
            Outcome::Hit
        } else {
            Outcome::Miss
        }
    }

    fn guess_word(&mut self, text: &str) -> Outcome {
        let matcher = self.matcher_for(text);
        match matcher.match_in(self.secret()) {
            Match::Whole => {
                self.is_guessed_whole = true;
                Outcome::Hit
            }
            Match::Part(run) => {
                let keys = self.hidden_keys_in(run);
                if keys.is_empty() {
                    return Outcome::Repeat;
                }
                self.guessed_letters.extend(keys);
                Outcome::Hit
            }
            Match::Nothing => {
                let is_same = |earlier: &str| self.matcher_for(earlier).is_same_as(&matcher);
                if state::missed_words(&self.turns).any(is_same) {
                    return Outcome::Repeat;
                }
                Outcome::Miss
            }
        }
    }

    /// Notes a turn and takes the tries that it costs. Nothing else takes a try.
    fn take_turn(&mut self, turn: Turn) {
        self.remaining_tries = turn.tries_left_after(self.remaining_tries);
        self.turns.push(turn);
    }

    /// Takes a `turn` from the record again. It costs what it did, whatever the rules now say.
    pub(crate) fn replay(&mut self, turn: Turn) {
        match &turn {
            Turn::Hit(Guess::Letter(key)) | Turn::Miss(Guess::Letter(key)) => {
                self.guess_letter(*key);
            }
            Turn::Hit(Guess::Word(text)) => _ = self.guess_word(text),
            Turn::Reveal => self.guessed_letters.extend(self.first_hidden_key()),
            Turn::Miss(Guess::Word(_)) | Turn::Hint | Turn::GiveUp => {}
        }
        self.take_turn(turn);
    }

    /// Shows the first hidden letter for one try, and returns it. `None`, at no
    /// cost, if that would be the last try or the game is over.
    pub fn reveal(&mut self) -> Option<char> {
        let key = self.first_hidden_key()?;
        if self.remaining_tries <= 1 || self.is_over() {
            return None;
        }
        self.take_turn(Turn::Reveal);
        self.guessed_letters.insert(key);
        Some(key)
    }

    pub(crate) fn pay_for_hint(&mut self) {
        self.take_turn(Turn::Hint);
    }

    pub(crate) fn give_up(&mut self) {
        self.take_turn(Turn::GiveUp);
    }

    /// Every letter guessed so far, right or wrong, in lower case.
    pub fn guessed_letters(&self) -> &BTreeSet<char> {
        &self.guessed_letters
    }

    /// How many more misses end the game.
    pub fn remaining_tries(&self) -> u32 {
        self.remaining_tries
    }

    /// Whether the secret has been found.
    pub fn is_won(&self) -> bool {
        self.is_guessed_whole || self.first_hidden_key().is_none()
    }

    /// The tries left after a win, 0 after a loss, and `None` until then.
    pub fn score(&self) -> Option<u32> {
        self.is_over().then_some(self.remaining_tries)
    }

    /// Whether the game has been won or lost.
    pub fn is_over(&self) -> bool {
        self.remaining_tries == 0 || self.is_won()
    }

    /// A copy of how the round stands, to be shown or recorded.
    pub(crate) fn state(&self) -> RoundState {
        RoundState {
            answer: self.secret.clone(),
            accents: self.accents,
            letters: self.guessed_letters.clone(),
            turns: self.turns.clone(),
            tries: self.tries,
            tries_left: self.remaining_tries,
            is_won: self.is_won(),
        }
    }

    fn matcher_for(&self, text: &str) -> Matcher {
        Matcher::of(Word::new(text, self.accents))
    }

    fn first_hidden_key(&self) -> Option<char> {
        let mut letters = self.secret().letters();
        letters
            .find(|&letter| self.is_hidden(letter))
            .map(Letter::key)
    }

    /// The keys of the letters that are still hidden in a `run` of the secret's symbols.
    fn hidden_keys_in(&self, run: Range<usize>) -> Vec<char> {
        let symbols = self.secret().symbols().take(run.end).skip(run.start);
        symbols
            .filter_map(Symbol::letter)
            .filter(|&letter| self.is_hidden(letter))
            .map(Letter::key)
            .collect()
    }

    fn is_hidden(&self, letter: Letter) -> bool {
        !letter.is_found(|key| self.guessed_letters.contains(&key))
    }

    /// Whether `symbol` is showing on the board. Spaces and signs always are.
    pub(crate) fn shows(&self, symbol: Symbol) -> bool {
        symbol.letter().is_none_or(|letter| !self.is_hidden(letter))
    }

    /// Each character of the secret in its true spelling, or `None` while hidden.
    /// Spaces and signs are never hidden, and a letter comes with its accents.
    pub fn pattern(&self) -> impl Iterator<Item = Option<&str>> {
        self.secret().glyphs().map(|(symbol, glyph)| {
            let is_shown = self.is_guessed_whole || self.shows(symbol);
            is_shown.then_some(glyph)
        })
    }

    /// The wrong letters, sorted, and then the wrong words in the order tried,
    /// in lower case and without their spaces.
    pub fn misses(&self) -> impl Iterator<Item = String> {
        state::misses(&self.turns)
    }

    /// The tries that the game started with.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// The secret, whether or not the game is over.
    pub fn answer(&self) -> &str {
        &self.secret
    }

    /// The secret as letters and signs, where `answer` gives it as text.
    pub(crate) fn secret(&self) -> Word<'_> {
        Word::new(&self.secret, self.accents)
    }

    /// Swaps the secret for one that fits all that was shown, as evil mode does.
    pub(crate) fn swap_secret(&mut self, secret: &str) {
        secret.clone_into(&mut self.secret);
    }
}
