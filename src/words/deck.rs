//! Dealing words like playing cards: each equally likely, and none twice before all.

use super::list::WordList;
use super::request::Words;
use crate::history::Round;
use crate::reader::Id;
use crate::rng::SeededRng;
use crate::text::answer_hash::{AnswerHash, AnswerMap};

pub struct Deck<'a> {
    list: &'a WordList,
    rng: SeededRng,
    /// The puzzles whose order is settled, the next one last.
    stack: Vec<Id>,
    /// The puzzles that have never been dealt.
    unshuffled: Vec<Id>,
    /// The puzzles dealt since the last shuffle.
    dealt: Vec<Id>,
    /// For each answer of an earlier sitting, a number that is higher if it was more recent.
    last_played: AnswerMap<usize>,
    /// Puzzles of earlier sittings that have come up, with that number. They are dealt last.
    postponed: Vec<(usize, Id)>,
}

impl<'a> Deck<'a> {
    /// A deck of these `ids`. The answers of the `earlier` rounds come after all others,
    /// the least recent first.
    pub fn new(words: &'a Words, ids: Vec<Id>, earlier: &[Round], rng: SeededRng) -> Self {
        let mut last_played = AnswerMap::default();
        for (number, round) in earlier.iter().enumerate() {
            if round.may_count_for(&words.origin.list) {
                last_played.insert(AnswerHash::of(&round.answer), number);
            }
        }
        Self {
            list: &words.list,
            rng,
            unshuffled: ids,
            stack: Vec::new(),
            dealt: Vec::new(),
            last_played,
            postponed: Vec::new(),
        }
    }

    /// Whether some puzzle has yet to be dealt for the first time.
    pub fn has_new(&self) -> bool {
        !(self.unshuffled.is_empty() && self.postponed.is_empty() && self.stack.is_empty())
    }

    pub fn deal(&mut self) -> Id {
        loop {
            let Some(id) = self.next_puzzle() else {
                self.refill();
                continue;
            };
            if let Some(&recency) = self.last_played.get(&AnswerHash::of(self.list.answer(id))) {
                self.postponed.push((recency, id));
            } else {
                self.dealt.push(id);
                return id;
            }
        }
    }

    /// The first shuffle is made a puzzle at a time, as few sittings finish it.
    fn next_puzzle(&mut self) -> Option<Id> {
        if let Some(id) = self.stack.pop() {
            return Some(id);
        }
        if self.unshuffled.is_empty() {
            return None;
        }
        let index = self.rng.below(self.unshuffled.len());
        Some(self.unshuffled.swap_remove(index))
    }

    /// Fills the empty stack with the postponed puzzles, or else with all of them again.
    fn refill(&mut self) {
        self.last_played.clear();
        if !self.postponed.is_empty() {
            self.postponed.sort_unstable();
            self.stack = self.postponed.drain(..).rev().map(|(_, id)| id).collect();
            return;
        }
        // The word just played is kept from the top, unless it is the only one.
        let just_played = self.dealt.pop().expect("a deck is never empty");
        self.stack.append(&mut self.dealt);
        self.rng.shuffle(&mut self.stack);
        let below_top = self.rng.below(self.stack.len());
        self.stack.insert(below_top, just_played);
    }
}
