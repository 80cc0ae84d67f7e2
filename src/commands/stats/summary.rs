//! The summary. Scripts may rely on its `Played:` and `Won:` lines.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::json;

use super::totals::{Record, Stats, by_answer};
use crate::history::calendar::Calendar;
use crate::history::schedule::REST_DAYS;
use crate::history::{Mode, Totals};
use crate::ui::line::Line;
use crate::ui::message::{Message, Value};
use crate::ui::table::json_object;
use crate::ui::view::View;
use crate::ui::{Presentation, Renderer};

const MAX_BAR_COLUMNS: u64 = 24;
const MAX_MISSED_NAMED: usize = 5;
const MAX_NOT_PLAYED_NAMED: usize = 20;

/// What is `None` needs a single record, or a list.
struct Summary<'a> {
    totals: Totals,
    current_streak: Option<usize>,
    best_streak: usize,
    daily_streak: Option<usize>,
    scores: Chart,
    /// Answers, and how often each was missed.
    most_missed: Vec<(&'a str, usize)>,
    boxes: Option<Chart>,
    not_played: Option<Vec<&'a str>>,
}

pub fn print(stats: &Stats, presentation: Presentation, output: &mut dyn Write) -> io::Result<()> {
    let summary = Summary::of(stats);
    if presentation.renderer == Renderer::Json {
        return writeln!(output, "{}", summary.json());
    }
    let view = View {
        presentation,
        ..View::default()
    };
    presentation.print(output, &summary.lines(&view))
}

impl<'a> Summary<'a> {
    fn of(stats: &'a Stats) -> Self {
        let only = match &stats.records[..] {
            [record] => Some(record),
            _ => None,
        };
        Self {
            totals: Totals::of(stats.rounds()),
            current_streak: only.and_then(|record| streaks(record).last()),
            // A streak never runs from one file into the next.
            best_streak: stats.records.iter().flat_map(streaks).max().unwrap_or(0),
            daily_streak: only.map(daily_streak),
            scores: scores(stats),
            most_missed: most_missed(stats),
            boxes: stats
                .words
                .as_ref()
                .zip(only)
                .map(|(_, record)| boxes(record)),
            not_played: stats.not_played(&stats.records),
        }
    }

    fn json(&self) -> String {
        let totals = self.totals;
        let missed = |&(answer, times): &(&str, usize)| json!({ "answer": answer, "times": times });
        json_object([
            ("played", json!(totals.rounds)),
            ("won", json!(totals.wins)),
            ("mean_score", json!(totals.per_round(totals.score))),
            ("current_streak", json!(self.current_streak)),
            ("best_streak", json!(self.best_streak)),
            ("daily_streak", json!(self.daily_streak)),
            ("rounds_by_score", self.scores.json()),
            ("missed_most", self.most_missed.iter().map(missed).collect()),
            ("words_by_box", json!(self.boxes.as_ref().map(Chart::json))),
            ("not_played", json!(self.not_played)),
        ])
    }

    fn lines(&self, view: &View) -> Vec<Line> {
        let totals = self.totals;
        let mut lines = vec![
            view.labelled(Message::Played, totals.rounds),
            view.labelled(Message::Wins, totals.wins),
        ];
        if let Some(mean_score) = totals.per_round(totals.score) {
            let win_rate = 100.0 * totals.wins as f64 / totals.rounds as f64;
            lines.push(view.labelled(Message::WinRate, format!("{win_rate:.0}%")));
            lines.push(view.labelled(Message::MeanScore, format!("{mean_score:.1}")));
            for (label, streak) in [
                (Message::CurrentStreak, self.current_streak),
                (Message::BestStreak, Some(self.best_streak)),
                (Message::DailyStreak, self.daily_streak),
            ] {
                lines.extend(streak.map(|streak| view.labelled(label, streak)));
            }
            lines.extend(section(
                view.line(Message::RoundsByScore),
                self.scores.lines(view),
            ));
            let missed = |(word, count): &(&str, usize)| {
                Line::item("  ", view.say(Message::MissedTimes { word, count }))
            };
            lines.extend(section(
                view.line(Message::MissedMost),
                self.most_missed.iter().map(missed).collect(),
            ));
        } else {
            lines.push(view.line(Message::NoRounds));
        }
        if let Some(boxes) = &self.boxes {
            lines.extend(section(view.line(Message::WordsInBoxes), boxes.lines(view)));
        }
        if let Some(answers) = &self.not_played {
            lines.extend(not_played(answers, view));
        }
        lines
    }
}

