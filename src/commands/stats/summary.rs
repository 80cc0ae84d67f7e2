//! The summary. Scripts may rely on its `Played:` and `Won:` lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::chart::Chart;
use super::records::{Record, Stats};
use crate::history::attempts::PuzzleNumbers;
use crate::history::calendar::{Calendar, days_in_a_row};
use crate::history::schedule::REST_DAYS;
use crate::history::{DailyLog, Level, Round, Totals};
use crate::ui::Report;
use crate::ui::View;
use crate::ui::line::Line;
use crate::ui::message::Message;

const DAYS_AHEAD: usize = 7;
const MAX_MISSED_NAMED: usize = 5;
const MAX_NOT_PLAYED_NAMED: usize = 20;

/// A field is `None` if it needs a single record or a list, and there is none.
pub struct Summary<'a> {
    totals: Totals,
    current_streak: Option<usize>,
    best_streak: usize,
    daily_streak: Option<usize>,
    survival_best: usize,
    /// The level that the next classic game will have.
    level: Option<Level>,
    scores: Chart,
    /// Answers, and how often each was missed.
    most_missed: Vec<(&'a str, usize)>,
    boxes: Option<Chart>,
    due: Option<Chart>,
    days_practised: Option<usize>,
    has_practised: bool,
    not_played: Option<Vec<&'a str>>,
}

impl<'a> Summary<'a> {
    pub fn of(stats: &'a Stats) -> Self {
        let only = match &stats.records[..] {
            [record] => Some(record),
            _ => None,
        };
        let learner = stats.words.as_ref().and(only);
        let today = Calendar::local().practice_today();
        Self {
            totals: Totals::of(stats.rounds()),
            current_streak: only.and_then(|record| streaks(record).last()),
            // A streak never runs from one file into the next.
            best_streak: stats.records.iter().flat_map(streaks).max().unwrap_or(0),
            daily_streak: only
                .map(|record| DailyLog::of(&record.rounds, &Calendar::local()).streak()),
            survival_best: stats
                .records
                .iter()
                .map(|record| record.best_run)
                .max()
                .unwrap_or(0),
            level: only.and_then(|record| record.level),
            scores: scores(stats),
            most_missed: most_missed(stats),
            boxes: learner.map(boxes),
            due: learner.map(|record| due(record, today)),
            days_practised: only.map(|record| days_in_a_row(&record.days_practised, today)),
            has_practised: only.is_some_and(|record| record.has_practised),
            not_played: stats.not_played(&stats.records),
        }
    }
}

impl Report for Summary<'_> {
    fn fields(&self) -> Vec<(&'static str, Value)> {
        let totals = self.totals;
        let missed = |&(answer, times): &(&str, usize)| json!({ "answer": answer, "times": times });
        vec![
            ("played", json!(totals.rounds)),
            ("won", json!(totals.wins)),
            ("mean_score", json!(totals.per_round(totals.score))),
            ("current_streak", json!(self.current_streak)),
            ("best_streak", json!(self.best_streak)),
            ("daily_streak", json!(self.daily_streak)),
            ("survival_best", json!(self.survival_best)),
            ("rounds_by_score", self.scores.json()),
            ("missed_most", self.most_missed.iter().map(missed).collect()),
            ("words_by_box", json!(self.boxes.as_ref().map(Chart::json))),
            ("due_by_day", json!(self.due.as_ref().map(Chart::json))),
            ("days_practised", json!(self.days_practised)),
            ("not_played", json!(self.not_played)),
            ("level", json!(self.level.map(Level::number))),
        ]
    }

    /// For a list, what a learner asks comes first.
    fn lines(&self, view: View) -> Vec<Line> {
        let mut sections = Vec::new();
        if let Some(days) = self.days_practised
            && self.has_practised
        {
            sections.extend(
                self.boxes
                    .iter()
                    .chain(&self.due)
                    .map(|chart| chart.lines(view)),
            );
            sections.push(vec![view.labelled(Message::DaysInARow, days)]);
        }
        sections.push(self.figures(view));
        if self.totals.rounds > 0 {
            sections.push(self.scores.lines(view));
        }
        if !self.most_missed.is_empty() {
            let mut lines = vec![view.line(Message::MissedMost)];
            for (word, count) in &self.most_missed {
                lines.push(Line::item(
                    "  ",
                    view.say(Message::MissedTimes { word, count }),
                ));
            }
            sections.push(lines);
        }
        if let Some(answers) = &self.not_played {
            sections.push(not_played(answers, view));
        }
        sections.join(&Line::blank())
    }
}

