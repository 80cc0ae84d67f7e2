//! Word after word, until the player has had enough.

use anyhow::Result;

use super::sitting::{Deal, Sitting};
use super::tips::Tips;
use crate::history::History;
use crate::text::answer_hash::{AnswerHash, AnswerMap};
use crate::ui::message::Message;
use crate::words::Deck;

pub fn run(sitting: &mut Sitting) -> Result<()> {
    let settings = sitting.settings;
    // A set word has no use for the record, which may be long.
    let history = match settings.secret {
        Some(_) => History::default(),
        None => sitting.history_if_any(),
    };
    let mut tips = Tips::new(sitting, &history.rounds)?;
    sitting.ui.has_menu = settings.has_menu;
    let mut deck = fresh_deck(sitting, history)?;
    let count = settings.max_rounds();
    loop {
        let deal = match &settings.secret {
            Some(puzzle) => Deal::Set(puzzle.clone()),
            None => Deal::Card(deck.deal()),
        };
        let heading = sitting
            .scoreboard
            .heading(count.filter(|&count| count > 1), &sitting.ui.view);
        let Some(game) = sitting.play(deal, heading)? else {
            break;
        };
        tips.show_next(sitting, &game)?;
        if !sitting.goes_on(count, Message::PlayAgain)? {
            break;
        }
    }
    sitting.ui.has_menu = false;
    if settings.shows_tally {
        sitting.ui.summarise(&sitting.summary(None))?;
    }
    Ok(())
}

/// Words that are not in the `history` come first, except that a seed must deal the
/// same for everyone.
pub fn fresh_deck<'a>(sitting: &mut Sitting<'a>, history: History) -> Result<Deck<'a>> {
    sitting.avoid_answers_of(&history.rounds)?;
    let mut last_played = AnswerMap::default();
    for (number, round) in history.rounds.iter().enumerate() {
        if sitting.settings.seed.is_none() && round.may_count_for(&sitting.words.name) {
            last_played.insert(AnswerHash::of(&round.answer), number);
        }
    }
    Ok(Deck::new(sitting.words, last_played, sitting.new_rng()?))
}
