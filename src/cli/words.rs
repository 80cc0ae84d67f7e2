//! The flags that choose the words, which most commands share.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use crate::reader::{Columns, Encoding, Separator};
use crate::words::{Difficulty, Language, built_in};

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Words")]
pub struct WordArgs {
    /// Use your own list, spreadsheet or document
    ///
    /// Also -d FILE, as in BSD hangman.
    #[arg(short, long, short_alias = 'd', value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub words: Option<PathBuf>,

    /// Use a theme, such as tricky, sayings, kids or wargames
    #[arg(
        long,
        value_name = "NAME",
        ignore_case = true,
        hide_possible_values = true
    )]
    #[arg(conflicts_with_all = ["words", "separator", "columns", "encoding"])]
    #[arg(value_parser = PossibleValuesParser::new(built_in::THEMES.map(|(name, _)| name)))]
    pub theme: Option<String>,

    /// Learn 800 everyday words of a language, such as es
    ///
    /// This is the language of the words to guess. The hints and the board stay in your
    /// own, which --locale sets. "hangman themes" lists the codes.
    #[arg(long, value_name = "CODE", ignore_case = true)]
    #[arg(hide_possible_values = true, value_parser = language_parser())]
    #[arg(conflicts_with_all = ["words", "theme", "separator", "columns", "encoding"])]
    pub language: Option<Language>,

    /// Only the topic, category, sheet or section with these words in its name
    #[arg(long, value_name = "TEXT")]
    #[arg(hide_short_help = true)]
    pub category: Option<String>,

    /// Only words of at least N letters
    #[arg(short, long, value_name = "N")]
    #[arg(hide_short_help = true)]
    pub min_length: Option<usize>,

    /// Only words of at most N letters
    #[arg(long, value_name = "N")]
    #[arg(hide_short_help = true)]
    pub max_length: Option<usize>,

    /// Only easy, medium or hard words
    ///
    /// Each is a third of the list. A word is hard if trying the commonest letters
    /// first misses often.
    #[arg(long, value_name = "LEVEL")]
    #[arg(hide_short_help = true)]
    pub difficulty: Option<Difficulty>,

    /// What the file has between columns: any text, or tab, space, newline or none
    #[arg(
        long,
        value_name = "TEXT",
        requires = "words",
        allow_hyphen_values = true
    )]
    #[arg(hide_short_help = true)]
    pub separator: Option<Separator>,

    /// Which columns to use, as WORD[,HINT[,CATEGORY]], by number or name
    ///
    /// Or give "each" if each column is a category, "rows" if each row is one, or "all"
    /// if every cell is a word.
    #[arg(long, value_name = "SPEC", requires = "words")]
    #[arg(hide_short_help = true)]
    pub columns: Option<Columns>,

    /// The file's encoding, such as windows-1250 or shift_jis
    #[arg(long, value_name = "NAME", requires = "words")]
    #[arg(hide_short_help = true)]
    pub encoding: Option<Encoding>,
}

impl WordArgs {
    pub fn names_a_list(&self) -> bool {
        self.words.is_some() || self.theme.is_some() || self.language.is_some()
    }

    pub fn narrows_the_list(&self) -> bool {
        self.category.is_some()
            || self.difficulty.is_some()
            || self.min_length.is_some()
            || self.max_length.is_some()
    }
}

pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    let codes = PossibleValuesParser::new(Language::all().map(Language::code));
    codes.map(|code| Language::named(&code).unwrap_or_default())
}
