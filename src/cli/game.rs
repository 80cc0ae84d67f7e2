//! The flags of the game itself.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::{Args, ValueHint, value_parser};
use jiff::civil::Date;

use super::words::WordArgs;
use crate::gallows::MAX_TRIES;
use crate::game::answer::check_answer;
use crate::plan::Rounds;
use crate::text::clean;
use crate::text::letter::Accents;
use crate::words::theme::HintMode;
use crate::words::{Puzzle, challenge};

/// The flags that mean nothing unless words are dealt from a list.
const LIST_FLAGS: [&str; 16] = [
    "dictation",
    "survival",
    "teams",
    "language",
    "practice",
    "daily",
    "category",
    "encoding",
    "words",
    "min_length",
    "max_length",
    "difficulty",
    "separator",
    "columns",
    "evil",
    "review",
];

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct GameArgs {
    #[command(flatten)]
    pub words: WordArgs,

    /// Set the answer, for scripts
    #[arg(long, value_name = "WORD", value_parser = parse_secret, conflicts_with_all = LIST_FLAGS)]
    #[arg(help_heading = "Words")]
    #[arg(hide_short_help = true)]
    pub secret: Option<Puzzle>,

    /// Play the word that a friend has set with "hangman challenge"
    #[arg(long, value_name = "CODE", value_parser = parse_challenge)]
    #[arg(conflicts_with_all = LIST_FLAGS)]
    #[arg(conflicts_with_all = ["secret", "two_players", "rounds", "seed"])]
    #[arg(help_heading = "Words", hide_short_help = true)]
    pub challenge: Option<Puzzle>,

    #[command(flatten)]
    pub rules: RuleArgs,

    /// Play N rounds, or "all" to work through the list
    ///
    /// "all" is for one sitting, as on the night before a test: each word comes once,
    /// and then the missed ones come again.
    #[arg(long, value_name = "N|all", value_parser = parse_rounds, help_heading = "Game")]
    #[arg(hide_short_help = true)]
    pub rounds: Option<Rounds>,

    /// Deal in a fixed order: the same text and list give the same words on any computer
    #[arg(
        long,
        value_name = "TEXT",
        allow_negative_numbers = true,
        help_heading = "Game"
    )]
    #[arg(hide_short_help = true)]
    pub seed: Option<String>,

    /// Play the word of the day
    ///
    /// It is one round, and the same for everyone who plays the same list or language.
    /// Give a DATE such as 2026-12-25 to play the word of another day.
    #[arg(long, value_name = "DATE", value_parser = parse_date, help_heading = "Game")]
    #[arg(conflicts_with_all = ["rounds", "seed", "evil", "review"])]
    pub daily: Option<Option<Date>>,

    /// Play one run of ever harder words, on one pool of tries
    ///
    /// Tries carry over, and each win gives two back. The first lost word ends the run.
    /// Its line to share has a --seed, with which friends get the same words.
    #[arg(long, help_heading = "Game")]
    #[arg(conflicts_with_all = ["rounds", "daily", "practice", "review", "teams", "evil"])]
    pub survival: bool,

    /// Learn a list: the words that are due, then new ones
    ///
    /// Use it for a few minutes each day, to remember words for good.
    ///
    /// New words are shown before they are asked. New and lost words come back the next
    /// day. After that, each win that loses no try brings a word back later: in 3,
    /// 7, 21, then 60 days.
    /// A sitting has up to 20 words, 10 of them new, unless --rounds says otherwise.
    /// /know skips a word that you know already.
    #[arg(long, help_heading = "Game")]
    #[arg(conflicts_with_all = ["daily", "evil", "review", "no_history"])]
    pub practice: bool,

    /// Show hints at once, or only for /hint, which costs a try
    ///
    /// They are shown by default, except with the built-in words of your own language.
    #[arg(
        long,
        value_name = "WHEN",
        conflicts_with = "evil",
        help_heading = "Game",
        hide_short_help = true
    )]
    pub hints: Option<HintMode>,

    /// Face a computer that keeps changing its word, with 10 tries and no hints
    #[arg(long, conflicts_with = "review", help_heading = "Game")]
    #[arg(hide_short_help = true)]
    pub evil: bool,

    /// Take turns to set a word and to guess
    #[arg(long, conflicts_with_all = LIST_FLAGS, conflicts_with = "secret", help_heading = "Game")]
    #[arg(hide_short_help = true)]
    pub two_players: bool,

    /// Teams take turns, a round each, as in --teams Red,Blue
    ///
    /// Name two to six teams. --rounds counts the rounds of all teams together. Nothing is recorded
    /// without --history.
    #[arg(long, value_name = "NAMES", value_parser = parse_teams, help_heading = "Game")]
    #[arg(conflicts_with_all = ["daily", "practice", "review"], hide_short_help = true)]
    pub teams: Option<TeamNames>,

    /// Test spelling: only whole words count
    ///
    /// Accents, apostrophes, hyphens, spaces and the answer's capitals count. A wrong word costs
    /// a try, and shows where it goes wrong. Each word's first answer is its mark.
    /// A word with no hint of its own is shown first, and then covered.
    ///
    /// Each sitting is one test, unless it is --practice or --review. With --rounds, a word
    /// that is left unanswered is not right, and starting again within seven days goes on.
    #[arg(
        long,
        conflicts_with = "evil",
        help_heading = "Game",
        hide_short_help = true
    )]
    pub spell: bool,

    /// Give a spelling test that a teacher reads aloud from "hangman list"
    ///
    /// It shows a numbered sheet, in the order of the list, with no word or hint. Answers
    /// can be changed until it is handed in, and then it gives the mark. It implies --spell.
    #[arg(long, help_heading = "Game", hide_short_help = true)]
    #[arg(conflicts_with_all = ["daily", "survival", "practice", "review", "teams", "evil"])]
    #[arg(conflicts_with_all = ["hints", "tries"])]
    pub dictation: bool,

    /// Play only the words that you lost last time, or misspelt under --spell
    ///
    /// Use it to go over mistakes now, without waiting for --practice to bring them back.
    #[arg(long, conflicts_with = "no_history", help_heading = "Game")]
    #[arg(hide_short_help = true)]
    pub review: bool,

    /// Keep the record in this file, such as one for each pupil. Piped rounds go in it too
    #[arg(
        long,
        value_name = "FILE", value_hint = ValueHint::FilePath,
        help_heading = "History",
        hide_short_help = true
    )]
    pub history: Option<PathBuf>,

    /// Record nothing
    #[arg(long, conflicts_with = "history", help_heading = "History")]
    #[arg(hide_short_help = true)]
    pub no_history: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Game")]
