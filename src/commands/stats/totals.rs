//! The rounds that are reported on, and the sums that the summary and the tables share.

use std::collections::HashSet;

use crate::history::{History, Round, Totals};
use crate::text::answer_hash::{AnswerHash, AnswerMap};
use crate::words::Words;

pub struct Stats {
    pub histories: Vec<History>,
    /// The list that the rounds were kept to, if any.
    pub words: Option<Words>,
}

impl Stats {
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.histories.iter().flat_map(|history| &history.rounds)
    }

    /// The answers of the list that are in none of `rounds`. `None` if there is no list.
    pub fn not_played<'a>(&self, rounds: impl IntoIterator<Item = &'a Round>) -> Option<Vec<&str>> {
        let answers = self.words.as_ref()?.answers();
        let played: HashSet<AnswerHash> = rounds
            .into_iter()
            .map(|round| AnswerHash::of(&round.answer))
            .collect();
        Some(
            answers
                .filter(|answer| !played.contains(&AnswerHash::of(answer)))
                .collect(),
        )
    }
}

/// Each answer as it was first spelt, with its totals, in no order.
pub fn by_answer<'a>(rounds: impl Iterator<Item = &'a Round>) -> Vec<(&'a str, Totals)> {
    let mut answers: AnswerMap<(&str, Totals)> = AnswerMap::default();
    for round in rounds {
        let entry = answers.entry(AnswerHash::of(&round.answer));
        let (_, totals) = entry.or_insert((&round.answer, Totals::default()));
        totals.add(round);
    }
    answers.into_values().collect()
}
