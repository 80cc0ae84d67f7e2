//! How the finished rounds stand, for one player or for sides that take turns.

use super::marks;
use super::sitting::Sitting;
use crate::history::{Round, Totals};
use crate::ui::View;
use crate::ui::line::Line;
use crate::ui::message::Message;

/// The scores of two or more sides that have played the `rounds` in turn.
pub struct Scoreboard<'a> {
    pub rounds: &'a [Round],
    pub sides: usize,
}

pub enum Placing {
    /// No round was finished.
    NotBegun,
    UnequalTurns,
    /// The sides with the best score.
    Leaders(Vec<usize>),
}

impl Scoreboard<'_> {
    /// The side that plays the next round.
    pub fn turn(&self) -> usize {
        self.rounds.len() % self.sides
    }

    pub fn score(&self, side: usize) -> u64 {
        Totals::of(self.rounds.iter().skip(side).step_by(self.sides)).score
    }

    pub fn placing(&self) -> Placing {
        if self.rounds.is_empty() {
            return Placing::NotBegun;
        }
        if self.turn() != 0 {
            return Placing::UnequalTurns;
        }
        let best = (0..self.sides).map(|side| self.score(side)).max();
        let leaders = (0..self.sides).filter(|&side| Some(self.score(side)) == best);
        Placing::Leaders(leaders.collect())
    }
}

/// How one player stands, for the header. It is empty until they have finished a round.
pub fn standing(sitting: &Sitting, tally: &Totals) -> String {
    if tally.rounds == 0 {
        return String::new();
    }
    // A test stands as its mark does. A script gets the mark only once, at the end.
    if sitting.settings.has_person
        && let Some(mark) = marks::mark(sitting)
    {
        return mark.plain();
    }
    sitting.view.say(Message::SoFar {
        won: &tally.wins,
        played: &tally.rounds,
        score: &tally.score,
    })
}

/// One player's wins and score, unless they finished no round.
pub fn summary(tally: &Totals, view: View) -> Option<Line> {
    let message = Message::Tally {
        won: &tally.wins,
        played: &tally.rounds,
        score: &tally.score,
    };
    (tally.rounds > 0).then(|| view.line(message))
}
