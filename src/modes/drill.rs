//! Working through some words, and then through the ones that were missed.

use std::collections::BTreeMap;

use super::ending::Ending;
use super::sitting::{Finished, Sitting};
use super::{marks, scoreboard};
use crate::history::calendar::Calendar;
use crate::history::schedule::{Comeback, Schedule};
use crate::history::{Mode, Round, Totals};
use crate::rng::SeededRng;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Body, Stop, Ui};
use crate::words::Id;
use crate::words::theme::HintMode;

/// `--rounds all`: each word of the list once.
pub fn run_whole_list(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending, Stop> {
    run_shuffled(sitting, sitting.words.ids.clone(), ui)
}

/// `--review`: the words whose latest round was missed.
pub fn run_review(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending, Stop> {
    let history = sitting.read_history(ui)?;
    if let Some(notice) = sitting.settings.history.missing_notice(&history) {
        sitting.preface.extend(ui.warn(&notice));
    }
    let ids = sitting.words.puzzles_of(&history.rounds);
    let latest: BTreeMap<Option<Id>, &Round> = ids.into_iter().zip(&history.rounds).collect();
    let missed = latest.into_iter().filter(|(_, round)| round.is_missed());
    let ids: Vec<Id> = missed.filter_map(|(id, _)| id).collect();
    if ids.is_empty() {
        return Ok(Ending::new(
            Ok(()),
            vec![ui.view.line(Message::NothingToReview)],
        ));
    }
    run_shuffled(sitting, ids, ui)
}

fn run_shuffled(sitting: &mut Sitting, mut ids: Vec<Id>, ui: &mut Ui) -> Result<Ending, Stop> {
    let mut rng = sitting.new_rng()?;
    rng.shuffle(&mut ids);
    ids.truncate(sitting.settings.max_rounds().unwrap_or(usize::MAX));
    let mode = sitting.settings.plan.mode();
    let mut drill = Drill::new(ids.len());
    let first_pass = drill.play(sitting, &ids, mode, ui);
    Ok(drill.finish(first_pass, sitting, mode, &mut rng, ui))
}

/// Passes through some words: first all of them, and then the missed ones.
#[derive(Default)]
pub struct Drill {
    /// How many words this pass has yet to ask.
    pub words_left: usize,
    /// The boxes, if this is practice.
    pub schedule: Option<Schedule>,
    /// How this pass stands.
    pub tally: Totals,
    pub missed: Vec<Id>,
    /// The summary on which the player declined another pass.
    seen: Vec<Line>,
}

impl Drill {
    pub fn new(word_count: usize) -> Self {
        Self {
            words_left: word_count,
            ..Self::default()
        }
    }

    /// Plays `ids` in order as part of this pass.
    pub fn play(
        &mut self,
        sitting: &mut Sitting,
        ids: &[Id],
        mode: Mode,
        ui: &mut Ui,
    ) -> Result<(), Stop> {
        for &id in ids {
            let mut next = sitting.round_on(id);
            next.mode = mode;
            next.header.progress = ui.view.say(Message::WordOf {
                number: &(self.tally.rounds + 1),
                count: &(self.tally.rounds + self.words_left),
            });
            next.header.standing = scoreboard::standing(sitting, &self.tally);

            // A round counts even if it was lost by leaving it.
            let rounds_before = sitting.rounds.len();
            let played = sitting.play(next, ui);
            let round = sitting.rounds.get(rounds_before);
            let comeback = round.and_then(|round| self.count(id, round));
            let comeback = Vec::from_iter(comeback.map(|it| ui.view.comeback(&it)));
            if played.is_err() {
                ui.show(&sitting.page(Body::Text(comeback.clone())))?;
            }

            let Finished { mut page, .. } = played?;
            page.header.standing = scoreboard::standing(sitting, &self.tally);
            page.news.extend(comeback);
            match self.words_left {
                0 => ui.show_and_wait(&page)?,
                _ => ui.offer(&page, Message::NextWord)?,
            }
        }
        Ok(())
    }

    /// Adds a `round` to this pass. In practice, it returns when the word comes back.
    pub fn count(&mut self, id: Id, round: &Round) -> Option<Comeback> {
        let day = || Calendar::local().practice_day_of(round.time);
        let comeback = self.schedule.as_mut().map(|it| it.play(day(), id, round));
        // A word that is known makes way for another, and so uses up no place.
        if !round.is_played() {
            return None;
        }
        self.words_left -= 1;
        self.tally.add(round);
        if round.is_missed() {
            self.missed.push(id);
        }
        comeback
    }

    /// Goes on from the end of the `first_pass` to the missed words, and sums up.
    pub fn finish(
        &mut self,
        first_pass: Result<(), Stop>,
        sitting: &mut Sitting,
        mode: Mode,
        rng: &mut SeededRng,
        ui: &mut Ui,
    ) -> Ending {
        let end = first_pass.and_then(|()| self.repeat_missed(sitting, mode, rng, ui));
        // Retries teach, but a spelling test ends as its first answers left it.
        let mut summary = marks::summary(sitting);
        if summary.is_empty() {
            summary = self.pass_summary(sitting);
        }
        summary.insert(0, Line::blank());
        Ending {
            seen: std::mem::take(&mut self.seen),
            ..Ending::new(end, summary)
        }
    }

    /// Offers a person the missed words again, until none is left.
    fn repeat_missed(
        &mut self,
        sitting: &mut Sitting,
        mode: Mode,
        rng: &mut SeededRng,
        ui: &mut Ui,
    ) -> Result<(), Stop> {
        while !self.missed.is_empty() && sitting.settings.has_person {
            self.seen = self.pass_summary(sitting);
            ui.offer(
                &sitting.page(Body::Text(self.seen.clone())),
                Message::TryAgain,
            )?;
            ui.cover()?;
            self.seen.clear();

            let mut ids = std::mem::take(&mut self.missed);
            let just_shown = ids.last().copied();
            rng.shuffle(&mut ids);
            if ids.first().copied() == just_shown {
                ids.rotate_left(1);
            }
            self.tally = Totals::default();
            self.words_left = ids.len();
            self.play(sitting, &ids, mode, ui)?;
        }
        Ok(())
    }

    /// How the latest pass went, and the words that it missed.
    fn pass_summary(&self, sitting: &Sitting) -> Vec<Line> {
        let view = sitting.view;
        let total = marks::mark(sitting).or(scoreboard::summary(&self.tally, view));
        let mut lines = Vec::from_iter(total);
        if !self.missed.is_empty() {
            lines.push(view.line(Message::ToPractise));
        }
        let mut flashcards = Vec::new();
        for &id in &self.missed {
            let mut flashcard = sitting.words.list.flashcard(id);
            if sitting.hint_mode() == HintMode::Asked {
                flashcard.hint.clear();
            }
            flashcards.push(flashcard);
        }
        lines.extend(view.words_to_learn(&flashcards));
        lines
    }
}
