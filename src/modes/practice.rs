//! A sitting of the words that are due, and then new ones, which are shown first.

use std::io;

use anyhow::Result;

use super::drill::{Pass, repeat_missed};
use super::sitting::{Deal, Sitting};
use crate::history::Round;
use crate::history::calendar::Calendar;
use crate::history::schedule::Agenda;
use crate::rng::SeededRng;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::words::Id;

/// About as many new words as anyone can hold in mind.
const MAX_WORDS_SHOWN: usize = 5;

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
        mut new,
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
    new.truncate(
        sitting
            .settings
            .max_new_words
            .unwrap_or(max_rounds)
            .min(max_rounds - due.len()),
    );
    let has_work = !due.is_empty() || !new.is_empty();
    if has_work {
        practise(sitting, &due, &new)?;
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

fn practise(sitting: &mut Sitting, due: &[Id], mut new: &[Id]) -> Result<()> {
    let mut rng = sitting.new_rng()?;
    let mut pass = Pass::of(due.len() + new.len());
    pass.play(sitting, due, Deal::Card)?;
    if !sitting.settings.shows_new_words {
        pass.play(sitting, new, Deal::Card)?;
    }
    while pass.goes_on()
        && let Some(shown) = teach(sitting, new, &mut rng)?
    {
        new = &new[shown.len()..];
        pass.play(sitting, &shown, Deal::ShownCard)?;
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

/// Shows the first few of the `new` words, and returns those in another order.
/// `None` if the player leaves instead.
fn teach(sitting: &mut Sitting, new: &[Id], rng: &mut SeededRng) -> io::Result<Option<Vec<Id>>> {
    let mut shown = &new[..new.len().min(MAX_WORDS_SHOWN)];
    // A word that the window has no room for would be asked without being seen.
    while shown.len() > 1 && !sitting.ui.has_room_for(&page(sitting, shown)) {
        shown = &shown[..shown.len() - 1];
    }
    if !sitting
        .ui
        .show_and_cover(page(sitting, shown), Message::CoverWords)?
    {
        return Ok(None);
    }
    let mut order = shown.to_vec();
    rng.shuffle(&mut order);
    if order == shown {
        order.rotate_left(1);
    }
    Ok(Some(order))
}

fn page(sitting: &Sitting, ids: &[Id]) -> Vec<Line> {
    let (view, list) = (&sitting.ui.view, &sitting.words.list);
    let mut lines = view.new_page();
    lines.extend([view.line(Message::NewWords), Line::blank()]);
    for &id in ids {
        lines.push(view.word_with_hint(&list.taught_form(id), &list.hint(id)));
    }
    lines.push(Line::blank());
    lines
}
