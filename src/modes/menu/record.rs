//! The menu's page "My record", from which a missed daily word can be played.

use jiff::civil::Date;
use jiff::{Span, ToSpan};

use crate::history::Day;
use crate::ui::line::BAD;
use crate::ui::message::Message;
use crate::ui::page::{RecordPage, Standing};
use crate::ui::{Arrow, Body, KeyHint, Page, Question, Response, Stop, Typing, Ui, View};

/// What a response leads to.
enum DayAction {
    Play(Date),
    Move(Span),
    Back,
}

/// Shows a month at a time. Returns the date that the player wants to play, if any.
/// The `cost` says what playing would do to the game that is waiting.
pub fn show(standing: &Standing, cost: Option<Message>, ui: &mut Ui) -> Result<Option<Date>, Stop> {
    let view = ui.view;
    let question = Question {
        footer: vec![
            KeyHint::new(&view.charset.sign("← ↑ ↓ →"), Message::ToChoose, view),
            KeyHint::enter(Message::ToPlay, view),
            KeyHint::esc(Message::ToGoBack, view),
        ],
        aside: (!view.has_screen()).then(|| view.say(Message::OtherMonths)),
        ..Question::new(Message::MissedDayPrompt, Typing::Choice, view)
    };
    let mut current = standing.daily.today;
    loop {
        let body = Body::Record(RecordPage { standing, current });
        let mut page = Page::new(view.say(Message::MenuStats), body);
        if let Some(cost) = cost {
            let warning = view.labelled(Message::MenuDaily, view.say(cost));
            page.news.push(warning.styled(BAD));
        }
        match ui.ask_until(&page, &question, |response| {
            action_for(response, current, standing, view)
        })? {
            DayAction::Play(date) => return Ok(Some(date)),
            DayAction::Move(span) => {
                current = current.saturating_add(span).min(standing.daily.today)
            }
            DayAction::Back => return Ok(None),
        }
    }
}

fn action_for(
    response: Response,
    current: Date,
    standing: &Standing,
    view: View,
) -> Result<DayAction, String> {
    let line = match response {
        Response::Line(line) => line,
        Response::Arrow(Arrow::Up) => return Ok(DayAction::Move(-1.week())),
        Response::Arrow(Arrow::Down) => return Ok(DayAction::Move(1.week())),
        Response::Arrow(Arrow::Left) => return Ok(DayAction::Move(-1.day())),
        Response::Arrow(Arrow::Right) => return Ok(DayAction::Move(1.day())),
        Response::Esc | Response::Entry(..) => return Ok(DayAction::Back),
    };
    let date = match line.trim() {
        "<" => return Ok(DayAction::Move(-1.month())),
        ">" => return Ok(DayAction::Move(1.month())),
        "" if !view.has_screen() => return Ok(DayAction::Back),
        "" => Some(current),
        number => number
            .parse()
            .ok()
            .and_then(|day| current.with().day(day).build().ok()),
    };
    let log = &standing.daily;
    match date {
        Some(date) if date <= log.today && log.day(date).is_none_or(|it| it == Day::Missed) => {
            Ok(DayAction::Play(date))
        }
        _ => Err(view.say(Message::NoMissedDay)),
    }
}
