//! One round, on the word of the day.

use anyhow::Result;
use jiff::civil::Date;

use super::sitting::{Deal, Sitting};
use crate::game::{Game, Turn};
use crate::history::{Mode, Round};
use crate::referee::{Referee, Setup};
use crate::text::answer_hash::AnswerHash;
use crate::ui::Renderer;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::json;
use crate::words::Source;
use crate::words::daily::word_of;

/// Plays the word of `date`, unless the record has it already.
pub fn run(sitting: &mut Sitting, date: Date) -> Result<()> {
    let id = word_of(date, sitting.words);
    let heading = sitting.ui.view.say(Message::Daily { date: &date });

    let list = &sitting.words.name;
    let answer = AnswerHash::of(sitting.words.list.answer(id));
    let uses_it_up = |round: &Round| {
        round.mode == Mode::Daily(date)
            && round.list == *list
            && AnswerHash::of(&round.answer) == answer
    };
    if let Some(round) = sitting.history_if_any().rounds.into_iter().find(uses_it_up) {
        return show_earlier_result(sitting, &round, heading, date);
    }

    sitting.play(Deal::Card(id), vec![heading])?;
    if let Some(round) = sitting.rounds.last() {
        let share = share_line(sitting, round, date);
        sitting.ui.summarise(&[share])?;
    }
    Ok(())
}

fn show_earlier_result(
    sitting: &mut Sitting,
    round: &Round,
    heading: String,
    date: Date,
) -> Result<()> {
    let game = Game::new(&round.answer, round.tries.max(1))?.ended_with(round.score);
    let view = &sitting.ui.view;
    let lines = [
        Line::text(heading),
        view.line(Message::DailyPlayed),
        view.answer_line(game.answer()),
        view.score_line(&game),
        share_line(sitting, round, date),
    ];
    sitting.ui.summarise(&lines)?;
    if sitting.ui.view.presentation.renderer == Renderer::Json {
        let referee = Referee::new(game, Setup::bare(&round.answer));
        sitting.ui.console.add(&[json::result(&referee)])?;
    }
    Ok(())
}

/// `Share: hangman 2026-12-25 4/6 +-?+`. For a person it names any list but the
/// English one, as friends can compare only on the same list.
fn share_line(sitting: &Sitting, round: &Round, date: Date) -> Line {
    let mark = |turn: Turn| match turn {
        Turn::Hit(_) => "+",
        Turn::Miss(_) => "-",
        Turn::Reveal | Turn::Hint => "?",
        Turn::GiveUp => "",
    };
    let marks: String = round.turns().map(mark).collect();
    let mut text = format!("hangman {date} {}/{} {marks}", round.score, round.tries)
        .trim_end()
        .to_owned();
    if sitting.ui.view.presentation.renderer != Renderer::Plain
        && !matches!(sitting.settings.words.source, Source::English)
    {
        text += &format!(" ({})", sitting.words.name);
    }
    sitting.ui.view.labelled(Message::Share, text)
}
