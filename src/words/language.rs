//! The languages that the game has words and messages in.

use std::fmt;

use memchr::memmem;

use crate::text::split_at_byte;

/// A language's two files. They are searched as needed, so English pays for no other.
struct Files {
    code: &'static str,
    messages: &'static str,
    /// Its settings, and a row of notes for each row of the table of words.
    notes: &'static str,
}

macro_rules! files_of {
    ($($code:literal)+) => {
        &[$(Files {
            code: $code,
            messages: include_str!(concat!("../../words/messages/", $code, ".txt")),
            notes: include_str!(concat!("../../words/languages/", $code, ".tsv")),
        }),+]
    };
}

/// English comes first.
const LANGUAGES: &[Files] = files_of!("en" "es" "fr" "de" "it" "pt" "nl" "sv" "pl" "ru" "tr" "uk");

/// What a language has to say about one of its words. Any of it may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct WordNotes {
    pub article: &'static str,
    /// Such as "f.", where the article does not show it.
    pub gender: &'static str,
    /// Other right words, with commas between them.
    pub also: &'static str,
    pub clue: &'static str,
}

/// English by default.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// By its code, or by the name of a locale such as `pt_BR.UTF-8`.
    pub fn named(name: &str) -> Option<Self> {
        let code = name.split(['_', '-', '.', '@']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].code
    }

    /// What its file of messages has for `key`.
    pub fn text(self, key: &str) -> Option<&'static str> {
        // The file opens with a comment, so every key comes after a line end.
        let label = format!("\n{key} = ");
        let messages = LANGUAGES[self.0].messages;
        let start = memmem::find(messages.as_bytes(), label.as_bytes())?;
        messages[start + label.len()..].lines().next()
    }

    /// Which English, say, its words are.
    pub fn variety(self) -> Option<&'static str> {
        self.setting("#variety: ")
    }

    /// The letters in their order, if its schools count some with accents as separate.
    pub fn alphabet(self) -> Option<&'static str> {
        self.setting("#alphabet: ")
    }

    /// `None` unless `word` may be typed before an answer, though it is no taught article. If
    /// it shows a gender, this gives the articles and genders that it goes with: `le,m.`.
    pub fn optional_word(self, word: &str) -> Option<&'static str> {
        let entries = self.setting("#before: ")?.split(' ');
        let mut pairs = entries.map(|entry| entry.split_once('=').unwrap_or((entry, "")));
        pairs.find_map(|(other, goes_with)| (other == word).then_some(goes_with))
    }

    fn setting(self, start: &str) -> Option<&'static str> {
        let lines = LANGUAGES[self.0].notes.lines();
        lines
            .take_while(|line| line.starts_with('#'))
            .find_map(|line| line.strip_prefix(start))
    }

    /// In the order of the table's rows.
    pub fn notes(self) -> impl Iterator<Item = WordNotes> {
        let rows = LANGUAGES[self.0]
            .notes
            .lines()
            .skip_while(|line| line.starts_with('#'));
        // The first row names the columns, and the first cell repeats the word.
        rows.skip(1).map(|row| {
            let mut cells = split_at_byte(row, b'\t').skip(1);
            let [article, gender, also, clue] = [(); 4].map(|()| cells.next().unwrap_or_default());
            WordNotes {
                article,
                gender,
                also,
                clue,
            }
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}
