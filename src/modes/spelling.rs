//! Giving a spelling test, or a dictation. Either goes on from where it was left that day.

use super::drill::Drill;
use super::ending::Ending;
use super::sitting::Sitting;
use super::{classic, marks};
use crate::history::attempts::Test;
use crate::history::{Mode, Round, Totals};
use crate::plan::Rounds;
use crate::rng::SeededRng;
use crate::ui::message::Message;
use crate::ui::{Stop, Ui};
use crate::words::{Deck, Id, Words};

/// A test with no size is as long as the player makes it.
pub fn run_open_ended(sitting: &mut Sitting, ui: &mut Ui) -> Ending {
    let end = classic::run(sitting, &mut classic::Score::default(), ui);
    Ending::new(end, marks::summary(sitting))
}

pub fn run_test(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending, Stop> {
    let (settings, words) = (sitting.settings, sitting.words);
    if settings.rounds.is_none() && marks::test(sitting).unanswered() == 0 {
        return Ok(run_open_ended(sitting, ui));
    }
    let count = word_count(sitting);
    if settings.rounds.is_some() {
        begin(sitting, count);
    }
    let (test, earlier) = (marks::test(sitting), sitting.earlier());

    // The moment at which the test began settles its words, so that starting
    // again cannot swap a hard one for another.
    let began = test.began.unwrap_or_default();
    let seed = settings
        .seed
        .clone()
        .unwrap_or(began.as_second().to_string());
    let mut rng = SeededRng::new(Some(&seed))?;
    let (mode, mut ids) = if settings.rounds == Some(Rounds::All) {
        let mut ids = words.ids.clone();
        rng.shuffle(&mut ids);
        (Mode::WholeList, ids)
    } else {
        let before = match settings.seed {
            Some(_) => 0,
            None => earlier.partition_point(|round| round.time < began),
        };
        let mut deck = Deck::new(words, words.ids.clone(), &earlier[..before], rng);
        let dealt = (0..count.max(test.words()).min(words.ids.len())).map(|_| deck.deal());
        (Mode::Classic, dealt.collect())
    };
    let mut tally = Totals::default();
    if test.unanswered() == 0 {
        ids = words
            .puzzles_of(&test.answers)
            .into_iter()
            .flatten()
            .collect();
    } else if !test.answers.is_empty() {
        ids = unanswered(&test, &ids, words);
        tally = Totals::of(&test.answers);
    }
    ids.truncate(count);

    let mut rng = sitting.new_rng()?;
    let mut drill = Drill::new(ids.len());
    drill.tally = tally;
    let first_pass = drill.play(sitting, &ids, mode, ui);
    Ok(drill.finish(first_pass, sitting, mode, &mut rng, ui))
}

pub fn run_dictation(sitting: &mut Sitting, ui: &mut Ui) -> Ending {
    let end = dictate(sitting, ui);
    // Whoever leaves for another game may come again, and so hears nothing yet.
    let summary = match end {
        Err(Stop::GoTo(_)) => Vec::new(),
        _ => marks::summary(sitting),
    };
    Ending::new(end, summary)
}

fn dictate(sitting: &mut Sitting, ui: &mut Ui) -> Result<(), Stop> {
    let (words, count) = (sitting.words, word_count(sitting));
    begin(sitting, count);
    let mut ids = unanswered(&marks::test(sitting), &words.ids[..count], words);
    if ids.is_empty() {
        ids = words.ids[..count].to_vec();
    }
    for id in ids {
        let mut next = sitting.round_on(id);
        next.tries = 1;
        next.header.progress = ui.view.say(Message::WordOf {
            number: &(words.ids.partition_point(|&other| other < id) + 1),
            count: &count,
        });
        sitting.play(next, ui)?;
    }
    Ok(())
}

/// How many words to ask. A test has each word of its list at most once.
fn word_count(sitting: &Sitting) -> usize {
    let asked_for = sitting.settings.max_rounds().unwrap_or(usize::MAX);
    asked_for.min(sitting.words.ids.len())
}

/// Records that the test has `count` words, unless it has that many already.
fn begin(sitting: &mut Sitting, count: usize) {
    let test = marks::test(sitting);
    if count > test.words() {
        let notice = sitting.record(Round::test_begun(count, sitting.origin()));
        sitting.preface.extend(notice);
    } else if test.unanswered() == 0 {
        sitting.preface.push(sitting.view.line(Message::MarkStands));
    }
}

/// The first of `ids` that have not been attempted, as many as the `test` lacks.
fn unanswered(test: &Test, ids: &[Id], words: &Words) -> Vec<Id> {
    let is_attempted = test.attempted();
    let is_open = |&id: &Id| !is_attempted(words.list.answer(id), &words.list.hint(id));
    ids.iter()
        .copied()
        .filter(is_open)
        .take(test.unanswered())
        .collect()
}
