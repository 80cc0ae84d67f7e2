//! The command line. `settings` turns it into what the rest of the program goes by.
//!
//! The doc comments on flags and commands are the text of `--help`.

mod display;
mod game;
mod process;
pub mod settings;
mod words;

use std::fmt::Display;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgAction, Args, CommandFactory, Parser, Subcommand, ValueEnum, ValueHint};

use crate::words::theme::HintMode;
use display::DisplayArgs;
use game::{GameArgs, RuleArgs};
use words::WordArgs;

const EXAMPLES: &str = "\
Examples:
  hangman
  hangman --daily
  hangman --survival
  hangman --theme wargames
  hangman --words spelling.xlsx --practice
  hangman --language es --category animals
  hangman stats --history class/*.tsv --by test
  hangman solve h_ngm_n --misses et
  echo otter | hangman --secret otter";

/// The arguments that [`run`](crate::run) takes.
///
/// Those made with [`Parser::parse_from`] play as in a pipe, whatever the
/// process itself is attached to.
#[derive(Clone, Debug, Parser)]
#[command(
    name = "hangman",
    version,
    about = "Guess the word, a letter at a time, before the figure is drawn.",
    long_about = "Guess the word, a letter at a time, before the figure is drawn.\n\n\
        Type a letter or the whole word. A wrong guess costs one of six tries, and your score is \
        the tries left. In a round, /hint gives a clue and /reveal a letter, and each costs a \
        try. /skip gives the word up, /menu has other ways to play, and /quit leaves.",
    // The usual blank line after the first would take the short help past one screen.
    help_template = "{about}\n{usage-heading} {usage}\n\n{all-args}{after-help}",
    override_usage = "hangman [OPTIONS | COMMAND]",
    after_help = "In a round, ? gives help. hangman --help has every option.",
    after_long_help = EXAMPLES,
    disable_help_flag = true,
    disable_version_flag = true
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    display: DisplayArgs,
    /// Print help; -h has the short form
    #[arg(short, long, action = ArgAction::Help, global = true)]
    #[arg(hide_short_help = true, help_heading = None)]
    help: (),
    /// Print version
    #[arg(short = 'V', long, action = ArgAction::Version)]
    #[arg(hide_short_help = true, help_heading = None)]
    version: (),
    #[arg(skip)]
    terminals: display::Terminals,
}

/// An error that clap would have given, had it been able to see the fault.
pub fn usage_error(message: impl Display) -> anyhow::Error {
    Cli::command()
        .error(ErrorKind::ArgumentConflict, message)
        .into()
}

// Deferred, so that a game does not wait for their flags to be built.
#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the puzzles of a list as they were read
    List(ListArgs),
    /// Name the built-in themes and languages
    Themes,
    /// Set a word for a friend, as a code to send
    Challenge,
    /// Let the computer guess
    Solve(SolveArgs),
    /// Show your record
    Stats(StatsArgs),
    /// Print shell completions or the manual page
    Generate(GenerateArgs),
}

#[derive(Clone, Debug, Args)]
pub struct ListArgs {
    /// Whether hints are printed [default: shown; asked for the built-in English list]
    #[arg(long, value_name = "WHEN")]
    pub hints: Option<HintMode>,

    /// Also write what was read to a new text file, to be mended in any editor
    ///
    /// Lines that were left out stand there as comments. That file is read with no guessing.
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "words")]
    #[arg(conflicts_with_all = ["min_length", "max_length", "difficulty"])]
    pub save: Option<PathBuf>,

    #[command(flatten)]
    pub words: WordArgs,
}

#[derive(Clone, Debug, Args)]
pub struct SolveArgs {
    /// The word so far, with _ . or - for a blank. Without it, you think of a
    /// word and the computer asks
    #[arg(allow_hyphen_values = true, value_parser = parse_pattern)]
    pub pattern: Option<String>,

    /// The later words of a phrase
    #[arg(value_name = "MORE")]
    #[arg(hide_short_help = true)]
    pub more_words: Vec<String>,

    /// A pattern that looks like a flag
    #[arg(value_name = "PATTERN", last = true, hide = true)]
    pub after_dashes: Vec<String>,

    /// The letters that were wrong, or the board's "Missed:" line
    #[arg(long, value_name = "LETTERS")]
    pub misses: Option<String>,

    /// Play every word of the list and print its misses
    #[arg(long, conflicts_with_all = ["pattern", "after_dashes", "misses"])]
    pub all: bool,

    #[command(flatten)]
    pub words: WordArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl SolveArgs {
    fn is_dialogue(&self) -> bool {
        self.pattern.is_none() && self.after_dashes.is_empty() && !self.all
    }
}

/// A pattern may start with blanks, as `-tt--` does, but `--tires` is a mistyped flag.
fn parse_pattern(text: &str) -> Result<String, String> {
    let is_word =
        |part: &str| part.len() > 1 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let name = text
        .strip_prefix("--")
        .and_then(|rest| rest.split('=').next());
    if name.is_some_and(|name| name.split('-').all(is_word)) {
        let pattern = text.replace('-', "_");
        return Err(format!(
            "there is no such flag. If it is a pattern, write it as {pattern}"
        ));
    }
    Ok(text.to_owned())
}

#[derive(Clone, Debug, Args)]
pub struct StatsArgs {
    /// Read these records instead of your own, such as a whole class's, and total them
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, num_args = 1..)]
    pub history: Vec<PathBuf>,

    /// Print a table with a row for each of these
    #[arg(long, value_name = "WHAT")]
    pub by: Option<Grouping>,

    #[command(flatten)]
    pub words: WordArgs,
}

#[derive(Clone, Debug, Args)]
pub struct GenerateArgs {
    /// A shell, or man for the manual page
    pub target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Target {
    Bash,
    Zsh,
    Fish,
    Powershell,
    Man,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Grouping {
    /// Each word, with the hardest first
    Word,
    /// Each record, with its totals
    File,
    /// Each wrong word that was typed
    Mistake,
    /// Each test that was taken, with the words missed
    Test,
    /// Each record, with its first attempt at each test: a gradebook
    Pupil,
}
