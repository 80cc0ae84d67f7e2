//! The page "My record": a month of daily words, their scores, and the player's bests.

use clap::builder::styling::{AnsiColor, Style};
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::canvas::{
    Canvas, Look, Need, ScreenLine, cells, in_the_middle, indented, joined, screen_line, span,
    widest, within,
};
use crate::history::calendar::month_of;
use crate::history::{DailyLog, Day};
use crate::ui::line::{BAD, FAINT, GOOD, PLAIN, STRONG};
use crate::ui::message::Message;
use crate::ui::page::{DAY_NAMES, RecordPage};

/// A day is a pointer, two digits and its symbol.
const DAY_COLUMNS: usize = 4;
const CHART_COLUMN: u16 = 7 * DAY_COLUMNS as u16 + 6;
const MAX_BAR_COLUMNS: usize = 16;

pub fn draw(page: &RecordPage, area: Rect, canvas: &mut Canvas, look: Look) {
    let view = look.view;
    let gap = (Need::Gap, ScreenLine::default());
    let title = span(&view.month_title(page.current), STRONG);
    let monday = page
        .current
        .saturating_sub((weekday(page.current) as i64).days());
    let a_week = monday.series(1.day()).take(7);
    let weekdays = joined([ScreenLine::default(), weekday_names(a_week, look)], 1);
    let mut rows = vec![(Need::Always, title.into()), gap.clone()];
    rows.push((Need::Detail, weekdays));
    rows.extend(
        weeks(page, look)
            .into_iter()
            .map(|week| (Need::Always, week)),
    );
    let chart = chart(&page.standing.daily, look);
    // The chart's last rows need the room that a month of fewer weeks leaves free.
    rows.resize(rows.len().max(chart.len()) + 1, gap.clone());
    rows.extend(
        legend(area.width, look)
            .into_iter()
            .map(|row| (Need::Aside, row)),
    );
    rows.push(gap);
    for lines in view.bests(page.standing) {
        rows.push((Need::Always, joined(lines.iter().map(screen_line), 3)));
    }

    let full_width = CHART_COLUMN + widest(&chart);
    let has_chart = rows.len() <= area.height.into() && full_width <= area.width;
    let rows = within(rows, area.height.into());
    let columns = widest(&rows).max(if has_chart { full_width } else { 0 });
    let area = in_the_middle(Size::new(columns, cells(rows.len())), area);
    canvas.rows(&rows, area);
    if has_chart {
        canvas.rows(&chart, indented(area, CHART_COLUMN));
    }
}

/// The symbols tell the kinds of day apart without colour.
fn symbol_of(day: Day) -> (&'static str, Style) {
    match day {
        Day::Won => ("+", GOOD.invert()),
        Day::Lost => ("x", BAD.invert()),
        Day::CaughtUp => ("~", AnsiColor::Yellow.on_default().invert()),
        Day::Missed => ("·", FAINT),
    }
}

/// The day of the month and its symbol, in three columns.
pub fn day_cell(date: Date, day: Option<Day>, look: Look) -> Span<'static> {
    let (symbol, style) = day.map_or((" ", PLAIN), symbol_of);
    look.sign(&format!("{:>2}{symbol}", date.day()), style)
}

/// The names to stand above the cells of these `dates`.
pub fn weekday_names(dates: impl Iterator<Item = Date>, look: Look) -> ScreenLine {
    let names = look.view.say(Message::Weekdays);
    let name = |date| {
        format!(
            "{:<DAY_COLUMNS$}",
            names.split(' ').nth(weekday(date)).unwrap_or("")
        )
    };
    span(String::from_iter(dates.map(name)).trim_end(), FAINT).into()
}

/// From 0 for Monday.
fn weekday(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

/// A row for each week of the month, from Monday.
fn weeks(page: &RecordPage, look: Look) -> Vec<ScreenLine> {
    let mut rows = Vec::new();
    for week in month_of(page.current).chunk_by(|_, &next| weekday(next) > 0) {
        let mut spans = vec![span(&" ".repeat(weekday(week[0]) * DAY_COLUMNS), PLAIN)];
        for &date in week {
            let cell = day_cell(date, page.standing.daily.day(date), look);
            if date == page.current {
                spans.push(span(&format!(">{}", cell.content), look.scenery().invert()));
            } else {
                spans.extend([span(" ", PLAIN), cell]);
            }
        }
        rows.push(spans.into());
    }
    rows
}

/// In one row if that fits so many `columns`, and otherwise in two.
fn legend(columns: u16, look: Look) -> Vec<ScreenLine> {
    let entries = DAY_NAMES.map(|(day, name)| {
        let (symbol, style) = symbol_of(day);
        let name = format!(" {}", look.view.say(name));
        ScreenLine::from(vec![look.sign(symbol, style), span(&name, FAINT)])
    });
    let whole = joined(entries.clone(), 3);
    if whole.width() <= columns.into() {
        return vec![whole];
    }
    entries
        .chunks(2)
        .map(|pair| joined(pair.to_vec(), 3))
        .collect()
}

fn chart(log: &DailyLog, look: Look) -> Vec<ScreenLine> {
    let counts = log.score_counts();
    let longest = counts
        .iter()
        .map(|&(_, count)| count)
        .fold(MAX_BAR_COLUMNS, usize::max);
    let title = span(&look.view.say(Message::DailyScores), STRONG);
    let mut rows = vec![title.into(), ScreenLine::default()];
    for (score, count) in counts {
        let mut spans = vec![span(&format!("{score} "), PLAIN)];
        if count == 0 {
            spans.push(look.sign("·", FAINT));
        } else {
            let bar = "█".repeat((count * MAX_BAR_COLUMNS).div_ceil(longest));
            spans.push(look.sign(&bar, if score == 0 { BAD } else { GOOD }));
            spans.push(span(&format!(" {count}"), PLAIN));
        }
        rows.push(spans.into());
    }
    rows
}
