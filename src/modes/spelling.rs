//! Giving a spelling test, or a dictation. Either goes on from where it was left that day.

use anyhow::Result;

use super::classic;
use super::drill::Drill;
use super::marks::Marks;
use super::sitting::{Deal, RoundSpec, Sitting};
use crate::cli::Rounds;
use crate::history::attempts::Test;
use crate::history::{Mode, Round, Totals};
use crate::referee::Stakes;
use crate::rng::SeededRng;
use crate::ui::message::Message;
use crate::ui::view::Heading;
use crate::ui::{Ending, Next, Ui};
use crate::words::{Deck, Id, Words};

pub fn run_test(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending> {
    let (settings, words) = (sitting.settings, sitting.words);
    let earlier = settings.earlier_rounds();
    let mut marks = Marks::among(&earlier, sitting);
    if settings.rounds.is_none() && marks.test().unanswered() == 0 {
        // With no size, the test is as long as the player makes it.
        return classic::run_after(sitting, &earlier, marks, &mut Totals::default(), ui);
    }
    let count = word_count(sitting);
    if settings.rounds.is_some() {
        begin(sitting, count, &mut marks, ui)?;
    }
    let test = marks.test();

    // The moment at which the test began settles its words, so that starting
    // again cannot swap a hard one for another.
    let began = test.began.unwrap_or_default();
    let seed = settings
        .seed
        .clone()
        .unwrap_or(began.as_second().to_string());
    let mut rng = SeededRng::new(Some(&seed))?;
    let (label, mut ids) = if settings.rounds == Some(Rounds::All) {
        let mut ids = words.ids.clone();
        rng.shuffle(&mut ids);
        (Mode::WholeList, ids)
    } else {
        let before = match settings.seed {
            Some(_) => 0,
            None => earlier.partition_point(|round| round.time < began),
        };
        let mut deck = Deck::new(words, &earlier[..before], rng);
        let dealt = (0..count.max(test.words()).min(words.ids.len())).map(|_| deck.deal());
        (Mode::Classic, dealt.collect())
    };
    let mut tally = Totals::default();
    if test.unanswered() == 0 {
        ids = words
            .cards_of(&test.answers)
            .into_iter()
            .flatten()
            .collect();
    } else if !test.answers.is_empty() {
        ids = unanswered(&test, &ids, words);
        tally = Totals::of(&test.answers);
    }
    ids.truncate(count);

    let mut drill = Drill::of_test(ids.len(), tally, marks);
    drill.play(sitting, &ids, label, ui)?;
    drill.repeat_missed(sitting, label, &mut sitting.new_rng()?, ui)
}

pub fn run_dictation(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending> {
    let words = sitting.words;
    let count = word_count(sitting);
    let mut marks = Marks::of(sitting);
    begin(sitting, count, &mut marks, ui)?;
    let mut ids = unanswered(&marks.test(), &words.ids[..count], words);
    if ids.is_empty() {
        ids = words.ids[..count].to_vec();
    }
    let mut next = Next::On;
    for id in ids {
        let number = &(words.ids.partition_point(|&other| other < id) + 1);
        let heading = Heading::of(ui.view.say(Message::WordOf {
            number,
            count: &count,
        }));
        let spec = RoundSpec {
            stakes: Stakes::Dictation,
            tries: Some(1),
            ..RoundSpec::new(Deal::Card(id), Mode::Dictation, heading)
        };
        let played = sitting.play(spec, ui)?;
        if let Some(round) = played.round() {
            marks.add(round);
        }
        next = played.next();
        if next != Next::On {
            break;
        }
    }
    // Whoever leaves for the menu or goes back may come again, and so hears nothing yet.
    let summary = match next {
        Next::Menu | Next::Back if marks.test().unanswered() > 0 => Vec::new(),
        _ => marks.summary(sitting, &ui.view),
    };
    Ok(Ending { next, summary })
}

/// How many words to ask. A test has each word of its list at most once.
fn word_count(sitting: &Sitting) -> usize {
    let asked_for = sitting.settings.max_rounds().unwrap_or(usize::MAX);
    asked_for.min(sitting.words.ids.len())
}

/// Records that the test has `count` words, unless it has that many already.
fn begin(sitting: &mut Sitting, count: usize, marks: &mut Marks, ui: &mut Ui) -> Result<()> {
    let test = marks.test();
    if count > test.words() {
        let mark = Round::test_begun(count, sitting.origin());
        sitting.record(&mark, ui)?;
        marks.add(&mark);
    } else if test.unanswered() == 0 {
        ui.announce(ui.view.line(Message::MarkStands))?;
    }
    Ok(())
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
