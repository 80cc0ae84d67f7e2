//! What was left out or is in doubt, for two audiences. The list's author gets all of it.
//! The player, who may be about to sit a test, gets a summary that quotes nothing.

use std::collections::BTreeMap;

use super::entries::Id;
use super::fate::Fate;
use crate::text::{clean, counted};

/// So many rows of each fate are kept, to be saved as comments, and so many are listed.
const MAX_KEPT: usize = 100_000;
const MAX_LISTED: usize = 1000;

const MAX_QUOTED_CHARS: usize = 60;

/// A row that is not simply played.
pub struct RowNote {
    /// Such as "line 7".
    place: String,
    pub fate: Fate,
    pub text: String,
    /// The id of its own entry, or else of the next.
    pub before: Id,
}

/// What a guess about more than one row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    Encoding,
    /// Which part of each line is the word, and which the hint.
    Layout,
    /// That a sheet, a table or a kind of word is no part of the list.
    LeftOut,
    /// That a sheet, table or list is part of it, though it is unlike the others.
    Played,
}

#[derive(Default)]
pub struct Notes {
    /// How the file was read, in a few phrases.
    description: Vec<String>,
    /// In the order of the file.
    pub rows: Vec<RowNote>,
    counts: BTreeMap<Fate, usize>,
    /// Sentences about whole parts of the file, each with the guess that it admits to.
    pub parts: Vec<(Option<Concern>, String)>,
}

impl Notes {
    /// A file of many parts is described by its first.
    pub fn describe(&mut self, phrase: impl Into<String>) {
        const MAX_PHRASES: usize = 3;
        let phrase = phrase.into();
        if self.description.len() < MAX_PHRASES && !self.description.contains(&phrase) {
            self.description.push(phrase);
        }
    }

    /// `unit` is what the row is called before its `number`. Its `text` is asked for only
    /// if it is kept, as a file may have millions.
    pub fn row(
        &mut self,
        (unit, number): (&str, u32),
        fate: Fate,
        before: Id,
        text: impl FnOnce() -> String,
    ) {
        let count = self.counts.entry(fate).or_default();
        *count += 1;
        if *count <= MAX_KEPT {
            let (place, text) = (format!("{unit} {number}"), text());
            self.rows.push(RowNote {
                place,
                fate,
                text,
                before,
            });
        }
    }

    /// Says what is certain of a part of the file, such as that a sheet is hidden.
    pub fn remark(&mut self, sentence: String) {
        self.add_part((None, sentence));
    }

    /// Admits to a guess. The `sentence` says what was done, and what else might be true.
    pub fn doubt(&mut self, concern: Concern, sentence: String) {
        self.add_part((Some(concern), sentence));
    }

    pub fn doubt_layout(&mut self, sentence: String) {
        self.doubt(Concern::Layout, sentence);
    }

    fn add_part(&mut self, part: (Option<Concern>, String)) {
        let of_its_kind = self.parts.iter().filter(|(guess, _)| *guess == part.0);
        if of_its_kind.count() < MAX_LISTED && !self.parts.contains(&part) {
            self.parts.push(part);
        }
    }

    /// For the player: "3 lines are not played (a title, notes)". `None` if nothing is in doubt.
    pub fn summary(&self) -> Option<String> {
        let (mut left_out, mut kinds, mut played) = (0, Vec::new(), 0);
        for (fate, count) in &self.counts {
            match fate {
                Fate::LeaveOut(why) if let Some(kind) = why.kind() => {
                    left_out += count;
                    kinds.push(kind);
                }
                Fate::PlayInDoubt(_) => played += count,
                _ => {}
            }
        }
        kinds.dedup();
        let mut clauses = Vec::new();
        if left_out > 0 {
            let verb = if left_out == 1 { "is" } else { "are" };
            let lines = counted(left_out, "line");
            clauses.push(format!("{lines} {verb} not played ({})", kinds.join(", ")));
        }
        if played > 0 {
            clauses.push(format!(
                "{} may not be just a word",
                counted(played, "line")
            ));
        }
        for (guess, clause) in [
            (Concern::Encoding, "its encoding is a guess"),
            (Concern::Layout, "its layout is a guess"),
            (Concern::LeftOut, "a part of it is not played"),
            (Concern::Played, "a part of it may be names or notes"),
        ] {
            if self.parts.iter().any(|(other, _)| *other == Some(guess)) {
                clauses.push(clause.to_owned());
            }
        }
        (!clauses.is_empty()).then(|| clauses.join("; "))
    }

    /// How the file was read: "UTF-8; a word on each line".
    pub fn description(&self) -> String {
        self.description.join("; ")
    }

    /// For the author: a sentence for each row and each part that has a note.
    pub fn account(&self) -> Vec<String> {
        let mut account = Vec::new();
        let mut listed: BTreeMap<Fate, usize> = BTreeMap::new();
        for row in &self.rows {
            let count = listed.entry(row.fate).or_default();
            *count += 1;
            if *count <= MAX_LISTED {
                let (place, text) = (&row.place, quoted(&row.text));
                account.push(format!("{place} {}: {text}", verdict(row.fate)));
            }
        }
        for (&fate, count) in self.counts.iter().filter(|(_, count)| **count > MAX_LISTED) {
            account.push(format!(
                "each of {} more {}",
                count - MAX_LISTED,
                verdict(fate)
            ));
        }
        account.extend(self.parts.iter().map(|(_, sentence)| sentence.clone()));
        account
    }
}

fn verdict(fate: Fate) -> String {
    match fate {
        Fate::Play => "is played".to_owned(),
        Fate::PlayInDoubt(doubt) => format!("is played, but {}", doubt.reason()),
        Fate::LeaveOut(why) => format!("is not played, as {}", why.reason()),
    }
}

/// The start of some text, made safe and in quotes.
pub fn quoted(text: &str) -> String {
    let start = clean(&text[..text.floor_char_boundary(8 * MAX_QUOTED_CHARS)]);
    match start.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("\"{}...\"", &start[..end]),
        None => format!("\"{start}\""),
    }
}
