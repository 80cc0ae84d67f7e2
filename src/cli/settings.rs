//! What the flags come to, once their defaults and the streams are taken in.
//! Nothing outside `cli` looks at a flag.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;

use super::game::{GameArgs, Rounds, RuleArgs, TeamNames};
use super::presentation::DisplayArgs;
use super::words::WordArgs;
use super::{Cli, Command, Grouping, SolveArgs, StatsArgs, Target, usage_error};
use crate::game::Rules;
use crate::history::calendar::Calendar;
use crate::history::{HistoryFile, Mode};
use crate::reader::Options;
use crate::text::letter::Accents;
use crate::ui::Presentation;
use crate::ui::locale::Locale;
use crate::words::theme::{HintMode, InputMode};
use crate::words::{Difficulty, Puzzle, Selection, Source, WordRequest};

/// How many words a person practises in a sitting, unless they say.
const USUAL_PRACTICE_WORDS: usize = 20;
const USUAL_NEW_WORDS: usize = 10;

pub struct Settings {
    pub task: Task,
    pub presentation: Presentation,
}

pub enum Task {
    Game(Box<GameSettings>),
    List {
        words: WordRequest,
        hints: Option<HintMode>,
    },
    Themes,
    Challenge,
    Solve(SolveSettings),
    Stats(StatsSettings),
    Generate(Target),
}

/// Where a field is `None`, the list's theme decides.
pub struct GameSettings {
    pub mode: Mode,
    pub rules: Rules,
    pub words: WordRequest,
    /// The word of `--secret` or `--challenge`.
    pub secret: Option<Puzzle>,
    pub teams: Vec<String>,
    /// `None` for as many as the player has in them.
    pub rounds: Option<Rounds>,
    pub max_new_words: Option<usize>,
    pub seed: Option<String>,
    pub tries: Option<u32>,
    pub accents: Accents,
    pub hints: Option<HintMode>,
    pub input_mode: Option<InputMode>,
    pub gallows: Option<PathBuf>,
    /// Whether a built-in English word comes with its topic.
    pub shows_topic: bool,
    pub history: HistoryFile,
    /// What to type before a flag that a tip or the menu names.
    pub program: String,
    /// The flags that chose the words, as they were given.
    pub word_flags: Vec<String>,
    /// Those that a line to share names.
    pub shared_flags: Vec<String>,

    // What a person gets and a script does not. No verdict depends on these.
    /// Whether finished rounds are added to the `history`. A script has to ask.
    pub is_recorded: bool,
    /// Whether a word that the player cannot know is shown before it is asked.
    pub shows_new_words: bool,
    pub offers_retries: bool,
    pub shows_tally: bool,
    pub shows_tips: bool,
    pub shows_streak: bool,
    pub has_menu: bool,
}

impl GameSettings {
    pub fn max_rounds(&self) -> Option<usize> {
        match self.rounds {
            Some(Rounds::Count(count)) => Some(count),
            Some(Rounds::All) | None => None,
        }
    }
}

pub struct SolveSettings {
    pub goal: SolveGoal,
    pub words: WordRequest,
    pub tries: Option<u32>,
    pub accents: Accents,
    pub gallows: Option<PathBuf>,
}

pub enum SolveGoal {
    /// Guess the word that a person is thinking of.
    Dialogue,
    /// Name the best guess for one position.
    Advice { pattern: String, misses: String },
    /// Play every word of the list.
    WholeList,
}

pub struct StatsSettings {
    /// There is at least one.
    pub files: Vec<HistoryFile>,
    pub grouping: Option<Grouping>,
    /// If given, only the rounds on these words count.
    pub words: Option<WordRequest>,
}

