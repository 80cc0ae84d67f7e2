//! How hard a word is for a person.

use clap::ValueEnum;

use super::frequency::{LetterMap, commonest_first};
use super::list::WordList;
use crate::game::answer::MAX_ANSWER_CHARS;
use crate::reader::Id;
use crate::text::word::letters_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// This third of `ids`, in file order. It is never empty, however few they are.
    pub fn third(self, list: &WordList, ids: &[Id]) -> Vec<Id> {
        let mut graded = graded(list, ids);
        let start = ids.len() * self as usize / 3;
        let end = (ids.len() * (self as usize + 1) / 3).max(start + 1);
        // Two partial sorts find the third far sooner than a whole one would.
        graded.select_nth_unstable(end - 1);
        graded[..end].select_nth_unstable(start);
        let mut third: Vec<Id> = graded[start..end].iter().map(|&(_, id)| id).collect();
        third.sort_unstable();
        third
    }
}

pub fn easiest_first(list: &WordList, ids: &[Id]) -> Vec<Id> {
    let mut graded = graded(list, ids);
    graded.sort_unstable();
    graded.into_iter().map(|(_, id)| id).collect()
}

/// Each of `ids` after its hardness.
fn graded(list: &WordList, ids: &[Id]) -> Vec<(u32, Id)> {
    let mut ranks = LetterMap::default();
    let letters = ids.iter().flat_map(|&id| letters_of(list.answer(id)));
    for (rank, key) in (0..).zip(commonest_first(letters)) {
        *ranks.entry(key) = rank;
    }
    ids.iter()
        .map(|&id| (hardness(list.answer(id), &ranks), id))
        .collect()
}

/// A number that is higher for a harder answer. It goes by the misses of a player
/// who tries letters from the commonest down. Where those are equal, a word with
/// fewer different letters is harder, as it gives less to go on.
fn hardness(answer: &str, ranks: &LetterMap) -> u32 {
    // The ranks that the answer has: a bit for each of the first 64, and then a list.
    let mut common: u64 = 0;
    let mut rare = Vec::new();
    let mut guesses = 0;
    for letter in letters_of(answer) {
        let rank = ranks.get(letter.key()) as u32;
        guesses = guesses.max(rank + 1);
        if rank < u64::BITS {
            common |= 1 << rank;
        } else if !rare.contains(&rank) {
            rare.push(rank);
        }
    }
    let hits = common.count_ones() + rare.len() as u32;
    let misses = guesses - hits;
    // As one number rather than a pair, which saves memory on a dictionary.
    let max_hits = MAX_ANSWER_CHARS as u32;
    misses * (max_hits + 1) + (max_hits - hits)
}
