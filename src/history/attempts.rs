//! Telling a puzzle's first attempt from its retries.

use std::collections::HashSet;

use super::calendar::Calendar;
use super::round::Round;
use crate::text::answer_hash::{AnswerHash, AnswerMap};

/// Whether each of the `rounds` is its puzzle's first: in its test, or else among that
/// day's games on its list.
pub fn first_attempts(rounds: &[Round], calendar: &Calendar) -> Vec<bool> {
    let (mut in_tests, mut in_games) = (HashSet::new(), HashSet::new());
    let is_first = |round| {
        if Round::is_of_test(round) {
            return in_tests.insert((round.test, round.puzzle()));
        }
        let day = calendar.practice_day_of(round.time);
        in_games.insert((day, &round.origin.list, round.puzzle()))
    };
    rounds.iter().map(is_first).collect()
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
                round.origin.list == other.origin.list && round.puzzle() == other.puzzle();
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
