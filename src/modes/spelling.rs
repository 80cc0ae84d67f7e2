//! Beginning a spelling test or taking it up again, and asking its words by their hints.

use super::drill::Drill;
use super::ending::Ending;
use super::sitting::Sitting;
use super::{classic, marks};
use crate::history::{Mode, Round, Rules, ShortHash, Test, TestId, TestKind, TestList, Totals};
use crate::plan::{Plan, Rounds};
use crate::rng::SeededRng;
use crate::text::spelling::Capitals;
use crate::ui::message::Message;
use crate::ui::{Stop, Ui};
use crate::words::{Deck, Id, Words};

/// Gives a sitting of spelling its test: the one that is waiting, or else a new one.
pub fn begin(sitting: &mut Sitting) {
    let (settings, words) = (sitting.settings, sitting.words);
    if settings.rules != Rules::Spelling {
        return;
    }
    if settings.has_person && settings.plan.deals_from_list() && capitals_count(words) {
        sitting
            .preface
            .push(sitting.view.line(Message::CapitalsCount));
    }
    if !settings.is_test() {
        // Practice has a mark too, but the gradebook never sees it.
        sitting.test = Some(Test::around(&Round {
            test: TestId::None,
            ..Round::default()
        }));
        return;
    }
    let list = settings.plan.deals_from_list().then(|| TestList {
        size: words.ids.len() as u32,
        fingerprint: ShortHash::of_all(words.answers()),
    });
    let (kind, size) = match (&settings.plan, settings.rounds) {
        (Plan::Dictation, _) => (TestKind::Dictation, word_count(sitting)),
        (Plan::SpellingTest, Some(_)) => (TestKind::Spell, word_count(sitting)),
        _ => (TestKind::Spell, 0),
    };
    if matches!(settings.plan, Plan::SpellingTest | Plan::Dictation) {
        let is_same = |test: &Test| {
            (test.kind, test.list) == (kind, list) && (size == 0 || size == test.size)
        };
        let mut latest_first = Test::all(sitting.history()).into_iter().rev();
        sitting.test = latest_first.find(|test| is_same(test) && test.is_waiting());
    }
    if sitting.test.is_none() {
        begin_new(sitting, kind, size, list);
    }
}

pub fn begin_new(sitting: &mut Sitting, kind: TestKind, size: usize, list: Option<TestList>) {
    let row = Test::first_row(kind, size, sitting.origin(), list);
    sitting.test = Some(Test::around(&row));
    let notice = sitting.record(vec![row]);
    sitting.preface.extend(notice);
}

fn capitals_count(words: &Words) -> bool {
    words.list.capitals() == Capitals::Count && words.with_a_capital().is_some()
}

/// A test with no size is as long as the player makes it.
pub fn run_open_ended(sitting: &mut Sitting, ui: &mut Ui) -> Ending {
    let end = classic::run(sitting, &mut classic::Score::default(), ui);
    Ending::new(end, marks::summary(sitting))
}

pub fn run_test(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending, Stop> {
    let Some(test) = sitting.test.as_ref().filter(|test| test.size > 0) else {
        return Ok(run_open_ended(sitting, ui));
    };
    let (settings, words, earlier) = (sitting.settings, sitting.words, sitting.earlier());

    // The moment at which the test began settles its words, so that starting
    // again cannot swap a hard one for another.
    let began = test.began.as_second().to_string();
    let mut rng = SeededRng::new(Some(settings.seed.as_ref().unwrap_or(&began)))?;
    let mut ids = words.ids.clone();
    let mode = if settings.rounds == Some(Rounds::All) {
        rng.shuffle(&mut ids);
        Mode::WholeList
    } else {
        let before = match settings.seed {
            Some(_) => 0,
            None => earlier.partition_point(|round| round.time < test.began),
        };
        let mut deck = Deck::new(words, ids, &earlier[..before], rng);
        ids = (0..test.size).map(|_| deck.deal()).collect();
        Mode::Classic
    };
    ids.retain(|&id| is_open(test, words, id));
    ids.truncate(test.words_to_ask().min(word_count(sitting)));

    let mut drill = Drill::new(ids.len());
    drill.tally = Totals::of(test.finished());
    let missed = test.finished().filter(|round| round.is_missed());
    let missed = words.puzzles_of(&Vec::from_iter(missed.cloned()));
    drill.missed.extend(missed.into_iter().flatten());
    let mut rng = sitting.new_rng()?;
    let first_pass = drill.play(sitting, &ids, mode, ui);
    Ok(drill.finish(first_pass, sitting, mode, &mut rng, ui))
}

/// How many words to ask. A test has each word of its list at most once.
fn word_count(sitting: &Sitting) -> usize {
    let asked_for = sitting.settings.max_rounds().unwrap_or(usize::MAX);
    asked_for.min(sitting.words.ids.len())
}

/// Whether the `test` has no finished answer to the puzzle `id`.
pub fn is_open(test: &Test, Words { list, .. }: &Words, id: Id) -> bool {
    let answer = test.answer_to(list.answer(id), &list.hint(id));
    answer.is_none_or(|round| round.is_unfinished)
}
