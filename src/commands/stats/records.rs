//! The rounds that are reported on.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use jiff::civil::Date;

use crate::history::attempts::{Test, without_retries};
use crate::history::calendar::Calendar;
use crate::history::schedule::Schedule;
use crate::history::{Climb, History, Level, Round, best_run};
use crate::words::{Id, Words};

pub struct Stats {
    pub records: Vec<Record>,
    /// The list that the rounds were kept to, if any.
    pub words: Option<Words>,
}

/// What one file says.
pub struct Record {
    pub path: PathBuf,
    /// The games, and the first attempts of tests, oldest first.
    pub rounds: Vec<Round>,
    /// The later attempts of tests. They teach, and change no mark.
    pub retries: Vec<Round>,
    pub tests: Vec<Test>,
    /// Empty if there is no list.
    pub schedule: Schedule,
    /// The days with a round on the list or, if there is none, a round of practice.
    pub days_practised: BTreeSet<Date>,
    /// Whether any of the rounds was one of `--practice`.
    pub has_practised: bool,
    /// The longest run of survival: on exactly these words, if there is a list.
    pub best_run: usize,
    /// `None` until a classic game with levels has been played.
    pub level: Option<Level>,
}

impl Record {
    /// Keeps to the rounds that count for the `words`, if there are any.
    pub fn new(history: History, words: Option<&Words>) -> Self {
        let History {
            path, mut rounds, ..
        } = history;
        let calendar = Calendar::local();
        let mut tests = Test::all(&rounds, &calendar);
        let best_run = best_run(&rounds, |first| {
            words.is_none_or(|it| it.origin == first.origin)
        });
        let has_climbed = rounds.iter().any(|round| round.level.is_some());
        let level = has_climbed.then(|| Climb::of(&rounds).level);
        let mut schedule = Schedule::default();
        if let Some(words) = words {
            tests.retain(|test| is_on(test, words));
            let puzzles = words.puzzles_of(&rounds);
            schedule = calendar.schedule(&rounds, &puzzles);
            let counted = rounds
                .into_iter()
                .zip(puzzles)
                .filter(|(_, puzzle)| puzzle.is_some());
            rounds = counted.map(|(round, _)| round).collect();
        }
        let is_practice = |round: &Round| round.mode.is_practice();
        let has_practised = rounds.iter().any(is_practice);
        let days = rounds
            .iter()
            .filter(|round| words.is_some() || is_practice(round))
            .map(|round| calendar.practice_day_of(round.time));
        let days_practised = days.collect();

        let (rounds, retries) = without_retries(rounds, &calendar);
        Self {
            path,
            rounds,
            retries,
            tests,
            schedule,
            days_practised,
            has_practised,
            best_run,
            level,
        }
    }
}

/// Whether a test was on these `words`, by their name or, after a rename, by its puzzles.
fn is_on(test: &Test, words: &Words) -> bool {
    let wanted = &words.origin;
    let is_in_category = wanted.category.is_empty() || test.origin.category == wanted.category;
    let has_the_puzzles =
        || !test.answers.is_empty() && !words.puzzles_of(&test.answers).contains(&None);
    (test.origin.list == wanted.list && is_in_category) || has_the_puzzles()
}

impl Stats {
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.records.iter().flat_map(|record| &record.rounds)
    }

    /// The answers of the list that are in none of the `records`. `None` if there is no list.
    pub fn not_played(&self, records: &[Record]) -> Option<Vec<&str>> {
        let Words { list, ids, .. } = self.words.as_ref()?;
        let puzzles = records.iter().flat_map(|record| record.schedule.cards());
        let played: HashSet<Id> = puzzles.map(|(id, _)| id).collect();
        let others = ids.iter().filter(|id| !played.contains(id));
        Some(others.map(|&id| list.answer(id)).collect())
    }
}
