//! The computer plays the word that a player has just finished.

use std::cmp::Ordering;

use super::best_guess_within;
use super::position::{Position, shape, slots_of};
use crate::game::guess::Guess;
use crate::game::{RoundState, Turn};
use crate::text::word::Word;

/// With fewer words that fit the blanks, the computer could hardly miss.
const MIN_CANDIDATES: usize = 20;

/// These limits keep the result from making the player wait: the words of the list, the
/// ones that fit the blanks, and the search for each move.
const MAX_KNOWN: usize = 200_000;
const MAX_CANDIDATES: usize = 12_000;
const WORK_PER_MOVE: usize = 50_000;

/// How the computer did on a round's word, with the same tries as the player.
#[derive(Clone, Debug)]
pub struct Contest {
    pub turns: Vec<Turn>,
    pub tries_lost: u32,
    /// How the player did beside it: `Greater` if they lost fewer tries.
    pub player: Ordering,
}

impl Contest {
    /// The computer knows these `answers`, among them the round's, but no topic or hint.
    /// `None` if that leaves it too few words for a fair contest, or too many for a quick one.
    pub fn after<'a>(round: &RoundState, answers: impl Iterator<Item = &'a str>) -> Option<Self> {
        if answers.size_hint().0 > MAX_KNOWN {
            return None;
        }
        let secret = round.secret();
        let mut position = Position::new(shape(secret).collect(), round.tries);
        let known = answers.map(|answer| Word::new(answer, secret.accents));
        let fitting = known.filter(|&word| position.fits(word));
        let mut candidates: Vec<Word> = fitting.take(MAX_CANDIDATES + 1).collect();
        if candidates.len() > MAX_CANDIDATES {
            return None;
        }
        candidates.sort_unstable_by_key(|word| word.text);
        candidates.dedup_by_key(|word| word.text);
        if candidates.len() < MIN_CANDIDATES {
            return None;
        }

        let mut turns = Vec::new();
        while !position.is_over() {
            let key = best_guess_within(WORK_PER_MOVE, &position, &candidates)?;
            let slots = slots_of(key, secret);
            turns.push(match slots {
                0 => Turn::Miss(Guess::Letter(key)),
                _ => Turn::Hit(Guess::Letter(key)),
            });
            position = position.after(key, slots);
            candidates.retain(|&word| position.fits(word));
        }
        let tries_lost = round.tries - position.tries_left;
        Some(Self {
            turns,
            tries_lost,
            player: tries_lost.cmp(&round.tries_lost()),
        })
    }
}
