//! One round, on the word of the day.

use jiff::ToSpan;
use jiff::civil::Date;

use super::ending::Ending;
use super::share;
use super::sitting::Sitting;
use crate::history::calendar::Calendar;
use crate::history::{DailyLog, Day, Mode, Round, ShortHash};
use crate::plan::{Activity, GameSettings, Plan};
use crate::text::answer_hash::AnswerHash;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::page::GAP;
use crate::ui::{KeyHint, Leaving, Page, Question, Stop, Ui, View};
use crate::words::daily::word_of;
use crate::words::theme::InputMode;

const DAYS_SHOWN: i64 = 7;

/// Plays the word of `date`, or goes on with it, unless the record has it as finished.
pub fn run(sitting: &mut Sitting, date: Date, ui: &mut Ui) -> Result<Ending, Stop> {
    let (id, view) = (word_of(date, sitting.words), ui.view);
    let answer = sitting.words.list.answer(id);
    let mut next = sitting.round_on(id);
    next.header.title = view.say(Message::Daily { date: &date });

    if let Some(round) = finished_round(sitting, date, answer).cloned() {
        if view.has_person() {
            let page = sitting.recall(&next, &round);
            return Ok(show_result(page, &round, date, sitting, ui));
        }
        ui.show_recorded(&round)?;
        let lines = vec![
            Line::text(next.header.title),
            view.line(Message::DailyPlayed),
            view.labelled(Message::Answer, &round.answer),
            view.labelled(Message::Score, round.score),
            share_line(sitting, date, &round),
        ];
        return Ok(Ending::new(Ok(()), lines));
    }
    if let Some(paused) = paused_round(sitting, date, answer) {
        // Other flags must not bring more tries or other rules.
        if (paused.tries, paused.rules) != (sitting.tries, sitting.settings.rules) {
            return Err(follow_up(GameSettings {
                tries: Some(paused.tries),
                rules: paused.rules,
                ..sitting.settings.clone()
            }));
        }
        next.earlier_turns = paused.turns().collect();
    }
    let stop = match sitting.play(next, ui) {
        Ok(finished) => {
            return Ok(show_result(
                finished.page,
                &finished.round,
                date,
                sitting,
                ui,
            ));
        }
        Err(stop) => stop,
    };
    let last_line = match sitting.rounds.last() {
        Some(lost) => Some(share_line(sitting, date, lost)),
        None => (sitting.can_pause() && view.has_person()).then(|| view.line(Message::DailyWaits)),
    };
    Ok(Ending::new(Err(stop), Vec::from_iter(last_line)))
}

/// The rounds of the record that were on this `answer` as the word of `date`.
fn rounds_on<'a>(
    sitting: &'a Sitting,
    date: Date,
    answer: &str,
) -> impl Iterator<Item = &'a Round> {
    let (list, answer) = (&sitting.words.origin.list, AnswerHash::of(answer));
    sitting.earlier().iter().filter(move |round| {
        round.mode == Mode::Daily(date)
            && round.origin.list == *list
            && AnswerHash::of(&round.answer) == answer
    })
}

/// The round that has used the word of `date` up, if there is one.
fn finished_round<'a>(sitting: &'a Sitting, date: Date, answer: &str) -> Option<&'a Round> {
    let calendar = Calendar::local();
    // A word that was played early can still be played for the streak, on its day.
    let was_early = |round: &Round| date == calendar.today() && calendar.day_of(round.time) < date;
    rounds_on(sitting, date, answer).find(|round| !was_early(round))
}

/// How the word of `date` stood when it was last left, unless it has been finished since.
fn paused_round<'a>(sitting: &'a Sitting, date: Date, answer: &str) -> Option<&'a Round> {
    let finished = rounds_on(sitting, date, answer).last();
    let paused = sitting.history().unfinished.iter().filter(|round| {
        round.mode == Mode::Daily(date)
            && round.hint == Some(ShortHash::of(answer))
            && finished.is_none_or(|finished| round.time > finished.time)
    });
    // With two windows open, the latest row may not have the fewest tries.
    paused.max_by_key(|round| (round.tries_lost(), round.turns().count()))
}

