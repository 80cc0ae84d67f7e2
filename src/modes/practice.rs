//! A sitting of the words that are due, and then new ones, which are shown first.

use std::collections::VecDeque;

use anyhow::Result;

use super::drill::{Pass, repeat_missed};
use super::lesson;
use super::sitting::{Deal, Sitting};
use crate::history::Round;
use crate::history::calendar::Calendar;
use crate::history::schedule::Agenda;
use crate::rng::SeededRng;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::words::Id;

pub fn run(sitting: &mut Sitting) -> Result<()> {
    let calendar = Calendar::local();
    let mut rounds = sitting.read_history()?.rounds;
    // Even with a seed, each day has an order of its own.
    let seed = sitting
        .settings
        .seed
        .as_ref()
        .map(|seed| format!("{seed} {}", calendar.practice_today()));
    let mut rng = SeededRng::new(seed.as_deref())?;
    let words = sitting.words;
    let mut agenda = |rounds: &[Round]| {
        let schedule = calendar.schedule(rounds, &words.cards_of(rounds));
        schedule.agenda(
            words.in_teaching_order(),
            calendar.practice_today(),
            &mut rng,
        )
    };

    let Agenda {
        mut due,
        new,
        learned,
        ..
    } = agenda(&rounds);
    let opening = Message::PracticeOpening {
        due: &due.len(),
        new: &new.len(),
        learned: &learned,
    };
    sitting.ui.summarise(&[sitting.ui.view.line(opening)])?;

    let max_rounds = sitting.settings.max_rounds().unwrap_or(usize::MAX);
    due.truncate(max_rounds);
    let room = max_rounds - due.len();
    let new_count = sitting
        .settings
        .max_new_words
        .unwrap_or(room)
        .min(room)
        .min(new.len());
    let has_work = !due.is_empty() || new_count > 0;
    if has_work {
        practise(sitting, &due, new.into(), new_count)?;
    }

    rounds.extend_from_slice(&sitting.rounds);
    let left = agenda(&rounds);
    let mut lines = what_is_left(sitting, &left);
    match &left.next {
        Some((date, count)) if has_work => {
            lines.push(sitting.ui.view.line(Message::NextDue { count, date }))
        }
        Some((date, _)) => lines.push(sitting.ui.view.line(Message::NothingDue { date })),
        None => {}
    }
    Ok(sitting.ui.summarise(&lines)?)
}

/// Plays the `due` words, and then `new_count` of the `new` ones that the player does not know.
fn practise(
    sitting: &mut Sitting,
    due: &[Id],
    mut new: VecDeque<Id>,
    new_count: usize,
) -> Result<()> {
    let mut rng = sitting.new_rng()?;
    let mut pass = Pass::of(due.len() + new_count);
    pass.play(sitting, due, Deal::Card)?;
    pass.words_left = new_count;
    while pass.goes_on() && !new.is_empty() {
        if !sitting.settings.shows_new_words {
            pass.play(sitting, new.pop_front().as_slice(), Deal::Card)?;
        } else if let Some(shown) = lesson::teach(sitting, &mut new, pass.words_left, &mut rng)? {
            pass.words_left = pass.words_left.min(shown.len() + new.len());
            pass.play(sitting, &shown, Deal::ShownCard)?;
        } else {
            pass.was_left = true;
        }
    }
    repeat_missed(sitting, pass, rng)
}

fn what_is_left(sitting: &Sitting, agenda: &Agenda) -> Vec<Line> {
    let Agenda {
        due,
        new,
        set_aside,
        ..
    } = agenda;
    let view = &sitting.ui.view;
    let mut lines = Vec::new();
    if !set_aside.is_empty() {
        let answers: Vec<&str> = set_aside
            .iter()
            .map(|&id| sitting.words.list.answer(id))
            .collect();
        lines.extend([
            view.line(Message::Resting),
            Line::item("  ", answers.join(", ")),
        ]);
    }
    if !due.is_empty() || !new.is_empty() {
        lines.push(view.line(Message::PracticeLeft {
            due: &due.len(),
            new: &new.len(),
        }));
    }
    lines
}
