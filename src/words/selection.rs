//! Which of a list's puzzles are in play.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::course;
use super::difficulty::Difficulty;
use super::list::WordList;
use crate::reader::Id;
use crate::text::listed;
use crate::text::word::letters_of;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub difficulty: Option<Difficulty>,
    /// Whether to leave out what only a learner of the language needs, such as `y` and `mi`.
    pub skips_little_words: bool,
}

impl Selection {
    fn admits_length_of(&self, answer: &str) -> bool {
        let lengths = self.min_length.unwrap_or(0)..=self.max_length.unwrap_or(usize::MAX);
        // No text has more letters than bytes.
        answer.len() >= *lengths.start() && lengths.contains(&letters_of(answer).count())
    }

    /// The chosen puzzles in file order: at least one, or else an error.
    pub fn ids(&self, list: &WordList) -> Result<Vec<Id>> {
        let mut ids = list.ids().to_vec();
        if self.min_length.is_some() || self.max_length.is_some() {
            ids.retain(|&id| self.admits_length_of(list.answer(id)));
        }
        if ids.is_empty() {
            bail!(
                "{}: no word has that length, only {} letters; change --min-length or --max-length",
                list.name,
                lengths_in(list)
            );
        }
        // Whoever asks for nothing but little words gets them.
        let makes_a_game = |&id: &Id| course::makes_a_game(&list.entries, id);
        if self.skips_little_words && ids.iter().any(makes_a_game) {
            ids.retain(makes_a_game);
        }
        Ok(match self.difficulty {
            Some(difficulty) => difficulty.third(list, &ids),
            None => ids,
        })
    }
}

/// As the record has it, such as `hard min 5`. It is empty for a whole list.
impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = self.difficulty.and_then(|it| it.to_possible_value());
        let mut parts = Vec::from_iter(level.map(|it| it.get_name().to_owned()));
        parts.extend(self.min_length.map(|length| format!("min {length}")));
        parts.extend(self.max_length.map(|length| format!("max {length}")));
        f.write_str(&parts.join(" "))
    }
}

/// The lengths that a list's answers have, such as "3, 5 to 8 and 12".
fn lengths_in(list: &WordList) -> String {
    let mut lengths = BTreeSet::new();
    for &id in list.ids() {
        lengths.insert(letters_of(list.answer(id)).count());
    }
    let lengths: Vec<usize> = lengths.into_iter().collect();
    let mut phrases = Vec::new();
    for run in lengths.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => phrases.push(format!("{first} to {last}")),
            _ => phrases.extend(run.iter().map(usize::to_string)),
        }
    }
    listed(phrases)
}
