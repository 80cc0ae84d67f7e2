//! The ways to play. Each is a function that asks a [`Sitting`] for rounds.

pub mod challenge;
mod classic;
mod daily;
mod dealer;
mod drill;
mod lesson;
mod marks;
mod practice;
mod recorder;
mod scoreboard;
mod share;
mod sitting;
mod spelling;
pub mod standing;
mod survival;
mod teams;
mod two_players;

use anyhow::Result;

use crate::cli::{GameSettings, Plan};
use crate::game::Rules;
use crate::history::Totals;
use crate::ui::message::Message;
use crate::ui::{Ending, Next, Ui};

pub use sitting::Sitting;

/// What the header calls a game. The classic one needs no name.
pub fn name(settings: &GameSettings) -> Option<Message<'static>> {
    Some(match settings.plan {
        Plan::Classic | Plan::Teams(_) if settings.rules == Rules::Evil => Message::MenuEvil,
        Plan::Classic | Plan::Secret(_) | Plan::Teams(_) | Plan::WholeList => return None,
        Plan::Challenge(_) => Message::FromAFriend,
        Plan::TwoPlayers => Message::MenuTwoPlayers,
        Plan::Survival => Message::MenuSurvival,
        Plan::Daily(_) => Message::MenuDaily,
        Plan::Review => Message::NameReview,
        Plan::Practice => Message::NamePractice,
        Plan::SpellingTest => Message::NameTest,
        Plan::Dictation => Message::NameDictation,
    })
}

/// Plays as the settings say, until the words run out or the player has had enough.
/// The classic game goes on from the `tally`, so a visit to the menu costs no score.
pub fn run(sitting: &mut Sitting, tally: &mut Totals, ui: &mut Ui) -> Result<Ending> {
    let next = ui.greet()?;
    if next != Next::On {
        return Ok(Ending::bare(next));
    }
    match &sitting.settings.plan {
        Plan::Classic => classic::run(sitting, tally, ui),
        Plan::Secret(puzzle) => classic::run_secret(sitting, puzzle, ui),
        Plan::Challenge(puzzle) => challenge::play(sitting, puzzle, ui),
        Plan::TwoPlayers => two_players::run(sitting, ui),
        Plan::Teams(names) => teams::run(sitting, names, ui),
        Plan::Survival => survival::run(sitting, ui),
        Plan::Daily(date) => daily::run(sitting, *date, ui),
        Plan::WholeList => drill::run_whole_list(sitting, ui),
        Plan::Review => drill::run_review(sitting, ui),
        Plan::Practice => practice::run(sitting, ui),
        Plan::SpellingTest => spelling::run_test(sitting, ui),
        Plan::Dictation => spelling::run_dictation(sitting, ui),
    }
}
