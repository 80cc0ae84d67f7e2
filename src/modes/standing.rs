//! How a player stands, for the menu and its page "My record".

use anyhow::Result;

use super::sitting::figure_and_tries;
use super::survival::personal_best;
use crate::cli::{GameSettings, Plan};
use crate::history::attempts::without_retries;
use crate::history::calendar::Calendar;
use crate::history::{DailyLog, Totals};
use crate::ui::Ui;
use crate::ui::view::Standing;
use crate::words::Words;

/// From the record of the `home` settings. The best run is the one on their `words`.
/// A record that cannot be read has no rounds, and draws a warning.
pub fn of(home: &GameSettings, words: &Words, ui: &mut Ui) -> Result<Standing> {
    let history = match home.history.read() {
        Ok(history) => history,
        Err(error) => {
            ui.warn(&format!("{error:#}"))?;
            Default::default()
        }
    };
    let calendar = Calendar::local();
    let survival = home.for_plan(Plan::Survival);
    let (_, tries) = figure_and_tries(&survival, words)?;
    let (rounds, _) = without_retries(history.rounds, &calendar);
    Ok(Standing {
        daily: DailyLog::of(&rounds, &calendar),
        best_run: personal_best(&rounds, &words.origin, survival.rules, tries),
        totals: Totals::of(&rounds),
    })
}
