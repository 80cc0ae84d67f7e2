//! Showing a person some new words, before they are asked them.

use std::collections::VecDeque;

use super::drill::Drill;
use super::sitting::Sitting;
use crate::game::matcher::{Match, Matcher};
use crate::history::{Mode, Round};
use crate::referee::Command;
use crate::rng::SeededRng;
use crate::text::clean;
use crate::text::letter::Accents;
use crate::text::word::Word;
use crate::ui::line::{FAINT, Line, STRONG};
use crate::ui::message::Message;
use crate::ui::{Body, Question, Stop, Typing, Ui, View, commands};
use crate::words::{Flashcard, Id, WordList};

/// About as many new words as anyone can hold in mind.
const MAX_WORDS: usize = 5;

/// Takes words from the front of `new`, shows them, and has the `drill` ask them in
/// another order. Words that the player knows make way for others.
pub fn teach(
    sitting: &mut Sitting,
    new: &mut VecDeque<Id>,
    drill: &mut Drill,
    rng: &mut SeededRng,
    ui: &mut Ui,
) -> Result<(), Stop> {
    let (list, locale) = (&sitting.words.list, ui.view.locale);
    let most = drill.words_left.min(MAX_WORDS);
    let mut shown: Vec<Id> = new.iter().copied().take(most).collect();
    // A word that the window has no room for would be asked without being seen.
    while shown.len() > 1 && !ui.has_room_for(&lines(list, &shown, ui.view)) {
        shown.pop();
    }
    let page = sitting.page(Body::Text(lines(list, &shown, ui.view)));
    let line = ui.ask(
        &page,
        &Question::new(Message::CoverWords, Typing::Line, ui.view),
    )?;
    ui.cover()?;
    match commands::parse(&line, locale) {
        Command::Know => {
            for id in named(commands::argument(&line), &shown, list) {
                let known = Round::known(list.answer(id), &list.hint(id), sitting.origin());
                drill.count(id, &known);
                let notice = sitting.record(vec![known]);
                sitting.preface.extend(notice);
                new.retain(|&other| other != id);
            }
        }
        Command::Guess(_) => {
            drill.words_left = drill.words_left.min(new.len());
            let mut order: Vec<Id> = new.drain(..shown.len()).collect();
            rng.shuffle(&mut order);
            if order == shown {
                order.rotate_left(1);
            }
            drill.play(sitting, &order, Mode::JustShown, ui)?;
        }
        // The page says what may be typed, so it comes again.
        _ => {}
    }
    Ok(())
}

/// The `shown` words that `text` names, between commas or spaces. An empty text names all.
fn named(text: &str, shown: &[Id], list: &WordList) -> Vec<Id> {
    if text.is_empty() {
        return shown.to_vec();
    }
    let find = |typed: &str| {
        let matcher = Matcher::of(Word::new(&clean(typed), Accents::Ignored));
        let spells =
            |form: &str| matcher.match_in(Word::new(form, Accents::Ignored)) == Match::Whole;
        shown
            .iter()
            .copied()
            .find(|&id| spells(list.answer(id)) || spells(&list.taught_form(id)))
    };
    let mut ids = Vec::new();
    for piece in text.split(',') {
        match find(piece) {
            Some(id) => ids.push(id),
            None => ids.extend(piece.split([' ', '\'']).filter_map(find)),
        }
    }
    ids
}

fn lines(list: &WordList, ids: &[Id], view: View) -> Vec<Line> {
    let flashcards: Vec<Flashcard> = ids.iter().map(|&id| list.flashcard(id)).collect();
    let mut lines = vec![view.line(Message::NewWords).styled(STRONG), Line::blank()];
    lines.extend(view.words_to_learn(&flashcards));
    let command = &commands::typed(&Command::Know, view.locale);
    lines.extend([
        Line::blank(),
        view.line(Message::KnowSome { command }).styled(FAINT),
    ]);
    lines
}
