//! The tables of `--by`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::slice;

use serde_json::{Value, json};

use super::totals::{Stats, by_answer};
use crate::game::Turn;
use crate::game::guess::Guess;
use crate::history::Totals;
use crate::text::answer_hash::AnswerHash;
use crate::text::clean;
use crate::ui::table::Table;

/// Hardest first, and then the words of the list that nobody has played.
pub fn by_word(stats: &Stats) -> Table {
    let mut words = by_answer(stats.rounds());
    let hardness = |totals: &Totals| totals.per_round(totals.tries_lost).unwrap_or(0.0);
    words.sort_by(|(a_name, a), (b_name, b)| {
        (hardness(b).total_cmp(&hardness(a)))
            .then(b.losses().cmp(&a.losses()))
            .then(a_name.cmp(b_name))
    });
    for answer in stats.not_played(&stats.records).unwrap_or_default() {
        words.push((answer, Totals::default()));
    }
    let rows = words
        .into_iter()
        .map(|(answer, totals)| row(answer, totals));
    Table {
        headers: vec!["answer", "rounds", "losses", "mean tries lost"],
        rows: rows.collect(),
    }
}

pub fn by_file(stats: &Stats) -> Table {
    let mut headers = vec!["file", "rounds", "losses", "mean tries lost"];
    if stats.words.is_some() {
        headers.push("not played");
    }
    let mut rows = Vec::new();
    for record in &stats.records {
        let mut row = row(
            &clean(&record.path.to_string_lossy()),
            Totals::of(&record.rounds),
        );
        if let Some(answers) = stats.not_played(slice::from_ref(record)) {
            row.push(json!(answers.len()));
        }
        rows.push(row);
    }
    Table { headers, rows }
}

fn row(name: &str, totals: Totals) -> Vec<Value> {
    let mean = totals.per_round(totals.tries_lost);
    vec![
        json!(name),
        json!(totals.rounds),
        json!(totals.losses()),
        json!(mean),
    ]
}

/// The wrong words that were typed for each answer, commonest first. Words that
/// differ only in case are one, in the spelling that came first.
pub fn by_mistake(stats: &Stats) -> Table {
    let mut mistakes = HashMap::new();
    for round in stats.rounds() {
        for turn in round.turns() {
            if let Turn::Miss(Guess::Word(typed)) = turn {
                let key = (AnswerHash::of(&round.answer), AnswerHash::of(&typed));
                let (Reverse(count), ..) =
                    mistakes
                        .entry(key)
                        .or_insert((Reverse(0), &round.answer, typed));
                *count += 1;
            }
        }
    }
    let mut mistakes: Vec<_> = mistakes.into_values().collect();
    mistakes.sort_unstable();
    let row = |(Reverse(count), answer, typed)| vec![json!(answer), json!(typed), json!(count)];
    Table {
        headers: vec!["answer", "wrong word", "count"],
        rows: mistakes.into_iter().map(row).collect(),
    }
}
