//! The menu's pages, a sheet and a result's panel, as lines to be read out.

use jiff::civil::Date;

use crate::history::Day;
use crate::history::calendar::month_of;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::page::{Choice, DAY_NAMES, Page, RecordPage, Sheet};
use crate::ui::sheet::how_to_go_back;
use crate::ui::spoken::in_capitals;
use crate::ui::view::View;

pub fn choices(choices: &[Choice], view: View) -> Vec<Line> {
    let line = |choice: &Choice| match choice.about.as_str() {
        "" => Line::text(choice.label()),
        about => view.with_label(&choice.label(), about),
    };
    choices.iter().map(line).collect()
}

pub fn record(page: &RecordPage, view: View) -> Vec<Line> {
    let log = &page.standing.daily;
    let mut lines = vec![Line::text(view.month_title(page.current))];
    let dates = month_of(page.current).into_iter();
    lines.extend(days(
        &Vec::from_iter(dates.map(|date| (date, log.day(date)))),
        view,
    ));
    for (score, count) in log.score_counts().iter().filter(|(_, count)| *count > 0) {
        lines.push(view.line(Message::SpokenScoreRow { score, count }));
    }
    lines.extend(view.bests(page.standing).concat());
    lines
}

/// Only the row that is being typed.
pub fn sheet(sheet: Sheet, view: View) -> Vec<Line> {
    let Some(row) = sheet.rows.get(sheet.current) else {
        return vec![Line::text(sheet.standing(view))];
    };
    let mut lines = Vec::new();
    if sheet.rows.iter().all(|row| row.answer.is_empty()) && sheet.current == 0 {
        lines.extend([view.line(Message::Listen), Line::text(how_to_go_back(view))]);
    }
    let (number, count) = (&row.number, &sheet.size);
    lines.push(view.line(Message::WordOf { number, count }));
    if !row.answer.is_empty() {
        lines.push(Line::text(format!(
            "{}. {}",
            row.answer,
            view.letter_by_letter(&row.answer)
        )));
        lines.push(view.line(Message::EnterKeeps));
    }
    lines
}

/// The contest and the last seven daily words.
pub fn panel(page: &Page, view: View) -> Vec<Line> {
    let mut lines = Vec::new();
    if let (Some(contest), Some(board)) = (&page.panel.contest, page.board()) {
        for (name, turns, count) in [
            (Message::You, &board.state.turns, &board.state.tries_lost()),
            (Message::TheComputer, &contest.turns, &contest.tries_lost),
        ] {
            let guesses = Vec::from_iter(turns.iter().map(|turn| in_capitals(&view.turn(turn))));
            let misses = view.say(Message::Misses { count });
            lines.push(view.labelled(name, format!("{}. {misses}.", guesses.join(", "))));
        }
    }
    lines.extend(days(&page.panel.week, view));
    lines.extend_from_slice(&page.panel.lines);
    lines
}

/// A line for each kind of day, with the days of the month that were of that kind.
fn days(days: &[(Date, Option<Day>)], view: View) -> Vec<Line> {
    let mut lines = Vec::new();
    for (kind, name) in DAY_NAMES {
        let of_kind = days.iter().filter(|(_, day)| *day == Some(kind));
        let numbers = view.locale.listed(of_kind.map(|(date, _)| date.day()));
        if !numbers.is_empty() {
            lines.push(view.labelled(name, numbers));
        }
    }
    lines
}
