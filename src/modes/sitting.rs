//! What every way to play shares: setting a round up, playing it and recording it.

use std::io::{self, BufRead, Write};

use anyhow::Result;
use jiff::Timestamp;

use super::marks::Marks;
use super::recorder::Recorder;
use super::scoreboard::Scoreboard;
use crate::cli::settings::GameSettings;
use crate::gallows::Gallows;
use crate::game::exact::Capitals;
use crate::game::{Game, Rules};
use crate::history::calendar::Calendar;
use crate::history::{History, Mode, Round};
use crate::play::play_round;
use crate::referee::{Correction, Dodging, Referee, Setup, Stakes};
use crate::rng::SeededRng;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::ui::{Ending, Presentation, Ui};
use crate::words::theme::{Figure, HintMode};
use crate::words::{Id, Puzzle, Words, english};

/// Six tries cannot beat a perfect adversary on words of 4 to 8 letters.
const EVIL_TRIES: u32 = 10;

/// The adversary avoids the answers of so many rounds.
const RECENT_ROUNDS: usize = 12;

/// Where a round's puzzle comes from.
pub enum Deal {
    Card(Id),
    /// A card that the player has just been shown.
    ShownCard(Id),
    /// A person has set it.
    Set(Puzzle),
}

/// One run of the game, from the greeting to the closing summary.
pub struct Sitting<'a> {
    pub settings: &'a GameSettings,
    pub words: &'a Words,
    pub ui: Ui<'a>,
    gallows: Gallows,
    tries: u32,
    /// What the next round starts with. Only a run has fewer than all its `tries`.
    pub tries_left: u32,
    /// What the next round is recorded as.
    pub mode: Mode,
    /// For evil mode: its chance, and the answers of earlier sittings to avoid.
    dodging: Option<Dodging>,
    recorder: Recorder<'a>,
    /// The rounds that have been finished so far.
    pub rounds: Vec<Round>,
    /// It counts each of them, until a mode puts up a new one.
    pub scoreboard: Scoreboard,
    marks: Marks,
    /// The score of the latest round, or `None` if that was left unfinished.
    last_score: Option<u32>,
}

impl<'a> Sitting<'a> {
    pub fn open(
        settings: &'a GameSettings,
        presentation: Presentation,
        words: &'a Words,
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
    ) -> Result<Self> {
        let theme = &words.list.theme;
        let figure = theme.figure_or(settings.gallows.as_deref())?;
        let gallows = figure.load()?;
        // A figure file sets the tries by its frames, even in evil mode.
        let usual_tries = match (settings.rules, figure) {
            (Rules::Evil, Figure::BuiltIn(_)) => EVIL_TRIES,
            _ => gallows.natural_tries(),
        };
        let tries = settings.tries.unwrap_or(usual_tries);
        let view = View::new(presentation, theme.clone(), settings.input_mode);
        let mut sitting = Self {
            settings,
            words,
            recorder: Recorder::open(settings)?,
            ui: Ui::open(view, input, output)?,
            gallows,
            tries,
            tries_left: tries,
            mode: settings.mode,
            dodging: None,
            rounds: Vec::new(),
            scoreboard: Scoreboard::new(1),
            marks: Marks::default(),
            last_score: None,
        };
        if settings.rules == Rules::Spelling {
            sitting.marks = Marks::after(sitting.history_if_any().rounds, sitting.list_name());
        }
        Ok(sitting)
    }

