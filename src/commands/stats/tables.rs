//! The tables of `--by`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::slice;

use super::records::{Record, Stats};
use crate::history::calendar::Calendar;
use crate::history::{Round, Totals};
use crate::text::answer_hash::{AnswerHash, AnswerMap};
use crate::text::clean;
use crate::ui::table::{Cell, Table};

/// A word's or a file's figures.
#[derive(Default)]
struct Row {
    name: String,
    totals: Totals,
    /// The rounds that were a word's first of a day, and those that lost no try.
    first_rounds: usize,
    right_first_time: usize,
    not_played: Option<usize>,
}

impl Row {
    fn add(&mut self, round: &Round, is_first: bool) {
        self.totals.add(round);
        self.first_rounds += usize::from(is_first);
        self.right_first_time += usize::from(is_first && round.tries_lost() == 0);
    }

    fn share_right(&self) -> Option<f64> {
        (self.first_rounds > 0).then(|| self.right_first_time as f64 / self.first_rounds as f64)
    }

    fn mean_tries_lost(&self) -> Option<f64> {
        self.totals.per_round(self.totals.tries_lost)
    }

    fn cells(self) -> Vec<Cell<'static>> {
        let mut cells = vec![
            Cell::Text(self.name.clone().into()),
            Cell::Count(self.totals.rounds),
            Cell::Count(self.totals.losses()),
            Cell::Mean(self.mean_tries_lost()),
        ];
        cells.extend(self.not_played.map(Cell::Count));
        cells.push(Cell::Share(self.share_right()));
        cells
    }
}

/// The least often right come first, and those with no rounds last.
fn ranked(subject: &'static str, mut rows: Vec<Row>) -> Table {
    rows.sort_by(|a, b| {
        let share = |row: &Row| row.share_right().unwrap_or(f64::INFINITY);
        let lost = |row: &Row| row.mean_tries_lost().unwrap_or(0.0);
        share(a)
            .total_cmp(&share(b))
            .then(lost(b).total_cmp(&lost(a)))
            .then(a.name.cmp(&b.name))
    });
    let mut headers = vec![subject, "rounds", "losses", "mean tries lost"];
    if rows.iter().any(|row| row.not_played.is_some()) {
        headers.push("not played");
    }
    headers.push("right first time");
    Table {
        headers,
        rows: rows.into_iter().map(Row::cells).collect(),
    }
}

pub fn by_word(stats: &Stats) -> Table {
    let named = |answer: &str| Row {
        name: answer.to_owned(),
        ..Row::default()
    };
    let mut words: AnswerMap<Row> = AnswerMap::default();
    for (round, is_first) in stats.records.iter().flat_map(Record::rounds_with_firsts) {
        let entry = words.entry(AnswerHash::of(&round.answer));
        entry
            .or_insert_with(|| named(&round.answer))
            .add(round, is_first);
    }
    let not_played = stats.not_played(&stats.records).unwrap_or_default();
    ranked(
        "answer",
        words
            .into_values()
            .chain(not_played.into_iter().map(named))
            .collect(),
    )
}

pub fn by_file(stats: &Stats) -> Table {
    let mut rows = Vec::new();
    for record in &stats.records {
        let not_played = stats.not_played(slice::from_ref(record));
        let mut row = Row {
            name: name_of(record),
            not_played: not_played.map(|words| words.len()),
            ..Row::default()
        };
        for (round, is_first) in record.rounds_with_firsts() {
            row.add(round, is_first);
        }
        rows.push(row);
    }
    ranked("file", rows)
}

fn name_of(record: &Record) -> String {
    clean(&record.path.to_string_lossy()).into_owned()
}

/// The gradebook: a row for each record, day and list.
pub fn by_test(stats: &Stats) -> Table {
    let calendar = Calendar::local();
    let mut rows = Vec::new();
    for record in &stats.records {
        let mut tests: BTreeMap<_, Vec<&Round>> = BTreeMap::new();
        for (round, _) in record
            .rounds_with_firsts()
            .filter(|&(_, is_first)| is_first)
        {
            let day = calendar.practice_day_of(round.time);
            tests.entry((day, &round.list)).or_default().push(round);
        }
        for ((day, list), rounds) in tests {
            let missed = rounds.iter().filter(|round| round.tries_lost() > 0);
            let missed: Vec<String> = missed.map(|round| with_mistakes(round)).collect();
            rows.push(vec![
                Cell::Text(name_of(record).into()),
                Cell::Text(day.to_string().into()),
                Cell::Text(list.clone().into()),
                Cell::Count(rounds.len() - missed.len()),
                Cell::Count(rounds.len()),
                Cell::Text(missed.join("; ").into()),
            ]);
        }
    }
    Table {
        headers: vec!["file", "date", "list", "right", "words", "missed"],
        rows,
    }
}

/// `separate (seperate, separete)`.
fn with_mistakes(round: &Round) -> String {
    let typed: Vec<String> = round.wrong_words().collect();
    if typed.is_empty() {
        round.answer.clone()
    } else {
        format!("{} ({})", round.answer, typed.join(", "))
    }
}

/// The wrong words that were typed for each answer, commonest first. Words that
/// differ only in case are one, in the spelling that came first.
pub fn by_mistake(stats: &Stats) -> Table {
    let mut mistakes = HashMap::new();
    let retries = stats.records.iter().flat_map(|record| &record.retries);
    for round in stats.rounds().chain(retries) {
        for typed in round.wrong_words() {
            let key = (AnswerHash::of(&round.answer), AnswerHash::of(&typed));
            let new = (Reverse(0), round.answer.clone(), typed);
            let (Reverse(count), ..) = mistakes.entry(key).or_insert(new);
            *count += 1;
        }
    }
    let mut mistakes: Vec<_> = mistakes.into_values().collect();
    mistakes.sort_unstable();
    let row = |(Reverse(count), answer, typed): (_, String, String)| {
        vec![
            Cell::Text(answer.into()),
            Cell::Text(typed.into()),
            Cell::Count(count),
        ]
    };
    Table {
        headers: vec!["answer", "wrong word", "count"],
        rows: mistakes.into_iter().map(row).collect(),
    }
}
