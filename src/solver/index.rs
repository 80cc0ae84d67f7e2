//! The candidates of one position as small numbers, which are quick to search.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::iter;

use super::position::{Position, SlotSet, slots_of};
use crate::text::letter::Letter;
use crate::text::word::Word;

/// A candidate, by its index in the slice that was indexed.
pub type CandidateId = u32;

/// A set of the index's letters, a bit for each.
pub type LetterSet = u64;

pub struct Index {
    /// In alphabetical order. Of a script with more than 64, the commonest.
    keys: Vec<char>,
    /// For each candidate, the letters that it holds.
    holds: Vec<LetterSet>,
    /// For each letter and candidate, a number shared by the candidates that
    /// have the letter in the same slots. 0 is for those without it.
    families: Vec<Vec<u32>>,
}

/// A letter worth guessing, and how many of a set of candidates hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterHits {
    pub letter: usize,
    pub hits: usize,
}

/// Each hidden key and the number of candidates that hold it, commonest first
/// and then alphabetically. The first is the greedy guess.
pub fn keys_by_hits(position: &Position, candidates: &[Word]) -> Vec<(char, usize)> {
    #[derive(Default)]
    struct Count {
        hits: usize,
        /// So that a candidate with the key in two places counts once.
        last_counted: Option<usize>,
    }
    let mut counts: BTreeMap<char, Count> = BTreeMap::new();
    for (id, &word) in candidates.iter().enumerate() {
        for key in position
            .hidden_letters(word)
            .flat_map(Letter::revealing_keys)
        {
            let count = counts.entry(key).or_default();
            if count.last_counted != Some(id) {
                count.last_counted = Some(id);
                count.hits += 1;
            }
        }
    }
    let mut keys: Vec<_> = counts
        .into_iter()
        .map(|(key, count)| (key, count.hits))
        .collect();
    // Advice to repeat a guess would keep a bot going round for ever.
    let may_be_repeat = |key| position.slots.iter().any(|slot| slot.answers_to(key));
    if !keys.iter().all(|&(key, _)| may_be_repeat(key)) {
        keys.retain(|&(key, _)| !may_be_repeat(key));
    }
    keys.sort_by_key(|&(_, hits)| Reverse(hits));
    keys
}

/// The number of each letter in a set, lowest first.
fn letters_in(mut set: LetterSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let letter = set.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        set &= set - 1;
        Some(letter)
    })
}

impl Index {
    pub fn new(position: &Position, candidates: &[Word]) -> Self {
        let commonest = keys_by_hits(position, candidates)
            .into_iter()
            .take(LetterSet::BITS as usize);
        let mut keys: Vec<_> = commonest.map(|(key, _)| key).collect();
        keys.sort_unstable();
        let mut holds = vec![0; candidates.len()];
        let mut families = vec![vec![0; candidates.len()]; keys.len()];
        let mut numbers: HashMap<SlotSet, u32> = HashMap::new();
        for (id, &word) in candidates.iter().enumerate() {
            for key in word.letters().flat_map(Letter::revealing_keys) {
                if let Ok(letter) = keys.binary_search(&key) {
                    let next = numbers.len() as u32 + 1;
                    holds[id] |= 1 << letter;
                    families[letter][id] = *numbers.entry(slots_of(key, word)).or_insert(next);
                }
            }
        }
        Self {
            keys,
            holds,
            families,
        }
    }

    pub fn ids(&self) -> Vec<CandidateId> {
        (0..self.holds.len() as CandidateId).collect()
    }

    pub fn key(&self, letter: usize) -> char {
        self.keys[letter]
    }

    /// The letters that tell some of `set` from the rest, in greedy order.
    pub fn choices(&self, set: &[CandidateId]) -> Vec<LetterHits> {
        let mut hits = [0; LetterSet::BITS as usize];
        let mut held = 0;
        for &id in set {
            held |= self.holds[id as usize];
            for letter in letters_in(self.holds[id as usize]) {
                hits[letter] += 1;
            }
        }
        let splits = |choice: &LetterHits| {
            let family = |id: CandidateId| self.families[choice.letter][id as usize];
            choice.hits < set.len() || set.iter().any(|&id| family(id) != family(set[0]))
        };
        let mut choices = Vec::with_capacity(held.count_ones() as usize);
        for letter in letters_in(held) {
            let choice = LetterHits {
                letter,
                hits: hits[letter],
            };
            if splits(&choice) {
                choices.push(choice);
            }
        }
        choices.sort_by_key(|choice| Reverse(choice.hits));
        choices
    }

    /// Rearranges `set` into the candidates that miss the letter, and the
    /// families of those that hold it.
    pub fn split<'s>(
        &self,
        set: &'s mut [CandidateId],
        choice: LetterHits,
    ) -> (
        &'s mut [CandidateId],
        impl Iterator<Item = &'s mut [CandidateId]>,
    ) {
        let family = move |id: &CandidateId| self.families[choice.letter][*id as usize];
        // Moving the misses to the front leaves fewer to sort. It has no branch to mispredict.
        let mut misses = 0;
        for at in 0..set.len() {
            set.swap(misses, at);
            misses += usize::from(family(&set[misses]) == 0);
        }
        let (missed, hit) = set.split_at_mut(misses);
        hit.sort_unstable_by_key(family);
        (missed, hit.chunk_by_mut(move |a, b| family(a) == family(b)))
    }
}
