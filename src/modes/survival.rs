//! One run of words that get harder, on one pool of tries.

use anyhow::Result;

use super::share;
use super::sitting::{Deal, RoundSpec, Sitting};
use crate::history::Mode;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::Heading;
use crate::ui::{Ending, Next, Ui};
use crate::words::easiest_first;

/// The list is cut into so many bands, and each word comes from the next. With the
/// tries that a win gives back, this sets the length of a run: `tests/README.md` has figures.
const BANDS: usize = 25;
const TRIES_FOR_A_WIN: u32 = 3;

pub fn run(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending> {
    let mut ids = easiest_first(&sitting.words.list, &sitting.words.ids);
    let mut rng = sitting.new_rng()?;
    let best = personal_best(sitting);
    let (mut found, mut tries) = (0, sitting.tries());
    let mut first_round = None;
    let next = loop {
        let band_start = found.min(BANDS - 1) * ids.len() / BANDS;
        let id = ids.remove(band_start + rng.below((ids.len() / BANDS).max(1)));
        let number = found + 1;
        let heading = Heading::of(ui.view.say(Message::SurvivalWord { number: &number }));
        let spec = RoundSpec {
            tries: Some(tries),
            ..RoundSpec::new(Deal::Card(id), Mode::Survival(number), heading)
        };
        let played = sitting.play(spec, ui)?;
        first_round = first_round.or(played.round().cloned());
        let Some(score @ 1..) = played.round().map(|round| round.score) else {
            break played.next();
        };
        found += 1;
        if ids.is_empty() {
            break Next::On;
        }
        tries = sitting.tries().min(score + TRIES_FOR_A_WIN);
        ui.remark(ui.view.line(Message::TriesCarried { tries: &tries }))?;
        match ui.offer(Message::NextWord)? {
            Next::On => {}
            left => break left,
        }
    };
    let Some(first_round) = first_round else {
        return Ok(Ending::bare(next));
    };

    let view = &ui.view;
    let mut summary = vec![Line::blank(), view.labelled(Message::WordsFound, found)];
    if sitting.settings.is_recorded() {
        summary.push(view.labelled(Message::PersonalBest, best.max(found)));
        if found > best && best > 0 {
            summary.push(view.line(Message::NewBest).styled(view.theme.accent));
        }
    }
    let result = view.say(Message::ShareRun { count: &found });
    let flags = share::flags(sitting.settings, &first_round);
    summary.push(view.share(&format!("hangman --survival: {result}"), &flags));
    Ok(Ending { next, summary })
}

/// The most words that an earlier run found, on this list and with these tries and rules.
fn personal_best(sitting: &Sitting) -> usize {
    let (mut best, mut full_tries) = (0, 0);
    for round in sitting.settings.earlier_rounds() {
        if let Mode::Survival(number) = round.mode
            && round.origin.list == sitting.words.origin.list
            && round.rules == sitting.settings.rules
        {
            // Only a run's first word is sure to start with all of its tries.
            if number == 1 {
                full_tries = round.tries;
            }
            if round.is_won() && full_tries == sitting.tries() {
                best = best.max(number);
            }
        }
    }
    best
}
