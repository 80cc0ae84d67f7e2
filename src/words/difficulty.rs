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
        let mut graded = graded(list, ids, Effort::for_difficulty);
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

/// The order of the levels.
pub fn easiest_first(list: &WordList, ids: &[Id]) -> Vec<Id> {
    let mut graded = graded(list, ids, Effort::for_levels);
    graded.sort_unstable();
    graded.into_iter().map(|(_, id)| id).collect()
}

/// Each of `ids` after its `hardness`, which is one number to save memory on a dictionary.
fn graded(list: &WordList, ids: &[Id], hardness: impl Fn(Effort) -> u32) -> Vec<(u32, Id)> {
    let mut ranks = LetterMap::default();
    let letters = ids.iter().flat_map(|&id| letters_of(list.answer(id)));
    for (rank, key) in (0..).zip(commonest_first(letters)) {
        *ranks.entry(key) = rank;
    }
    ids.iter()
        .map(|&id| (hardness(Effort::of(list.answer(id), &ranks)), id))
        .collect()
}

/// What an answer takes of a player who tries letters from the commonest down.
struct Effort {
    misses: u32,
    hits: u32,
    length: u32,
}

impl Effort {
    const MAX_LENGTH: u32 = MAX_ANSWER_CHARS as u32;

    fn of(answer: &str, ranks: &LetterMap) -> Self {
        // The ranks that the answer has: a bit for each of the first 64, and then a list.
        let mut common: u64 = 0;
        let mut rare = Vec::new();
        let (mut guesses, mut length) = (0, 0);
        for letter in letters_of(answer) {
            let rank = ranks.get(letter.key()) as u32;
            guesses = guesses.max(rank + 1);
            length += 1;
            if rank < u64::BITS {
                common |= 1 << rank;
            } else if !rare.contains(&rank) {
                rare.push(rank);
            }
        }
        let hits = common.count_ones() + rare.len() as u32;
        Self {
            misses: guesses - hits,
            hits,
            length,
        }
    }

    /// Where the misses are equal, a word with fewer different letters is harder, as it
    /// gives less to go on. Seeds deal by this order, so it may not change.
    fn for_difficulty(self) -> u32 {
        self.misses * (Self::MAX_LENGTH + 1) + (Self::MAX_LENGTH - self.hits)
    }

    /// A player who knows words sees a long one sooner, so each letter makes up for a miss.
    fn for_levels(self) -> u32 {
        self.misses + Self::MAX_LENGTH.saturating_sub(self.length)
    }
}
