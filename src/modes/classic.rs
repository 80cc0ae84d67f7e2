//! Word after word, until the player has had enough.

use super::scoreboard;
use super::sitting::{Finished, Sitting};
use crate::history::Totals;
use crate::plan::Plan;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Stop, Ui};

/// Plays rounds and adds them to the `tally`, which outlasts a visit to another game.
pub fn run(sitting: &mut Sitting, tally: &mut Totals, ui: &mut Ui) -> Result<(), Stop> {
    let count = sitting.settings.max_rounds();
    let mut deck = sitting.deck()?;
    for number in 1.. {
        let mut next = match &sitting.settings.plan {
            Plan::Secret(puzzle) => sitting.round_set_as(puzzle.clone()),
            _ => sitting.round_on(deck.deal()),
        };
        if let Some(count @ 2..) = &count {
            let number = &number;
            next.header.progress = ui.view.say(Message::WordOf { number, count });
        }
        next.header.standing = scoreboard::standing(sitting, tally);

        let Finished { round, mut page } = sitting.play(next, ui)?;
        tally.add(&round);
        page.header.standing = scoreboard::standing(sitting, tally);
        if count == Some(number) {
            return ui.show_and_wait(&page);
        }
        ui.offer(&page, Message::PlayAgain)?;
    }
    Ok(())
}

/// The closing totals. A script gets none.
pub fn summary(sitting: &Sitting, tally: &Totals) -> Vec<Line> {
    if !sitting.settings.has_person {
        return Vec::new();
    }
    Vec::from_iter(scoreboard::summary(tally, sitting.view))
}
