//! What the flags come to, once their defaults and the streams are taken in.
//! Nothing outside `cli` looks at a flag.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;
use jiff::civil::Date;

use super::game::{GameArgs, Rounds, RuleArgs, TeamNames};
use super::presentation::{self, Terminals, locale};
use super::words::WordArgs;
use super::{Cli, Command, Grouping, SolveArgs, StatsArgs, Target, usage_error};
use crate::history::{HistoryFile, Variant};
use crate::reader::Options;
use crate::text::letter::Accents;
use crate::ui::locale::Locale;
use crate::ui::{Format, Presentation};
use crate::words::theme::{HintMode, InputMode};
use crate::words::{Selection, Source, WordRequest};

/// How many words a person practises in a sitting, unless they say.
const USUAL_PRACTICE_WORDS: usize = 20;
const USUAL_NEW_WORDS: usize = 10;

pub struct Settings {
    pub task: Task,
    pub presentation: Presentation,
}

pub enum Task {
    Game(GameSettings),
    List {
        words: WordRequest,
        hints: Option<HintMode>,
    },
    Themes,
    Solve(SolveSettings),
    Stats(StatsSettings),
    Generate(Target),
}

/// Where a field is `None`, the list's theme decides.
pub struct GameSettings {
    pub mode: Mode,
    pub words: WordRequest,
    /// `None` for as many as the player or the list has in them.
    pub max_rounds: Option<usize>,
    pub seed: Option<String>,
    pub tries: Option<u32>,
    pub accents: Accents,
    pub variant: Variant,
    pub hints: Option<HintMode>,
    pub input_mode: Option<InputMode>,
    pub gallows: Option<PathBuf>,
    pub shows_tips: bool,
    pub history: HistoryFile,
    /// Whether finished rounds are added to the `history`.
    pub is_recorded: bool,
}

/// A way to play. Each has a function in `modes`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// Every round has this answer.
    Secret(String),
    TwoPlayers,
    /// The word of this date, or else of today.
    Daily(Option<Date>),
    /// Each word of the list once.
    WholeList,
    Review,
    Practice {
        max_new_words: Option<usize>,
    },
    Teams {
        names: Vec<String>,
        plays_whole_list: bool,
    },
}

impl Mode {
    pub fn deals_from_list(&self) -> bool {
        !matches!(self, Self::Secret(_) | Self::TwoPlayers)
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
        let terminals = cli.terminals;
        let report = presentation::for_report(terminals);
        match cli.command {
            None => Self::for_game(cli.game, terminals),
            Some(Command::Solve(args)) => Self::for_solve(args, terminals),
            Some(Command::Stats(args)) => Self::for_stats(args, report),
            Some(Command::List(args)) => {
                let words = word_request(args.words, locale(args.locale, terminals))?;
                Ok(Self {
                    task: Task::List {
                        words,
                        hints: args.hints,
                    },
                    presentation: report,
                })
            }
            Some(Command::Themes) => Ok(Self {
                task: Task::Themes,
                presentation: report,
            }),
            Some(Command::Generate(args)) => Ok(Self {
                task: Task::Generate(args.target),
                presentation: report,
            }),
        }
    }

    fn for_game(mut args: GameArgs, terminals: Terminals) -> Result<Self> {
        let presentation = if args.json {
            presentation::for_json(&args.display, terminals)
        } else {
            presentation::for_play(&args.display, terminals)
        };
        let is_person = presentation.is_terminal();
        let mode = mode(&args);
        let variant = variant(&args);
        let deals_from_list = mode.deals_from_list();
        if args.rounds == Some(Rounds::All) && (!deals_from_list || args.evil) {
            return Err(usage_error(
                "--rounds all works through a list, so it cannot be used with --secret, --two-players or --evil",
            ));
        }
        if args.practice && args.history.is_none() && !is_person {
            return Err(usage_error(
                "--practice goes by a record, so in a pipe it needs --history FILE",
            ));
        }

        if args.spell && args.input == Some(InputMode::Keys) {
            return Err(usage_error(
                "--spell takes whole words, so it cannot be used with --input keys",
            ));
        }

        let shows_tips = is_person && !args.words.names_a_list() && variant == Variant::Usual;
        let is_own_play = is_person && deals_from_list && args.teams.is_none();
        // A seed deals the same everywhere, so it keeps to the English list.
        if deals_from_list && args.seed.is_none() {
            default_to_own_language(&mut args.words, presentation);
        }
        let words = word_request(args.words, presentation.locale)?;
        let game = GameSettings {
            max_rounds: max_rounds(args.rounds, &mode, presentation),
            mode,
            accents: accents(&args.rules, &words, presentation),
            words,
            seed: args.seed,
            tries: args.rules.tries,
            variant,
            // A word cannot be spelt without its hint.
            hints: if deals_from_list && !args.spell {
                args.hints
            } else {
                args.hints.or(Some(HintMode::Shown))
            },
            input_mode: if args.spell {
                Some(InputMode::Lines)
            } else {
                args.input
            },
            gallows: args.display.gallows,
            shows_tips,
            is_recorded: args.history.is_some() || (is_own_play && !args.no_history),
            history: args.history.map_or(HistoryFile::Own, HistoryFile::Named),
        };
        Ok(Self {
            task: Task::Game(game),
            presentation,
        })
    }

