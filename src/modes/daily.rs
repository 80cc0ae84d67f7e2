//! One round, on the word of the day.

use anyhow::Result;
use jiff::civil::Date;

use super::share;
use super::sitting::{Deal, RoundSpec, Sitting};
use crate::history::calendar::Calendar;
use crate::history::{DailyLog, Day, Mode, Round};
use crate::referee::Stakes;
use crate::text::answer_hash::AnswerHash;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::{Heading, View};
use crate::ui::{Ending, Next, Ui};
use crate::words::daily::word_of;

/// Plays the word of `date`, unless the record has it already.
pub fn run(sitting: &mut Sitting, date: Date, ui: &mut Ui) -> Result<Ending> {
    let settings = sitting.settings;
    let id = word_of(date, sitting.words);
    let name = ui.view.say(Message::Daily { date: &date });
    let mut rounds = settings.earlier_rounds();

    let answer = AnswerHash::of(sitting.words.list.answer(id));
    let calendar = Calendar::local();
    let uses_it_up = |round: &&Round| {
        // A word that was played early can still be played for the streak, on its day.
        let was_early = date == calendar.today() && calendar.day_of(round.time) < date;
        round.mode == Mode::Daily(date)
            && !was_early
            && round.origin.list == sitting.words.origin.list
            && AnswerHash::of(&round.answer) == answer
    };
    let mut ending = Ending::bare(Next::On);
    let round = if let Some(earlier) = rounds.iter().find(uses_it_up) {
        ending.summary = vec![Line::text(name), ui.view.line(Message::DailyPlayed)];
        ending.summary.extend(ui.recall(earlier)?);
        earlier.clone()
    } else {
        let spec = RoundSpec {
            stakes: Stakes::Test,
            ..RoundSpec::new(Deal::Card(id), Mode::Daily(date), Heading::titled(name))
        };
        let played = sitting.play(spec, ui)?;
        ending.next = played.next();
        let Some(round) = played.round() else {
            return Ok(ending);
        };
        rounds.push(round.clone());
        round.clone()
    };

    let (lines, view) = (&mut ending.summary, &ui.view);
    let flags = share::flags_of(&round, settings);
    lines.extend(view.share_round(&format!("hangman {date}"), &round, &flags));
    if settings.shows_streak {
        if settings.is_recorded() {
            let first = rounds
                .iter()
                .find(|it| it.mode == Mode::Daily(calendar.today()));
            let log = DailyLog::of(&rounds, &calendar);
            lines.push(match first {
                Some(first) if first.time == round.time => streak_after_first(&log, view),
                _ => streak(&log, view),
            });
        }
        if date == calendar.today() {
            lines.push(countdown(&calendar, view));
        }
    }
    Ok(ending)
}

/// After the one round of the day that counts.
fn streak_after_first(log: &DailyLog, view: &View) -> Line {
    let (days, best) = (&log.streak_before_any_loss(), &log.best_streak());
    match log.day(log.today) {
        Some(Day::Lost) if *days > 0 => view.line(Message::StreakOver { days, best }),
        _ => streak(log, view),
    }
}

fn streak(log: &DailyLog, view: &View) -> Line {
    let (current, best) = (&log.streak(), &log.best_streak());
    view.line(Message::Streak { current, best })
}

fn countdown(calendar: &Calendar, view: &View) -> Line {
    let minutes = calendar.minutes_to_midnight();
    view.line(Message::NextDaily {
        hours: &(minutes / 60),
        minutes: &(minutes % 60),
    })
}
