//! The menu's page "My record", from which a missed daily word can be played.

use std::io;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::history::Day;
use crate::ui::console::InputKind;
use crate::ui::message::Message;
use crate::ui::view::{Standing, View};
use crate::ui::{Next, Reply, Ui};

/// Shows a month at a time, and returns the date that the player wants to play.
pub fn show(standing: &Standing, ui: &mut Ui) -> io::Result<Reply<Date>> {
    ui.view = View::without_theme(ui.view.presentation).for_game(Message::MenuStats);
    let mut question = ui
        .view
        .question(ui.view.say(Message::MissedDayPrompt), InputKind::Line);
    question.aside = Some(ui.view.say(Message::EnterGoesBack));
    question.footer[0] = ui.view.say(Message::EnterGoesBack);
    question.footer.insert(0, ui.view.say(Message::OtherMonths));

    let today = standing.daily.today;
    let mut month = today.first_of_month();
    ui.show(ui.view.record(standing, month))?;
    loop {
        let line = match ui.put(&question)? {
            Reply::Given(line) => line,
            Reply::Left(next) => return Ok(Reply::Left(next)),
        };
        let step = match line.trim() {
            "" => return Ok(Reply::Left(Next::Back)),
            "<" => -1,
            ">" => 1,
            number => {
                let date = number
                    .parse()
                    .ok()
                    .and_then(|day| month.with().day(day).build().ok());
                let is_open = |&date: &Date| {
                    date <= today
                        && standing
                            .daily
                            .day(date)
                            .is_none_or(|day| day == Day::Missed)
                };
                if let Some(date) = date.filter(is_open) {
                    return Ok(Reply::Given(date));
                }
                ui.complain(ui.view.say(Message::NoMissedDay))?;
                continue;
            }
        };
        month = month
            .saturating_add(step.months())
            .min(today.first_of_month());
        ui.show(ui.view.record(standing, month))?;
    }
}
