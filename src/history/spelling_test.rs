//! A spelling test: the rows of the record that carry one id.

use std::collections::HashMap;
use std::process;
use std::rc::Rc;

use jiff::{SignedDuration, Timestamp};

use super::calendar::Calendar;
use super::contents::{DATED_IN_THE_FUTURE, History};
use super::mode::{Mode, Rules, TestKind};
use super::round::{Origin, Round, ShortHash, TestId, TestList};
use super::times::now;

/// How long an unfinished test waits to be taken up again.
const WAITS_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone, Debug, Default)]
pub struct Test {
    pub id: TestId,
    pub kind: TestKind,
    pub began: Timestamp,
    pub origin: Rc<Origin>,
    /// How many words were set. It is 0 if the test is as long as the player makes it.
    pub size: usize,
    /// `None` before version 5, and where a person sets the words.
    pub list: Option<TestList>,
    /// Counts a record's tests of one [`Paper`], from 1. One with no answer uses up no number.
    pub attempt: usize,
    /// The answer that counts for each puzzle, in the order given.
    pub answers: Vec<Round>,
    places: HashMap<(String, Option<ShortHash>), usize>,
}

/// What tests have in common if they are of the same kind and on the same words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Paper(TestKind, usize, TestId);

impl Test {
    /// The row that begins a new test now.
    pub fn first_row(
        kind: TestKind,
        size: usize,
        origin: Rc<Origin>,
        list: Option<TestList>,
    ) -> Round {
        let time = now();
        Round {
            time,
            origin,
            mode: Mode::TestBegun(size, kind),
            rules: Rules::Spelling,
            test: TestId::Of(ShortHash::of(&format!("{time} {}", process::id()))),
            test_list: list,
            ..Round::default()
        }
    }

    /// A test with no answers yet, to which this `row` belongs.
    pub fn around(row: &Round) -> Self {
        Self {
            id: row.test,
            began: row.time,
            origin: row.origin.clone(),
            ..Self::default()
        }
    }

    /// The tests of a record that have any words, oldest first.
    pub fn all(history: &History) -> Vec<Self> {
        let rows = history.unfinished.iter().chain(&history.rounds);
        let mut rows: Vec<&Round> = rows.filter(|row| row.is_of_test()).collect();
        // A clock that is ahead must not make a retake the first attempt.
        rows.sort_by_key(|row| (row.time == DATED_IN_THE_FUTURE, row.time));
        let (mut tests, mut places) = (Vec::new(), HashMap::new());
        for row in rows {
            let place = *places.entry(row.test).or_insert_with(|| {
                tests.push(Self::around(row));
                tests.len() - 1
            });
            tests[place].add(row);
        }
        tests.retain(|test| test.words() > 0);
        let mut attempts = HashMap::new();
        for test in &mut tests {
            let taken = attempts.entry(test.paper()).or_insert(0);
            test.attempt = *taken + 1;
            *taken += usize::from(test.was_taken());
        }
        tests
    }

    /// Takes in the next of its rows. A finished answer stands, so a retry changes no mark.
    pub fn add(&mut self, row: &Round) {
        if let Mode::TestBegun(size, kind) = row.mode {
            (self.size, self.kind, self.list) = (self.size.max(size), kind, row.test_list);
            return;
        }
        // A paused daily word has no answer, and `/know` gives none.
        if row.answer.is_empty() || row.mode == Mode::Known {
            return;
        }
        if row.mode == Mode::Dictation {
            self.kind = TestKind::Dictation;
        }
        let (answer, hint) = row.puzzle();
        let next = self.answers.len();
        let place = *self.places.entry((answer.to_owned(), hint)).or_insert(next);
        let Some(earlier) = self.answers.get_mut(place) else {
            return self.answers.push(row.clone());
        };
        // A sheet may be changed until it is handed in. A round can only go on.
        let follows = row.mode == Mode::Dictation || row.guesses.starts_with(&earlier.guesses);
        if earlier.is_unfinished && follows {
            earlier.clone_from(row);
        }
    }

    /// What has been given so far for the puzzle with this `answer` and `hint`.
    pub fn answer_to(&self, answer: &str, hint: &str) -> Option<&Round> {
        let place_by = |hint| self.places.get(&(answer.to_owned(), hint));
        let place = place_by(Some(ShortHash::of(hint))).or(place_by(None))?;
        self.answers.get(*place)
    }

    pub fn paper(&self) -> Paper {
        let words = match self.list {
            None => self.id,
            Some(list) if self.size > 0 || self.words() == list.size as usize => {
                TestId::Of(list.fingerprint)
            }
            Some(_) => TestId::Of(ShortHash::of_all(self.answers.iter().map(|it| &*it.answer))),
        };
        Paper(self.kind, self.words(), words)
    }

    /// Whether this is the test whose mark counts for its [`Paper`].
    pub fn is_first_attempt(&self) -> bool {
        self.attempt == 1 && self.was_taken()
    }

    /// A test that was only opened, as for a pupil who is away, is an absence and no mark
    /// of 0. Those from before version 5 have no list, and keep the marks that they had.
    fn was_taken(&self) -> bool {
        !self.answers.is_empty() || self.list.is_none()
    }

    /// Whether starting again may go on with it.
    pub fn is_waiting(&self) -> bool {
        self.words_to_ask() > 0 && now().duration_since(self.began) <= WAITS_FOR
    }

    /// How many of the words that were set have no finished answer.
    pub fn words_to_ask(&self) -> usize {
        self.size.saturating_sub(self.finished().count())
    }

    pub fn finished(&self) -> impl Iterator<Item = &Round> {
        self.answers.iter().filter(|round| !round.is_unfinished)
    }

    /// The words that were set, or those that were answered if they are more.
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
}

/// Gives an id to the spelling of versions 1 to 4, in which a test was all that a record had
/// on one list and category on one day. Those tests keep the marks that they had.
pub(super) fn name_old_tests(rounds: &mut [Round]) {
    let is_old =
        |round: &&mut Round| round.rules == Rules::Spelling && round.test == TestId::Unsaid;
    let mut calendar = None;
    for round in rounds.iter_mut().filter(is_old) {
        let calendar = calendar.get_or_insert_with(Calendar::local);
        let day = calendar.practice_day_of(round.time);
        let Origin { list, category, .. } = &*round.origin;
        let name = format!("{day}\t{list}\t{category}");
        round.test = TestId::Of(ShortHash::of_all([&*name]));
    }
}