/// Adds the week, the streak and the line to share to the `page` of a finished `round`.
/// From there a person can catch up a day that they missed.
fn show_result(
    mut page: Page,
    round: &Round,
    date: Date,
    sitting: &Sitting,
    ui: &mut Ui,
) -> Ending {
    let view = ui.view;
    let mut summary = vec![share_line(sitting, date, round)];
    if !view.has_person() {
        return Ending::new(ui.show_and_wait(&page), summary);
    }
    let calendar = Calendar::local();
    let minutes = calendar.minutes_to_midnight();
    let (hours, minutes) = (&(minutes / 60), &(minutes % 60));
    let countdown = view.line(Message::NextDaily { hours, minutes });
    page.header.leaving = Leaving::Usual;
    page.news.extend_from_slice(&summary);

    if sitting.settings.is_recorded() {
        // Another window may have finished the word first, and then its result counts.
        let recorded = sitting.settings.earlier_history().rounds;
        let rounds = recorded.iter().chain(&sitting.rounds);
        let is_daily = |round: &&Round| matches!(round.mode, Mode::Daily(_));
        let rounds: Vec<Round> = rounds.filter(is_daily).cloned().collect();
        let log = DailyLog::of(&rounds, &calendar);
        let first = log.today.saturating_sub((DAYS_SHOWN - 1).days());
        let dates = first.series(1.day()).take(DAYS_SHOWN as usize);
        page.panel.week = dates.map(|date| (date, log.day(date))).collect();
        let figures = [
            (Message::StreakLabel, log.streak()),
            (Message::BestLabel, log.best_streak()),
        ];
        page.header.standing = figures
            .map(|(label, it)| view.labelled(label, it).plain())
            .join(GAP);
        let streak = streak(&log, round, &rounds, view);
        // The screen's header has the streak, but cannot say that one has just ended.
        if !view.has_screen() || log.streak() < log.streak_before_any_loss() {
            page.panel.lines.push(streak.clone());
        }
        summary.insert(0, streak);
        if log.day(log.today).is_some() {
            page.panel.lines.push(countdown.clone());
            summary.insert(1, countdown);
        }
    } else if date == calendar.today() {
        page.news.insert(0, countdown.clone());
        summary.insert(0, countdown);
    }
    Ending {
        seen: summary.clone(),
        ..Ending::new(offer_to_catch_up(&page, sitting, ui), summary)
    }
}

fn offer_to_catch_up(page: &Page, sitting: &Sitting, ui: &mut Ui) -> Result<(), Stop> {
    let view = ui.view;
    let is_open = |(_, day): &&(Date, Option<Day>)| day.is_none_or(|day| day == Day::Missed);
    let open_days = || {
        page.panel
            .week
            .iter()
            .filter(is_open)
            .map(|&(date, _)| date)
    };
    let mut question = Question::to_go_on(Message::GoOn, InputMode::Lines, view);
    if let Some(latest) = open_days().next_back() {
        question.prompt = view.say(Message::CatchUpPrompt);
        let hint = KeyHint::new(&latest.day().to_string(), Message::ToCatchUp, view);
        question.footer.insert(0, hint);
        // With the key that copies, there is no room for `/quit`.
        question.footer.pop();
    }
    let chosen = ui.ask_until(page, &question, |response| {
        match response.into_line()?.trim() {
            "" => Ok(None),
            text if view.locale.is_one_of(Message::No, text) => Ok(None),
            text => match open_days().find(|date| text.parse() == Ok(date.day())) {
                Some(date) => Ok(Some(date)),
                None if text.contains(char::is_numeric) => Err(view.say(Message::NoMissedDay)),
                // It may be a guess that was typed too late.
                None => Err(String::new()),
            },
        }
    })?;
    match chosen {
        Some(date) => Err(follow_up(GameSettings {
            plan: Plan::Daily(date),
            ..sitting.settings.clone()
        })),
        None => Ok(()),
    }
}

fn follow_up(settings: GameSettings) -> Stop {
    Stop::FollowUp(Box::new(Activity::Game(settings)))
}

fn share_line(sitting: &Sitting, date: Date, round: &Round) -> Line {
    let flags = share::flags_of(round, sitting.settings);
    sitting
        .view
        .share_round(&format!("hangman {date}"), round, &flags)
}

/// The streak, or the one that has just ended if the `round` was today's first and was lost.
fn streak(log: &DailyLog, round: &Round, rounds: &[Round], view: View) -> Line {
    let (days, best) = (&log.streak_before_any_loss(), &log.best_streak());
    let first = rounds.iter().find(|it| it.mode == Mode::Daily(log.today));
    // The record keeps a time only to the microsecond.
    let is_this = |first: &Round| first.time.as_microsecond() == round.time.as_microsecond();
    if first.is_some_and(is_this) && log.streak() < *days {
        return view.line(Message::StreakOver { days, best });
    }
    view.line(Message::Streak {
        current: &log.streak(),
        best,
    })
}
