//! One run of words that get harder, on one pool of tries.

use anyhow::Result;

use super::sitting::{Deal, Sitting};
use crate::history::Mode;
use crate::ui::line::{Line, Priority};
use crate::ui::message::Message;
use crate::words::easiest_first;

/// The list is cut into so many bands, and each word comes from the next. With the
/// tries that a win gives back, this sets the length of a run: `tests/README.md` has figures.
const BANDS: usize = 25;
const TRIES_FOR_A_WIN: u32 = 3;

pub fn run(sitting: &mut Sitting) -> Result<()> {
    let mut ids = easiest_first(&sitting.words.list, &sitting.words.ids);
    let mut rng = sitting.new_rng()?;
    let full_tries = sitting.tries_left;
    let best = personal_best(sitting);
    let mut found = 0;
    while !ids.is_empty() {
        let band_start = found.min(BANDS - 1) * ids.len() / BANDS;
        let id = ids.remove(band_start + rng.below((ids.len() / BANDS).max(1)));
        let number = found + 1;
        let heading = vec![
            sitting
                .ui
                .view
                .say(Message::SurvivalWord { number: &number }),
        ];
        sitting.mode = Mode::Survival(number);
        let Some(score @ 1..) = sitting
            .play(Deal::Card(id), heading)?
            .and_then(|game| game.score())
        else {
            break;
        };
        found += 1;
        sitting.tries_left = full_tries.min(score + TRIES_FOR_A_WIN);
        let tries = &sitting.tries_left.to_string();
        if ids.is_empty() {
            break;
        }
        sitting
            .ui
            .remark(Message::TriesCarried { tries }, Priority::Feedback)?;
        if !sitting.ui.offer(Message::NextWord)? {
            break;
        }
    }
    let Some(first_round) = sitting.rounds.first() else {
        return Ok(());
    };

    let view = &sitting.ui.view;
    let mut lines = vec![Line::blank(), view.labelled(Message::WordsFound, found)];
    if sitting.settings.is_recorded {
        lines.push(view.labelled(Message::PersonalBest, best.max(found)));
        if found > best && best > 0 {
            lines.push(view.line(Message::NewBest).styled(view.theme.accent));
        }
    }
    let result = view.say(Message::ShareRun { count: &found });
    lines.push(view.share(
        &format!("hangman --survival: {result}"),
        &sitting.shared_flags(first_round),
    ));
    Ok(sitting.ui.summarise(&lines)?)
}

/// The most words that an earlier run found, on this list and with these tries and rules.
fn personal_best(sitting: &Sitting) -> usize {
    let (mut best, mut full_tries) = (0, 0);
    for round in sitting.history_if_any().rounds {
        if let Mode::Survival(number) = round.mode
            && round.list == sitting.words.name
            && round.rules == sitting.settings.rules
        {
            // Only a run's first word is sure to start with all of its tries.
            if number == 1 {
                full_tries = round.tries;
            }
            if round.is_won() && full_tries == sitting.tries_left {
                best = best.max(number);
            }
        }
    }
    best
}
