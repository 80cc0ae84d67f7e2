//! Which game a recorded round belongs to.

use std::fmt;

use jiff::civil::Date;

/// What a round is played by. Most modes can have any of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    #[default]
    Classic,
    /// Hangman, with an adversary that may swap the secret before each guess.
    Evil,
    /// Only the exact spelling wins.
    Spelling,
}

/// How a spelling test asks for its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TestKind {
    /// By their hints.
    #[default]
    Spell,
    /// A teacher reads them out.
    Dictation,
}

impl TestKind {
    /// The name of its flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Spell => "spell",
            Self::Dictation => "dictation",
        }
    }
}

/// Why a round was played, as the record stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    Secret,
    TwoPlayers,
    Challenge,
    Teams,
    /// The number of the word in its run, from 1.
    Survival(usize),
    Daily(Date),
    WholeList,
    Review,
    Practice,
    /// In practice, straight after the word was shown.
    JustShown,
    /// In practice, the player said that they know the word. It is neither won nor lost.
    Known,
    Dictation,
    /// No round, but the start of a spelling test of so many words.
    TestBegun(usize, TestKind),
}

/// The mode as the file has it.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Secret => "secret",
            Self::TwoPlayers => "two-players",
            Self::Challenge => "challenge",
            Self::Teams => "teams",
            Self::Survival(number) => return write!(f, "survival {number}"),
            Self::Daily(date) => return write!(f, "daily {date}"),
            Self::WholeList => "whole-list",
            Self::Review => "review",
            Self::Practice => "practice",
            Self::JustShown => "practice-shown",
            Self::Known => "known",
            Self::Dictation => "dictation",
            Self::TestBegun(size, TestKind::Spell) => return write!(f, "test {size}"),
            Self::TestBegun(size, TestKind::Dictation) => {
                return write!(f, "test {size} dictation");
            }
        })
    }
}

impl Mode {
    /// Whether a word that is left unfinished will be asked again.
    pub fn is_asked_again(self) -> bool {
        matches!(self, Self::Daily(_)) || self.is_practice()
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice | Self::JustShown | Self::Known)
    }

    /// Reads the mode at the start of `text`, as `Display` writes it.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(match words.next()? {
            "classic" => Self::Classic,
            "secret" => Self::Secret,
            "two-players" => Self::TwoPlayers,
            "challenge" => Self::Challenge,
            "teams" => Self::Teams,
            "survival" => Self::Survival(words.next()?.parse().ok()?),
            "daily" => Self::Daily(words.next()?.parse().ok()?),
            "whole-list" => Self::WholeList,
            "review" => Self::Review,
            "practice" => Self::Practice,
            "practice-shown" => Self::JustShown,
            "known" => Self::Known,
            "dictation" => Self::Dictation,
            "test" => match (words.next()?.parse().ok()?, words.next()) {
                (size, Some("dictation")) => Self::TestBegun(size, TestKind::Dictation),
                (size, _) => Self::TestBegun(size, TestKind::Spell),
            },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A chain through every mode. The match is exhaustive, so a new mode must join it.
    fn next(mode: &Mode) -> Option<Mode> {
        Some(match mode {
            Mode::Classic => Mode::Secret,
            Mode::Secret => Mode::TwoPlayers,
            Mode::TwoPlayers => Mode::Challenge,
            Mode::Challenge => Mode::Teams,
            Mode::Teams => Mode::Survival(12),
            Mode::Survival(_) => Mode::Daily(jiff::civil::date(2026, 12, 25)),
            Mode::Daily(_) => Mode::WholeList,
            Mode::WholeList => Mode::Review,
            Mode::Review => Mode::Practice,
            Mode::Practice => Mode::JustShown,
            Mode::JustShown => Mode::Known,
            Mode::Known => Mode::Dictation,
            Mode::Dictation => Mode::TestBegun(20, TestKind::Spell),
            Mode::TestBegun(_, TestKind::Spell) => Mode::TestBegun(3, TestKind::Dictation),
            Mode::TestBegun(_, TestKind::Dictation) => return None,
        })
    }

    #[test]
    fn every_mode_reads_back_as_it_was_written() {
        for mode in std::iter::successors(Some(Mode::Classic), next) {
            assert_eq!(Mode::read(&format!("{mode} spell")), Some(mode));
        }
    }
}
