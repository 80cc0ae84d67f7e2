//! Each puzzle's first attempt, and the spelling tests that those make up.
//!
//! The closing line of a test and every table of `stats` go by [`first_attempts`].

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use jiff::civil::Date;

use super::calendar::Calendar;
use super::mode::Mode;
use super::round::{Origin, Round, ShortHash};
use crate::text::answer_hash::{AnswerHash, AnswerMap};

/// Whether each of the `rounds` is its puzzle's first of that day: in its test, or else
/// among the games on its list. So a game never stands in for a test.
pub fn first_attempts(rounds: &[Round], calendar: &Calendar) -> Vec<bool> {
    let mut seen = HashSet::new();
    let mut firsts = Vec::new();
    for round in rounds {
        let day = calendar.practice_day_of(round.time);
        let test = round.is_of_test().then_some(&round.origin.category);
        let puzzle = puzzle_of(round);
        firsts.push(round.is_played() && seen.insert((day, &round.origin.list, test, puzzle)));
    }
    firsts
}

/// Splits `rounds` into those that count, and the retries in tests. Rows that are no
/// rounds are dropped.
pub fn without_retries(mut rounds: Vec<Round>, calendar: &Calendar) -> (Vec<Round>, Vec<Round>) {
    rounds.retain(Round::is_played);
    let mut retries = Vec::new();
    if rounds.iter().any(Round::is_of_test) {
        let mut firsts = first_attempts(&rounds, calendar).into_iter();
        let is_retry = |round: &mut Round| firsts.next() == Some(false) && round.is_of_test();
        retries = rounds.extract_if(.., is_retry).collect();
    }
    (rounds, retries)
}

/// What tells the puzzles of one list apart. In a file each is spelt in its own way, such as
/// `Sie` and `sie`, so a hint may be edited. A language also has `el papa` and `la papa`.
fn puzzle_in<'a>(
    origin: &Origin,
    answer: &'a str,
    hint: Option<ShortHash>,
) -> (&'a str, Option<ShortHash>) {
    (answer, if origin.is_language() { hint } else { None })
}

/// One player's spelling of one list and category, on one day.
#[derive(Clone, Debug, Default)]
pub struct Test {
    pub day: Date,
    pub origin: Origin,
    /// When its size was first set. `None` if it was played without one.
    pub began: Option<Timestamp>,
    size: usize,
    /// The first attempt at each puzzle, in the order given.
    pub answers: Vec<Round>,
}

impl Test {
    /// The tests among the `rounds` of one record, oldest first.
    pub fn all(rounds: &[Round], calendar: &Calendar) -> Vec<Self> {
        let rounds: Vec<Round> = rounds
            .iter()
            .filter(|it| it.is_of_test())
            .cloned()
            .collect();
        let mut tests = BTreeMap::new();
        for (round, is_first) in rounds.iter().zip(first_attempts(&rounds, calendar)) {
            let day = calendar.practice_day_of(round.time);
            let name = (day, &round.origin.list, &round.origin.category);
            let test = tests.entry(name).or_insert_with(|| Self {
                day,
                origin: round.origin.clone(),
                ..Self::default()
            });
            if let Mode::TestBegun(size) = round.mode {
                test.size = test.size.max(size);
                test.began.get_or_insert(round.time);
            } else if is_first {
                test.answers.push(round.clone());
            }
        }
        tests.into_values().collect()
    }

    /// Its size: the words that were set, or those that were answered if they are more.
    pub fn words(&self) -> usize {
        self.size.max(self.answers.len())
    }

    pub fn unanswered(&self) -> usize {
        self.words() - self.answers.len()
    }

    pub fn right(&self) -> usize {
        self.answers.len() - self.missed().count()
    }

    pub fn missed(&self) -> impl Iterator<Item = &Round> {
        self.answers.iter().filter(|round| round.is_missed())
    }

    /// A function that says whether the puzzle with an answer and a hint has been attempted.
    pub fn attempted(&self) -> impl Fn(&str, &str) -> bool {
        let puzzles: HashSet<_> = self.answers.iter().map(puzzle_of).collect();
        move |answer, hint| {
            puzzles.contains(&puzzle_in(&self.origin, answer, Some(ShortHash::of(hint))))
        }
    }
}

fn puzzle_of(round: &Round) -> (&str, Option<ShortHash>) {
    puzzle_in(&round.origin, &round.answer, round.hint)
}

/// Numbers the puzzles that rounds of any lists and players are on.
#[derive(Default)]
pub struct PuzzleNumbers<'a> {
    /// For each answer, its puzzles: a number, and the first round on it.
    known: AnswerMap<Vec<(usize, &'a Round)>>,
    count: usize,
}

impl<'a> PuzzleNumbers<'a> {
    /// From 0. As in practice, two rounds with one answer are on one puzzle if they have the
    /// same hint, or are the same puzzle of a list of the same name.
    pub fn number_of(&mut self, round: &'a Round) -> usize {
        let is_same = |other: &Round| {
            let is_same_hint =
                round.hint.is_none() || other.hint.is_none() || round.hint == other.hint;
            let is_same_entry =
                round.origin.list == other.origin.list && puzzle_of(round) == puzzle_of(other);
            is_same_entry
                || (is_same_hint
                    && round.may_count_for(&other.origin.list)
                    && other.may_count_for(&round.origin.list))
        };
        let puzzles = self.known.entry(AnswerHash::of(&round.answer)).or_default();
        if let Some(&(number, _)) = puzzles.iter().find(|(_, other)| is_same(other)) {
            return number;
        }
        puzzles.push((self.count, round));
        self.count += 1;
        self.count - 1
    }
}
