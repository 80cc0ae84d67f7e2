//! What every way to play shares: setting a round up, playing it and recording it.

use std::io::{self, BufRead, Write};

use anyhow::Result;

use crate::cli::settings::GameSettings;
use crate::gallows::Gallows;
use crate::game::{Game, Rules};
use crate::history::{History, Occasion, Round, Variant, Way};
use crate::host::Host;
use crate::play::play_round;
use crate::rng::SeededRng;
use crate::solver::Adversary;
use crate::text::alphabet;
use crate::ui::console::InputKind;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::{Caption, View};
use crate::ui::{Presentation, Ui};
use crate::words::theme::{Figure, HintMode};
use crate::words::{Difficulty, Puzzle, Source, Words, english};

/// Six tries cannot beat a perfect adversary on words of 4 to 8 letters.
const EVIL_TRIES: u32 = 10;

/// One run of the game, from the greeting to the closing summary.
pub struct Sitting<'a> {
    pub settings: &'a GameSettings,
    pub words: &'a Words,
    pub ui: Ui<'a>,
    input: &'a mut dyn BufRead,
    gallows: Gallows,
    tries: u32,
    /// It turns false if recording fails, so that the player is told only once.
    is_recording: bool,
    /// The rounds that have been finished so far.
    pub rounds: Vec<Round>,
    /// The score of the latest round, or `None` if that was left unfinished.
    pub last_score: Option<u32>,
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
        let usual_tries =
            if settings.variant == Variant::Evil && matches!(figure, Figure::BuiltIn(_)) {
                EVIL_TRIES
            } else {
                gallows.natural_tries()
            };
        let tries = settings.tries.unwrap_or(usual_tries);
        let view = View::new(presentation, theme.clone(), settings.input_mode);

        Ok(Self {
            settings,
            words,
            ui: Ui::open(view, output)?,
            input,
            gallows,
            tries,
            is_recording: settings.is_recorded,
            rounds: Vec::new(),
            last_score: None,
        })
    }

    /// Plays one round under a `heading` such as "Word 7 of 20", and records it.
    /// Returns the finished game, or `None` if the player has left instead.
    pub fn play(
        &mut self,
        puzzle: &Puzzle,
        heading: String,
        occasion: Occasion,
    ) -> Result<Option<Game>> {
        let rules = match self.settings.variant {
            Variant::Spelling => Rules::Spelling,
            Variant::Usual | Variant::Evil => Rules::Classic,
        };
        let mut game = Game::with_accents(puzzle.answer(), self.tries, self.settings.accents)?
            .with_rules(rules);
        let mut host = self.host(puzzle, heading, &game);
        let is_test = rules == Rules::Spelling
            || matches!(
                occasion,
                Occasion::Daily(_) | Occasion::Practice | Occasion::JustShown
            );
        host.guards_answer = is_test && self.ui.is_terminal();
        // Nobody can spell a word that they have no way to know: look, cover, write, check.
        let is_unknowable = rules == Rules::Spelling && host.caption.visible_hint(&game).is_empty();
        if is_unknowable && self.ui.is_terminal() && !self.show_word(game.answer())? {
            self.last_score = None;
            return Ok(None);
        }
        let played = play_round(
            &mut game,
            &self.gallows,
            self.input,
            &mut self.ui,
            &mut host,
        );
        // A finished round counts even if its result could not be shown.
        let way = Way {
            occasion,
            variant: self.settings.variant,
        };
        if let Some(round) = Round::of(&game, &self.list_name(), way) {
            self.record(round)?;
        }
        self.last_score = played?;
        Ok(if host.was_left { None } else { Some(game) })
    }

    fn show_word(&mut self, word: &str) -> io::Result<bool> {
        let view = &self.ui.view;
        let mut page = view.new_page();
        let word = Line::item("  ", word).styled(view.theme.accent);
        page.extend([
            view.line(Message::LookAtWord),
            Line::blank(),
            word,
            Line::blank(),
        ]);
        self.show_and_cover(page, Message::CoverWord)
    }

    /// Shows a `page` until the player presses Enter. False if they leave instead.
    pub fn show_and_cover(&mut self, page: Vec<Line>, prompt: Message) -> io::Result<bool> {
        self.ui.console.show(page.into())?;
        let answer = self.ask(prompt, InputKind::Line)?;
        self.ui.console.cover()?;
        Ok(answer.is_some_and(|line| line.trim() != "/quit"))
    }

    /// Empty where the words come from no list.
    pub fn list_name(&self) -> String {
        if self.settings.mode.deals_from_list() {
            self.settings.words.source.name()
        } else {
            String::new()
        }
    }

    fn host(&self, puzzle: &Puzzle, heading: String, game: &Game) -> Host<'a> {
        let is_persons_list = self.ui.is_terminal() && self.settings.mode.deals_from_list();
        let mut host = Host {
            caption: Caption {
                heading,
                topic: self.topic_of(puzzle),
                prompt: puzzle.prompt().unwrap_or_default().to_owned(),
                hint: puzzle.hint().unwrap_or_default().to_owned(),
                is_hint_translation: self.words.list.language.is_some(),
                hint_mode: self.hint_mode(),
                alphabet: alphabet::of(game.secret(), self.words.sample()),
                ..Caption::default()
            },
            words: is_persons_list.then_some(self.words),
            ..Host::default()
        };
        if self.settings.variant == Variant::Evil {
            // A hint would pin the word down. The prompt stays true, because the
            // adversary keeps to the answers that share it.
            let caption = &mut host.caption;
            caption.hint.clear();
            caption.heading = format!("{}\n{}", self.ui.view.say(Message::Evil), caption.heading);
            let answers = self.words.answers_with_prompt(&caption.prompt);
            host.adversary = Some(self.ui.view.thinking(|| Adversary::new(game, answers)));
        }
        host
    }

    /// A person is told the topic of a built-in English word, unless they want it hard.
    fn topic_of(&self, puzzle: &Puzzle) -> Option<&'static str> {
        let GameSettings {
            mode,
            words,
            variant,
            ..
        } = self.settings;
        let is_english = mode.deals_from_list() && matches!(words.source, Source::English);
        let is_hard =
            *variant == Variant::Evil || words.selection.difficulty == Some(Difficulty::Hard);
        if self.ui.is_terminal() && is_english && !is_hard {
            english::topic(puzzle.answer())
        } else {
            None
        }
    }

    fn record(&mut self, round: Round) -> io::Result<()> {
        if self.is_recording {
            let wait = |duration| self.ui.console.wait(self.input, duration);
            if let Err(error) = self.settings.history.append(&round, wait) {
                self.is_recording = false;
                self.ui
                    .console
                    .warn(&format!("rounds are not being recorded: {error:#}"))?;
            }
        }
        self.rounds.push(round);
        Ok(())
    }

    /// The earlier rounds that count for this list, for a mode that needs them.
    pub fn read_history(&mut self) -> Result<History> {
        let mut history = self.settings.history.read()?;
        for notice in &history.notices {
            self.ui.console.warn(notice)?;
        }
        history.keep_to(&self.list_name());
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

    pub fn hint_mode(&self) -> HintMode {
        self.settings.hints.unwrap_or(self.words.list.theme.hints)
    }

    pub fn new_rng(&self) -> Result<SeededRng> {
        SeededRng::new(self.settings.seed.as_deref())
    }

    /// Shows the theme's intro. False if the player leaves there.
    pub fn greet(&mut self) -> io::Result<bool> {
        self.ui.greet(self.input)
    }

    /// `None` means that the player has left.
    pub fn ask(&mut self, prompt: Message, kind: InputKind) -> io::Result<Option<String>> {
        self.ui.ask(self.input, prompt, kind)
    }

    /// Asks whether to go on. A script is never asked, and always does.
    pub fn offer(&mut self, question: Message) -> io::Result<bool> {
        self.ui.offer(self.input, question)
    }

    /// As `offer`, but false without asking once `--rounds` have been played.
    pub fn offer_another_round(&mut self, question: Message) -> io::Result<bool> {
        if Some(self.rounds.len()) == self.settings.max_rounds {
            return Ok(false);
        }
        self.offer(question)
    }
}
