//! From the words that were asked for to the words in play.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use super::language::Language;
use super::list::WordList;
use super::selection::Selection;
use super::{built_in, course, english};
use crate::history::Origin;
use crate::reader::{Id, Options};
use crate::text::letter::Accents;
use crate::text::{clean, counted};

/// How many answers are enough to show which letters a list uses.
const SAMPLE_SIZE: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordRequest {
    pub source: Source,
    pub category: Option<String>,
    pub selection: Selection,
}

impl WordRequest {
    /// The built-in words for a speaker of `language`.
    pub fn of_own(language: Language) -> Self {
        let mut request = Self::default();
        request.default_to(language);
        request
    }

    /// Gives a player who has named no list the words of their own `language`.
    pub fn default_to(&mut self, language: Language) {
        if self.source == Source::English && language != Language::default() {
            self.source = Source::Language {
                answers: language,
                hints: language,
            };
        }
    }

    /// How accents count, if the flags ask for `wanted`. Someone who plays the words of
    /// their own language has its letters on their keyboard, where a learner may not.
    pub fn accents(&self, wanted: Accents) -> Accents {
        match self.own_language().and_then(Language::alphabet) {
            Some(alphabet) if wanted == Accents::Ignored => Accents::OwnAlphabet(alphabet),
            _ => wanted,
        }
    }

    /// The language, if these are its built-in words for a player who speaks it.
    pub fn own_language(&self) -> Option<Language> {
        match self.source {
            Source::Language { answers, hints } if answers == hints => Some(answers),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Source {
    /// The built-in list, which is played when no other is named.
    #[default]
    English,
    Theme(String),
    Language {
        answers: Language,
        hints: Language,
    },
    File {
        path: PathBuf,
        options: Options,
    },
}

impl Source {
    /// The topics of a language's words, or else of the English list, in order.
    pub fn topics(&self) -> Vec<String> {
        let &Self::Language { answers, hints } = self else {
            return english::topics().map(|(name, _)| name.to_owned()).collect();
        };
        let list = built_in::language(answers, hints);
        let ids = list
            .ids()
            .iter()
            .filter(|&&id| answers != hints || course::makes_a_game(&list.entries, id));
        let names: BTreeSet<&str> = ids.map(|&id| list.prompt(id)).collect();
        names.into_iter().map(str::to_owned).collect()
    }

    fn name(&self) -> String {
        match self {
            Self::English => "english".to_owned(),
            Self::Theme(name) => name.to_lowercase(),
            Self::Language { answers, .. } => answers.code().to_owned(),
            Self::File { path, .. } => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                // No built-in name has a dot, so with one a file is never taken for
                // a built-in list.
                let folder = if name.contains('.') { "" } else { "./" };
                format!("{folder}{}", clean(&name))
            }
        }
    }
}

/// A list, and those of its puzzles that are in play.
pub struct Words {
    pub list: WordList,
    /// What the record calls these words.
    pub origin: Origin,
    /// In file order. There is at least one.
    pub ids: Vec<Id>,
}

impl Words {
    pub fn open(request: &WordRequest) -> Result<Self> {
        let mut list = match (&request.source, &request.category) {
            (Source::English, Some(category)) => built_in::english_by_topic(category),
            (Source::English, None) => built_in::english(),
            (Source::Theme(name), _) => built_in::theme(name)?,
            (Source::Language { answers, hints }, _) => built_in::language(*answers, *hints),
            (Source::File { path, options }, _) => WordList::read(path, options)?,
        };
        let mut origin = Origin {
            list: request.source.name(),
            category: String::new(),
            filter: request.selection.to_string(),
        };
        if let Some(category) = &request.category {
            origin.category = list.keep_category(category)?;
        }
        let ids = request.selection.ids(&list)?;
        Ok(Self { list, origin, ids })
    }

    /// Of a file: "12 words, 10 hints".
    pub fn size(&self) -> String {
        let has_hint = |&&id: &&Id| !self.list.hint(id).is_empty();
        let hints = match self.list.entries.hints.bytes() {
            0 => 0,
            _ => self.ids.iter().filter(has_hint).count(),
        };
        format!(
            "{}, {}",
            counted(self.ids.len(), "word"),
            counted(hints, "hint")
        )
    }

    pub fn answers(&self) -> impl Iterator<Item = &str> {
        self.ids.iter().map(|&id| self.list.answer(id))
    }

    /// The first answer that has a capital letter.
    pub fn with_a_capital(&self) -> Option<&str> {
        self.answers()
            .find(|answer| answer.contains(char::is_uppercase))
    }

    /// What the computer knows in a contest: the whole list, whatever part is in play. A
    /// theme would tell it the topic, so beside one it knows the everyday words too.
    pub fn known_to_the_computer(&self) -> impl Iterator<Item = &str> {
        let is_theme = built_in::THEMES
            .iter()
            .any(|(name, _)| *name == self.origin.list);
        let everyday = english::words().take(if is_theme { usize::MAX } else { 0 });
        self.list
            .entries
            .answers
            .iter()
            .chain(everyday.map(|word| word as &str))
    }

    /// The ids in play: a language's most useful words first, or else in the list's order.
    pub fn in_teaching_order(&self) -> Vec<Id> {
        let mut ids = self.ids.clone();
        if self.list.language.is_some() {
            course::sort_for_teaching(&mut ids);
        }
        ids
    }

    /// The puzzle in play that has this answer.
    pub fn find(&self, answer: &str) -> Option<Id> {
        self.ids
            .iter()
            .copied()
            .find(|&id| self.list.answer(id) == answer)
    }

    pub fn answers_with_prompt(&self, prompt: &str) -> impl Iterator<Item = &str> {
        let has_prompt = self
            .list
            .entries
            .prompts
            .matcher(move |other| other == prompt);
        let ids = self.ids.iter().filter(move |&&id| has_prompt(id));
        ids.map(|&id| self.list.answer(id))
    }

    /// A few thousand answers from across the list.
    pub fn sample(&self) -> impl Iterator<Item = &str> {
        let ids = self.ids.iter().step_by(self.ids.len() / SAMPLE_SIZE + 1);
        ids.map(|&id| self.list.answer(id))
    }
}