/// The `body` under a title, or nothing if it is empty.
fn section(title: Line, body: Vec<Line>) -> Vec<Line> {
    if body.is_empty() {
        return body;
    }
    [vec![Line::blank(), title], body].concat()
}

/// The length of each run of wins, ending with the current one.
fn streaks(record: &Record) -> impl Iterator<Item = usize> {
    record.rounds.split(|round| !round.is_won()).map(<[_]>::len)
}

/// The days in a row whose daily word was won. Today's may be still to come, but
/// once it is lost the streak is over.
fn daily_streak(record: &Record) -> usize {
    let mut is_won_on: HashMap<Date, bool> = HashMap::new();
    for round in &record.rounds {
        if let Mode::Daily(date) = round.mode {
            *is_won_on.entry(date).or_default() |= round.is_won();
        }
    }
    let today = Calendar::local().today();
    let days_back = today
        .series(-1.day())
        .skip(usize::from(!is_won_on.contains_key(&today)));
    days_back
        .take_while(|day| is_won_on.get(day) == Some(&true))
        .count()
}

/// A count for each of some numbers, such as the words in each box.
struct Chart {
    /// Makes the sentence for a number and its count, such as "Box 2, 5 words."
    sentence: for<'a> fn(Value<'a>, Value<'a>) -> Message<'a>,
    counts: Vec<(u32, u64)>,
}

impl Chart {
    fn json(&self) -> serde_json::Value {
        self.counts
            .iter()
            .map(|(number, count)| (number.to_string(), *count))
            .collect()
    }

    /// A bar for each number, or for a screen reader a sentence.
    fn lines(&self, view: &View) -> Vec<Line> {
        let counts = self.counts.iter().map(|&(_, count)| count);
        let full_bar = counts.fold(MAX_BAR_COLUMNS, u64::max);
        let line = |&(number, count): &(u32, u64)| {
            if view.presentation.renderer == Renderer::Spoken {
                return view.line((self.sentence)(&number, &count));
            }
            let bar = "#".repeat((count * MAX_BAR_COLUMNS).div_ceil(full_bar) as usize);
            Line::art(format!("{number:>3} |{bar} {count}"))
        };
        self.counts.iter().map(line).collect()
    }
}

/// Every score of a classic game has a row, and so has any higher one that was made.
fn scores(stats: &Stats) -> Chart {
    let mut counts: BTreeMap<u32, u64> = (0..=6).map(|score| (score, 0)).collect();
    for round in stats.rounds() {
        *counts.entry(round.score).or_default() += 1;
    }
    Chart {
        sentence: |score, count| Message::SpokenScoreRow { score, count },
        counts: counts.into_iter().rev().collect(),
    }
}

fn boxes(record: &Record) -> Chart {
    let mut counts = [0; REST_DAYS.len()];
    for (_, card) in record.schedule.cards() {
        counts[card.box_number - 1] += 1;
    }
    Chart {
        sentence: |number, count| Message::SpokenBoxRow { number, count },
        counts: (1..).zip(counts).collect(),
    }
}

fn most_missed(stats: &Stats) -> Vec<(&str, usize)> {
    let missed = by_answer(stats.rounds().filter(|round| round.is_missed()));
    let mut missed: Vec<_> = missed
        .into_iter()
        .map(|(answer, totals)| (answer, totals.rounds))
        .collect();
    missed.sort_unstable_by_key(|&(answer, times)| (Reverse(times), answer));
    missed.truncate(MAX_MISSED_NAMED);
    missed
}

fn not_played(answers: &[&str], view: &View) -> Vec<Line> {
    let mut lines = vec![
        Line::blank(),
        view.labelled(Message::NotPlayed, answers.len()),
    ];
    if answers.len() > MAX_NOT_PLAYED_NAMED {
        let named = answers[..MAX_NOT_PLAYED_NAMED].join(", ");
        lines.push(Line::item(
            "  ",
            view.say(Message::AndMore { words: &named }),
        ));
    } else if !answers.is_empty() {
        lines.push(Line::item("  ", answers.join(", ")));
    }
    lines
}
