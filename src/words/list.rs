//! A list of puzzles, read once and kept whole.

use std::borrow::Cow;
use std::collections::HashSet;
use std::error::Error;
use std::fmt;
use std::mem;
use std::path::Path;

use anyhow::{Context, Result};

use super::language::Language;
use super::puzzle::{Flashcard, Puzzle};
use super::repeats::{self, Distinct, Possessives};
use super::theme::Theme;
use super::{category, course};
use crate::reader::{self, Concern, Contents, Entries, Id, Notes, Options, Setting, decode};
use crate::text::answer_hash::AnswerHash;
use crate::text::spelling::Capitals;
use crate::text::{counted, printable};

/// With so many possessives a list is a dictionary, and dropping them needs no notice.
const DICTIONARY_POSSESSIVES: usize = 100;

/// The puzzles of a word file or of a built-in list, each answer once.
pub struct WordList {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) theme: Theme,
    /// The `#key: value` lines that the theme is made from.
    pub(super) settings: Vec<Setting>,
    pub(crate) notes: Notes,
    pub(crate) entries: Entries,
    /// If it is a built-in language, whose words have notes.
    pub(crate) language: Option<Language>,
    /// Whether it is that of the player, who needs to be taught no genders.
    pub(crate) is_own_language: bool,
    /// There is at least one.
    pub(super) distinct: Distinct,
    possessives: Possessives,
}

/// Why a file cannot be played: one line with its name, the fault and the cure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidList(String);

