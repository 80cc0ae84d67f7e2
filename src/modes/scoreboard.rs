//! How the finished rounds stand, for one player or for sides that take turns.

use super::marks::Marks;
use crate::history::{Round, Totals};
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::{Heading, View};

/// The totals of each of two or more sides.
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
}

/// The heading of one player's round: its `place`, such as word 3 of 20, and the `tally` so far.
pub fn heading(
    place: Option<(usize, usize)>,
    tally: &Totals,
    marks: &Marks,
    view: &View,
) -> Heading {
    let mut heading = Heading::default();
    if let Some((number, count)) = &place {
        heading.progress = view.say(Message::WordOf { number, count });
    }
    if tally.rounds > 0 {
        heading.standing = standing(tally, marks, view);
    }
    heading
}

pub fn standing(tally: &Totals, marks: &Marks, view: &View) -> String {
    // A test stands as its mark does. A script gets that only once, at the end.
    if view.presentation.has_person()
        && let Some(mark) = marks.total(view)
    {
        return mark.plain();
    }
    view.say(Message::SoFar {
        won: &tally.wins,
        played: &tally.rounds,
        score: &tally.score,
    })
}

/// One player's wins and score, unless they finished no round.
pub fn summary(tally: &Totals, view: &View) -> Option<Line> {
    let message = Message::Tally {
        won: &tally.wins,
        played: &tally.rounds,
        score: &tally.score,
    };
    (tally.rounds > 0).then(|| view.line(message))
}