impl Settings {
    /// Fails with a usage error if flags contradict each other.
    pub fn new(cli: Cli) -> Result<Self> {
        let Cli {
            command,
            game,
            display,
            terminals,
            ..
        } = cli;
        if command.is_some() && game != GameArgs::default() {
            return Err(usage_error(
                "only display flags may come before a command; put the others after it",
            ));
        }
        let presentation = match &command {
            None | Some(Command::Challenge) => display.for_play(terminals),
            Some(Command::Solve(args)) if args.is_dialogue() => display.for_play(terminals),
            Some(_) => display.for_report(terminals),
        };
        let task = match command {
            None => Task::Game(Box::new(game_settings(game, display, presentation)?)),
            Some(Command::Solve(args)) => Task::Solve(solve_settings(args, display, presentation)?),
            Some(Command::Stats(args)) => Task::Stats(stats_settings(args, presentation.locale)?),
            Some(Command::List(args)) => Task::List {
                words: word_request(args.words, presentation.locale)?,
                hints: args.hints,
            },
            Some(_) if display.json => return Err(usage_error("this command has no --json")),
            Some(Command::Challenge) => Task::Challenge,
            Some(Command::Themes) => Task::Themes,
            Some(Command::Generate(args)) => Task::Generate(args.target),
        };
        Ok(Self { task, presentation })
    }
}

fn game_settings(
    mut args: GameArgs,
    display: DisplayArgs,
    presentation: Presentation,
) -> Result<GameSettings> {
    let is_person = presentation.has_person();
    let mode = mode(&args);
    let deals_from_list = mode.deals_from_list();
    if args.rounds == Some(Rounds::All) && (!deals_from_list || args.evil) {
        return Err(usage_error(
            "--rounds all works through a list, so it cannot be used with --secret, \
             --two-players or --evil",
        ));
    }
    if args.practice && args.history.is_none() && !is_person {
        return Err(usage_error(
            "--practice goes by a record, so in a pipe it needs --history FILE",
        ));
    }
    if args.spell && display.input == Some(InputMode::Keys) {
        return Err(usage_error(
            "--spell takes whole words, so it cannot be used with --input keys",
        ));
    }

    let rules = rules(&args);
    let is_plain = deals_from_list && !args.words.names_a_list() && rules == Rules::Classic;
    let is_own_play = is_person && deals_from_list && args.teams.is_none();
    let is_hard = args.evil || args.words.difficulty == Some(Difficulty::Hard);
    let word_flags = args.words.flags();
    // A seed deals the same everywhere, so it keeps to the English list.
    if deals_from_list && args.seed.is_none() {
        default_to_own_language(&mut args.words, presentation.locale);
    }
    let shows_topic = deals_from_list && !args.words.names_a_list() && !is_hard;
    let (program, shared_flags) = (display.program(), args.shared_flags());
    let words = word_request(args.words, presentation.locale)?;
    let teams = args.teams.map_or(Vec::new(), |TeamNames(names)| names);
    Ok(GameSettings {
        mode,
        rules,
        accents: accents(&args.rules, &words),
        words,
        secret: args.secret.or(args.challenge),
        rounds: args
            .rounds
            .or(usual_rounds(mode, teams.len(), presentation)),
        teams,
        max_new_words: args.rounds.is_none().then_some(USUAL_NEW_WORDS),
        seed: args.seed,
        tries: args.rules.tries,
        // A word cannot be spelt without its hint.
        hints: if deals_from_list && !args.spell {
            args.hints
        } else {
            args.hints.or(Some(HintMode::Shown))
        },
        input_mode: if args.spell {
            Some(InputMode::Lines)
        } else {
            display.input
        },
        gallows: display.gallows,
        shows_topic,
        is_recorded: args.history.is_some() || (is_own_play && !args.no_history),
        history: args.history.map_or(HistoryFile::Own, HistoryFile::Named),
        shows_new_words: is_person,
        offers_retries: is_person,
        shows_tally: is_person || args.spell,
        shows_streak: is_person,
        has_menu: is_person && mode == Mode::Classic,
        program,
        word_flags,
        shared_flags,
        shows_tips: is_person && is_plain,
    })
}

fn solve_settings(
    mut args: SolveArgs,
    display: DisplayArgs,
    presentation: Presentation,
) -> Result<SolveSettings> {
    let goal = if args.is_dialogue() {
        if args.misses.is_some() {
            return Err(usage_error("--misses needs a pattern, such as h_ngm_n"));
        }
        default_to_own_language(&mut args.words, presentation.locale);
        SolveGoal::Dialogue
    } else if args.all {
        SolveGoal::WholeList
    } else {
        let words = [
            Vec::from_iter(args.pattern),
            args.more_words,
            args.after_dashes,
        ];
        SolveGoal::Advice {
            pattern: words.concat().join(" "),
            misses: args.misses.unwrap_or_default(),
        }
    };
    let words = word_request(args.words, presentation.locale)?;
    Ok(SolveSettings {
        goal,
        accents: accents(&args.rules, &words),
        words,
        tries: args.rules.tries,
        gallows: display.gallows,
    })
}

