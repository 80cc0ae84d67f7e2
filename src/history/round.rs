//! One finished round: what was played, in which way, and how it went.

use jiff::Timestamp;
use jiff::civil::Date;

use super::times::now;
use crate::game::answer::abridged;
use crate::game::guess::Guess;
use crate::game::{Game, Rules, Turn};
use crate::text::answer_hash::AnswerHash;

/// Stands between the guesses of a round.
const TURN_SEPARATOR: &str = "|";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// When it ended, or for a daily word when it began.
    pub time: Timestamp,
    pub answer: String,
    pub tries: u32,
    pub score: u32,
    /// The name of a built-in list or of a file. Empty if there was none, or it is not known.
    pub list: String,
    /// `None` before version 3 of the file.
    pub hint: Option<HintHash>,
    pub mode: Mode,
    pub rules: Rules,
    /// Whether it was won with the wrong article.
    pub was_corrected: bool,
    /// As `e+|z-|/hint|otter+`. It stays text until `turns` is called, as few readers need it.
    pub guesses: String,
}

/// Enough of a hint to tell two cards with the same answer apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintHash(u32);

impl HintHash {
    const DIGITS: usize = 8;

    pub fn of(hint: &str) -> Self {
        Self(AnswerHash::of(hint).0 as u32)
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

/// A way to play, and so why a word came up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    /// Every round has the answer that a flag gives.
    Secret,
    TwoPlayers,
    Challenge,
    Teams,
    /// It holds the number of the word in its run, from 1.
    Survival(usize),
    Daily(Date),
    /// Each word of the list once.
    WholeList,
    Review,
    Practice,
    /// In practice, straight after the word was shown.
    JustShown,
    /// In practice, the player said that they know the word. It is neither won nor lost.
    Known,
}

impl Mode {
    pub fn deals_from_list(self) -> bool {
        !matches!(self, Self::Secret | Self::TwoPlayers | Self::Challenge)
    }
}

/// The names in the file. Those with a date or a number are not here.
const MODES: [(Mode, &str); 10] = [
    (Mode::Classic, "classic"),
    (Mode::Secret, "secret"),
    (Mode::TwoPlayers, "two-players"),
    (Mode::Challenge, "challenge"),
    (Mode::Teams, "teams"),
    (Mode::WholeList, "whole-list"),
    (Mode::Review, "review"),
    (Mode::Practice, "practice"),
    (Mode::JustShown, "practice-shown"),
    (Mode::Known, "known"),
];
const CORRECTED: &str = "corrected";
const RULES: [(Rules, &str); 2] = [(Rules::Evil, "evil"), (Rules::Spelling, "spell")];

impl Round {
    /// The round that a finished game was, timed now.
    pub fn of(game: &Game, hint: &str, list: &str, mode: Mode) -> Option<Self> {
        let guesses: Vec<String> = game.turns().iter().map(turn_as_text).collect();
        Some(Self {
            time: now(),
            answer: game.answer().to_owned(),
            tries: game.remaining_tries() + game.tries_lost(),
            score: game.score()?,
            list: list.to_owned(),
            hint: Some(HintHash::of(hint)),
            mode,
            rules: game.rules(),
            was_corrected: false,
            guesses: guesses.join(TURN_SEPARATOR),
        })
    }

    /// The mark that a word needs no practice, timed now.
    pub fn known(answer: &str, hint: &str, list: &str) -> Self {
        Self {
            time: now(),
            answer: answer.to_owned(),
            list: list.to_owned(),
            hint: Some(HintHash::of(hint)),
            mode: Mode::Known,
            ..Self::default()
        }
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

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.guesses
            .split(TURN_SEPARATOR)
            .filter_map(turn_from_text)
    }

    /// Whether it can tell us anything of the list of that name. Spanish `gato` says
    /// nothing of Portuguese, though the hint is the same.
    pub fn may_count_for(&self, list: &str) -> bool {
        !is_language_code(&self.list) || self.list == list
    }
}

/// Only a built-in language has such a name in the record.
fn is_language_code(name: &str) -> bool {
    name.len() == 2 && name.bytes().all(|byte| byte.is_ascii_lowercase())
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
        Turn::Reveal => "/reveal".to_owned(),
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
        "/reveal" => Some(Turn::Reveal),
        "/hint" => Some(Turn::Hint),
        "/skip" => Some(Turn::GiveUp),
        _ => Some(Turn::Miss(guess(text.strip_suffix('-')?))),
    }
}

impl Round {
    /// Its mode and its rules, as in `daily 2026-12-25 spell`.
    pub(super) fn way(&self) -> String {
        let mut words = Vec::new();
        match self.mode {
            Mode::Daily(date) => words.push(format!("daily {date}")),
            Mode::Survival(number) => words.push(format!("survival {number}")),
            mode => words.extend(name_in(&MODES, mode)),
        }
        words.extend(name_in(&RULES, self.rules));
        if self.was_corrected {
            words.push(CORRECTED.to_owned());
        }
        words.join(" ")
    }

    /// Reads what `way` writes. A later release may add words, and they are passed over.
    pub(super) fn set_way(&mut self, text: &str) {
        for word in text.split(' ') {
            if let Some(mode) = named_in(&MODES, word) {
                self.mode = mode;
            } else if let Some(rules) = named_in(&RULES, word) {
                self.rules = rules;
            } else if word == CORRECTED {
                self.was_corrected = true;
            } else if let Ok(number) = word.parse()
                && text.starts_with("survival")
            {
                self.mode = Mode::Survival(number);
            } else if let Ok(date) = word.parse() {
                self.mode = Mode::Daily(date);
            }
        }
    }
}

fn name_in<T: PartialEq>(names: &[(T, &str)], value: T) -> Option<String> {
    let (_, name) = names.iter().find(|(known, _)| *known == value)?;
    Some((*name).to_owned())
}

fn named_in<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    let &(value, _) = names.iter().find(|(_, known)| *known == name)?;
    Some(value)
}
