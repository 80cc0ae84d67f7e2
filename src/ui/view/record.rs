//! The page "My record": a month of daily words, their scores, and the player's bests.

use clap::builder::styling::{AnsiColor, Style};
use jiff::ToSpan;
use jiff::civil::Date;

use super::{BAD, GOOD, View};
use crate::history::{DailyLog, Day, Totals};
use crate::ui::frame::row::{Row, side_by_side};
use crate::ui::frame::{Forms, Page};
use crate::ui::line::{FAINT, Line, STRONG};
use crate::ui::message::Message;

/// A day is two digits, its mark and a space.
const DAY_COLUMNS: usize = 4;
const CHART_COLUMN: usize = 7 * DAY_COLUMNS + 6;
const MAX_BAR_COLUMNS: usize = 16;

/// The chart has a bar for each score up to this, whose bar has the higher ones too.
const TOP_SCORE: u32 = 6;

/// How each kind of day is named and marked. The marks tell them apart without colour.
const DAYS: [(Day, Message, char, Style); 4] = [
    (Day::Won, Message::DayWon, '+', GOOD.invert()),
    (Day::Lost, Message::DayLost, 'x', BAD.invert()),
    (
        Day::CaughtUp,
        Message::DayCaughtUp,
        '~',
        AnsiColor::Yellow.on_default().invert(),
    ),
    (Day::Missed, Message::DayMissed, '·', FAINT),
];

pub struct Standing {
    pub daily: DailyLog,
    /// The most words found in survival.
    pub best_run: usize,
    pub totals: Totals,
}

impl View {
    /// `month` is the first day of the month to show.
    pub fn record(&self, standing: &Standing, month: Date) -> Page {
        let names = self.say(Message::Months);
        let name = names
            .split(' ')
            .nth(month.month() as usize - 1)
            .unwrap_or_default();
        let title = format!("{}, {name} {}", self.say(Message::MenuDaily), month.year());
        let dates: Vec<Date> = month
            .series(1.day())
            .take(month.days_in_month() as usize)
            .collect();
        if !self.is_drawn() {
            return self.spoken_record(standing, title, &dates).into();
        }

        let (gap, title) = (vec![Row::default()], vec![Row::new(&title, STRONG)]);
        let weeks = self.calendar(&standing.daily, &dates);
        let calendar = [&title[..], &gap, &weeks].concat();
        let chart = self.chart(&standing.daily);
        let mut legend = Vec::new();
        for (_, name, mark, style) in DAYS {
            legend.push(
                Row::new(&mark.to_string(), style)
                    .and_spaces(1)
                    .and(&self.say(name), FAINT),
            );
        }
        let figures: Vec<Row> = self
            .bests(standing)
            .iter()
            .map(|lines| in_a_row(lines.iter().map(Row::from)))
            .collect();
        let (in_one_row, both) = (
            [in_a_row(legend.iter().cloned())],
            side_by_side(&calendar, CHART_COLUMN, &chart),
        );
        let forms = vec![
            [&both[..], &gap, &in_one_row, &gap, &figures].concat(),
            [&calendar[..], &gap, &legend, &gap, &figures].concat(),
            [&title[..], &weeks, &figures].concat(),
            [&title[..], &weeks[1..], &figures].concat(),
        ];
        let mut page = self.page(Vec::new());
        page.drawing = Some(Box::new(Forms(forms)));
        page
    }

    /// The names of the weekdays, and a row for each week from Monday.
    fn calendar(&self, log: &DailyLog, dates: &[Date]) -> Vec<Row> {
        let names: Vec<String> = self
            .say(Message::Weekdays)
            .split(' ')
            .map(|name| format!("{name:<DAY_COLUMNS$}"))
            .collect();
        let mut rows = vec![Row::new(names.concat().trim_end(), FAINT)];
        let weekday = |date: &Date| date.weekday().to_monday_zero_offset() as usize;
        for week in dates.chunk_by(|_, next| weekday(next) > 0) {
            let mut row = Row::default();
            for date in week {
                let (mark, style) = match DAYS.iter().find(|(day, ..)| Some(*day) == log.day(*date))
                {
                    Some(&(_, _, mark, style)) => (mark, style),
                    None if *date == log.today => ('?', STRONG.underline()),
                    None => (' ', Style::new()),
                };
                let day = Row::new(&format!("{:>2}{mark}", date.day()), style);
                row = row.and_at(weekday(date) * DAY_COLUMNS, &day);
            }
            rows.push(row);
        }
        rows
    }

    fn chart(&self, log: &DailyLog) -> Vec<Row> {
        let counts = score_counts(log);
        let longest = counts
            .iter()
            .map(|&(_, count)| count)
            .fold(MAX_BAR_COLUMNS, usize::max);
        let mut rows = vec![
            Row::new(&self.say(Message::DailyScores), STRONG),
            Row::default(),
        ];
        for (score, count) in counts {
            let bar = "█".repeat((count * MAX_BAR_COLUMNS).div_ceil(longest));
            let row = Row::new(&format!("{score} "), Style::new());
            rows.push(match (count, score) {
                (0, _) => row.and("·", FAINT),
                (_, 0) => row.and(&bar, BAD).and(&format!(" {count}"), Style::new()),
                _ => row.and(&bar, GOOD).and(&format!(" {count}"), Style::new()),
            });
        }
        rows
    }

    /// The streak, the best run and the totals. Those that belong together share a row.
    fn bests(
        &self,
        Standing {
            daily,
            best_run,
            totals,
        }: &Standing,
    ) -> [Vec<Line>; 3] {
        let figure = |label, value: usize| self.labelled(label, value).styled(STRONG);
        let mut all = vec![figure(Message::Played, totals.rounds)];
        if let Some(share) = totals.per_round(totals.wins as u64) {
            all.push(
                self.labelled(Message::Wins, format!("{:.0}%", 100.0 * share))
                    .styled(STRONG),
            );
        }
        [
            vec![
                figure(Message::StreakLabel, daily.streak()),
                figure(Message::BestLabel, daily.best_streak()),
            ],
            vec![figure(Message::SurvivalBest, *best_run)],
            all,
        ]
    }

    fn spoken_record(&self, standing: &Standing, title: String, dates: &[Date]) -> Vec<Line> {
        let mut lines = vec![Line::text(title)];
        for (day, name, ..) in DAYS {
            let of_kind = dates
                .iter()
                .filter(|&&date| standing.daily.day(date) == Some(day));
            let numbers = self
                .presentation
                .locale
                .listed(of_kind.map(|date| date.day()));
            if !numbers.is_empty() {
                lines.push(self.labelled(name, numbers));
            }
        }
        for (score, count) in score_counts(&standing.daily)
            .iter()
            .filter(|(_, count)| *count > 0)
        {
            lines.push(self.line(Message::SpokenScoreRow { score, count }));
        }
        [lines, self.bests(standing).concat()].concat()
    }
}

/// How many daily words had each score, from the highest.
fn score_counts(log: &DailyLog) -> Vec<(u32, usize)> {
    let count = |score| {
        log.scores()
            .filter(|other| TOP_SCORE.min(*other) == score)
            .count()
    };
    (0..=TOP_SCORE)
        .rev()
        .map(|score| (score, count(score)))
        .collect()
}

fn in_a_row(parts: impl Iterator<Item = Row>) -> Row {
    let join = |row: Row, part: Row| row.and_spaces(3).and_at(0, &part);
    parts.reduce(join).unwrap_or_default()
}
