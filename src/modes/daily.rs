//! One round, on the word of the day.

use jiff::civil::Date;

use super::ending::Ending;
use super::share;
use super::sitting::Sitting;
use crate::history::calendar::Calendar;
use crate::history::{DailyLog, Day, Mode, Round, ShortHash};
use crate::plan::{Activity, GameSettings};
use crate::text::answer_hash::AnswerHash;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Stop, Ui, View};
use crate::words::daily::word_of;

/// Plays the word of `date`, or goes on with it, unless the record has it as finished.
pub fn run(sitting: &mut Sitting, date: Date, ui: &mut Ui) -> Result<Ending, Stop> {
    let (id, view) = (word_of(date, sitting.words), ui.view);
    let name = view.say(Message::Daily { date: &date });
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
    if let Some(round) = sitting.earlier().iter().find(uses_it_up) {
        ui.show_recorded(round)?;
        let mut lines = vec![
            Line::text(name),
            view.line(Message::DailyPlayed),
            view.labelled(Message::Answer, &round.answer),
            view.labelled(Message::Score, round.score),
        ];
        lines.extend(summary(sitting, date, round, &calendar));
        return Ok(Ending::new(Ok(()), lines));
    }

    let mut next = sitting.round_on(id);
    next.header.title = name;
    if let Some(paused) = paused_round(sitting, date, sitting.words.list.answer(id)) {
        // Other flags must not bring more tries or other rules.
        if (paused.tries, paused.rules) != (sitting.tries, sitting.settings.rules) {
            return Err(Stop::FollowUp(Box::new(Activity::Game(GameSettings {
                tries: Some(paused.tries),
                rules: paused.rules,
                ..sitting.settings.clone()
            }))));
        }
        next.earlier_turns = paused.turns().collect();
    }
    let end = sitting
        .play(next, ui)
        .and_then(|it| ui.show_and_wait(&it.page));
    let lines = sitting
        .rounds
        .last()
        .map(|round| summary(sitting, date, round, &calendar));
    let waits = (sitting.can_pause() && view.has_person()).then(|| view.line(Message::DailyWaits));
    Ok(Ending::new(end, lines.unwrap_or(Vec::from_iter(waits))))
}

/// How the word of `date` stood when it was last left, unless it has been finished since.
fn paused_round<'a>(sitting: &'a Sitting, date: Date, answer: &str) -> Option<&'a Round> {
    let is_of_day = |round: &&Round| {
        round.mode == Mode::Daily(date) && round.origin.list == sitting.words.origin.list
    };
    let is_answer = |round: &&Round| AnswerHash::of(&round.answer) == AnswerHash::of(answer);
    let finished = sitting.earlier().iter().filter(is_of_day).rfind(is_answer);
    let paused = sitting.history().unfinished.iter().filter(is_of_day);
    // With two windows open, the latest row may not have the fewest tries.
    paused
        .filter(|round| round.hint == Some(ShortHash::of(answer)))
        .filter(|round| finished.is_none_or(|finished| round.time > finished.time))
        .max_by_key(|round| (round.tries_lost(), round.turns().count()))
}

/// The line to share and, for a person, the streak and the time to the next word.
fn summary(sitting: &Sitting, date: Date, round: &Round, calendar: &Calendar) -> Vec<Line> {
    let (settings, view) = (sitting.settings, sitting.view);
    let flags = share::flags_of(round, settings);
    let mut lines = view.share_round(&format!("hangman {date}"), round, &flags);
    if settings.has_person && settings.is_recorded() {
        let rounds = [sitting.earlier(), &sitting.rounds].concat();
        let first = rounds
            .iter()
            .find(|it| it.mode == Mode::Daily(calendar.today()));
        let log = DailyLog::of(&rounds, calendar);
        lines.push(match first {
            Some(first) if first.time == round.time => streak_after_first(&log, view),
            _ => streak(&log, view),
        });
    }
    if settings.has_person && date == calendar.today() {
        lines.push(countdown(&Calendar::local(), view));
    }
    lines
}

/// After the one round of the day that counts.
fn streak_after_first(log: &DailyLog, view: View) -> Line {
    let (days, best) = (&log.streak_before_any_loss(), &log.best_streak());
    match log.day(log.today) {
        Some(Day::Lost) if *days > 0 => view.line(Message::StreakOver { days, best }),
        _ => streak(log, view),
    }
}

fn streak(log: &DailyLog, view: View) -> Line {
    let (current, best) = (&log.streak(), &log.best_streak());
    view.line(Message::Streak { current, best })
}

fn countdown(calendar: &Calendar, view: View) -> Line {
    let minutes = calendar.minutes_to_midnight();
    view.line(Message::NextDaily {
        hours: &(minutes / 60),
        minutes: &(minutes % 60),
    })
}