fn stats_settings(args: StatsArgs, locale: Locale) -> Result<StatsSettings> {
    // A file that is named twice, in whatever way, counts once.
    let mut seen = HashSet::new();
    let paths = args
        .history
        .into_iter()
        .filter(|path| seen.insert(path.canonicalize().unwrap_or(path.clone())));
    let mut files: Vec<_> = paths.map(HistoryFile::Named).collect();
    if files.is_empty() {
        files.push(HistoryFile::Own);
    }
    let words = if args.words.names_a_list() || args.words.narrows_the_list() {
        Some(word_request(args.words, locale)?)
    } else {
        None
    };
    Ok(StatsSettings {
        files,
        grouping: args.by,
        words,
    })
}

fn mode(args: &GameArgs) -> Mode {
    if args.two_players {
        Mode::TwoPlayers
    } else if args.challenge.is_some() {
        Mode::Challenge
    } else if args.survival {
        Mode::Survival(1)
    } else if args.secret.is_some() {
        Mode::Secret
    } else if let Some(date) = args.daily {
        Mode::Daily(date.unwrap_or_else(|| Calendar::local().today()))
    } else if args.practice {
        Mode::Practice
    } else if args.teams.is_some() {
        Mode::Teams
    } else if args.review {
        Mode::Review
    } else if args.rounds == Some(Rounds::All) {
        Mode::WholeList
    } else {
        Mode::Classic
    }
}

fn rules(args: &GameArgs) -> Rules {
    if args.evil {
        Rules::Evil
    } else if args.spell {
        Rules::Spelling
    } else {
        Rules::Classic
    }
}

fn usual_rounds(mode: Mode, team_count: usize, presentation: Presentation) -> Option<Rounds> {
    match (mode, presentation.has_person()) {
        (Mode::Review, _) => Some(Rounds::All),
        (Mode::Practice, true) => Some(Rounds::Count(USUAL_PRACTICE_WORDS)),
        (Mode::Secret, true) => Some(Rounds::Count(1)),
        // A person is asked after each round whether to go on.
        (_, true) => None,
        (_, false) => Some(Rounds::Count(team_count.max(1))),
    }
}

/// A player who names no list gets the words of their own language.
fn default_to_own_language(args: &mut WordArgs, locale: Locale) {
    if !args.names_a_list() && locale != Locale::default() {
        args.language = Some(locale.0);
    }
}

/// Someone who plays the built-in words of their own language has its letters on
/// their keyboard. A learner may not.
fn accents(rules: &RuleArgs, words: &WordRequest) -> Accents {
    if let Source::Language { answers, hints } = words.source
        && answers == hints
        && rules.accents() == Accents::Ignored
        && let Some(alphabet) = answers.alphabet()
    {
        return Accents::OwnAlphabet(alphabet);
    }
    rules.accents()
}

fn word_request(args: WordArgs, locale: Locale) -> Result<WordRequest> {
    if let (Some(min), Some(max)) = (args.min_length, args.max_length)
        && min > max
    {
        return Err(usage_error("--min-length is more than --max-length"));
    }
    let source = if let Some(path) = args.words {
        let options = Options {
            separator: args.separator,
            columns: args.columns,
            encoding: args.encoding,
            category: args.category.clone(),
        };
        Source::File { path, options }
    } else if let Some(name) = args.theme {
        Source::Theme(name)
    } else if let Some(language) = args.language {
        Source::Language {
            answers: language,
            hints: locale.0,
        }
    } else {
        Source::English
    };
    Ok(WordRequest {
        source,
        category: args.category,
        selection: Selection {
            min_length: args.min_length,
            max_length: args.max_length,
            difficulty: args.difficulty,
        },
    })
}
