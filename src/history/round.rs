//! One finished round: what was played, in which way, and how it went.

use std::rc::Rc;

use jiff::Timestamp;

use super::climb::Level;
use super::mode::{Mode, Rules};
use super::times::now;
use crate::game::answer::abridged;
use crate::game::guess::Guess;
use crate::game::{RoundState, Turn};
use crate::text::answer_hash::{AnswerHash, mix_bits, stable_hash};
use crate::text::split_at_byte;

/// Stands between the guesses of a round.
const TURN_SEPARATOR: &str = "|";
const REVEAL: &str = "/reveal";
const HOMONYM: &str = "homonym";

/// The result of a round that is not over, and the last word of its mode.
pub(super) const UNFINISHED: &str = "unfinished";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// When it ended, or for a daily word that ended after its date, when it began.
    pub time: Timestamp,
    pub answer: String,
    pub tries: u32,
    pub score: u32,
    /// It is shared, as a long record has only a few.
    pub origin: Rc<Origin>,
    /// `None` before version 3 of the file.
    pub hint: Option<ShortHash>,
    pub mode: Mode,
    pub rules: Rules,
    pub correction: Option<Correction>,
    /// The turns as the file has them: `e+|z-|/hint|otter+`. Few readers need them parsed.
    pub guesses: String,
    /// Whether this only says how a round or a sheet stood, so that a kill cannot undo that.
    /// Its score is then the tries that were left.
    pub is_unfinished: bool,
    /// Whether its list has another puzzle that is spelt the same, as `(la) mañana` has.
    pub has_homonym: bool,
    /// The level of the classic game that it was played at.
    pub level: Option<Level>,
    pub test: TestId,
    /// At the start of a test, the list that it is on.
    pub test_list: Option<TestList>,
}

/// Which test a row belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TestId {
    /// The row does not say, as it is not one of spelling.
    #[default]
    Unsaid,
    /// Spelling that is no test, as in practice.
    None,
    Of(ShortHash),
}

/// The words in play when a test began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TestList {
    pub size: u32,
    pub fingerprint: ShortHash,
}

/// Enough of a text to tell it from others, such as the hints of two puzzles with one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShortHash(u32);

impl ShortHash {
    const DIGITS: usize = 8;

    pub fn of(text: &str) -> Self {
        Self(AnswerHash::of(text).0 as u32)
    }

    /// Of some `texts` in any order. Unlike [`Self::of`], it minds their case.
    pub fn of_all<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let hash = |text: &str| mix_bits(stable_hash(text.chars())) as u32;
        Self(texts.into_iter().map(hash).fold(0, u32::wrapping_add))
    }

    /// The letter in front keeps a spreadsheet from taking it for a number.
    pub(super) fn text(self) -> String {
        format!("h{:01$x}", self.0, Self::DIGITS)
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        let digits = text
            .strip_prefix('h')
            .filter(|digits| digits.len() == Self::DIGITS)?;
        u32::from_str_radix(digits, 16).ok().map(Self)
    }
}

/// The words that a round was dealt from. A part is empty if there was none, or if the
/// record is too old to say.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    /// The name of a built-in list or of a file.
    pub list: String,
    pub category: String,
    /// The difficulty and the lengths that the list was kept to, such as `hard min 5`.
    pub filter: String,
}

impl Origin {
    /// Only a built-in language has a name of two letters.
    pub(super) fn is_language(&self) -> bool {
        self.list.len() == 2 && self.list.bytes().all(|byte| byte.is_ascii_lowercase())
    }
}

/// What was wrong with a whole word that won all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    Article,
    Accents,
}

impl Correction {
    fn name(self) -> &'static str {
        match self {
            Self::Article => "corrected",
            Self::Accents => "accents",
        }
    }
}

impl Round {
    /// A round as it stands, under the classic rules and timed now.
    pub fn of(state: &RoundState, hint: &str, origin: Rc<Origin>, mode: Mode) -> Self {
        let guesses: Vec<String> = state.turns.iter().map(turn_as_text).collect();
        Self {
            time: now(),
            answer: state.answer.clone(),
            tries: state.tries,
            score: state.tries_left,
            origin,
            hint: Some(ShortHash::of(hint)),
            mode,
            guesses: guesses.join(TURN_SEPARATOR),
            is_unfinished: state.score().is_none(),
            ..Self::default()
        }
    }

    /// The row which says that the player knows a word already, timed now.
    pub fn known(answer: &str, hint: &str, origin: Rc<Origin>) -> Self {
        Self {
            time: now(),
            answer: answer.to_owned(),
            origin,
            hint: Some(ShortHash::of(hint)),
            mode: Mode::Known,
            ..Self::default()
        }
    }