impl fmt::Display for InvalidList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for InvalidList {}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("WordList")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl WordList {
    /// Reads any file that `hangman --words` can, guessing its form likewise.
    /// Lines that cannot be played are left out, and nothing is printed.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is of another kind, or has no words.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, InvalidList> {
        Self::read(path.as_ref(), &Options::default())
            .map_err(|error| InvalidList(printable(&format!("{error:#}"))))
    }

    /// The puzzles in the list's own order. There is at least one.
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = Puzzle> {
        self.ids().iter().map(|&id| self.puzzle(id))
    }

    /// Errors name the file.
    pub(crate) fn read(path: &Path, options: &Options) -> Result<Self> {
        let name = path.display().to_string();
        let read = || {
            let bytes = decode::read_file(
                path,
                decode::WORD_LIST,
                "check the name and who may read it",
            )?;
            Self::from_bytes(&name, path, bytes, options)
        };
        read().with_context(|| name.clone())
    }

    /// A figure that the list names is looked for beside `path`.
    pub(crate) fn from_bytes(
        name: &str,
        path: &Path,
        bytes: Vec<u8>,
        options: &Options,
    ) -> Result<Self> {
        let Contents {
            entries,
            settings,
            mut notes,
            is_literal,
        } = reader::read(path, bytes, options)?;
        let mut list = Self {
            name: name.to_owned(),
            theme: Theme::new(&settings, path.parent().unwrap_or(path), &mut notes)?,
            settings,
            notes,
            entries,
            language: None,
            is_own_language: false,
            distinct: Distinct::default(),
            possessives: if is_literal || options.is_told() {
                Possessives::Kept
            } else {
                Possessives::Dropped
            },
        };
        list.keep((0..list.entries.answers.len()).collect());
        list.note_possessives();
        Ok(list)
    }

    fn note_possessives(&mut self) {
        let dropped = &self.distinct.possessives;
        let examples: Vec<&str> = dropped.iter().take(3).map(|&id| self.answer(id)).collect();
        let notice = format!(
            "left out: {} of listed words, such as {}",
            counted(dropped.len(), "possessive"),
            examples.join(", ")
        );
        match dropped.len() {
            0 => {}
            1..DICTIONARY_POSSESSIVES => self.notes.doubt(Concern::LeftOut, notice),
            _ => self.notes.remark(notice),
        }
    }

    /// Skips the reader and the search for repeats, for entries that are known to have none.
    pub(crate) fn from_distinct(name: &str, entries: Entries) -> Self {
        Self {
            name: name.to_owned(),
            theme: Theme::default(),
            settings: Vec::new(),
            notes: Notes::default(),
            distinct: Distinct {
                ids: (0..entries.answers.len()).collect(),
                ..Distinct::default()
            },
            entries,
            language: None,
            is_own_language: false,
            possessives: Possessives::Kept,
        }
    }

    /// Skips the reader, for a language's entries.
    pub(crate) fn of_language(language: Language, entries: Entries) -> Self {
        let mut list = Self::from_distinct(&format!("the words in {}", language.code()), entries);
        list.language = Some(language);
        let ids = mem::take(&mut list.distinct.ids);
        list.keep(ids);
        list
    }

    /// Makes the puzzles those of the entries `ids`. Words that differ in case, article or
    /// gender, and in their hints, are puzzles of their own: `der Morgen` is not `morgen`.
    /// A saved list has the articles as notes.
    fn keep(&mut self, ids: Vec<Id>) {
        let mut distinct = repeats::distinct(&self.entries, ids, self.possessives);
        let is_saved = self.settings.iter().any(|setting| setting.key == "format");
        distinct.split(&self.entries, |id| match self.entries.with_notes.get(id) {
            with_notes if is_saved && !with_notes.is_empty() => with_notes.to_owned(),
            _ => self.taught_form(id),
        });
        self.distinct = distinct;
    }

    /// Keeps to the categories that match `text`, and returns the list's own name for them.
    /// An answer that is also under others stays.
    pub(crate) fn keep_category(&mut self, text: &str) -> Result<String> {
        let ids = category::matching(&self.entries, text).context(self.name.clone())?;
        self.keep(ids);
        Ok(category::name_of(&self.entries, text))
    }

    /// Whether an entry is left out as the possessive of another.
    pub(super) fn is_dropped(&self, id: Id) -> bool {
        self.distinct.possessives.binary_search(&id).is_ok()
    }

    /// The entries that are puzzles, in file order.
    pub(crate) fn ids(&self) -> &[Id] {
        &self.distinct.ids
    }

    #[inline]
    pub(crate) fn answer(&self, id: Id) -> &str {
        self.entries.answers.get(id)
    }

    /// The puzzle's hint, joined with those of later entries that have the same answer.
    pub(crate) fn hint(&self, id: Id) -> Cow<'_, str> {
        let repeats = self.distinct.repeats_with_hints(id);
        if repeats.is_empty() {
            return Cow::Borrowed(self.entries.hint(id));
        }
        let mut seen = HashSet::new();
        let mut hints = Vec::new();
        for entry in [id].into_iter().chain(repeats) {
            let hint = self.entries.hint(entry);
            if !hint.is_empty() && seen.insert(hint) {
                hints.push(hint);
            }
        }
        Cow::Owned(hints.join("; "))
    }

    /// The puzzle `id` and the later entries that repeat its answer with a hint.
    fn senses(&self, id: Id) -> impl Iterator<Item = Id> {
        [id].into_iter().chain(self.distinct.repeats_with_hints(id))
    }

    /// The answer as a learner should know it: in a language with genders, with its article.
    pub(crate) fn taught_form(&self, id: Id) -> String {
        match self.language {
            Some(language) => course::with_article(self.answer(id), course::notes(language, id)),
            None => self.answer(id).to_owned(),
        }
    }

    /// The answers with the same hint, and a language's other right words.
    pub(crate) fn other_answers(&self, id: Id) -> Vec<&str> {
        let mut others: Vec<&str> = self
            .with_same_hint(id)
            .map(|other| self.answer(other))
            .collect();
        if let Some(language) = self.language {
            for sense in self.senses(id) {
                others.extend(course::notes(language, sense).also.split_terminator(", "));
            }
        }
        let mut seen = HashSet::from([AnswerHash::of(self.answer(id))]);
        others.retain(|other| seen.insert(AnswerHash::of(other)));
        others
    }

    /// Whether a hint of this puzzle is a clue to it alone. "Double letters" is a clue to none.
    pub(crate) fn has_own_hint(&self, id: Id) -> bool {
        let answer = AnswerHash::of(self.answer(id));
        let shared: HashSet<AnswerHash> = self
            .with_same_hint(id)
            .filter(|&other| AnswerHash::of(self.answer(other)) != answer)
            .map(|other| AnswerHash::of(self.entries.hint(other)))
            .collect();
        let mut hints = self.senses(id).map(|sense| self.entries.hint(sense));
        hints.any(|hint| !hint.is_empty() && !shared.contains(&AnswerHash::of(hint)))
    }

    pub(crate) fn capitals(&self) -> Capitals {
        let by_habit = || Capitals::among(self.entries.answers.iter());
        self.theme.capitals.unwrap_or_else(by_habit)
    }

    /// Whether several puzzles have this `answer`.
    pub(crate) fn has_homonyms(&self, answer: &str) -> bool {
        let is_it = |id: &&Id| self.answer(**id) == answer;
        self.distinct.repeats.iter().any(|id| is_it(&id))
            && self.ids().iter().filter(is_it).count() > 1
    }

    /// The answers that come again in the file, and are one puzzle all the same.
    pub(crate) fn repeated(&self) -> impl Iterator<Item = &str> {
        let repeats = self.distinct.repeats.iter();
        let joined = repeats.filter(|id| self.ids().binary_search(id).is_err());
        joined.map(|&id| self.answer(id))
    }

    /// Every entry that has one of the hints of puzzle `id`, whether or not it is in play.
    pub(crate) fn with_same_hint(&self, id: Id) -> impl Iterator<Item = Id> {
        let hints = &self.entries.hints;
        let own_hints: Vec<&str> = self.senses(id).map(|entry| hints.get(entry)).collect();
        hints
            .ranges(self.entries.answers.len())
            .filter(move |(_, hint)| {
                !hint.is_empty()
                    && own_hints.iter().any(|own| {
                        own.len() == hint.len() && AnswerHash::of(own) == AnswerHash::of(hint)
                    })
            })
            .flat_map(|(entries, _)| entries)
    }

    pub(crate) fn prompt(&self, id: Id) -> &str {
        self.entries.prompts.get(id)
    }

    pub(crate) fn flashcard(&self, id: Id) -> Flashcard {
        Flashcard {
            answer: self.answer(id).to_owned(),
            form: self.taught_form(id),
            hint: self.hint(id).into_owned(),
        }
    }

    pub(crate) fn puzzle(&self, id: Id) -> Puzzle {
        Puzzle::new(self.answer(id), &self.hint(id), self.prompt(id))
    }
}
