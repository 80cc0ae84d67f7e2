//! The teacher's tables: `--by test` and `--by pupil`.

use std::collections::HashSet;

use super::records::{Record, Stats};
use crate::history::calendar::Calendar;
use crate::history::{Round, Test};
use crate::ui::table::{Cell, Table};

/// A row for each test of each record.
pub fn by_test(stats: &Stats) -> Table {
    let calendar = Calendar::local();
    let mut rows = Vec::new();
    for record in &stats.records {
        for test in &record.tests {
            let missed: Vec<String> = test.missed().map(with_mistakes).collect();
            rows.push(vec![
                Cell::of(&record.name),
                Cell::of(&calendar.practice_day_of(test.began).to_string()),
                Cell::of(&test.origin.list),
                Cell::Count(test.right()),
                Cell::Count(test.words()),
                Cell::of(&missed.join("; ")),
                Cell::of(&test.origin.category),
                Cell::Count(test.unanswered()),
                Cell::of(test.kind.name()),
                Cell::Count(test.attempt),
                test.list
                    .map_or(Cell::of(""), |list| Cell::Count(list.size as usize)),
            ]);
        }
    }
    let headers = "file,date,list,right,words,missed,category,unanswered,kind,attempt,in list";
    Table {
        headers: headers.split(',').map(String::from).collect(),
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

/// A row for each record, and a column for each test, in the order that they were first taken.
pub fn by_pupil(stats: &Stats) -> Table {
    let mut tests = Vec::from_iter(stats.records.iter().flat_map(|record| &record.tests));
    tests.sort_by_key(|test| test.began);
    let mut papers = HashSet::new();
    tests.retain(|test| papers.insert(test.paper()));

    let mut table = Table::default();
    table.add_column("pupil", &stats.records, |record| Cell::of(&record.name));
    for test in tests {
        let paper = test.paper();
        let counts = |test: &&Test| test.is_first_attempt() && test.paper() == paper;
        let mark = |record: &Record| match record.tests.iter().find(counts) {
            Some(first_attempt) => Cell::Count(first_attempt.right()),
            None => Cell::of(""),
        };
        table.add_column(&heading(test, &table.headers), &stats.records, mark);
    }
    table
}

/// "week3.txt dictation 10", with a number after it if it is among the `taken` ones.
fn heading(test: &Test, taken: &[String]) -> String {
    let (origin, size) = (&test.origin, test.words().to_string());
    let mut parts = vec![&*origin.list, &origin.category, test.kind.name(), &size];
    parts.retain(|part| !part.is_empty());
    let mut heading = parts.join(" ");
    for number in 2.. {
        if !taken.contains(&heading) {
            break;
        }
        heading = format!("{} ({number})", parts.join(" "));
    }
    heading
}
