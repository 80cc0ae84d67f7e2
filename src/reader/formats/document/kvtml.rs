//! The vocabulary files of KHangMan and Parley, in versions 1 and 2.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;

use super::budget::{Budget, ELEMENT_BYTES, PARAGRAPH_BYTES};
use super::xml::{self, Node, Tag, Then};
use crate::reader::block::{Block, Header, Kind, Row, Sink};

#[derive(Default)]
struct Kvtml {
    terms: Vec<Term>,
    lesson_names: Vec<String>,
    /// The lessons that are open, the innermost last.
    open_lessons: Vec<usize>,
    /// Version 2 lists the ids of a lesson's entries. Version 1 has a lesson's
    /// number on each entry. Either way this finds the lesson by that key.
    lesson_by_key: HashMap<String, usize>,
    /// The names of the open elements, the innermost last.
    path: Vec<String>,
}

/// One entry of the file.
#[derive(Default)]
struct Term {
    lesson_key: String,
    /// By the id of their language.
    translations: BTreeMap<u32, Translation>,
    /// The id of the one that is being read.
    language: u32,
}

#[derive(Default)]
struct Translation {
    text: String,
    comment: String,
}

/// False if the text is no kvtml.
pub fn read(text: &str, sink: &mut dyn Sink) -> Result<bool> {
    if !text.trim_start().starts_with('<') || !text.contains("<kvtml") {
        return Ok(false);
    }
    let mut vocabulary = Kvtml::default();
    let mut budget = Budget::default();
    xml::walk(text, |node| {
        match node {
            Node::Open("information" | "identifiers" | "wordtypes" | "leitnerboxes", _) => {
                return Ok(Then::SkipElement);
            }
            Node::Open(name, tag) => {
                // A map takes room for several translations with its first.
                let is_translation = matches!(name, "translation" | "o" | "t");
                budget.spend(if is_translation {
                    3 * PARAGRAPH_BYTES
                } else {
                    2 * ELEMENT_BYTES
                })?;
                vocabulary.open(name, tag);
            }
            Node::Text(text) => {
                if let Some(field) = vocabulary.open_field() {
                    *field += text;
                }
            }
            Node::Close(name) => vocabulary.close(name),
        }
        Ok(Then::GoOn)
    })?;

    // The words are in the first language that the file has.
    let first_language = vocabulary
        .terms
        .iter()
        .filter_map(|term| term.translations.keys().next())
        .min();
    let rows = (1..).zip(&vocabulary.terms).map(|(number, term)| {
        let lesson = vocabulary
            .lesson_by_key
            .get(&term.lesson_key)
            .map_or("", |&index| &vocabulary.lesson_names[index]);
        let [word, hint] = term.cells(first_language);
        Row::of_cells(number, [word, hint, lesson])
    });
    let header = Header::Given(["", "", "deck"].map(str::to_owned).into());
    sink.notes().describe("a KHangMan list");
    sink.block(Block {
        header,
        ..Block::new("entry", Kind::Cards, rows)
    });
    Ok(true)
}

impl Kvtml {
    fn open(&mut self, name: &str, tag: Tag) {
        match (self.path.last().map_or("", String::as_str), name) {
            ("entries", "entry") => self.terms.push(Term {
                lesson_key: tag.get("id"),
                ..Term::default()
            }),
            ("kvtml", "e") => self.terms.push(Term {
                lesson_key: tag.get("m"),
                ..Term::default()
            }),
            ("entry", "translation") | ("e", "o" | "t") => {
                if let Some(term) = self.terms.last_mut() {
                    term.language = tag.number("id").unwrap_or(term.translations.len() as u32);
                    term.translations
                        .insert(term.language, Translation::default());
                }
            }
            (_, "container") => self.open_lesson(),
            ("container", "entry") => self.file_under_open_lesson(tag.get("id")),
            ("lesson", "desc") => {
                self.open_lesson();
                self.file_under_open_lesson(tag.get("no"));
            }
            _ => {}
        }
        self.path.push(name.to_owned());
    }

    fn close(&mut self, name: &str) {
        self.path.pop();
        if name == "container"
            || (name == "desc" && self.path.last().is_some_and(|parent| parent == "lesson"))
        {
            self.open_lessons.pop();
        }
    }

    fn open_lesson(&mut self) {
        self.open_lessons.push(self.lesson_names.len());
        self.lesson_names.push(String::new());
    }

    fn file_under_open_lesson(&mut self, key: String) {
        if let Some(&lesson) = self.open_lessons.last() {
            self.lesson_by_key.entry(key).or_insert(lesson);
        }
    }

    /// Where the text of the innermost open element belongs, if anywhere.
    fn open_field(&mut self) -> Option<&mut String> {
        let [.., parent, inner] = &self.path[..] else {
            return None;
        };
        if matches!(
            (parent.as_str(), inner.as_str()),
            ("container", "name") | ("lesson", "desc")
        ) {
            return self.lesson_names.get_mut(*self.open_lessons.last()?);
        }
        let term = self.terms.last_mut()?;
        let translation = term.translations.get_mut(&term.language)?;
        match (parent.as_str(), inner.as_str()) {
            ("translation", "text") | ("e", "o" | "t") => Some(&mut translation.text),
            ("translation", "comment") => Some(&mut translation.comment),
            _ => None,
        }
    }
}

impl Term {
    /// The word and its hint, which is its next language or else its comment.
    fn cells(&self, first_language: Option<&u32>) -> [&str; 2] {
        let word = first_language.and_then(|language| self.translations.get(language));
        let others = self
            .translations
            .iter()
            .filter(|(language, _)| Some(*language) != first_language);
        let hints = others
            .map(|(_, other)| &other.text)
            .chain(word.map(|word| &word.comment));
        let hint = hints.map(|text| text.trim()).find(|text| !text.is_empty());
        [word.map_or("", |word| &word.text), hint.unwrap_or_default()]
    }
}
