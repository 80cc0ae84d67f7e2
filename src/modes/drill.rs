//! Working through some words, and then through those that were missed.

use std::collections::BTreeMap;

use anyhow::Result;

use super::scoreboard::Scoreboard;
use super::sitting::{Deal, Sitting};
use crate::game::Rules;
use crate::history::{Mode, Round};
use crate::rng::SeededRng;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::words::Id;
use crate::words::theme::HintMode;

/// `--rounds all`: each word of the list once.
pub fn run_whole_list(sitting: &mut Sitting) -> Result<()> {
    drill_shuffled(sitting, sitting.words.ids.clone())
}

/// `--review`: the words whose latest round was missed.
pub fn run_review(sitting: &mut Sitting) -> Result<()> {
    let history = sitting.read_history()?;
    if let Some(notice) = sitting.settings.history.missing_notice(&history) {
        sitting.ui.console.warn(&notice)?;
    }
    let cards = sitting.words.cards_of(&history.rounds);
    let latest: BTreeMap<Option<Id>, &Round> = cards.into_iter().zip(&history.rounds).collect();
    let missed = latest.into_iter().filter(|(_, round)| round.is_missed());
    let ids: Vec<Id> = missed.filter_map(|(card, _)| card).collect();
    if ids.is_empty() {
        sitting
            .ui
            .summarise(&[sitting.ui.view.line(Message::NothingToReview)])?;
        return Ok(());
    }
    drill_shuffled(sitting, ids)
}

fn drill_shuffled(sitting: &mut Sitting, mut ids: Vec<Id>) -> Result<()> {
    let mut rng = sitting.new_rng()?;
    rng.shuffle(&mut ids);
    ids.truncate(sitting.settings.max_rounds().unwrap_or(usize::MAX));
    let mut pass = Pass::of(ids.len());
    pass.play(sitting, &ids, Deal::Card)?;
    repeat_missed(sitting, pass, rng)
}

/// Sums up a pass, and then offers its missed words until none is left.
pub fn repeat_missed(sitting: &mut Sitting, mut pass: Pass, mut rng: SeededRng) -> Result<()> {
    loop {
        let can_repeat =
            !pass.was_left && !pass.missed.is_empty() && sitting.settings.offers_retries;
        // Retries teach, but a spelling test ends as its first answers left it.
        let is_marked = sitting.settings.rules == Rules::Spelling && !can_repeat;
        let to_learn = (!is_marked).then(|| to_learn(sitting, &pass.missed));
        sitting
            .ui
            .summarise(&[vec![Line::blank()], sitting.summary(to_learn)].concat())?;
        if !can_repeat || !sitting.ui.offer(Message::TryAgain)? {
            return Ok(());
        }
        // The summary has the answers, so it must go out of sight.
        sitting.ui.console.scroll_away()?;
        let mut ids = pass.missed;
        let just_shown = ids.last().copied();
        rng.shuffle(&mut ids);
        if ids.first().copied() == just_shown {
            ids.rotate_left(1);
        }
        sitting.scoreboard = Scoreboard::new(1);
        pass = Pass::of(ids.len());
        pass.play(sitting, &ids, Deal::Card)?;
    }
}

/// One go through some words.
pub struct Pass {
    pub words_left: usize,
    missed: Vec<Id>,
    /// Whether the player stopped before its end.
    pub was_left: bool,
}

impl Pass {
    pub fn of(word_count: usize) -> Self {
        Self {
            words_left: word_count,
            missed: Vec::new(),
            was_left: false,
        }
    }

    pub fn goes_on(&self) -> bool {
        self.words_left > 0 && !self.was_left
    }

    /// Plays the next of its words, in order, for as long as the player goes on.
    pub fn play(&mut self, sitting: &mut Sitting, ids: &[Id], deal: fn(Id) -> Deal) -> Result<()> {
        for &id in ids {
            if self.was_left {
                break;
            }
            let count = Some(sitting.scoreboard.rounds() + self.words_left);
            let heading = sitting.scoreboard.heading(count, &sitting.ui.view);
            let earlier_rounds = sitting.rounds.len();
            let game = sitting.play(deal(id), heading)?;
            // A round that was left may have been lost by that.
            let round = sitting.rounds.get(earlier_rounds);
            if round.is_some_and(Round::is_missed) {
                self.missed.push(id);
            }
            // A word that is known makes way for another.
            if round.is_none_or(|round| round.mode != Mode::Known) {
                self.words_left -= 1;
            }
            self.was_left =
                game.is_none() || (self.words_left > 0 && !sitting.ui.offer(Message::NextWord)?);
        }
        Ok(())
    }
}

fn to_learn(sitting: &Sitting, ids: &[Id]) -> Vec<Line> {
    let list = &sitting.words.list;
    let line = |&id: &Id| {
        let hint = match sitting.hint_mode() {
            HintMode::Shown => list.hint(id),
            HintMode::Asked => "".into(),
        };
        sitting
            .ui
            .view
            .word_to_learn(list.answer(id), &list.taught_form(id), &hint)
    };
    ids.iter().map(line).collect()
}