    /// Plays one round under a `heading` such as "Word 7 of 20", and records it.
    /// Returns the game as it ended, or `None` if the player has left instead.
    pub fn play(&mut self, deal: Deal, mut heading: Vec<String>) -> Result<Option<Game>> {
        let GameSettings { rules, accents, .. } = *self.settings;
        let mode = match deal {
            Deal::ShownCard(_) => Mode::JustShown,
            Deal::Card(_) | Deal::Set(_) => self.mode,
        };
        let mut setup = self.setup(deal);
        setup.dodging = self.next_dodging();
        let game = Game::with_accents(setup.puzzle.answer(), self.tries, accents)?;
        let capitals = match (rules, setup.card) {
            (Rules::Spelling, Some(_)) => self.words.list.capitals(),
            _ => Capitals::among([game.answer()].into_iter()),
        };
        let mut referee = Referee::new(
            game.with_rules(rules, capitals)
                .with_tries_left(self.tries_left),
            setup,
        );
        if rules == Rules::Evil {
            heading.insert(0, self.ui.view.say(Message::Evil));
        }
        // Nobody can spell a word that they have no way to know: look, cover, write, check.
        let is_unknowable = rules == Rules::Spelling && referee.hint().is_none();
        if is_unknowable
            && self.settings.shows_new_words
            && !self.show_word(referee.game().answer())?
        {
            self.last_score = None;
            return Ok(None);
        }

        // A daily word that is begun before midnight counts for that day.
        let began = matches!(mode, Mode::Daily(_)).then(|| Calendar::local().now());
        let played = play_round(&mut referee, &self.gallows, &heading, &mut self.ui);
        // A finished round counts even if its result could not be shown.
        self.record(&referee, mode, began)?;
        self.last_score = played?;
        if referee.was_left() {
            return Ok(None);
        }
        Ok(Some(referee.game().clone()))
    }

