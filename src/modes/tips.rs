//! A tip under each result, on another way to play, until all have been seen.

use std::io;

use anyhow::Result;

use super::sitting::Sitting;
use crate::game::{Game, Turn};
use crate::history::calendar::Calendar;
use crate::history::{Mode, Round};
use crate::referee::Command;
use crate::rng::SeededRng;
use crate::ui::commands;
use crate::ui::line::{NBSP, Priority};
use crate::ui::locale::Locale;
use crate::ui::message::{Message, Value};
use crate::words::Difficulty;
use crate::words::theme::{HintMode, InputMode};

struct Tip {
    command: &'static str,
    /// Makes the sentence around the command.
    message: fn(Value) -> Message,
}

const HINT: &str = "/hint";
const THEMES: &str = "hangman themes";
const KEYS: &str = "hangman --input keys";
const HARD: &str = "hangman --difficulty hard";
const EASY: &str = "hangman --difficulty easy";

/// After a loss, it stands in for the tip on hard words.
static EASY_TIP: Tip = Tip {
    command: EASY,
    message: |command| Message::TipEasy { command },
};

#[rustfmt::skip]
static TIPS: [Tip; 9] = [
    Tip { command: HINT, message: |command| Message::TipHint { command } },
    Tip { command: THEMES, message: |command| Message::TipThemes { command } },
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
pub struct Tips {
    unseen: &'static [Tip],
    /// The daily words that were played, until the first round has ended.
    daily_rounds: Option<Vec<Mode>>,
}

impl Tips {
    /// The player has seen a tip for each of their earlier `rounds`.
    pub fn new(sitting: &Sitting, rounds: &[Round]) -> Result<Self> {
        if !sitting.settings.shows_tips {
            return Ok(Self::default());
        }
        let seen = if sitting.settings.is_recorded {
            rounds.len()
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
        let is_daily = |round: &&Round| {
            matches!(round.mode, Mode::Daily(_)) && round.list == sitting.words.name
        };
        let days_played = rounds.iter().filter(is_daily).map(|round| round.mode);
        Ok(Self {
            unseen: useful.get(seen..).unwrap_or_default(),
            daily_rounds: sitting.settings.is_recorded.then(|| days_played.collect()),
        })
    }

    /// Gives the next tip, unless it is about what the player did in this `game`, or what
    /// their language lacks.
    pub fn show_next(&mut self, sitting: &mut Sitting, game: &Game) -> io::Result<()> {
        let program = &sitting.settings.program;
        if let Some(played) = self.daily_rounds.take()
            && !played.contains(&Mode::Daily(Calendar::local().today()))
        {
            let command = &format!("{program} --daily").replace(' ', NBSP);
            sitting
                .ui
                .remark(Message::DailyWaits { command }, Priority::Hits)?;
        }
        let Some(mut tip) = self.unseen.split_off_first() else {
            return Ok(());
        };
        if tip.command == HARD && !game.is_won() {
            tip = &EASY_TIP;
        }
        let difficulty = sitting.settings.words.selection.difficulty;
        let is_no_use = match tip.command {
            HINT => game.turns().contains(&Turn::Hint),
            THEMES => sitting.ui.view.presentation.locale != Locale::default(),
            KEYS => sitting.ui.view.input_mode == InputMode::Keys,
            HARD => difficulty == Some(Difficulty::Hard),
            EASY => difficulty == Some(Difficulty::Easy),
            _ => false,
        };
        if is_no_use {
            return Ok(());
        }
        let command = match tip.command {
            HINT => commands::typed(&Command::Hint, sitting.ui.view.presentation.locale),
            // It stays in one piece when the line wraps.
            other => other.replacen("hangman", program, 1).replace(' ', NBSP),
        };
        sitting.ui.remark((tip.message)(&command), Priority::Aside)
    }
}
