//! Word after word, until the player has had enough.

use anyhow::Result;

use super::dealer::Dealer;
use super::marks::Marks;
use super::scoreboard;
use super::sitting::{Deal, Played, RoundSpec, Sitting};
use crate::history::{Mode, Round, Totals};
use crate::ui::message::Message;
use crate::ui::{Ending, Next, Ui};
use crate::words::Puzzle;

pub fn run(sitting: &mut Sitting, tally: &mut Totals, ui: &mut Ui) -> Result<Ending> {
    let earlier = sitting.settings.earlier_rounds();
    run_after(sitting, &earlier, Marks::default(), tally, ui)
}

/// As `run`, for a spelling test that has read the `earlier` rounds and its `marks` already.
pub fn run_after(
    sitting: &mut Sitting,
    earlier: &[Round],
    marks: Marks,
    tally: &mut Totals,
    ui: &mut Ui,
) -> Result<Ending> {
    let mut dealer = Dealer::new(sitting, earlier)?;
    let deal = |last: Option<&Round>| {
        if let Some(round) = last {
            dealer.remember(round);
        }
        dealer.deal()
    };
    play_on(sitting, Mode::Classic, deal, marks, tally, ui)
}

/// `--secret`: every round has the same answer.
pub fn run_secret(sitting: &mut Sitting, puzzle: &Puzzle, ui: &mut Ui) -> Result<Ending> {
    let deal = |_: Option<&Round>| Deal::Set(puzzle.clone());
    let marks = Marks::of(sitting);
    play_on(
        sitting,
        Mode::Secret,
        deal,
        marks,
        &mut Totals::default(),
        ui,
    )
}

/// `deal` is given the last round, and chooses the puzzle of the next.
fn play_on(
    sitting: &mut Sitting,
    label: Mode,
    mut deal: impl FnMut(Option<&Round>) -> Deal,
    mut marks: Marks,
    tally: &mut Totals,
    ui: &mut Ui,
) -> Result<Ending> {
    let count = sitting.settings.max_rounds();
    let mut last: Option<Played> = None;
    let mut number = 1;
    let next = loop {
        let place = count
            .filter(|&count| count > 1)
            .map(|count| (number, count));
        let heading = scoreboard::heading(place, tally, &marks, &ui.view);
        let deal = deal(last.as_ref().and_then(Played::round));
        let played = sitting.play(RoundSpec::new(deal, label, heading), ui)?;
        if let Some(round) = played.round() {
            tally.add(round);
            marks.add(round);
            ui.restate(&scoreboard::standing(tally, &marks, &ui.view))?;
        }
        if count == Some(number) {
            break played.next();
        }
        match played.then_offer(Message::PlayAgain, ui)? {
            Next::On => {}
            left => break left,
        }
        last = Some(played);
        number += 1;
    };
    let mut summary = marks.summary(sitting, &ui.view);
    if summary.is_empty() && sitting.settings.shows_tally {
        summary.extend(scoreboard::summary(tally, &ui.view));
    }
    Ok(Ending { next, summary })
}
