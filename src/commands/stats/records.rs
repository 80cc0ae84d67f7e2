//! The rounds that are reported on.

use std::collections::{BTreeSet, HashSet};

use jiff::civil::Date;

use crate::history::attempts::without_retries;
use crate::history::calendar::Calendar;
use crate::history::schedule::Schedule;
use crate::history::{Climb, History, Level, Origin, Round, Test, best_run};
use crate::text::clean;
use crate::words::{Id, Words};

pub struct Stats {
    pub records: Vec<Record>,
    /// The list that the rounds were kept to, if any.
    pub words: Option<Words>,
}

/// What one file says.
pub struct Record {
    /// Its path, as clean text.
    pub name: String,
    /// The games, and the first answers in tests, oldest first.
    pub rounds: Vec<Round>,
    /// The later answers in tests. They teach, and change no mark.
    pub retries: Vec<Round>,
    pub tests: Vec<Test>,
    /// The answers of each test that was a first attempt.
    pub marked: Vec<Round>,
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
        let mut tests = Test::all(&history);
        let History {
            path, mut rounds, ..
        } = history;
        let calendar = Calendar::local();
        let best_run = best_run(&rounds, |first| {
            words.is_none_or(|it| it.origin == *first.origin)
        });
        let has_climbed = rounds.iter().any(|round| round.level.is_some());
        let level = has_climbed.then(|| Climb::of(&rounds).level);
        let firsts = tests.iter().filter(|test| test.is_first_attempt());
        let mut marked = Vec::from_iter(firsts.flat_map(|test| test.answers.clone()));
        let mut schedule = Schedule::default();
        if let Some(words) = words {
            keep_tests_on(words, &mut tests);
            let puzzles = words.puzzles_of(&rounds);
            schedule = calendar.schedule(&rounds, &puzzles);
            keep_played(&mut rounds, puzzles);
            let puzzles = words.puzzles_of(&marked);
            keep_played(&mut marked, puzzles);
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
            name: clean(&path.to_string_lossy()).into_owned(),
            rounds,
            retries,
            tests,
            marked,
            schedule,
            days_practised,
            has_practised,
            best_run,
            level,
        }
    }
}

/// Drops each of the `rounds` that has no puzzle in play among the `puzzles`.
fn keep_played(rounds: &mut Vec<Round>, puzzles: Vec<Option<Id>>) {
    let mut puzzles = puzzles.into_iter();
    rounds.retain(|_| puzzles.next().flatten().is_some());
}

/// All the answers are looked up together, as each look-up passes over the whole list.
fn keep_tests_on(words: &Words, tests: &mut Vec<Test>) {
    let answers = Vec::from_iter(tests.iter().flat_map(|test| test.answers.clone()));
    let mut puzzles = words.puzzles_of(&answers).into_iter();
    tests.retain(|test| {
        let own = Vec::from_iter(puzzles.by_ref().take(test.answers.len()));
        is_on(test, &words.origin, &own)
    });
}

/// Whether a test was on the `wanted` list, given the `puzzles` that its answers have there.
/// Under the list's name most answers must have one, as a list may be mended, but each week's
/// may have that name. Under another name all must.
fn is_on(test: &Test, wanted: &Origin, puzzles: &[Option<Id>]) -> bool {
    let is_in_category = wanted.category.is_empty() || test.origin.category == wanted.category;
    let strangers = puzzles.iter().filter(|id| id.is_none()).count();
    if test.origin.list == wanted.list && is_in_category {
        return strangers == 0 || 2 * strangers < puzzles.len();
    }
    strangers == 0 && !puzzles.is_empty()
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
