//! A sitting of the words that are due, and then new ones, which are shown first.

use std::collections::VecDeque;

use super::drill::Drill;
use super::ending::Ending;
use super::lesson;
use super::sitting::Sitting;
use crate::history::Mode;
use crate::history::calendar::Calendar;
use crate::history::schedule::{Agenda, Schedule};
use crate::rng::SeededRng;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Stop, Ui, View};
use crate::words::{Id, WordList};

/// How many new words a sitting has, unless `--rounds` is given.
const USUAL_NEW_WORDS: usize = 10;

pub fn run(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending, Stop> {
    let calendar = Calendar::local();
    let rounds = sitting.read_history(ui)?.rounds;
    // Even with a seed, each day has an order of its own.
    let seed = sitting
        .settings
        .seed
        .as_ref()
        .map(|seed| format!("{seed} {}", calendar.practice_today()));
    let mut rng = SeededRng::new(seed.as_deref())?;
    let words = sitting.words;
    let mut schedule = calendar.schedule(&rounds, &words.puzzles_of(&rounds));
    let mut agenda = |schedule: &Schedule| {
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
    } = agenda(&schedule);
    let opening = Message::PracticeOpening {
        due: &due.len(),
        new: &new.len(),
        learned: &learned,
    };
    sitting.preface.push(ui.view.line(opening));

    let max_rounds = sitting.settings.max_rounds().unwrap_or(usize::MAX);
    due.truncate(max_rounds);
    let mut new_count = new.len().min(max_rounds - due.len());
    if sitting.settings.rounds.is_none() {
        new_count = new_count.min(USUAL_NEW_WORDS);
    }
    let has_work = !due.is_empty() || new_count > 0;
    let mut ending = Ending::default();
    if has_work {
        let mut drill = Drill::new(due.len() + new_count);
        drill.schedule = Some(schedule);
        let mut rng = sitting.new_rng()?;
        let first_pass = drill
            .play(sitting, &due, Mode::Practice, ui)
            .and_then(|()| {
                drill.words_left = new_count;
                learn(sitting, new.into(), &mut drill, &mut rng, ui)
            });
        ending = drill.finish(first_pass, sitting, Mode::Practice, &mut rng, ui);
        schedule = drill.schedule.unwrap_or_default();
    } else {
        ending.summary = std::mem::take(&mut sitting.preface);
    }

    let left = agenda(&schedule);
    ending
        .summary
        .extend(what_is_left(&left, &words.list, ui.view));
    if let Some((date, count)) = &left.next {
        ending.summary.push(ui.view.line(if has_work {
            Message::NextDue { count, date }
        } else {
            Message::NothingDue { date }
        }));
    }
    Ok(ending)
}

/// Fills the rest of the `drill` with the `new` words that the player does not know.
fn learn(
    sitting: &mut Sitting,
    mut new: VecDeque<Id>,
    drill: &mut Drill,
    rng: &mut SeededRng,
    ui: &mut Ui,
) -> Result<(), Stop> {
    while drill.words_left > 0 && !new.is_empty() {
        if sitting.settings.has_person {
            lesson::teach(sitting, &mut new, drill, rng, ui)?;
        } else {
            drill.play(sitting, new.pop_front().as_slice(), Mode::Practice, ui)?;
        }
    }
    Ok(())
}

fn what_is_left(agenda: &Agenda, list: &WordList, view: View) -> Vec<Line> {
    let Agenda {
        due,
        new,
        set_aside,
        ..
    } = agenda;
    let mut lines = Vec::new();
    if !set_aside.is_empty() {
        let answers: Vec<&str> = set_aside.iter().map(|&id| list.answer(id)).collect();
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
