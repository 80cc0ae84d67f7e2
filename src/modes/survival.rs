//! One run of words that climb the levels, on one pool of tries.

use anyhow::Result;

use super::ending::Ending;
use super::share;
use super::sitting::{Finished, Sitting};
use crate::history::{Level, Mode, Origin, Round, Rules, best_run};
use crate::plan::{Activity, GameSettings};
use crate::rng::SeededRng;
use crate::ui::line::{BAD, GOOD, Line, STRONG};
use crate::ui::message::Message;
use crate::ui::{Body, Leaving, Stop, Ui};

/// The tries that a win gives back, and the words at each level. So a bad word is felt from
/// the start, and a good run reaches the tricky ones. `tests/README.md` has the figures.
const TRIES_FOR_A_WIN: u32 = 2;
const WORDS_A_LEVEL: usize = 3;

/// The last page lists no more than this many of the words that were found.
const MAX_LISTED: usize = 30;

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
    let mut summary = vec![Line::blank()];
    if settings.has_person {
        summary.extend(words_played(sitting));
    }
    summary.push(view.labelled(Message::WordsFound, found).styled(STRONG));
    if settings.is_recorded() {
        summary.push(view.labelled(Message::PersonalBest, best.max(found)));
        if found > best && (best > 0 || settings.has_person) {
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
    if end.is_err() || !settings.has_person {
        return Ok(Ending::new(end, summary));
    }

    let mut page = sitting.page(Body::Text(summary.clone()));
    page.header.leaving = Leaving::Usual;
    let again = Activity::Game(GameSettings {
        // The same seed would deal the words that have just been seen.
        seed: None,
        ..settings.clone()
    });
    let stop = ui.offer(&page, Message::AnotherRun).err();
    Ok(Ending {
        seen: summary.clone(),
        ..Ending::new(
            Err(stop.unwrap_or(Stop::FollowUp(Box::new(again)))),
            summary,
        )
    })
}

/// Plays until a word is lost or none is left.
fn climb(sitting: &mut Sitting, seed: &str, best: usize, ui: &mut Ui) -> Result<(), Stop> {
    let view = ui.view;
    let mut ladder = sitting.ladder(SeededRng::new(Some(seed))?);
    let mut level = Level::FIRST;
    let mut tries = sitting.tries;
    sitting.preface.push(view.line(Message::SurvivalRules));
    let mut dealt = ladder.deal(level, &[]);
    while let Some(puzzle) = dealt {
        let number = sitting.rounds.len() + 1;
        let mut next = sitting.round_at(level, puzzle);
        next.mode = Mode::Survival(number);
        next.tries = tries;
        next.header.title = view.say(Message::SurvivalWord { number: &number });
        if sitting.settings.has_person {
            next.header.progress = view.say(Message::Level { level: &level });
            if best > 0 {
                next.header.standing = view.labelled(Message::BestLabel, best).plain();
            }
        }
        // A win that leaves the pool full has no try to get back, and earns a hint instead.
        let has_earned_hint = sitting
            .rounds
            .last()
            .is_some_and(|it| it.score == sitting.tries);
        if has_earned_hint && next.clues.give_hint() {
            sitting
                .preface
                .push(view.line(Message::FreeHint).styled(GOOD));
        }

        let Finished { round, mut page } = sitting.play(next, ui)?;
        if number.is_multiple_of(WORDS_A_LEVEL) {
            level = level.above();
        }
        dealt = round.is_won().then(|| ladder.deal(level, &[])).flatten();
        if dealt.is_none() {
            page.header.leaving = Leaving::Usual;
            return ui.show_and_wait(&page);
        }
        tries = sitting.tries.min(round.score + TRIES_FOR_A_WIN);
        page.news
            .push(view.line(Message::TriesCarried { tries: &tries }));
        ui.offer(&page, Message::NextWord)?;
    }
    Ok(())
}

/// The words that were found, and the one that ended the run.
fn words_played(sitting: &Sitting) -> Vec<Line> {
    let (found, lost): (Vec<&Round>, Vec<&Round>) =
        sitting.rounds.iter().partition(|it| it.is_won());
    let latest = &found[found.len().saturating_sub(MAX_LISTED)..];
    let answers: Vec<&str> = latest.iter().map(|round| round.answer.as_str()).collect();
    let mut lines = Vec::new();
    if !answers.is_empty() {
        lines.push(
            sitting
                .view
                .labelled(Message::FoundLabel, answers.join(", "))
                .styled(GOOD),
        );
    }
    for round in lost {
        lines.push(
            sitting
                .view
                .labelled(Message::NotFoundLabel, &round.answer)
                .styled(BAD),
        );
    }
    lines.push(Line::blank());
    lines
}

fn new_seed() -> Result<String> {
    let mut rng = SeededRng::new(None)?;
    let signs = (0..SEED_LENGTH).map(|_| SEED_SIGNS[rng.below(SEED_SIGNS.len())]);
    Ok(signs.map(char::from).collect())
}

/// The most words that a run has found, on the same words and with the same rules and tries.
pub fn personal_best(rounds: &[Round], origin: &Origin, rules: Rules, tries: u32) -> usize {
    best_run(rounds, |first| {
        *first.origin == *origin && first.rules == rules && first.tries == tries
    })
}
