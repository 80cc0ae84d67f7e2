//! One round, on the word of the day.

use anyhow::Result;
use jiff::civil::Date;

use super::sitting::{Deal, Sitting};
use crate::game::Game;
use crate::history::calendar::Calendar;
use crate::history::{DailyStreak, Mode, Round};
use crate::referee::{Referee, Setup};
use crate::text::answer_hash::AnswerHash;
use crate::ui::Renderer;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::{View, json};
use crate::words::daily::word_of;

/// Plays the word of `date`, unless the record has it already.
pub fn run(sitting: &mut Sitting, date: Date) -> Result<()> {
    let id = word_of(date, sitting.words);
    let heading = sitting.ui.view.say(Message::Daily { date: &date });
    let mut rounds = sitting.history_if_any().rounds;

    let answer = AnswerHash::of(sitting.words.list.answer(id));
    let calendar = Calendar::local();
    let uses_it_up = |round: &&Round| {
        // A word that was played early can still be played for the streak, on its day.
        let was_early = date == calendar.today() && calendar.day_of(round.time) < date;
        round.mode == Mode::Daily(date)
            && !was_early
            && round.list == sitting.words.name
            && AnswerHash::of(&round.answer) == answer
    };
    let round = if let Some(earlier) = rounds.iter().find(uses_it_up).cloned() {
        show_earlier_result(sitting, &earlier, heading)?;
        earlier
    } else {
        sitting.play(Deal::Card(id), vec![heading])?;
        let Some(round) = sitting.rounds.last().cloned() else {
            return Ok(());
        };
        rounds.push(round.clone());
        round
    };

    let (settings, view) = (sitting.settings, &sitting.ui.view);
    let mut lines = view.share_round(
        &format!("hangman {date}"),
        &round,
        &sitting.shared_flags(&round),
    );
    if settings.shows_streak {
        if settings.is_recorded {
            let DailyStreak { current, best } = &DailyStreak::of(&rounds, &calendar);
            lines.push(view.line(Message::Streak { current, best }));
        }
        if date == calendar.today() {
            lines.push(countdown(&calendar, view));
        }
    }
    Ok(sitting.ui.summarise(&lines)?)
}

fn countdown(calendar: &Calendar, view: &View) -> Line {
    let minutes = calendar.minutes_to_midnight();
    view.line(Message::NextDaily {
        hours: &(minutes / 60),
        minutes: &(minutes % 60),
    })
}

fn show_earlier_result(sitting: &mut Sitting, round: &Round, heading: String) -> Result<()> {
    let game = Game::new(&round.answer, round.tries.max(1))?.ended_with(round.score);
    let view = &sitting.ui.view;
    let lines = [
        Line::text(heading),
        view.line(Message::DailyPlayed),
        view.answer_line(game.answer()),
        view.score_line(&game),
    ];
    sitting.ui.summarise(&lines)?;
    if sitting.ui.view.presentation.renderer == Renderer::Json {
        let referee = Referee::new(game, Setup::bare(&round.answer));
        sitting.ui.console.add(&[json::result(&referee)])?;
    }
    Ok(())
}
