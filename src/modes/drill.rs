//! Working through some words, and then through those that were missed.

use std::collections::BTreeMap;
use std::mem;

use anyhow::Result;

use super::marks::Marks;
use super::scoreboard;
use super::sitting::{Deal, Played, RoundSpec, Sitting};
use crate::history::calendar::Calendar;
use crate::history::schedule::{Comeback, Schedule};
use crate::history::{Mode, Round, Totals};
use crate::referee::Stakes;
use crate::rng::SeededRng;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::ui::{Ending, Next, Ui};
use crate::words::Id;
use crate::words::theme::HintMode;

/// `--rounds all`: each word of the list once.
pub fn run_whole_list(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending> {
    drill_shuffled(sitting, sitting.words.ids.clone(), Mode::WholeList, ui)
}

/// `--review`: the words whose latest round was missed.
pub fn run_review(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending> {
    let history = sitting.read_history(ui)?;
    if let Some(notice) = sitting.settings.history.missing_notice(&history) {
        ui.warn(&notice)?;
    }
    let cards = sitting.words.cards_of(&history.rounds);
    let latest: BTreeMap<Option<Id>, &Round> = cards.into_iter().zip(&history.rounds).collect();
    let missed = latest.into_iter().filter(|(_, round)| round.is_missed());
    let ids: Vec<Id> = missed.filter_map(|(card, _)| card).collect();
    if ids.is_empty() {
        return Ok(Ending {
            next: Next::On,
            summary: vec![ui.view.line(Message::NothingToReview)],
        });
    }
    drill_shuffled(sitting, ids, Mode::Review, ui)
}

fn drill_shuffled(
    sitting: &mut Sitting,
    mut ids: Vec<Id>,
    label: Mode,
    ui: &mut Ui,
) -> Result<Ending> {
    let mut rng = sitting.new_rng()?;
    rng.shuffle(&mut ids);
    ids.truncate(sitting.settings.max_rounds().unwrap_or(usize::MAX));
    let mut drill = Drill::new(sitting, ids.len(), None);
    drill.play(sitting, &ids, label, ui)?;
    drill.repeat_missed(sitting, label, &mut rng, ui)
}

/// Passes through some words: first all of them, and then the missed ones.
#[derive(Default)]
pub struct Drill {
    /// How many words this pass has yet to ask.
    pub words_left: usize,
    /// `On` until the player leaves.
    pub next: Next,
    /// The boxes, if this is practice.
    pub schedule: Option<Schedule>,
    /// How this pass stands, and the words that it has missed.
    tally: Totals,
    missed: Vec<Id>,
    marks: Marks,
}

impl Drill {
    pub fn new(sitting: &Sitting, word_count: usize, schedule: Option<Schedule>) -> Self {
        Self {
            words_left: word_count,
            schedule,
            marks: Marks::of(sitting),
            ..Self::default()
        }
    }

    /// For the rest of a test, of which the `tally` has been answered.
    pub fn of_test(word_count: usize, tally: Totals, marks: Marks) -> Self {
        Self {
            words_left: word_count,
            tally,
            marks,
            ..Self::default()
        }
    }

    /// Plays `ids` in order as part of this pass, for as long as the player goes on.
    pub fn play(
        &mut self,
        sitting: &mut Sitting,
        ids: &[Id],
        label: Mode,
        ui: &mut Ui,
    ) -> Result<()> {
        for &id in ids {
            if self.next != Next::On {
                break;
            }
            let place = (self.tally.rounds + 1, self.tally.rounds + self.words_left);
            let heading = scoreboard::heading(Some(place), &self.tally, &self.marks, &ui.view);
            let spec = RoundSpec {
                stakes: if self.schedule.is_some() {
                    Stakes::Practice
                } else {
                    Stakes::Game
                },
                ..RoundSpec::new(Deal::Card(id), label, heading)
            };
            let played = sitting.play(spec, ui)?;
            // A word that is known makes way for another, and so uses up no place.
            if let Played::Known(round) = &played {
                self.reschedule(id, round);
            }
            if let Some(round) = played.round() {
                self.count(id, round);
                ui.restate(&scoreboard::standing(&self.tally, &self.marks, &ui.view))?;
                if let Some(comeback) = self.reschedule(id, round) {
                    ui.remark(ui.view.comeback(&comeback))?;
                }
            }
            self.next = match self.words_left {
                0 => played.next(),
                _ => played.then_offer(Message::NextWord, ui)?,
            };
        }
        Ok(())
    }

    /// In practice, moves a word to the box that its `round` has earned.
    pub fn reschedule(&mut self, id: Id, round: &Round) -> Option<Comeback> {
        let day = Calendar::local().practice_day_of(round.time);
        Some(self.schedule.as_mut()?.play(day, id, round))
    }

    fn count(&mut self, id: Id, round: &Round) {
        self.words_left -= 1;
        self.tally.add(round);
        self.marks.add(round);
        if round.is_missed() {
            self.missed.push(id);
        }
    }

    /// Offers the missed words again until none is left, and sums up.
    pub fn repeat_missed(
        &mut self,
        sitting: &mut Sitting,
        label: Mode,
        rng: &mut SeededRng,
        ui: &mut Ui,
    ) -> Result<Ending> {
        while self.next == Next::On && !self.missed.is_empty() && sitting.settings.offers_retries {
            self.next = ui.offer_after(self.pass_summary(sitting, &ui.view), Message::TryAgain)?;
            if self.next != Next::On {
                break;
            }
            let mut ids = mem::take(&mut self.missed);
            let just_shown = ids.last().copied();
            rng.shuffle(&mut ids);
            if ids.first().copied() == just_shown {
                ids.rotate_left(1);
            }
            self.tally = Totals::default();
            self.words_left = ids.len();
            self.play(sitting, &ids, label, ui)?;
        }
        // Retries teach, but a spelling test ends as its first answers left it.
        let mut summary = self.marks.summary(sitting, &ui.view);
        if summary.is_empty() {
            summary = self.pass_summary(sitting, &ui.view);
        }
        summary.insert(0, Line::blank());
        Ok(Ending {
            next: self.next,
            summary,
        })
    }

    /// How the latest pass went, and the words that it missed.
    fn pass_summary(&self, sitting: &Sitting, view: &View) -> Vec<Line> {
        let total = self.marks.total(view);
        let mut lines = Vec::from_iter(total.or(scoreboard::summary(&self.tally, view)));
        if !self.missed.is_empty() {
            lines.push(view.line(Message::ToPractise));
        }
        let mut cards = Vec::new();
        for &id in &self.missed {
            let mut card = sitting.words.list.flashcard(id);
            if sitting.hint_mode() == HintMode::Asked {
                card.hint.clear();
            }
            cards.push(card);
        }
        lines.extend(view.words_to_learn(&cards));
        lines
    }
}
