//! The tables of `--by word`, `--by file` and `--by mistake`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::slice;

use super::records::{Record, Stats};
use crate::history::attempts::{PuzzleNumbers, first_attempts};
use crate::history::calendar::Calendar;
use crate::history::{Round, Totals};
use crate::text::answer_hash::AnswerHash;
use crate::ui::table::{Cell, Table};

/// A word's or a file's figures. Games and tests are kept apart.
#[derive(Default)]
struct Figures {
    name: String,
    games: Totals,
    /// The games that were their word's first of a day.
    first_games: RightCount,
    tests: RightCount,
    not_played: Option<usize>,
}

/// How many words were asked, and how many of those lost no try.
#[derive(Clone, Copy, Default)]
struct RightCount {
    right: usize,
    asked: usize,
}

impl RightCount {
    fn add(&mut self, round: &Round) {
        self.asked += 1;
        self.right += usize::from(round.tries_lost() == 0);
    }

    fn share(self) -> Option<f64> {
        (self.asked > 0).then(|| self.right as f64 / self.asked as f64)
    }
}

impl Figures {
    fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    fn add_game(&mut self, round: &Round, is_first: bool) {
        self.games.add(round);
        if is_first {
            self.first_games.add(round);
        }
    }

    fn mean_tries_lost(&self) -> Option<f64> {
        self.games.per_round(self.games.tries_lost)
    }
}

/// The least often right come first, and those with no rounds last. If there are tests,
/// they alone give that share. Columns for which there is nothing to count are left out.
fn ranked(subject: &'static str, mut rows: Vec<Figures>) -> Table {
    let has_tests = rows.iter().any(|row| row.tests.asked > 0);
    let share = |row: &Figures| {
        if has_tests {
            row.tests
        } else {
            row.first_games
        }
        .share()
    };
    rows.sort_by(|a, b| {
        let [a_share, b_share] = [a, b].map(|row| share(row).unwrap_or(f64::INFINITY));
        let [a_lost, b_lost] = [a, b].map(|row| row.mean_tries_lost().unwrap_or(0.0));
        a_share
            .total_cmp(&b_share)
            .then(b_lost.total_cmp(&a_lost))
            .then(a.name.cmp(&b.name))
    });

    let mut table = Table::default();
    table.add_column(subject, &rows, |row| Cell::of(&row.name));
    if !has_tests || rows.iter().any(|row| row.games.rounds > 0) {
        table.add_column("rounds", &rows, |row| Cell::Count(row.games.rounds));
        table.add_column("losses", &rows, |row| Cell::Count(row.games.losses()));
        table.add_column("mean tries lost", &rows, |row| {
            Cell::Mean(row.mean_tries_lost())
        });
    }
    if rows.iter().any(|row| row.not_played.is_some()) {
        table.add_column("not played", &rows, |row| {
            Cell::Count(row.not_played.unwrap_or(0))
        });
    }
    if has_tests {
        table.add_column("right", &rows, |row| Cell::Count(row.tests.right));
        table.add_column("asked", &rows, |row| Cell::Count(row.tests.asked));
    }
    table.add_column("right first time", &rows, |row| Cell::Share(share(row)));
    table
}

/// The rounds that are of no test, and whether each was its word's first of a day.
fn games(record: &Record) -> impl Iterator<Item = (&Round, bool)> {
    let firsts = first_attempts(&record.rounds, &Calendar::local());
    let rounds = record.rounds.iter().zip(firsts);
    rounds.filter(|(round, _)| !round.is_of_test())
}

pub fn by_word(stats: &Stats) -> Table {
    let mut puzzles = PuzzleNumbers::default();
    let mut rows = BTreeMap::new();
    for record in &stats.records {
        let answers = record.marked.iter().map(|round| (round, true));
        for (round, is_first) in games(record).chain(answers) {
            let entry = rows.entry(puzzles.number_of(round));
            let row = entry.or_insert_with(|| Figures::named(&round.answer));
            if round.is_of_test() {
                row.tests.add(round);
            } else {
                row.add_game(round, is_first);
            }
        }
    }
    let not_played = stats.not_played(&stats.records).unwrap_or_default();
    let others = not_played.into_iter().map(Figures::named);
    ranked("answer", rows.into_values().chain(others).collect())
}

pub fn by_file(stats: &Stats) -> Table {
    let mut rows = Vec::new();
    for record in &stats.records {
        let mut row = Figures::named(&record.name);
        row.not_played = stats
            .not_played(slice::from_ref(record))
            .map(|words| words.len());
        for (round, is_first) in games(record) {
            row.add_game(round, is_first);
        }
        for test in record.tests.iter().filter(|test| test.is_first_attempt()) {
            row.tests.right += test.right();
            row.tests.asked += test.words();
        }
        rows.push(row);
    }
    ranked("file", rows)
}

/// The wrong words that were typed for each answer, commonest first. Words that
/// differ only in case are one, in the spelling that came first.
pub fn by_mistake(stats: &Stats) -> Table {
    let mut puzzles = PuzzleNumbers::default();
    let mut mistakes = HashMap::new();
    let retries = stats.records.iter().flat_map(|record| &record.retries);
    let marked = stats.records.iter().flat_map(|record| &record.marked);
    let unfinished = marked.filter(|round| round.is_unfinished);
    for round in stats.rounds().chain(retries).chain(unfinished) {
        for typed in round.wrong_words() {
            let key = (puzzles.number_of(round), AnswerHash::of(&typed));
            let new = (Reverse(0), round.answer.clone(), typed);
            let (Reverse(count), ..) = mistakes.entry(key).or_insert(new);
            *count += 1;
        }
    }
    let mut mistakes: Vec<_> = mistakes.into_values().collect();
    mistakes.sort_unstable();
    let row = |(Reverse(count), answer, typed): (_, String, String)| {
        vec![Cell::of(&answer), Cell::of(&typed), Cell::Count(count)]
    };
    Table {
        headers: ["answer", "wrong word", "count"].map(String::from).into(),
        rows: mistakes.into_iter().map(row).collect(),
    }
}
