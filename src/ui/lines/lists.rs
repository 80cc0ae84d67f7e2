//! The menu's pages, as lines to be read out.

use crate::history::calendar::month_of;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::page::{Choice, DAY_NAMES, RecordPage};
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
    for (kind, name) in DAY_NAMES {
        let dates = month_of(page.current).into_iter();
        let of_kind = dates.filter(|&date| log.day(date) == Some(kind));
        let numbers = view.locale.listed(of_kind.map(|date| date.day()));
        if !numbers.is_empty() {
            lines.push(view.labelled(name, numbers));
        }
    }
    for (score, count) in log.score_counts().iter().filter(|(_, count)| *count > 0) {
        lines.push(view.line(Message::SpokenScoreRow { score, count }));
    }
    lines.extend(view.bests(page.standing).concat());
    lines
}