    fn setup(&self, deal: Deal) -> Setup<'a> {
        let GameSettings {
            mode,
            rules,
            shows_topic,
            ..
        } = *self.settings;
        let (puzzle, card) = match deal {
            Deal::Card(id) | Deal::ShownCard(id) => {
                (self.words.list.puzzle(id), Some((self.words, id)))
            }
            Deal::Set(puzzle) => (puzzle, None),
        };
        let stakes = match (mode, rules) {
            (Mode::Practice, _) => Stakes::Practice,
            (Mode::Daily(_), _) | (_, Rules::Spelling) => Stakes::Test,
            _ => Stakes::Game,
        };
        Setup {
            topic: if shows_topic {
                english::topic(puzzle.answer())
            } else {
                None
            },
            puzzle,
            card,
            hints: self.hint_mode(),
            stakes,
            dodging: None,
        }
    }

    /// Gets the adversary ready, if there is one. A seed must play the same for everyone,
    /// so with one the `earlier` rounds do not count.
    pub fn avoid_answers_of(&mut self, earlier: &[Round]) -> Result<()> {
        if self.settings.rules == Rules::Evil {
            let earlier = if self.settings.seed.is_some() {
                &[]
            } else {
                earlier
            };
            self.dodging = Some(Dodging {
                rng: self.new_rng()?,
                recent_answers: recent_answers(earlier, &[]),
            });
        }
        Ok(())
    }

    fn next_dodging(&mut self) -> Option<Dodging> {
        let at_start = self.dodging.as_mut()?;
        Some(Dodging {
            rng: at_start.rng.fork(),
            recent_answers: recent_answers(&self.rounds, &at_start.recent_answers),
        })
    }

    fn show_word(&mut self, word: &str) -> io::Result<bool> {
        let view = &self.ui.view;
        let mut page = view.new_page();
        let word = view.word_to_learn(word, word, "").styled(view.theme.accent);
        page.extend([
            view.line(Message::LookAtWord),
            Line::blank(),
            word,
            Line::blank(),
        ]);
        Ok(self.ui.show_and_cover(page, Message::CoverWord)?.is_some())
    }

    /// Empty where the words come from no list.
    fn list_name(&self) -> &'a str {
        if self.settings.mode.deals_from_list() {
            &self.words.name
        } else {
            ""
        }
    }

    /// Counts and saves a round that has ended, unless it was left unfinished.
    fn record(
        &mut self,
        referee: &Referee,
        mode: Mode,
        began: Option<Timestamp>,
    ) -> io::Result<()> {
        let (game, hint) = (referee.game(), referee.puzzle().hint().unwrap_or_default());
        if referee.is_known() {
            return self.save(Round::known(game.answer(), hint, self.list_name()));
        }
        let Some(mut round) = Round::of(game, hint, self.list_name(), mode) else {
            return Ok(());
        };
        round.time = began.unwrap_or(round.time);
        round.was_corrected = referee.correction() == Some(Correction::Article);
        self.scoreboard.add(&round);
        if game.rules() == Rules::Spelling {
            let form = referee.taught_form().unwrap_or_default();
            self.marks.add(
                &round,
                self.ui.view.word_to_learn(game.answer(), &form, hint),
            );
        }
        self.save(round)
    }

    pub fn mark_as_known(&mut self, id: Id) -> io::Result<()> {
        let list = &self.words.list;
        self.save(Round::known(
            list.answer(id),
            &list.hint(id),
            self.list_name(),
        ))
    }

    fn save(&mut self, round: Round) -> io::Result<()> {
        self.rounds.push(round.clone());
        self.recorder.add(round, &mut self.ui)
    }

    /// How one player has done, and some words `to_learn`. In spelling those are
    /// by default the ones that were not right first time.
    pub fn summary(&self, to_learn: Option<Vec<Line>>) -> Vec<Line> {
        let view = &self.ui.view;
        let total = self.marks.total(view).or(self.scoreboard.summary(view));
        let mut lines = Vec::from_iter(total);
        let to_learn = to_learn.unwrap_or(self.marks.to_learn());
        if !to_learn.is_empty() {
            lines.push(view.line(Message::ToPractise));
            lines.extend(to_learn);
        }
        lines
    }

    /// Saves what is still unsaved, and returns how it ended and the last round's score.
    pub fn close(mut self) -> Result<(Ending, Option<u32>)> {
        self.recorder.close(&mut self.ui)?;
        Ok((self.ui.ending, self.last_score))
    }

    /// The earlier rounds, for a mode that needs them.
    pub fn read_history(&mut self) -> Result<History> {
        let history = self.settings.history.read()?;
        for notice in &history.notices {
            self.ui.console.warn(notice)?;
        }
        Ok(history)
    }

    /// All earlier rounds, for a mode that can do without. There are none if this
    /// sitting is not recorded, or if the file cannot be read: recording will say why.
    pub fn history_if_any(&self) -> History {
        if !self.settings.is_recorded {
            return History::default();
        }
        self.settings.history.read().unwrap_or_default()
    }

    /// The flags that a line to share names. The rules are those of the `round`, which
    /// may be from an earlier sitting, or have got its tries from a figure.
    pub fn shared_flags(&self, round: &Round) -> String {
        let mut flags = self.settings.shared_flags.clone();
        if round.tries != Gallows::default().natural_tries() {
            flags.push(format!("--tries {}", round.tries));
        }
        if round.rules == Rules::Spelling {
            flags.push("--spell".to_owned());
        }
        flags.join(" ")
    }

    pub fn hint_mode(&self) -> HintMode {
        self.settings.hints.unwrap_or(self.words.list.theme.hints)
    }

    pub fn new_rng(&self) -> Result<SeededRng> {
        SeededRng::new(self.settings.seed.as_deref())
    }

    /// Asks whether to go on, unless `count` rounds have been played.
    pub fn goes_on(&mut self, count: Option<usize>, question: Message) -> io::Result<bool> {
        Ok(Some(self.scoreboard.rounds()) != count && self.ui.offer(question)?)
    }
}

/// Those of the last `rounds`, latest first, made up from `older` ones in that order.
fn recent_answers(rounds: &[Round], older: &[String]) -> Vec<String> {
    let answers = rounds.iter().rev().map(|round| &round.answer);
    answers.chain(older).take(RECENT_ROUNDS).cloned().collect()
}
