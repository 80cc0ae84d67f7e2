//! How the finished rounds stand, for one player or for sides that take turns.

use crate::history::{Round, Totals};
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::View;

/// The totals of each side, of which there is at least one.
pub struct Scoreboard(Vec<Totals>);

pub enum Verdict {
    /// No round was finished.
    NoContest,
    UnequalTurns,
    /// The sides with the best score.
    Leaders(Vec<usize>),
}

impl Scoreboard {
    pub fn new(sides: usize) -> Self {
        Self(vec![Totals::default(); sides])
    }

    pub fn rounds(&self) -> usize {
        self.0.iter().map(|side| side.rounds).sum()
    }

    /// The side that plays the next round.
    pub fn turn(&self) -> usize {
        self.rounds() % self.0.len()
    }

    pub fn add(&mut self, round: &Round) {
        let turn = self.turn();
        self.0[turn].add(round);
    }

    pub fn score(&self, side: usize) -> &u64 {
        &self.0[side].score
    }

    pub fn verdict(&self) -> Verdict {
        if self.rounds() == 0 {
            return Verdict::NoContest;
        }
        if self.turn() != 0 {
            return Verdict::UnequalTurns;
        }
        let sides = 0..self.0.len();
        let best = sides.clone().map(|side| self.score(side)).max();
        Verdict::Leaders(
            sides
                .filter(|&side| Some(self.score(side)) == best)
                .collect(),
        )
    }

    /// For one player's next round: "Word 3 of 20" if there is a `count`, and the score so far.
    pub fn heading(&self, count: Option<usize>, view: &View) -> Vec<String> {
        let Totals {
            rounds: played,
            wins: won,
            score,
            ..
        } = &self.0[0];
        let mut heading = Vec::new();
        if let Some(count) = &count {
            let number = &(played + 1);
            heading.push(view.say(Message::WordOf { number, count }));
        }
        if *played > 0 {
            heading.push(view.say(Message::SoFar { won, played, score }));
        }
        heading
    }

    /// One player's wins and score, unless they finished no round.
    pub fn summary(&self, view: &View) -> Option<Line> {
        let Totals {
            rounds: played,
            wins: won,
            score,
            ..
        } = &self.0[0];
        (*played > 0).then(|| view.line(Message::Tally { won, played, score }))
    }
}
