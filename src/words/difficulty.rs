//! How hard a word is for a person.

use clap::ValueEnum;

use super::frequency::Ranks;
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
        // The hardness is one number, to save memory on a dictionary.
        let ranks = Ranks::new(ids.iter().map(|&id| list.answer(id)));
        let grade = |&id: &Id| (Effort::of(list.answer(id), &ranks).for_difficulty(), id);
        let mut graded: Vec<(u32, Id)> = ids.iter().map(grade).collect();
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

/// Says where a word stands among the others of its list, for the levels. It goes by a
/// sample, as grading every word would delay the first board.
pub struct Scale {
    ranks: Ranks,
    /// The hardness of each word of the sample, from the easiest. Its id settles a tie.
    steps: Vec<(u32, Id)>,
}

impl Scale {
    pub fn new(list: &WordList, ids: &[Id]) -> Self {
        const SAMPLE_SIZE: usize = 240;
        let sample = ids.iter().step_by(ids.len().div_ceil(SAMPLE_SIZE));
        let ranks = Ranks::new(sample.clone().map(|&id| list.answer(id)));
        let step = |&id: &Id| (Effort::of(list.answer(id), &ranks).for_levels(), id);
        let mut steps: Vec<_> = sample.map(step).collect();
        steps.sort_unstable();
        Self { ranks, steps }
    }

    /// Which of so many equal `parts` the word `id` is in, from 0 for the easiest.
    pub fn part_of(&self, list: &WordList, id: Id, parts: usize) -> usize {
        let own = (Effort::of(list.answer(id), &self.ranks).for_levels(), id);
        let easier = self.steps.partition_point(|&step| step < own);
        easier.min(self.steps.len() - 1) * parts / self.steps.len()
    }
}

/// What an answer takes of a player who tries letters from the commonest down.
struct Effort {
    misses: u32,
    hits: u32,
    length: u32,
}

impl Effort {
    const MAX_LENGTH: u32 = MAX_ANSWER_CHARS as u32;

    fn of(answer: &str, ranks: &Ranks) -> Self {
        // The ranks that the answer has: a bit for each of the first 64, and then a list.
        let mut common: u64 = 0;
        let mut rare = Vec::new();
        let (mut guesses, mut length) = (0, 0);
        for letter in letters_of(answer) {
            let rank = ranks.of(letter.key());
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
