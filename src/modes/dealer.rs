//! Choosing the next word for a mode that deals from a shuffled list.

use anyhow::Result;

use super::sitting::{Deal, Sitting};
use crate::game::Rules;
use crate::history::Round;
use crate::referee::Dodging;
use crate::rng::SeededRng;
use crate::words::Deck;

/// The adversary avoids the answers of so many rounds.
const RECENT_ROUNDS: usize = 12;

pub struct Dealer<'a> {
    deck: Deck<'a>,
    /// The adversary's source of chance, in evil mode.
    evil_rng: Option<SeededRng>,
    /// The answers of the last few rounds, the latest first.
    recent_answers: Vec<String>,
}

impl<'a> Dealer<'a> {
    /// Words that are not among the `earlier` rounds come first. A seed must deal the
    /// same for everyone, so with one those rounds do not count.
    pub fn new(sitting: &Sitting<'a>, earlier: &[Round]) -> Result<Self> {
        let earlier = match sitting.settings.seed {
            Some(_) => &[],
            None => earlier,
        };
        let evil_rng = match sitting.settings.rules {
            Rules::Evil => Some(sitting.new_rng()?),
            _ => None,
        };
        let recent = earlier.iter().rev().take(RECENT_ROUNDS);
        Ok(Self {
            deck: Deck::new(sitting.words, earlier, sitting.new_rng()?),
            evil_rng,
            recent_answers: recent.map(|round| round.answer.clone()).collect(),
        })
    }

    pub fn deal(&mut self) -> Deal {
        let id = self.deck.deal();
        let Some(rng) = &mut self.evil_rng else {
            return Deal::Card(id);
        };
        let dodging = Dodging {
            rng: rng.fork(),
            recent_answers: self.recent_answers.clone(),
        };
        Deal::Evil(id, dodging)
    }

    /// Notes the answer that a round ended on, which in evil mode is not the one dealt.
    pub fn remember(&mut self, round: &Round) {
        self.recent_answers.insert(0, round.answer.clone());
        self.recent_answers.truncate(RECENT_ROUNDS);
    }
}
