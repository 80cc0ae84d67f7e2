//! Showing a person some new words, before they are asked them.

use std::collections::VecDeque;
use std::io;

use super::sitting::Sitting;
use crate::game::spelling::{Match, Spelling};
use crate::referee::Command;
use crate::rng::SeededRng;
use crate::text::clean;
use crate::text::letter::Accents;
use crate::text::word::Word;
use crate::ui::commands;
use crate::ui::line::{Line, Priority};
use crate::ui::message::Message;
use crate::words::{Id, WordList};

/// About as many new words as anyone can hold in mind.
const MAX_WORDS: usize = 5;

/// Takes up to `most` words from the front of `new`, shows them, and returns them in
/// another order. Those that the player knows make way for others. `None` if they leave.
pub fn teach(
    sitting: &mut Sitting,
    new: &mut VecDeque<Id>,
    most: usize,
    rng: &mut SeededRng,
) -> io::Result<Option<Vec<Id>>> {
    let locale = sitting.ui.view.presentation.locale;
    while !new.is_empty() {
        let mut shown: Vec<Id> = new.iter().copied().take(most.min(MAX_WORDS)).collect();
        // A word that the window has no room for would be asked without being seen.
        while shown.len() > 1 && !sitting.ui.has_room_for(&page(sitting, &shown)) {
            shown.pop();
        }
        let Some(line) = sitting
            .ui
            .show_and_cover(page(sitting, &shown), Message::CoverWords)?
        else {
            return Ok(None);
        };
        match commands::parse(&line, locale) {
            Command::Know => {
                for id in named(commands::argument(&line), &shown, &sitting.words.list) {
                    sitting.mark_as_known(id)?;
                    new.retain(|&other| other != id);
                }
            }
            Command::Guess(_) => {
                let mut order: Vec<Id> = new.drain(..shown.len()).collect();
                rng.shuffle(&mut order);
                if order == shown {
                    order.rotate_left(1);
                }
                return Ok(Some(order));
            }
            // The page says what may be typed, so it comes again.
            _ => {}
        }
    }
    Ok(Some(Vec::new()))
}

/// Those of the `shown` words that `text` names, between commas or spaces. If it is
/// empty, all of them.
fn named(text: &str, shown: &[Id], list: &WordList) -> Vec<Id> {
    if text.is_empty() {
        return shown.to_vec();
    }
    let find = |typed: &str| {
        let spelling = Spelling::of(Word::new(&clean(typed), Accents::Ignored));
        let spells =
            |form: &str| spelling.match_in(Word::new(form, Accents::Ignored)) == Match::Whole;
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

fn page(sitting: &Sitting, ids: &[Id]) -> Vec<Line> {
    let (view, list) = (&sitting.ui.view, &sitting.words.list);
    let mut lines = view.new_page();
    lines.extend([view.line(Message::NewWords), Line::blank()]);
    for &id in ids {
        lines.push(view.word_to_learn(list.answer(id), &list.taught_form(id), &list.hint(id)));
    }
    let command = &commands::typed(&Command::Know, view.presentation.locale);
    let advice = view.line(Message::KnowSome { command });
    lines.extend([
        Line::blank(),
        advice.with_priority(Priority::Feedback),
        Line::blank(),
    ]);
    lines
}
