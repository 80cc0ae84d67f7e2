//! The page "My record": a month of daily words, their scores, and the player's bests.

use clap::builder::styling::{AnsiColor, Style};
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::canvas::{
    Canvas, Look, ScreenLine, cells, in_the_middle, indented, joined, screen_line, span, widest,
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

/// The order in which a low window does without rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Gap,
    Legend,
    Weekdays,
    Always,
}

pub fn draw(page: &RecordPage, area: Rect, canvas: &mut Canvas, look: Look) {
    let view = look.view;
    let gap = (Need::Gap, ScreenLine::default());
    let title = span(&view.month_title(page.current), STRONG);
    let weekdays = view.say(Message::Weekdays);
    let weekdays = weekdays.split(' ').map(|name| format!(" {name:<3}"));
    let mut rows = vec![(Need::Always, title.into()), gap.clone()];
    rows.push((
        Need::Weekdays,
        span(&String::from_iter(weekdays), FAINT).into(),
    ));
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
            .map(|row| (Need::Legend, row)),
    );
    rows.push(gap);
    for lines in view.bests(page.standing) {
        rows.push((Need::Always, joined(lines.iter().map(screen_line), 3)));
    }

    let full_width = CHART_COLUMN + widest(&chart);
    let has_chart = rows.len() <= area.height.into() && full_width <= area.width;
    for need in [Need::Gap, Need::Legend, Need::Weekdays] {
        if rows.len() > area.height.into() {
            rows.retain(|(other, _)| *other != need);
        }
    }
    let rows: Vec<ScreenLine> = rows.into_iter().map(|(_, row)| row).collect();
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

/// A row for each week of the month, from Monday.
fn weeks(page: &RecordPage, look: Look) -> Vec<ScreenLine> {
    let log = &page.standing.daily;
    let weekday = |date: &Date| date.weekday().to_monday_zero_offset() as usize;
    let mut rows = Vec::new();
    for week in month_of(page.current).chunk_by(|_, next| weekday(next) > 0) {
        let mut spans = vec![span(&" ".repeat(weekday(&week[0]) * DAY_COLUMNS), PLAIN)];
        for &date in week {
            let (symbol, mut style) = match log.day(date) {
                Some(day) => symbol_of(day),
                None if date == log.today => ("?", STRONG),
                None => (" ", PLAIN),
            };
            if date == page.current {
                style = look.scenery().invert();
                spans.push(span(">", style));
            } else {
                spans.push(span(" ", PLAIN));
            }
            spans.push(look.sign(&format!("{:>2}{symbol}", date.day()), style));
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