    /// Whether it was won or lost, unlike a row for `/know` or for the start of a test.
    pub fn is_played(&self) -> bool {
        !self.is_unfinished && !matches!(self.mode, Mode::Known | Mode::TestBegun(..))
    }

    /// Whether it belongs to a spelling test.
    pub fn is_of_test(&self) -> bool {
        matches!(self.test, TestId::Of(_))
    }

    /// What tells the puzzles of one list apart. In a file each is spelt in its own way, such as
    /// `Sie` and `sie`, so a hint may be edited. Only homonyms go by their hints.
    pub(super) fn puzzle(&self) -> (&str, Option<ShortHash>) {
        if self.has_homonym || self.origin.is_language() {
            return (&self.answer, self.hint);
        }
        (&self.answer, None)
    }

    pub fn wrong_words(&self) -> impl Iterator<Item = String> {
        self.turns().filter_map(|turn| match turn {
            Turn::Miss(Guess::Word(typed)) => Some(typed),
            // A wrong word of one letter reads back as a letter.
            Turn::Miss(Guess::Letter(typed)) if self.rules == Rules::Spelling => Some(typed.into()),
            _ => None,
        })
    }

    pub fn is_won(&self) -> bool {
        self.score > 0
    }

    /// Whether the word needs going over: it was lost or, in spelling, misspelt first.
    pub fn is_missed(&self) -> bool {
        self.tries_lost() > 0 && (!self.is_won() || self.rules == Rules::Spelling)
    }

    pub fn tries_lost(&self) -> u32 {
        self.tries - self.score
    }

    pub fn has_reveal(&self) -> bool {
        self.guesses
            .split(TURN_SEPARATOR)
            .any(|turn| turn == REVEAL)
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.guesses
            .split(TURN_SEPARATOR)
            .filter_map(turn_from_text)
    }

    /// Whether this round says anything about the list of that name. Spanish `gato` says
    /// nothing of Portuguese, though the hint is the same.
    pub fn may_count_for(&self, list: &str) -> bool {
        !self.origin.is_language() || self.origin.list == list
    }
}

fn turn_as_text(turn: &Turn) -> String {
    let text = |guess: &Guess| match guess {
        Guess::Letter(key) => key.to_string(),
        // Punctuation is no part of a guess, so the separator can go.
        Guess::Word(word) => abridged(word).replace(TURN_SEPARATOR, " "),
    };
    match turn {
        Turn::Hit(guess) => text(guess) + "+",
        Turn::Miss(guess) => text(guess) + "-",
        Turn::Reveal => REVEAL.to_owned(),
        Turn::Hint => "/hint".to_owned(),
        Turn::GiveUp => "/skip".to_owned(),
    }
}

fn turn_from_text(text: &str) -> Option<Turn> {
    let guess = |text: &str| match text.parse() {
        Ok(key) => Guess::Letter(key),
        Err(_) => Guess::Word(text.to_owned()),
    };
    if let Some(hit) = text.strip_suffix('+') {
        return Some(Turn::Hit(guess(hit)));
    }
    match text {
        REVEAL => Some(Turn::Reveal),
        "/hint" => Some(Turn::Hint),
        "/skip" => Some(Turn::GiveUp),
        _ => Some(Turn::Miss(guess(text.strip_suffix('-')?))),
    }
}

impl Round {
    /// The text of the `mode` column: the mode and the rules, as in `daily 2026-12-25 spell`.
    pub(super) fn way(&self) -> String {
        let mut words = vec![self.mode.to_string()];
        words.extend(name_of(self.rules).map(str::to_owned));
        words.extend(
            self.correction
                .map(|correction| correction.name().to_owned()),
        );
        if self.has_homonym {
            words.push(HOMONYM.to_owned());
        }
        if self.is_unfinished {
            // A teacher may delete the column of results.
            words.push(UNFINISHED.to_owned());
        }
        words.join(" ")
    }

    /// Reads what `way` writes. A later release may add words, and they are passed over.
    pub(super) fn set_way(&mut self, text: &str) {
        self.mode = Mode::read(text).unwrap_or_default();
        for word in split_at_byte(text, b' ').skip(1) {
            let mut rules = [Rules::Evil, Rules::Spelling].into_iter();
            let mut corrections = [Correction::Article, Correction::Accents].into_iter();
            self.rules = rules
                .find(|&it| name_of(it) == Some(word))
                .unwrap_or(self.rules);
            self.correction = corrections.find(|it| it.name() == word).or(self.correction);
            self.has_homonym |= word == HOMONYM;
            self.is_unfinished |= word == UNFINISHED;
        }
    }
}

fn name_of(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::Classic => None,
        Rules::Evil => Some("evil"),
        Rules::Spelling => Some("spell"),
    }
}
