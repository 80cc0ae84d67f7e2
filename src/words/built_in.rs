//! The lists in `words/`, embedded at build time.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

use super::language::Language;
use super::list::WordList;
use super::theme::HintMode;
use super::{category, course, english};
use crate::reader::{Entries, Options};

pub(super) const SAYINGS: &str = include_str!("../../words/sayings.txt");
pub(super) const TRICKY: &str = include_str!("../../words/tricky.txt");

pub const THEMES: [(&str, &str); 7] = [
    ("animals", include_str!("../../words/animals.txt")),
    ("countries", include_str!("../../words/countries.txt")),
    ("kids", include_str!("../../words/kids.txt")),
    ("sayings", SAYINGS),
    ("space", include_str!("../../words/space.txt")),
    ("tricky", TRICKY),
    ("wargames", include_str!("../../words/wargames.txt")),
];

impl WordList {
    /// `"english"`, which plain `hangman` plays; a theme such as `"animals"`; or a
    /// language's code such as `"es"`, with English hints.
    pub fn built_in(name: &str) -> Option<Self> {
        if name.eq_ignore_ascii_case("english") {
            return Some(english());
        }
        match Language::all().find(|known| known.code().eq_ignore_ascii_case(name)) {
            Some(known) => Some(language(known, Language::default())),
            None => theme(name).ok(),
        }
    }
}

pub fn english() -> WordList {
    let entries = Entries {
        answers: english::words().collect(),
        built_in_hint: Some(english::hint),
        ..Entries::default()
    };
    let mut list = WordList::from_distinct("the built-in list", entries);
    list.theme.hints = HintMode::Asked;
    list
}

/// The English list, ready to be kept to a `category`: the words of each topic that
/// matches have it as their prompt. Labelling all the others would slow the start.
pub fn english_by_topic(category: &str) -> WordList {
    let mut topics: Vec<_> = english::topics().collect();
    let is_wanted = category::matcher(category);
    // If none matches, all are needed for the error that names them.
    if topics.iter().any(|(topic, _)| is_wanted(topic)) {
        topics.retain(|(topic, _)| is_wanted(topic));
    }
    let mut topic_of = HashMap::new();
    for (topic, words) in topics {
        topic_of.extend(words.split(' ').map(|word| (word, topic)));
    }
    let mut list = english();
    for (id, word) in (0..).zip(english::words()) {
        let topic = topic_of.get(word).unwrap_or(&"");
        list.entries.prompts.set_from(id, topic);
    }
    list
}

pub fn theme(name: &str) -> Result<WordList> {
    let theme = THEMES
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name));
    let &(_, text) = theme.context("no such theme; 'hangman themes' lists them")?;
    WordList::from_bytes(
        &format!("the {name} theme"),
        Path::new(""),
        text.into(),
        &Options::default(),
    )
}

/// The puzzles of a theme's `text`, without its settings. This skips the reader, which the
/// first board would have to wait for. A test shows that the reader gives the same.
pub(super) fn puzzles_of_theme(name: &str, text: &str) -> WordList {
    let mut entries = Entries::default();
    let mut topic = "";
    for line in text.lines() {
        if let Some(heading) = line.strip_prefix('[') {
            topic = heading.trim_end_matches(']');
        } else if let Some((answer, hint)) = line.split_once(" | ") {
            entries.push(answer, "", hint, topic);
        }
    }
    WordList::from_distinct(name, entries)
}

/// One column of the table, with hints and categories in the player's `own` language.
pub fn language(language: Language, own: Language) -> WordList {
    let entries = course::entries(language, own);
    let mut list = WordList::of_language(language, entries);
    if own == language {
        list.is_own_language = true;
        // A speaker's hint is a clue, and costs a try as in English.
        list.theme.hints = HintMode::Asked;
    }
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_levels_get_the_puzzles_that_the_reader_would_give() {
        for (name, text) in [("tricky", TRICKY), ("sayings", SAYINGS)] {
            assert!(
                puzzles_of_theme(name, text)
                    .puzzles()
                    .eq(theme(name).unwrap().puzzles())
            );
        }
    }
}
