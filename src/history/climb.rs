//! How far a player has climbed through the levels of the classic game.

use std::fmt;

use super::round::Round;

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const COUNT: usize = 5;
    pub const FIRST: Self = Self(1);
    pub const TOP: Self = Self(Self::COUNT as u8);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The next level up, or the top one again.
    pub fn above(self) -> Self {
        Self(self.0 + 1).min(Self::TOP)
    }

    pub fn below(self) -> Self {
        Self(self.0 - 1).max(Self::FIRST)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Two wins in a row go up a level, and a loss goes down one. So a player settles where
/// two wins are as likely as not, which is where they win about seven rounds in ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub level: Level,
    /// Whether the last round was the first of two wins at this level.
    pub is_halfway: bool,
    /// The wins since the last loss.
    pub streak: usize,
}

impl Default for Climb {
    fn default() -> Self {
        Self {
            level: Level::FIRST,
            is_halfway: false,
            streak: 0,
        }
    }
}

impl Climb {
    /// From the `rounds` of a record, oldest first. Only rounds that had a level count.
    pub fn of(rounds: &[Round]) -> Self {
        let mut climb = Self::default();
        for round in rounds {
            if let Some(level) = round.level {
                climb.move_to(level);
                climb.add(round);
            }
        }
        climb
    }

    /// Goes to a `level` that the player has chosen.
    pub fn move_to(&mut self, level: Level) {
        self.is_halfway &= level == self.level;
        self.level = level;
    }

    pub fn add(&mut self, round: &Round) {
        if !round.is_won() {
            *self = Self {
                level: self.level.below(),
                ..Self::default()
            };
            return;
        }
        self.streak += 1;
        if self.is_halfway {
            self.level = self.level.above();
        }
        self.is_halfway = !self.is_halfway;
    }
}
