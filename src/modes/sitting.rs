//! What every way to play shares: setting a round up, playing it and recording it.

use std::io;

use anyhow::Result;

use super::recorder::Recorder;
use crate::cli::{GameSettings, Plan};
use crate::gallows::Gallows;
use crate::game::spelling::Capitals;
use crate::game::{Game, Rules};
use crate::history::calendar::Calendar;
use crate::history::{History, Mode, Origin, Round};
use crate::play::play_round;
use crate::referee::{Dodging, Referee, Setup, Stakes};
use crate::rng::SeededRng;
use crate::ui::locale::Locale;
use crate::ui::message::Message;
use crate::ui::view::{Heading, Scene};
use crate::ui::{Next, Ui};
use crate::words::theme::{Figure, HintMode};
use crate::words::{Id, Puzzle, Words, english};

/// Six tries cannot beat a perfect adversary on words of 4 to 8 letters.
const EVIL_TRIES: u32 = 10;

/// The round that a mode asks for.
pub struct RoundSpec {
    pub deal: Deal,
    /// What the round is recorded as.
    pub label: Mode,
    pub heading: Heading,
    pub stakes: Stakes,
    /// The tries to start with, if not the sitting's usual number.
    pub tries: Option<u32>,
}

impl RoundSpec {
    /// A round with all its tries, and nothing at stake.
    pub fn new(deal: Deal, label: Mode, heading: Heading) -> Self {
        Self {
            deal,
            label,
            heading,
            stakes: Stakes::Game,
            tries: None,
        }
    }
}

/// Where a round's puzzle comes from.
pub enum Deal {
    Card(Id),
    /// A card that an adversary may swap for others.
    Evil(Id, Dodging),
    /// A person has set it.
    Set(Puzzle),
}

/// How a round ended.
pub enum Played {
    Finished(Round),
    /// The player said that they know the word. The round is the record of that.
    Known(Round),
    /// The player left. Where the answer is at stake, that may have lost the round.
    Left(Next, Option<Round>),
}

impl Played {
    /// The round, if it was won or lost.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Finished(round) | Self::Left(_, Some(round)) => Some(round),
            Self::Known(_) | Self::Left(_, None) => None,
        }
    }

    /// Where the player went, or `On` if they stayed to the end of the round.
    pub fn next(&self) -> Next {
        match self {
            Self::Left(next, _) => *next,
            Self::Finished(_) | Self::Known(_) => Next::On,
        }
    }

    /// Asks whether to go on, unless the player has left already.
    pub fn then_offer(&self, question: Message, ui: &mut Ui) -> io::Result<Next> {
        match self.next() {
            Next::On => ui.offer(question),
            left => Ok(left),
        }
    }
}

/// The rounds of one way to play, on one list.
pub struct Sitting<'a> {
    pub settings: &'a GameSettings,
    pub words: &'a Words,
    gallows: Gallows,
    tries: u32,
    recorder: Recorder<'a>,
    /// The score of the latest round, or `None` if that was left unfinished.
    last_score: Option<u32>,
}

impl<'a> Sitting<'a> {
    pub fn open(settings: &'a GameSettings, words: &'a Words) -> Result<Self> {
        let (gallows, tries) = figure_and_tries(settings, words)?;
        Ok(Self {
            settings,
            words,
            gallows,
            tries,
            recorder: Recorder::open(settings)?,
            last_score: None,
        })
    }

    /// Plays one round and records it.
    pub fn play(&mut self, spec: RoundSpec, ui: &mut Ui) -> Result<Played> {
        let tries = spec.tries.unwrap_or(self.tries);
        let mut referee =
            self.referee(spec.deal, spec.stakes, tries, ui.view.presentation.locale)?;
        self.last_score = None;
        // Nobody can spell a word that they have no way to know: look, cover, write, check.
        if referee.lacks_clue() && self.settings.shows_new_words {
            let next = ui.look_and_cover(referee.game().answer(), &spec.heading)?;
            if next != Next::On {
                return Ok(Played::Left(next, None));
            }
        }

        // A daily word that is begun before midnight counts for that day.
        let began = matches!(spec.label, Mode::Daily(_)).then(|| Calendar::local().now());
        let scene = Scene {
            gallows: &self.gallows,
            full_tries: self.tries,
            heading: &spec.heading,
        };
        let next = play_round(&mut referee, scene, ui);

        // A finished round is recorded even if its result could not be shown.
        let mut round = self.round_of(&referee, spec.label);
        if let Some(round) = &mut round {
            round.time = began.unwrap_or(round.time);
            self.recorder.add(round.clone(), ui)?;
        }
        self.last_score = referee.game().score();
        Ok(match (next?, round) {
            (Next::On, Some(round)) if referee.is_known() => Played::Known(round),
            (Next::On, Some(round)) => Played::Finished(round),
            (next, round) => Played::Left(next, round),
        })
    }

