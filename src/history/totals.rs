//! The sums over some rounds, for a sitting's scoreboard and for `stats` alike.

use super::mode::Mode;
use super::round::Round;

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub rounds: usize,
    /// A word that was misspelt first is no win.
    pub wins: usize,
    pub score: u64,
    pub tries_lost: u64,
}

impl Totals {
    pub fn of<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Self {
        let mut totals = Self::default();
        for round in rounds {
            totals.add(round);
        }
        totals
    }

    pub fn add(&mut self, round: &Round) {
        self.rounds += 1;
        self.wins += usize::from(!round.is_missed());
        self.score += u64::from(round.score);
        self.tries_lost += u64::from(round.tries_lost());
    }

    pub fn losses(self) -> usize {
        self.rounds - self.wins
    }

    /// The mean of a `total` over the rounds, if there are any.
    pub fn per_round(self, total: u64) -> Option<f64> {
        (self.rounds > 0).then(|| total as f64 / self.rounds as f64)
    }
}

/// The most words found in one run of survival, of the runs whose first round `counts`.
/// Only that round is sure to start with all of the run's tries.
pub fn best_run(rounds: &[Round], counts: impl Fn(&Round) -> bool) -> usize {
    let (mut best, mut is_counted) = (0, false);
    for round in rounds {
        if let Mode::Survival(number) = round.mode {
            if number == 1 {
                is_counted = counts(round);
            }
            if is_counted && round.is_won() {
                best = best.max(number);
            }
        }
    }
    best
}
