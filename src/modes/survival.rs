//! One run of words that get harder, on one pool of tries.

use anyhow::Result;

use super::ending::Ending;
use super::share;
use super::sitting::{Finished, Sitting};
use crate::history::{Mode, Origin, Round, Rules, best_run};
use crate::plan::GameSettings;
use crate::rng::SeededRng;
use crate::ui::line::{GOOD, Line, STRONG};
use crate::ui::message::Message;
use crate::ui::{Leaving, Stop, Ui};
use crate::words::easiest_first;

/// The list is cut into so many bands of hardness. Each word comes from the next, and
/// then all come from the last. `tests/README.md` has the runs that these numbers give.
const BANDS: usize = 9;

/// The tries that the first wins give back. Later ones give none.
const TRIES_FOR_WINS: [u32; 9] = [3, 3, 3, 3, 2, 2, 2, 1, 1];

/// A run's own seed is made of these, of which none looks like another or spells a word.
const SEED_SIGNS: &[u8] = b"bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH: usize = 5;

pub fn run(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending, Stop> {
    let (settings, full_tries, view) = (sitting.settings, sitting.tries, ui.view);
    let seed = match &settings.seed {
        Some(seed) => seed.clone(),
        None => new_seed()?,
    };
    let best = personal_best(
        sitting.earlier(),
        &sitting.origin(),
        settings.rules,
        full_tries,
    );
    let end = climb(sitting, &seed, best, ui);
    let found = sitting.rounds.iter().filter(|round| round.is_won()).count();

    // A person who has only looked in has no run to sum up. A script always gets its lines.
    if sitting.rounds.is_empty() && settings.has_person {
        return Ok(Ending::new(end, Vec::new()));
    }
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
    Ok(Ending::new(end, summary))
}

/// Plays until a word is lost or none is left.
fn climb(sitting: &mut Sitting, seed: &str, best: usize, ui: &mut Ui) -> Result<(), Stop> {
    let view = ui.view;
    let mut rng = SeededRng::new(Some(seed))?;
    let mut ids = easiest_first(&sitting.words.list, &sitting.words.ids);
    sitting.preface.push(view.line(Message::SurvivalRules));
    let mut tries = sitting.tries;
    for found in 0.. {
        let band_start = found.min(BANDS - 1) * ids.len() / BANDS;
        let id = ids.remove(band_start + rng.below((ids.len() / BANDS).max(1)));
        let mut next = sitting.round_on(id);
        next.mode = Mode::Survival(found + 1);
        next.tries = tries;
        next.header.title = view.say(Message::SurvivalWord {
            number: &(found + 1),
        });
        if sitting.settings.has_person && best > 0 {
            next.header.standing = view.labelled(Message::BestLabel, best).plain();
        }
        let Finished { round, mut page } = sitting.play(next, ui)?;
        if !round.is_won() || ids.is_empty() {
            page.header.leaving = Leaving::Usual;
            return ui.show_and_wait(&page);
        }
        tries = sitting
            .tries
            .min(round.score + TRIES_FOR_WINS.get(found).unwrap_or(&0));
        page.news
            .push(view.line(Message::TriesCarried { tries: &tries }));
        ui.offer(&page, Message::NextWord)?;
    }
    Ok(())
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
