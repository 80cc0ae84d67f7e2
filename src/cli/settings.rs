//! What the flags come to, once their defaults and the streams are taken in.
//! Nothing outside `cli` looks at a flag.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;

use super::display::DisplayArgs;
use super::game::{GameArgs, TeamNames};
use super::words::WordArgs;
use super::{Cli, Command, Grouping, SolveArgs, StatsArgs, Target, usage_error};
use crate::history::calendar::Calendar;
use crate::history::{HistoryFile, Rules};
use crate::plan::{Activity, GameSettings, Plan, Rounds, SolveSettings};
use crate::reader::Options;
use crate::text::printable;
use crate::ui::View;
use crate::ui::locale::Locale;
use crate::words::theme::{HintMode, InputMode};
use crate::words::{Selection, Source, WordRequest};

pub struct Settings {
    pub task: Task,
    pub view: View,
}

pub enum Task {
    Play {
        first: Box<Activity>,
        /// What the choices of the menu start from.
        home: Box<GameSettings>,
    },
    List(ListSettings),
    Themes,
    /// Name the best guess for one position.
    Advise {
        solver: SolveSettings,
        pattern: String,
        misses: String,
    },
    /// Let the computer play every word of a list.
    SolveAll(SolveSettings),
    Stats(StatsSettings),
    Generate(Target),
}

pub struct ListSettings {
    pub words: WordRequest,
    pub hints: Option<HintMode>,
    pub save: Option<PathBuf>,
    /// For the question about columns, which needs a person at both streams.
    pub asking: View,
}

pub struct StatsSettings {
    /// The records to read. There is at least one.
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
        let view = match &command {
            None | Some(Command::Challenge) => display.for_play(terminals),
            Some(Command::Solve(args)) if args.is_dialogue() => display.for_play(terminals),
            Some(_) => display.for_report(terminals),
        };
        let home = Box::new(game_settings(game, &display, view)?);
        let task = match command {
            None => Task::Play {
                first: Box::new(Activity::Game(*home.clone())),
                home,
            },
            Some(Command::Solve(args)) => solve_task(args, home, view.locale)?,
            Some(Command::Stats(args)) => Task::Stats(stats_settings(args, view.locale)?),
            Some(Command::List(args)) => Task::List(ListSettings {
                words: word_request(args.words, view.locale)?,
                hints: args.hints,
                save: args.save,
                asking: display.for_play(terminals),
            }),
            Some(_) if display.json => return Err(usage_error("this command has no --json")),
            Some(Command::Challenge) => Task::Play {
                first: Box::new(Activity::SetChallenge),
                home,
            },
            Some(Command::Themes) => Task::Themes,
            Some(Command::Generate(args)) => Task::Generate(args.target),
        };
        Ok(Self { task, view })
    }
}

fn game_settings(args: GameArgs, display: &DisplayArgs, view: View) -> Result<GameSettings> {
    let is_person = view.has_person();
    let plan = plan(&args);
    if args.rounds == Some(Rounds::All) && (!plan.deals_from_list() || args.evil) {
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
    if (args.spell || args.dictation) && display.input == Some(InputMode::Keys) {
        return Err(usage_error(
            "--spell takes whole words, so it cannot be used with --input keys",
        ));
    }

    let rules = rules(&args);
    let has_usual_words = !args.words.names_a_list() && !args.words.narrows_the_list();
    let mut words = word_request(args.words, view.locale)?;
    // A seed deals the same everywhere, so it keeps to the English list.
    if args.seed.is_none() {
        words.default_to(view.locale.0);
    }
    Ok(GameSettings {
        plan,
        rules,
        words,
        has_usual_words,
        level: None,
        rounds: args.rounds,
        // A share line has to be able to print it exactly.
        seed: args.seed.as_deref().map(printable),
        tries: args.rules.tries,
        accents: args.rules.accents(),
        hints: args.hints,
        input_mode: display.input,
        gallows: display.gallows.clone(),
        history: args.history.map_or(HistoryFile::Own, HistoryFile::Named),
        records_own_play: is_person && !args.no_history,
        has_person: is_person,
    })
}

fn solve_task(args: SolveArgs, home: Box<GameSettings>, locale: Locale) -> Result<Task> {
    let is_dialogue = args.is_dialogue();
    let mut solver = SolveSettings {
        words: word_request(args.words, locale)?,
        tries: args.rules.tries,
        accents: args.rules.accents(),
        gallows: home.gallows.clone(),
    };
    if args.all {
        return Ok(Task::SolveAll(solver));
    }
    if !is_dialogue {
        let words = [
            Vec::from_iter(args.pattern),
            args.more_words,
            args.after_dashes,
        ];
        return Ok(Task::Advise {
            solver,
            pattern: words.concat().join(" "),
            misses: args.misses.unwrap_or_default(),
        });
    }
    if args.misses.is_some() {
        return Err(usage_error("--misses needs a pattern, such as h_ngm_n"));
    }
    solver.words.default_to(locale.0);
    let first = Box::new(Activity::Solve(solver));
    Ok(Task::Play { first, home })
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

fn plan(args: &GameArgs) -> Plan {
    if args.two_players {
        Plan::TwoPlayers
    } else if let Some(puzzle) = &args.challenge {
        Plan::Challenge(puzzle.clone())
    } else if args.survival {
        Plan::Survival
    } else if let Some(puzzle) = &args.secret {
        Plan::Secret(puzzle.clone())
    } else if let Some(date) = args.daily {
        Plan::Daily(date.unwrap_or_else(|| Calendar::local().today()))
    } else if args.practice {
        Plan::Practice
    } else if let Some(TeamNames(names)) = &args.teams {
        Plan::Teams(names.clone())
    } else if args.review {
        Plan::Review
    } else if args.dictation {
        Plan::Dictation
    } else if args.spell {
        Plan::SpellingTest
    } else if args.rounds == Some(Rounds::All) {
        Plan::WholeList
    } else {
        Plan::Classic
    }
}

fn rules(args: &GameArgs) -> Rules {
    if args.evil {
        Rules::Evil
    } else if args.spell || args.dictation {
        Rules::Spelling
    } else {
        Rules::Classic
    }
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
            skips_little_words: false,
        },
    })
}
