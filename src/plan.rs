//! What the player has asked for: which way to play, on which words, and by which rules.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::history::{History, HistoryFile, Level, Mode, Rules};
use crate::text::letter::Accents;
use crate::words::theme::{HintMode, InputMode};
use crate::words::{Difficulty, Language, Puzzle, Source, WordRequest};

/// How many words a person practises in a sitting, unless they say.
const USUAL_PRACTICE_WORDS: usize = 20;

/// Something to do with a player, who may go on from it to the menu.
#[derive(Clone)]
pub enum Activity {
    Game(GameSettings),
    SetChallenge,
    /// The computer guesses the player's word.
    Solve(SolveSettings),
}

#[derive(Clone)]
pub struct SolveSettings {
    pub words: WordRequest,
    pub tries: Option<u32>,
    pub accents: Accents,
    pub gallows: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounds {
    Count(usize),
    All,
}

/// The way to play that was asked for, by a flag or from the menu.
#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Classic,
    /// Every round has this answer.
    Secret(Puzzle),
    Challenge(Puzzle),
    TwoPlayers,
    Teams(Vec<String>),
    Survival,
    Daily(Date),
    /// Each word of the list once.
    WholeList,
    Review,
    Practice,
    /// `--spell` with no other way to play.
    SpellingTest,
    Dictation,
}

impl Plan {
    /// What the rounds of this plan are recorded as.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic | Self::SpellingTest => Mode::Classic,
            Self::Secret(_) => Mode::Secret,
            Self::Challenge(_) => Mode::Challenge,
            Self::TwoPlayers => Mode::TwoPlayers,
            Self::Teams(_) => Mode::Teams,
            Self::Survival => Mode::Survival(1),
            Self::Daily(date) => Mode::Daily(*date),
            Self::WholeList => Mode::WholeList,
            Self::Review => Mode::Review,
            Self::Practice => Mode::Practice,
            Self::Dictation => Mode::Dictation,
        }
    }

    /// False where a person sets the word.
    pub fn deals_from_list(&self) -> bool {
        !matches!(
            self,
            Self::Secret(_) | Self::Challenge(_) | Self::TwoPlayers
        )
    }
}

/// Where a field is `None`, the list's theme or the plan decides.
#[derive(Clone)]
pub struct GameSettings {
    pub plan: Plan,
    pub rules: Rules,
    pub words: WordRequest,
    /// Whether no flag or choice has named the words or narrowed them.
    pub has_usual_words: bool,
    /// The level that was chosen from the menu.
    pub level: Option<Level>,
    pub rounds: Option<Rounds>,
    pub seed: Option<String>,
    pub tries: Option<u32>,
    pub accents: Accents,
    pub hints: Option<HintMode>,
    pub input_mode: Option<InputMode>,
    pub gallows: Option<PathBuf>,
    pub history: HistoryFile,
    /// Whether play on one's own is added to the usual record.
    pub records_own_play: bool,
    /// A person plays until they stop, is shown new words and is offered retries.
    /// No verdict depends on this.
    pub has_person: bool,
}

impl GameSettings {
    /// The settings for a choice from the menu. It has the usual rules, and keeps the
    /// list, the record and the way that things are shown.
    pub fn for_plan(&self, plan: Plan) -> Self {
        Self {
            plan,
            rules: Rules::Classic,
            rounds: None,
            seed: None,
            tries: None,
            accents: Accents::default(),
            hints: None,
            ..self.clone()
        }
    }

    /// The settings that the menu's choices start from. A game on a test's list would give
    /// its answers away, so after a test the menu has the words of the player's `language`.
    pub fn for_menu(&self, language: Language) -> Self {
        let mut settings = self.clone();
        if self.is_test() {
            settings.words = WordRequest::of_own(language);
            settings.has_usual_words = true;
        }
        settings
    }

    /// The words to open. A speaker's games do without their language's little words, but
    /// whatever works through the list keeps all of it.
    pub fn words_in_play(&self) -> WordRequest {
        let is_game = matches!(
            self.plan,
            Plan::Classic | Plan::Daily(_) | Plan::Survival | Plan::Teams(_)
        );
        let mut words = self.words.clone();
        words.selection.skips_little_words = is_game && words.own_language().is_some();
        words
    }

    /// How many rounds to play at most. `None` for as many as the player or the list has.
    pub fn max_rounds(&self) -> Option<usize> {
        match (self.rounds, &self.plan) {
            (Some(Rounds::Count(count)), _) => Some(count),
            (Some(Rounds::All), _) | (None, Plan::Review | Plan::Dictation) => None,
            (None, Plan::Secret(_)) => Some(1),
            (None, Plan::Practice) if self.has_person => Some(USUAL_PRACTICE_WORDS),
            (None, _) if self.has_person => None,
            (None, Plan::Teams(names)) => Some(names.len()),
            (None, _) => Some(1),
        }
    }

    /// Whether this sitting is a spelling test, which gets a row in the gradebook.
    pub fn is_test(&self) -> bool {
        self.rules == Rules::Spelling && !matches!(self.plan, Plan::Practice | Plan::Review)
    }

    /// Whether this is the classic game that climbs with the player.
    pub fn has_levels(&self) -> bool {
        let is_classic = self.plan == Plan::Classic && self.rules == Rules::Classic;
        is_classic && self.has_person && self.has_usual_words && self.seed.is_none()
    }

    /// Whether finished rounds are added to the `history`.
    pub fn is_recorded(&self) -> bool {
        let is_own_play = self.plan.deals_from_list() && !matches!(self.plan, Plan::Teams(_));
        match self.history {
            HistoryFile::Named(_) => true,
            HistoryFile::Own => self.records_own_play && is_own_play,
        }
    }

    /// The record. It is empty if this game is not recorded, or if the file cannot be
    /// read: recording will then say why.
    pub fn earlier_history(&self) -> History {
        if !self.is_recorded() {
            return History::default();
        }
        self.history.read().unwrap_or_default()
    }

    /// Whether a built-in English word comes with its topic. Games that are meant to
    /// be hard do without.
    pub fn shows_topic(&self) -> bool {
        let difficulty = self.words.selection.difficulty;
        let is_hard = self.rules == Rules::Evil || difficulty == Some(Difficulty::Hard);
        self.plan.deals_from_list() && self.words.source == Source::English && !is_hard
    }

    /// When hints are shown, for a list that has them shown `by_default` or not.
    pub fn hint_mode(&self, by_default: HintMode) -> HintMode {
        // A word cannot be spelt without its hint, and a setter types one to be seen.
        let needs_hint = self.rules == Rules::Spelling || !self.plan.deals_from_list();
        match self.hints {
            Some(mode) => mode,
            None if needs_hint => HintMode::Shown,
            None => by_default,
        }
    }

    /// How guesses are typed, for a list that has them typed `by_default` in one way.
    pub fn input_mode(&self, by_default: InputMode) -> InputMode {
        if self.rules == Rules::Spelling || !self.has_person {
            return InputMode::Lines;
        }
        self.input_mode.unwrap_or(by_default)
    }
}