    fn referee(
        &self,
        deal: Deal,
        stakes: Stakes,
        tries: u32,
        locale: Locale,
    ) -> Result<Referee<'a>> {
        let (settings, words) = (self.settings, self.words);
        let (puzzle, card, dodging) = match deal {
            Deal::Card(id) => (words.list.puzzle(id), Some((words, id)), None),
            Deal::Evil(id, dodging) => (words.list.puzzle(id), Some((words, id)), Some(dodging)),
            Deal::Set(puzzle) => (puzzle, None, None),
        };
        let accents = match card {
            Some(_) => settings.words.accents(settings.accents),
            None => settings.accents,
        };
        let game = Game::with_accents(puzzle.answer(), tries, accents)?;
        let game = game.with_rules(settings.rules, || match card {
            Some(_) => words.list.capitals(),
            None => Capitals::among([puzzle.answer()].into_iter()),
        });
        let topic = if settings.shows_topic() {
            english::topic(puzzle.answer())
        } else {
            None
        };
        let setup = Setup {
            puzzle,
            card,
            topic,
            language: locale.say(Message::Language),
            hints: self.hint_mode(),
            stakes,
            dodging,
        };
        Ok(Referee::new(game, setup))
    }

    /// What the record gets for a round that has ended. `None` if it was left unfinished.
    fn round_of(&self, referee: &Referee, label: Mode) -> Option<Round> {
        let (game, hint) = (referee.game(), referee.puzzle().hint().unwrap_or_default());
        if referee.is_known() {
            return Some(Round::known(game.answer(), hint, self.origin()));
        }
        Some(Round {
            fault: referee.fault(),
            ..Round::of(game, hint, self.origin(), label)?
        })
    }

    /// Records a mark that is no round, such as that a word is known.
    pub fn record(&mut self, mark: &Round, ui: &mut Ui) -> io::Result<()> {
        self.recorder.add(mark.clone(), ui)
    }

    /// Saves what is still unsaved, and returns the last round's score.
    pub fn close(self, ui: &mut Ui) -> Result<Option<u32>> {
        self.recorder.close(ui)?;
        Ok(self.last_score)
    }

    /// The earlier rounds, for a mode that needs them.
    pub fn read_history(&self, ui: &mut Ui) -> Result<History> {
        let history = self.settings.history.read()?;
        for notice in &history.notices {
            ui.warn(notice)?;
        }
        Ok(history)
    }

    /// What the record calls the words. It is empty where a person sets them.
    pub fn origin(&self) -> Origin {
        if !self.settings.plan.deals_from_list() {
            return Origin::default();
        }
        let mut origin = self.words.origin.clone();
        // A run with free hints has a best of its own.
        let has_free_hints =
            self.hint_mode() == HintMode::Shown && self.words.list.theme.hints == HintMode::Asked;
        if self.settings.plan == Plan::Survival && has_free_hints {
            origin.filter = format!("{} hints", origin.filter).trim_start().to_owned();
        }
        origin
    }

    /// The tries that a round usually starts with.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    pub fn hint_mode(&self) -> HintMode {
        self.settings.hint_mode(self.words.list.theme.hints)
    }

    pub fn new_rng(&self) -> Result<SeededRng> {
        SeededRng::new(self.settings.seed.as_deref())
    }
}

/// The figure of a game, and the tries that its rounds start with.
pub fn figure_and_tries(settings: &GameSettings, words: &Words) -> Result<(Gallows, u32)> {
    let figure = words.list.theme.figure_or(settings.gallows.as_deref())?;
    let gallows = figure.load()?;
    // A figure file sets the tries by its frames, even in evil mode.
    let usual_tries = match (settings.rules, figure) {
        (Rules::Evil, Figure::BuiltIn(_)) => EVIL_TRIES,
        _ => gallows.natural_tries(),
    };
    Ok((gallows, settings.tries.unwrap_or(usual_tries)))
}
