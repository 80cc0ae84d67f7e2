//! The rounds that are reported on, and the sums that the summary and the tables share.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::history::calendar::Calendar;
use crate::history::schedule::Schedule;
use crate::history::{History, Mode, Round, Totals};
use crate::text::answer_hash::{AnswerHash, AnswerMap};
use crate::words::{Id, Words};

pub struct Stats {
    pub records: Vec<Record>,
    /// The list that the rounds were kept to, if any.
    pub words: Option<Words>,
}

/// What one file says.
pub struct Record {
    pub path: PathBuf,
    /// Those that were won or lost, oldest first.
    pub rounds: Vec<Round>,
    /// Empty if there is no list.
    pub schedule: Schedule,
}

impl Record {
    /// Keeps to the rounds that count for the `words`, if there are any.
    pub fn new(
        History {
            path, mut rounds, ..
        }: History,
        words: Option<&Words>,
    ) -> Self {
        let mut schedule = Schedule::default();
        if let Some(words) = words {
            let cards = words.cards_of(&rounds);
            schedule = Calendar::local().schedule(&rounds, &cards);
            let counted = rounds
                .into_iter()
                .zip(cards)
                .filter(|(_, card)| card.is_some());
            rounds = counted.map(|(round, _)| round).collect();
        }
        rounds.retain(|round| round.mode != Mode::Known);
        Self {
            path,
            rounds,
            schedule,
        }
    }
}

impl Stats {
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.records.iter().flat_map(|record| &record.rounds)
    }

    /// The answers of the list that are in none of the `records`. `None` if there is no list.
    pub fn not_played(&self, records: &[Record]) -> Option<Vec<&str>> {
        let Words { list, ids, .. } = self.words.as_ref()?;
        let cards = records.iter().flat_map(|record| record.schedule.cards());
        let played: HashSet<Id> = cards.map(|(id, _)| id).collect();
        let others = ids.iter().filter(|id| !played.contains(id));
        Some(others.map(|&id| list.answer(id)).collect())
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
