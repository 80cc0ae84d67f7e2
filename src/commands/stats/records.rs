//! The rounds that are reported on.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use jiff::civil::Date;

use crate::game::Rules;
use crate::history::calendar::Calendar;
use crate::history::schedule::Schedule;
use crate::history::{History, Mode, Round};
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
    /// The rounds of spelling on a word that had come already that day. They teach,
    /// and so are not among the `rounds`.
    pub retries: Vec<Round>,
    /// Empty if there is no list.
    pub schedule: Schedule,
    /// Those with a round on the list or, if there is none, of practice.
    pub days_practised: BTreeSet<Date>,
}

impl Record {
    /// Keeps to the rounds that count for the `words`, if there are any.
    pub fn new(
        History {
            path, mut rounds, ..
        }: History,
        words: Option<&Words>,
    ) -> Self {
        let calendar = Calendar::local();
        let mut schedule = Schedule::default();
        if let Some(words) = words {
            let cards = words.cards_of(&rounds);
            schedule = calendar.schedule(&rounds, &cards);
            let counted = rounds
                .into_iter()
                .zip(cards)
                .filter(|(_, card)| card.is_some());
            rounds = counted.map(|(round, _)| round).collect();
        }
        let is_practice = |round: &&Round| {
            words.is_some() || matches!(round.mode, Mode::Practice | Mode::JustShown | Mode::Known)
        };
        let days = rounds
            .iter()
            .filter(is_practice)
            .map(|round| calendar.practice_day_of(round.time));
        let days_practised = days.collect();

        rounds.retain(|round| round.mode != Mode::Known);
        let mut firsts = Firsts::new();
        let retries = rounds
            .extract_if(.., |round| {
                round.rules == Rules::Spelling && !firsts.admit(round)
            })
            .collect();
        Self {
            path,
            rounds,
            retries,
            schedule,
            days_practised,
        }
    }

    /// Each round, and whether it is its word's first on its day and list.
    pub fn rounds_with_firsts(&self) -> impl Iterator<Item = (&Round, bool)> {
        let mut firsts = Firsts::new();
        self.rounds
            .iter()
            .map(move |round| (round, firsts.admit(round)))
    }
}

/// The words that have come so far, by day and list.
struct Firsts {
    calendar: Calendar,
    seen: HashSet<(Date, String, String)>,
}

impl Firsts {
    fn new() -> Self {
        Self {
            calendar: Calendar::local(),
            seen: HashSet::new(),
        }
    }

    /// False if the round's word has come already.
    fn admit(&mut self, round: &Round) -> bool {
        let day = self.calendar.practice_day_of(round.time);
        self.seen
            .insert((day, round.list.clone(), round.answer.clone()))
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
