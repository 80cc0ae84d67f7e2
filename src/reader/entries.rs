//! Every entry of a file, repeats included, in compact storage.

use std::mem;

use crate::text::strings::{Runs, Strings};

/// An entry, by its place among the entries of its list.
pub type Id = u32;

/// Only a huge file of tiny words or of long categories fills so much.
const MAX_BYTES: usize = 768 << 20;

/// An entry's id, in the list and again in the deck.
const BYTES_BESIDE_TEXT: usize = 2 * size_of::<u32>();

#[derive(Clone, Debug, Default)]
pub struct Entries {
    pub answers: Strings,
    pub hints: Runs,
    /// In place of `hints`, where those are part of the program.
    pub built_in_hint: Option<fn(Id) -> &'static str>,
    pub prompts: Runs,
    /// An answer as the file has it, where a note in brackets was dropped: `(to) run`.
    pub with_notes: Runs,
    /// The sheets, keys or headings that entries stand under, outermost first.
    /// They count for `--category` even where the prompt is something else.
    pub headings: [Runs; 3],
}

impl Entries {
    pub fn hint(&self, id: Id) -> &str {
        match self.built_in_hint {
            Some(hint_of) => hint_of(id),
            None => self.hints.get(id),
        }
    }

    /// Whether they have reached [`MAX_BYTES`].
    #[inline]
    pub fn is_full(&self) -> bool {
        let texts = self.answers.bytes()
            + self.hints.bytes()
            + self.prompts.bytes()
            + self.with_notes.bytes()
            + self.headings.iter().map(Runs::bytes).sum::<usize>();
        texts + self.answers.len() as usize * BYTES_BESIDE_TEXT > MAX_BYTES
    }

    /// Makes `headings` the prompt of each entry that has none.
    pub fn show_as_prompts(&mut self, headings: &Runs) {
        let count = self.answers.len();
        let own = mem::take(&mut self.prompts);
        let runs = own.ranges(count).chain(headings.ranges(count));
        let mut starts: Vec<Id> = runs.map(|(range, _)| range.start).collect();
        starts.sort_unstable();
        for start in starts {
            let prompt = match own.get(start) {
                "" => headings.get(start),
                own => own,
            };
            if !self.is_full() {
                self.prompts.set_from(start, prompt);
            }
        }
    }

    /// The texts must be clean, and the answer playable. Once full, it does nothing.
    #[inline]
    pub fn push(&mut self, answer: &str, with_notes: &str, hint: &str, prompt: &str) {
        if self.is_full() {
            return;
        }
        let id = self.answers.len();
        self.answers.push(answer);
        self.with_notes.set_from(id, with_notes);
        self.hints.set_from(id, hint);
        self.prompts.set_from(id, prompt);
    }
}