impl Summary<'_> {
    fn figures(&self, view: View) -> Vec<Line> {
        let totals = self.totals;
        let mut lines = vec![
            view.labelled(Message::Played, totals.rounds),
            view.labelled(Message::Wins, totals.wins),
        ];
        let Some(mean_score) = totals.per_round(totals.score) else {
            lines.push(view.line(Message::NoRounds));
            return lines;
        };
        let win_rate = 100.0 * totals.wins as f64 / totals.rounds as f64;
        lines.push(view.labelled(Message::WinRate, format!("{win_rate:.0}%")));
        lines.push(view.labelled(Message::MeanScore, format!("{mean_score:.1}")));
        // A learner would take a 0 for their days of practice, but a script needs the line.
        let is_script = !view.has_person();
        for (label, streak) in [
            (Message::CurrentStreak, self.current_streak),
            (Message::BestStreak, Some(self.best_streak)),
            (
                Message::DailyStreak,
                self.daily_streak.filter(|&days| days > 0 || is_script),
            ),
        ] {
            lines.extend(streak.map(|streak| view.labelled(label, streak)));
        }
        lines.extend(
            self.level
                .map(|level| view.labelled(Message::LevelLabel, level)),
        );
        if self.survival_best > 0 {
            lines.push(view.labelled(Message::SurvivalBest, self.survival_best));
        }
        lines
    }
}

/// The length of each run of wins, ending with the current one.
fn streaks(record: &Record) -> impl Iterator<Item = usize> {
    record.rounds.split(Round::is_missed).map(<[_]>::len)
}

/// Every score of a classic game has a row, and so has any higher one that was made.
fn scores(stats: &Stats) -> Chart {
    let mut counts: BTreeMap<u32, usize> = (0..=6).map(|score| (score, 0)).collect();
    for round in stats.rounds() {
        *counts.entry(round.score).or_default() += 1;
    }
    Chart {
        title: Message::RoundsByScore,
        sentence: |score, count| Message::SpokenScoreRow { score, count },
        counts: counts
            .into_iter()
            .rev()
            .map(|(score, count)| (score.to_string(), count))
            .collect(),
    }
}

fn boxes(record: &Record) -> Chart {
    let count = |number| {
        record
            .schedule
            .cards()
            .filter(|(_, card)| card.box_number == number)
            .count()
    };
    Chart {
        title: Message::WordsInBoxes,
        sentence: |number, count| Message::SpokenBoxRow { number, count },
        counts: (1..=REST_DAYS.len())
            .map(|number| (number.to_string(), count(number)))
            .collect(),
    }
}

/// From `today`, which has the overdue words too.
fn due(record: &Record, today: Date) -> Chart {
    let count = |day| {
        record
            .schedule
            .cards()
            .filter(|(_, card)| card.due_day.max(today) == day)
            .count()
    };
    let days = today.series(1.day()).take(DAYS_AHEAD);
    Chart {
        title: Message::DueSoon,
        sentence: |date, count| Message::SpokenDueRow { date, count },
        counts: days.map(|day| (day.to_string(), count(day))).collect(),
    }
}

/// Each answer is as it was first spelt.
fn most_missed(stats: &Stats) -> Vec<(&str, usize)> {
    let mut puzzles = PuzzleNumbers::default();
    let mut missed: BTreeMap<usize, (&str, usize)> = BTreeMap::new();
    for round in stats.rounds().filter(|round| round.is_missed()) {
        let (_, times) = missed
            .entry(puzzles.number_of(round))
            .or_insert((&round.answer, 0));
        *times += 1;
    }
    let mut missed: Vec<_> = missed.into_values().collect();
    missed.sort_unstable_by_key(|&(answer, times)| (Reverse(times), answer));
    missed.truncate(MAX_MISSED_NAMED);
    missed
}

fn not_played(answers: &[&str], view: View) -> Vec<Line> {
    let mut lines = vec![view.labelled(Message::NotPlayed, answers.len())];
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