    fn for_solve(mut args: SolveArgs, terminals: Terminals) -> Result<Self> {
        let mut presentation = presentation::for_report(terminals);
        presentation.locale = locale(args.display.locale, terminals);
        let goal = if let Some(first_word) = args.pattern {
            args.more_words.insert(0, first_word);
            SolveGoal::Advice {
                pattern: args.more_words.join(" "),
                misses: args.misses.unwrap_or_default(),
            }
        } else if args.all {
            SolveGoal::WholeList
        } else {
            presentation = presentation::for_play(&args.display, terminals);
            default_to_own_language(&mut args.words, presentation);
            SolveGoal::Dialogue
        };
        let words = word_request(args.words, presentation.locale)?;
        let solve = SolveSettings {
            accents: match goal {
                SolveGoal::Dialogue => accents(&args.rules, &words, presentation),
                _ => args.rules.accents(),
            },
            goal,
            words,
            tries: args.rules.tries,
            gallows: args.display.gallows,
        };
        Ok(Self {
            task: Task::Solve(solve),
            presentation,
        })
    }

    fn for_stats(args: StatsArgs, mut presentation: Presentation) -> Result<Self> {
        if presentation.is_terminal() {
            presentation.locale = Locale::of_user();
        }
        if args.screen_reader {
            presentation.format = Format::Speech;
        }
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
            Some(word_request(args.words, presentation.locale)?)
        } else {
            None
        };
        let stats = StatsSettings {
            files,
            grouping: args.by,
            words,
        };
        Ok(Self {
            task: Task::Stats(stats),
            presentation,
        })
    }
}

fn mode(args: &GameArgs) -> Mode {
    if args.two_players {
        Mode::TwoPlayers
    } else if let Some(secret) = &args.secret {
        Mode::Secret(secret.clone())
    } else if let Some(date) = args.daily {
        Mode::Daily(date)
    } else if args.practice {
        Mode::Practice {
            max_new_words: args.rounds.is_none().then_some(USUAL_NEW_WORDS),
        }
    } else if let Some(TeamNames(names)) = &args.teams {
        Mode::Teams {
            names: names.clone(),
            plays_whole_list: args.rounds == Some(Rounds::All),
        }
    } else if args.review {
        Mode::Review
    } else if args.rounds == Some(Rounds::All) {
        Mode::WholeList
    } else {
        Mode::Classic
    }
}

fn variant(args: &GameArgs) -> Variant {
    if args.evil {
        Variant::Evil
    } else if args.spell {
        Variant::Spelling
    } else {
        Variant::Usual
    }
}

fn max_rounds(flag: Option<Rounds>, mode: &Mode, presentation: Presentation) -> Option<usize> {
    let is_person = presentation.is_terminal();
    match (flag, mode) {
        (Some(Rounds::Count(count)), _) => Some(count),
        (Some(Rounds::All), _) | (None, Mode::Review) => None,
        (None, Mode::Practice { .. }) if is_person => Some(USUAL_PRACTICE_WORDS),
        // A person is asked after each round whether to go on.
        (None, Mode::Classic | Mode::TwoPlayers | Mode::Teams { .. }) if is_person => None,
        (None, Mode::Teams { names, .. }) => Some(names.len()),
        (None, _) => Some(1),
    }
}

/// A person who names no list plays the words of their own language.
fn default_to_own_language(args: &mut WordArgs, presentation: Presentation) {
    let is_english = presentation.locale == Locale::default();
    if presentation.is_terminal() && !args.names_a_list() && !is_english {
        args.language = Some(presentation.locale.0);
    }
}

/// A person who plays the built-in words of their own language has its letters on
/// their keyboard. A learner or a script may not.
fn accents(rules: &RuleArgs, words: &WordRequest, presentation: Presentation) -> Accents {
    if let Source::Language { answers, hints } = words.source
        && answers == hints
        && presentation.is_terminal()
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
