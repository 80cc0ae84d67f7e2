//! One run of words that get harder, on one pool of tries.

use anyhow::Result;

use super::share;
use super::sitting::{Deal, RoundSpec, Sitting};
use crate::cli::GameSettings;
use crate::game::Rules;
use crate::history::{Mode, Origin, Round, best_run};
use crate::rng::SeededRng;
use crate::ui::line::{Line, STRONG};
use crate::ui::message::Message;
use crate::ui::view::{GOOD, Heading};
use crate::ui::{Ending, Next, Ui};
use crate::words::easiest_first;

/// The list is cut into so many bands of hardness. Each word comes from the next, and
/// then all come from the last. `tests/README.md` has the runs that these numbers give.
const BANDS: usize = 9;

/// The tries that the first wins give back. Later ones give none.
const TRIES_FOR_WINS: [u32; 9] = [3, 3, 3, 3, 2, 2, 2, 1, 1];

/// A run's own seed is made of these, of which none looks like another or spells a word.
const SEED_SIGNS: &[u8] = b"bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH: usize = 5;

pub fn run(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending> {
    let (settings, full_tries) = (sitting.settings, sitting.tries());
    let seed = match &settings.seed {
        Some(seed) => seed.clone(),
        None => new_seed()?,
    };
    let mut rng = SeededRng::new(Some(&seed))?;
    let mut ids = easiest_first(&sitting.words.list, &sitting.words.ids);
    let earlier = settings.earlier_rounds();
    let best = personal_best(&earlier, &sitting.origin(), settings.rules, full_tries);

    ui.announce(ui.view.line(Message::SurvivalRules))?;
    let (mut found, mut tries) = (0, full_tries);
    let next = loop {
        let band_start = found.min(BANDS - 1) * ids.len() / BANDS;
        let id = ids.remove(band_start + rng.below((ids.len() / BANDS).max(1)));
        let number = found + 1;
        let mut heading = Heading::titled(ui.view.say(Message::SurvivalWord { number: &number }));
        if settings.shows_tally && best > 0 {
            heading.standing = ui.view.labelled(Message::BestLabel, best).plain();
        }
        let spec = RoundSpec {
            tries: Some(tries),
            ..RoundSpec::new(Deal::Card(id), Mode::Survival(number), heading)
        };
        let played = sitting.play(spec, ui)?;
        let Some(score @ 1..) = played.round().map(|round| round.score) else {
            break played.next();
        };
        tries = full_tries.min(score + TRIES_FOR_WINS.get(found).unwrap_or(&0));
        found += 1;
        if ids.is_empty() {
            break Next::On;
        }
        ui.remark(ui.view.line(Message::TriesCarried { tries: &tries }))?;
        match ui.offer(Message::NextWord)? {
            Next::On => {}
            left => break left,
        }
    };

    // A person who has only looked in has no run to sum up. A script always gets its lines.
    if found == 0 && next != Next::On && settings.shows_tally {
        return Ok(Ending::bare(next));
    }
    let view = &ui.view;
    let mut summary = vec![
        Line::blank(),
        view.labelled(Message::WordsFound, found).styled(STRONG),
    ];
    if settings.is_recorded() {
        summary.push(view.labelled(Message::PersonalBest, best.max(found)));
        if found > best && best > 0 {
            summary.push(view.line(Message::NewBest).styled(GOOD.bold()));
        }
    }
    let result = view.say(Message::ShareRun { count: &found });
    let flags = share::flags(&GameSettings {
        seed: Some(seed),
        tries: Some(full_tries),
        ..settings.clone()
    });
    // The command comes last, so that a friend can paste it.
    summary.push(view.share(&format!("{result}: hangman --survival {flags}"), ""));
    Ok(Ending { next, summary })
}

fn new_seed() -> Result<String> {
    let mut rng = SeededRng::new(None)?;
    let signs = (0..SEED_LENGTH).map(|_| SEED_SIGNS[rng.below(SEED_SIGNS.len())]);
    Ok(signs.map(char::from).collect())
}

/// The most words that a run has found, on the same words and with the same rules and tries.
pub fn personal_best(rounds: &[Round], origin: &Origin, rules: Rules, tries: u32) -> usize {
    best_run(rounds, |first| {
        first.origin == *origin && first.rules == rules && first.tries == tries
    })
}
