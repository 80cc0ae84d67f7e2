//! A computer that plays close to perfectly, on any list and in any alphabet.

mod adversary;
mod index;
mod position;
mod rival;
mod search;
#[cfg(test)]
mod tests;

use crate::text::word::Word;
use index::{Index, keys_by_hits};
use search::Search;

pub use adversary::Adversary;
pub use position::{Position, Slot, SlotSet, shape, slots_of};
pub use rival::Contest;

/// The cap on a move's search, in looks at a candidate. On the benchmark list a
/// cap of 375,000 loses 14 more words, and one of 15 million saves none.
const WORK_PER_MOVE: usize = 1_000_000;

/// What even one greedy pass costs for each candidate.
const WORK_PER_CANDIDATE: usize = 20;

/// The letter to guess, given all the words that fit `position`. `None` if there
/// are none, or no blank is left. The same position always gets the same letter.
pub fn best_guess(position: &Position, candidates: &[Word]) -> Option<char> {
    best_guess_within(WORK_PER_MOVE, position, candidates)
}

fn best_guess_within(work: usize, position: &Position, candidates: &[Word]) -> Option<char> {
    let &(greedy, hits) = keys_by_hits(position, candidates).first()?;
    let tries = position.tries_left.max(1);

    // Nothing beats a sure hit, and with a try for each candidate no word can be lost.
    let is_safe = hits == candidates.len() || candidates.len() <= tries as usize;
    if is_safe || candidates.len() > work / WORK_PER_CANDIDATE {
        return Some(greedy);
    }
    let index = Index::new(position, candidates);
    match Search::new(&index, work).best_move(tries) {
        Some((key, _loss)) => Some(key),
        None => Some(greedy),
    }
}
