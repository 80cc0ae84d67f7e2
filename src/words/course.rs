//! A built-in language: its column of the table of words, and what a learner needs beside it.

use std::collections::HashMap;

use super::language::{Language, WordNotes};
use crate::reader::{Entries, Id};
use crate::text::split_at_byte;
use crate::text::word::letters_of;

/// A column of categories, and one for each language. Every row is an entry, so
/// an entry's id is also its place among a language's notes.
const TABLE: &str = include_str!("../../words/languages.tsv");

/// The English column, with the most useful words first.
const TEACHING_ORDER: &str = include_str!("../../words/course.txt");

/// The table's entries in one `language`, for a player whose `own` may be another.
pub fn entries(language: Language, own: Language) -> Entries {
    let mut entries = Entries::default();
    let columns = column(TABLE, language.code()).zip(column(TABLE, own.code()));
    let rows = columns.zip(column(TABLE, "category")).zip(own.notes());
    let (mut category, mut prompt) = ("", "");
    for (id, (((answer, translation), english_category), notes)) in (0..).zip(rows) {
        if english_category != category {
            category = english_category;
            prompt = own.text(&format!("Category{category}")).unwrap_or(category);
            // As a heading, the English name still serves for `--category`.
            entries.headings[0].set_from(id, category);
        }
        // A translation that is the word itself would leave nothing to guess.
        let is_same = language == own || letters_of(answer).eq(letters_of(translation));
        let hint = if is_same { notes.clue } else { translation };
        entries.push(answer, "", hint, prompt);
    }
    entries
}

/// Whether an entry is worth guessing for someone who speaks the language.
pub fn makes_a_game(entries: &Entries, id: Id) -> bool {
    const MIN_LETTERS: usize = 4;
    const FOR_LEARNERS: [&str; 2] = ["Basics", "Questions"];
    letters_of(entries.answers.get(id)).count() >= MIN_LETTERS
        && !FOR_LEARNERS.contains(&entries.headings[0].get(id))
}

fn column(table: &'static str, name: &str) -> impl Iterator<Item = &'static str> {
    let mut rows = table.lines();
    let names = split_at_byte(rows.next().unwrap_or_default(), b'\t');
    let index = names.take_while(|it| *it != name).count();
    rows.map(move |row| split_at_byte(row, b'\t').nth(index).unwrap_or_default())
}

pub fn sort_for_teaching(ids: &mut [Id]) {
    let ranks: HashMap<&str, usize> = TEACHING_ORDER.lines().zip(0..).collect();
    let rank_of = |english| ranks.get(english).copied().unwrap_or(usize::MAX);
    let rank_by_id: Vec<usize> = column(TABLE, Language::default().code())
        .map(rank_of)
        .collect();
    ids.sort_by_key(|&id| rank_by_id[id as usize]);
}

pub fn notes(language: Language, id: Id) -> WordNotes {
    language.notes().nth(id as usize).unwrap_or_default()
}

/// A noun as it is taught: `der Hund`, `l'eau (f.)`.
pub fn with_article(
    word: &str,
    WordNotes {
        article, gender, ..
    }: WordNotes,
) -> String {
    let space = if article.is_empty() || article.ends_with('\'') {
        ""
    } else {
        " "
    };
    if gender.is_empty() {
        format!("{article}{space}{word}")
    } else {
        format!("{article}{space}{word} ({gender})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Git on Windows checks the table out with CRLF.
    #[test]
    fn the_last_column_is_whole_with_any_line_ends() {
        for table in [
            "en\tes\ncat\tgato\n",
            "en\tes\r\ncat\tgato\r\n",
            "en\tes\ncat\tgato",
        ] {
            let words: Vec<&str> = column(table, "es").collect();
            assert_eq!(words, ["gato"], "{table:?}");
        }
    }
}
