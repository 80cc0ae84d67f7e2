//! The order in which an ordinary player tries letters.

use std::cmp::Reverse;

use super::english;
use crate::text::letter::Letter;
use crate::text::word::letters_of;

/// A player's habits come from English, and count as much as this many letters of
/// the list. So a short list is judged mostly by English, and a dictionary by itself.
const HABIT_WEIGHT: u64 = 2000;

/// A number for each key, found by its code point.
#[derive(Default)]
struct LetterMap(Vec<u64>);

impl LetterMap {
    fn get(&self, key: char) -> u64 {
        self.0.get(key as usize).copied().unwrap_or(0)
    }

    fn entry(&mut self, key: char) -> &mut u64 {
        if self.0.len() <= key as usize {
            self.0.resize(key as usize + 1, 0);
        }
        &mut self.0[key as usize]
    }

    fn count(letters: impl Iterator<Item = Letter>) -> Self {
        let mut counts = Self::default();
        for letter in letters {
            *counts.entry(letter.key()) += 1;
        }
        counts
    }

    fn total(&self) -> u64 {
        self.0.iter().sum()
    }
}

/// The place of each letter in the order of guessing.
pub struct Ranks {
    /// How far each is from the end of the order, so that an unseen letter comes last.
    from_end: LetterMap,
    count: u64,
}

impl Ranks {
    pub fn new<'a>(answers: impl Iterator<Item = &'a str>) -> Self {
        let keys = commonest_first(answers.flat_map(letters_of));
        let (mut from_end, count) = (LetterMap::default(), keys.len() as u64);
        for (rank, key) in (0..).zip(keys) {
            *from_end.entry(key) = count - rank;
        }
        Self { from_end, count }
    }

    /// From 0.
    pub fn of(&self, key: char) -> u32 {
        (self.count - self.from_end.get(key)) as u32
    }
}

/// Letters, commonest first. Where most are from a to z, all 26 are included.
pub fn commonest_first(letters: impl Iterator<Item = Letter>) -> Vec<char> {
    let mut counts = LetterMap::count(letters);
    let from_a_to_z: u64 = ('a'..='z').map(|key| counts.get(key)).sum();
    if from_a_to_z > counts.total() / 2 {
        let habits = LetterMap(english::BYTE_COUNTS.into());
        // Scaling the list up, not the habits down, avoids rounding.
        let scale = habits.total() / HABIT_WEIGHT;
        for count in &mut counts.0 {
            *count *= scale;
        }
        for key in 'a'..='z' {
            *counts.entry(key) += habits.get(key);
        }
    }
    let keys = (0..counts.0.len() as u32).filter_map(char::from_u32);
    let mut keys: Vec<_> = keys.filter(|&key| counts.get(key) > 0).collect();
    keys.sort_by_key(|&key| Reverse(counts.get(key)));
    keys
}