pub struct RuleArgs {
    /// How many misses lose a round, from 1 to 26 [default: 6]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_TRIES)))]
    #[arg(hide_short_help = true)]
    pub tries: Option<u32>,

    /// Treat é, ñ and ö as separate letters
    #[arg(long)]
    #[arg(hide_short_help = true)]
    strict_accents: bool,
}

impl RuleArgs {
    pub fn accents(&self) -> Accents {
        if self.strict_accents {
            Accents::Strict
        } else {
            Accents::Ignored
        }
    }
}

fn parse_rounds(text: &str) -> Result<Rounds, &'static str> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(Rounds::All);
    }
    match text.parse() {
        Ok(count @ 1..) => Ok(Rounds::Count(count)),
        _ => Err("use a number from 1, or all"),
    }
}

fn parse_secret(text: &str) -> Result<Puzzle, String> {
    let secret = clean(text);
    check_answer(&secret).map_err(|flaw| format!("it has {flaw}"))?;
    Ok(Puzzle::new(&secret, "", ""))
}

fn parse_challenge(code: &str) -> Result<Puzzle, &'static str> {
    challenge::decode(code).ok_or("it is mistyped or cut short; copy the whole code again")
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    text.parse()
        .or(Err("give a date such as 2026-12-25, or none for today"))
}

/// Two to six, each clean text, and no two alike.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamNames(pub Vec<String>);

fn parse_teams(text: &str) -> Result<TeamNames, String> {
    /// Six longer names would crowd the word off a small window.
    const MAX_NAME_CHARS: usize = 30;
    let names: Vec<String> = text
        .split([',', '，', '、'])
        .map(|name| clean(name).into_owned())
        .collect();
    let distinct: HashSet<String> = names.iter().map(|name| name.to_lowercase()).collect();
    if !(2..=6).contains(&names.len()) || distinct.contains("") {
        Err("give two to six names with commas between them, as in Red,Blue".to_owned())
    } else if distinct.len() < names.len() {
        Err("two teams have the same name".to_owned())
    } else if names
        .iter()
        .any(|name| name.chars().count() > MAX_NAME_CHARS)
    {
        Err(format!(
            "a name may have at most {MAX_NAME_CHARS} characters"
        ))
    } else {
        Ok(TeamNames(names))
    }
}
