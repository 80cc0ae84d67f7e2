//! The rules for a file's sheets, tables and lists as wholes.

use std::collections::HashSet;
use std::ops::Range;

use crate::reader::entries::{Entries, Id};
use crate::reader::notes::{Concern, Notes, quoted};
use crate::reader::shape::{is_sentence, most};
use crate::text::strings::Runs;

/// A part is judged by so many of its entries, and the usual shape by so many parts.
const SAMPLE: usize = 100;

/// Names each part that differs from most others in having hints or sentences.
pub fn unlike_parts(parts: &[Range<Id>], entries: &Entries, notes: &mut Notes) {
    let shape = |ids: Range<Id>| {
        let has_hints = most(ids.clone().take(SAMPLE), |id| {
            !entries.hints.get(id).is_empty()
        });
        (
            has_hints,
            most(ids.take(SAMPLE), |id| is_sentence(entries.answers.get(id))),
        )
    };
    let parts = parts.iter().filter(|ids| !ids.is_empty());
    let parts: Vec<_> = parts
        .map(|ids| (ids.start, shape(ids.clone()), ids.len()))
        .collect();
    let count = |shape| parts.iter().filter(|part| part.1 == shape).count();
    let Some(&(_, usual, _)) = parts
        .iter()
        .take(SAMPLE)
        .rev()
        .max_by_key(|part| (count(part.1), part.2))
    else {
        return;
    };
    for &(start, ..) in parts.iter().filter(|part| part.1 != usual) {
        let example = quoted(entries.answers.get(start));
        let mut names = entries.headings.iter().map(|runs| runs.get(start));
        let name = names
            .rfind(|name| !name.is_empty())
            .map_or("its table".to_owned(), quoted);
        notes.doubt(
            Concern::Played,
            format!("{example} and the rest of {name} are played, but they may be names or notes"),
        );
    }
}

/// The outermost headings are shown as prompts, if two or more have words under them.
pub fn several_headings_are_categories(entries: &mut Entries) {
    let are_several = |headings: &&Runs| {
        let mut names = HashSet::new();
        let mut runs = headings.ranges(entries.answers.len());
        runs.any(|(_, name)| !name.is_empty() && names.insert(name) && names.len() > 1)
    };
    if let Some(headings) = entries.headings.iter().find(are_several).cloned() {
        entries.show_as_prompts(&headings);
    }
}
