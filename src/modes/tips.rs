//! A tip under each result, on another way to play, until all have been seen.

use std::io;

use anyhow::Result;

use super::sitting::Sitting;
use crate::game::{Game, Turn};
use crate::referee::Command;
use crate::rng::SeededRng;
use crate::ui::commands;
use crate::ui::line::{NBSP, Priority};
use crate::ui::message::{Message, Value};
use crate::words::Difficulty;
use crate::words::theme::{HintMode, InputMode};

struct Tip {
    command: &'static str,
    /// Makes the sentence around the command.
    message: fn(Value) -> Message,
}

const HINT: &str = "/hint";
const KEYS: &str = "hangman --input keys";
const HARD: &str = "hangman --difficulty hard";
const EASY: &str = "hangman --difficulty easy";

/// After a loss, it stands in for the tip on hard words.
static EASY_TIP: Tip = Tip {
    command: EASY,
    message: |command| Message::TipEasy { command },
};

#[rustfmt::skip]
static TIPS: [Tip; 10] = [
    Tip { command: HINT, message: |command| Message::TipHint { command } },
    Tip { command: "hangman --daily", message: |command| Message::TipDaily { command } },
    Tip { command: "hangman themes", message: |command| Message::TipThemes { command } },
    Tip { command: "hangman --evil", message: |command| Message::TipEvil { command } },
    Tip { command: "hangman --words FILE", message: |command| Message::TipWords { command } },
    Tip { command: "hangman --two-players", message: |command| Message::TipTwoPlayers { command } },
    Tip { command: "hangman solve", message: |command| Message::TipSolve { command } },
    Tip { command: KEYS, message: |command| Message::TipKeys { command } },
    Tip { command: HARD, message: |command| Message::TipHard { command } },
    Tip { command: "hangman stats", message: |command| Message::TipStats { command } },
];

/// The tips that a player has yet to see. By default there are none.
#[derive(Default)]
pub struct Tips(&'static [Tip]);

impl Tips {
    /// The player has seen a tip for each of their `rounds_played`.
    pub fn new(sitting: &Sitting, rounds_played: usize) -> Result<Self> {
        if !sitting.settings.shows_tips {
            return Ok(Self::default());
        }
        let seen = if sitting.settings.is_recorded {
            rounds_played
        } else {
            // With no record to go by, this keeps every sitting from starting alike.
            SeededRng::new(None)?.below(TIPS.len() / 2)
        };
        // The tip on /hint is no use where there are no hints to ask for.
        let useful = if sitting.hint_mode() == HintMode::Asked {
            &TIPS[..]
        } else {
            &TIPS[1..]
        };
        Ok(Self(useful.get(seen..).unwrap_or_default()))
    }

    /// Gives the next tip, unless it is about what the player did in this `game`.
    pub fn show_next(&mut self, sitting: &mut Sitting, game: &Game) -> io::Result<()> {
        let Some(mut tip) = self.0.split_off_first() else {
            return Ok(());
        };
        if tip.command == HARD && !game.is_won() {
            tip = &EASY_TIP;
        }
        let difficulty = sitting.settings.words.selection.difficulty;
        let has_just_done_it = match tip.command {
            HINT => game.turns().contains(&Turn::Hint),
            KEYS => sitting.ui.view.input_mode == InputMode::Keys,
            HARD => difficulty == Some(Difficulty::Hard),
            EASY => difficulty == Some(Difficulty::Easy),
            _ => false,
        };
        if has_just_done_it {
            return Ok(());
        }
        let command = match tip.command {
            HINT => commands::typed(&Command::Hint, sitting.ui.view.presentation.locale),
            // It stays in one piece when the line wraps.
            other => other.replace(' ', NBSP),
        };
        sitting.ui.remark((tip.message)(&command), Priority::Aside)
    }
}
