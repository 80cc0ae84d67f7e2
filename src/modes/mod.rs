//! The ways to play. Each is a function that deals puzzles to a [`Sitting`].

pub mod challenge;
mod classic;
mod daily;
mod drill;
mod lesson;
mod marks;
mod practice;
mod recorder;
mod scoreboard;
mod sitting;
mod survival;
mod teams;
mod tips;
mod two_players;

use anyhow::Result;

use crate::history::Mode;

pub use sitting::Sitting;

/// Plays as the settings say, until the words run out or the player has had enough.
pub fn run(sitting: &mut Sitting) -> Result<()> {
    if !sitting.ui.greet()? {
        return Ok(());
    }
    match sitting.settings.mode {
        Mode::Challenge if let Some(puzzle) = &sitting.settings.secret => {
            challenge::play(sitting, puzzle)
        }
        Mode::Survival(_) => survival::run(sitting),
        Mode::Classic | Mode::Secret | Mode::Challenge => classic::run(sitting),
        Mode::TwoPlayers => two_players::run(sitting),
        Mode::Teams => teams::run(sitting),
        Mode::Daily(date) => daily::run(sitting, date),
        Mode::WholeList => drill::run_whole_list(sitting),
        Mode::Review => drill::run_review(sitting),
        Mode::Practice | Mode::JustShown | Mode::Known => practice::run(sitting),
    }
}
