//! A test that a teacher reads out. A person fills in a sheet, and a script answers in order.

use super::ending::Ending;
use super::sitting::Sitting;
use super::{marks, spelling};
use crate::game::Turn;
use crate::game::guess::Guess;
use crate::history::{Mode, Round, Rules, Test, now};
use crate::referee::SpellingRound;
use crate::ui::message::Message;
use crate::ui::page::{Sheet, SheetRow};
use crate::ui::{Body, RowExit, Stop, Ui};
use crate::words::Id;

pub fn run(sitting: &mut Sitting, ui: &mut Ui) -> Ending {
    if !sitting.settings.has_person {
        // A script cannot go back to the answers on a sheet, so they stand.
        let answers = sitting.test.iter().flat_map(|test| &test.answers);
        let drafts = answers.filter(|round| round.is_unfinished);
        let finished = Vec::from_iter(drafts.map(|round| Round {
            time: now(),
            is_unfinished: false,
            ..round.clone()
        }));
        sitting.record(finished);
    }
    let (words, test) = (sitting.words, sitting.test.clone().unwrap_or_default());
    let numbered = (1..).zip(words.ids[..test.size].iter().copied());
    let open = numbered.filter(|&(_, id)| spelling::is_open(&test, words, id));
    let open: Vec<(usize, Id)> = open.take(test.words_to_ask()).collect();
    if !sitting.settings.has_person {
        let end = ask_in_order(sitting, &open, test.size, ui);
        return Ending::new(end, marks::summary(sitting));
    }
    match fill_in_sheet(sitting, &open, test.size, ui) {
        Ok(()) => Ending::new(Ok(()), marks::summary(sitting)),
        // The answers can still be changed, so none is marked yet.
        Err(stop) => Ending::new(Err(stop), vec![ui.view.line(Message::NotHandedIn)]),
    }
}

fn ask_in_order(
    sitting: &mut Sitting,
    open: &[(usize, Id)],
    count: usize,
    ui: &mut Ui,
) -> Result<(), Stop> {
    let count = &count;
    for (number, id) in open {
        let mut next = sitting.round_on(*id);
        next.tries = 1;
        next.header.progress = ui.view.say(Message::WordOf { number, count });
        sitting.play(next, ui)?;
    }
    Ok(())
}

/// Each answer is recorded when the pupil moves on from it, and all again when they hand in.
fn fill_in_sheet(
    sitting: &mut Sitting,
    open: &[(usize, Id)],
    size: usize,
    ui: &mut Ui,
) -> Result<(), Stop> {
    let row = |&(number, id): &(usize, Id)| SheetRow {
        number,
        answer: sitting
            .unfinished_answer_to(id)
            .and_then(typed_in)
            .unwrap_or_default(),
    };
    let mut rows: Vec<SheetRow> = open.iter().map(row).collect();
    let last_answered = rows.iter().rposition(|row| !row.answer.is_empty());
    let mut current = last_answered.map_or(0, |index| index + 1);
    loop {
        let sheet = Sheet {
            rows: &rows,
            size,
            current,
        };
        let mut page = sitting.page(Body::Sheet(sheet));
        page.header.standing = sheet.standing(ui.view);
        let (answer, exit) = ui.ask_on_sheet(&page, sheet)?;
        if current < rows.len() && answer != sheet.rows[current].answer {
            let mut round = marked(sitting, open[current].1, &answer);
            round.is_unfinished = true;
            sitting.record(vec![round]);
        }
        if exit == RowExit::Menu {
            ui.open_menu(Some(&page))?;
        }
        if let Some(row) = rows.get_mut(current) {
            row.answer = answer;
        }
        current = match exit {
            RowExit::Enter if current == rows.len() => break,
            RowExit::Enter | RowExit::Down => rows.len().min(current + 1),
            RowExit::Up => current.saturating_sub(1),
            RowExit::Menu => current,
        };
    }
    if let Some(test) = handed_in_elsewhere(sitting) {
        spelling::begin_new(sitting, test.kind, test.size, test.list);
    }
    let answers = open.iter().zip(&rows);
    let rounds = answers.map(|(&(_, id), row)| marked(sitting, id, &row.answer));
    let rounds = rounds.collect();
    sitting.record(rounds);
    Ok(())
}

/// The sitting's test, if another window has had it open too and has handed it in. That mark
/// stands, so this sheet has to be a test of its own.
fn handed_in_elsewhere(sitting: &Sitting) -> Option<Test> {
    let id = sitting.test.as_ref()?.id;
    let mut tests = Test::all(&sitting.settings.earlier_history()).into_iter();
    tests.find(|test| test.id == id && test.words_to_ask() == 0)
}

/// The row of the record for what was `typed` as the puzzle `id`.
fn marked(sitting: &Sitting, id: Id, typed: &str) -> Round {
    let clues = sitting.round_on(id).clues;
    let accents = sitting.accents_for(&clues);
    let state = SpellingRound::new(clues, Mode::Dictation, 1, accents).mark(typed);
    let hint = sitting.words.list.hint(id);
    Round {
        rules: Rules::Spelling,
        ..Round::of(&state, &hint, sitting.origin(), Mode::Dictation)
    }
}

fn typed_in(round: &Round) -> Option<String> {
    match round.turns().next()? {
        Turn::Hit(Guess::Word(word)) | Turn::Miss(Guess::Word(word)) => Some(word),
        Turn::Hit(Guess::Letter(key)) | Turn::Miss(Guess::Letter(key)) => Some(key.into()),
        Turn::Reveal | Turn::Hint | Turn::GiveUp => None,
    }
}
