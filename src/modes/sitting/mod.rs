//! What every way to play shares: setting a round up, playing it and recording it.

mod dealing;
mod pages;

use std::cell::OnceCell;
use std::mem;
use std::rc::Rc;

use anyhow::Result;

use super::recorder::Recorder;
use crate::gallows::Gallows;
use crate::game::Game;
use crate::history::calendar::Calendar;
use crate::history::{History, Mode, Origin, Round, Rules, ShortHash, Test, now};
use crate::plan::{GameSettings, Plan};
use crate::play::{leave_round, play_round};
use crate::referee::{Board, Clues, Feedback, Playable, Referee, SpellingRound};
use crate::rng::SeededRng;
use crate::solver::Contest;
use crate::text::letter::Accents;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Page, Scene, Stop, Ui, View};
use crate::words::Words;
use crate::words::theme::{Figure, HintMode};

pub use dealing::NextRound;

/// Six tries cannot beat a perfect adversary on words of 4 to 8 letters.
const EVIL_TRIES: u32 = 10;

/// The adversary avoids the answers of this many latest rounds.
const RECENT_ROUNDS: usize = 12;

/// The rounds of one way to play, on one list.
pub struct Sitting<'a> {
    pub settings: &'a GameSettings,
    pub words: &'a Words,
    pub view: View,
    /// The tries that a round usually starts with.
    pub tries: u32,
    /// Lines to go before the next page, such as the rules of this game.
    pub preface: Vec<Line>,
    /// The rounds that this sitting has finished, oldest first.
    pub rounds: Vec<Round>,
    /// Under the rules of spelling, the answers that give the mark.
    pub test: Option<Test>,
    gallows: &'a Gallows,
    earlier: OnceCell<History>,
    pub recorder: Recorder,
    /// The adversary's source of chance, in evil mode.
    evil_rng: Option<SeededRng>,
    /// The last board of the latest round, while that may be shown.
    last_board: Option<Board>,
}

/// A round that was played to its end. Its result has yet to be shown.
pub struct Finished<'a> {
    pub round: Round,
    pub page: Page<'a>,
}

impl<'a> Sitting<'a> {
    pub fn open(
        settings: &'a GameSettings,
        words: &'a Words,
        gallows: &'a Gallows,
        tries: u32,
        view: View,
    ) -> Result<Self> {
        Ok(Self {
            settings,
            words,
            view,
            tries,
            preface: Vec::new(),
            rounds: Vec::new(),
            test: None,
            gallows,
            earlier: OnceCell::new(),
            recorder: Recorder::open(settings)?,
            evil_rng: match settings.rules {
                Rules::Evil => Some(SeededRng::new(settings.seed.as_deref())?),
                Rules::Classic | Rules::Spelling => None,
            },
            last_board: None,
        })
    }

    /// Plays and records one round. A round that the player leaves is recorded only if it
    /// can be paused, or if leaving loses it.
    pub fn play(&mut self, mut next: NextRound<'a>, ui: &mut Ui) -> Result<Finished<'a>, Stop> {
        self.last_board = None;
        let words = next.clues.dealt_from.map_or(self.words, |(words, _)| words);
        let row = Round {
            time: now(),
            origin: self.origin_of(words),
            level: next.level,
            ..Round::default()
        };
        self.show_word_to_spell(&next, ui)?;
        let scene = self.scene(&next);
        // A test that is taken up again may have fewer tries than were lost already.
        let mut earlier_turns = mem::take(&mut next.earlier_turns);
        if self.settings.rules == Rules::Spelling {
            earlier_turns.truncate(next.tries as usize);
        }
        let mut playable = self.start(next)?;
        for turn in earlier_turns {
            playable.replay(turn);
        }

        let save_lost_try = |board: &Board| {
            if board.has_just_lost_a_try() && (self.can_pause() || self.settings.is_test()) {
                self.record_round(board, &row);
            }
        };
        match play_round(&mut *playable, &scene, ui, save_lost_try) {
            Ok(board) => {
                let (round, notice) = self.record_round(&board, &row);
                let mut page = scene.page(board.clone());
                page.news.extend(notice);
                page.panel.contest = self.contest(&board, words);
                self.last_board = Some(board);
                Ok(Finished { round, page })
            }
            Err(stop) => {
                let board = self.leave(&mut *playable, &row);
                // A dictation tells nothing of how a word went.
                if board.mode != Mode::Dictation {
                    ui.show_abandoned(&scene.page(board.clone()), &stop)?;
                }
                self.last_board = Some(board);
                Err(stop)
            }
        }
    }

    /// The result of a `round` that the record has, for the word of the `next` round.
    pub fn recall(&mut self, next: &NextRound<'a>, round: &Round) -> Page<'a> {
        let board = Board::of_recorded(round, &next.clues, self.accents_for(&next.clues));
        let scene = Scene {
            full_tries: round.tries.max(1),
            ..self.scene(next)
        };
        let mut page = scene.page(board.clone());
        page.panel.contest = self.contest(&board, self.words);
        self.last_board = Some(board);
        page
    }

    fn scene(&mut self, next: &NextRound) -> Scene<'a> {
        Scene {
            theme: &self.words.list.theme,
            input_mode: self.settings.input_mode(self.words.list.theme.input),
            header: next.header.clone(),
            preface: mem::take(&mut self.preface),
            ..Scene::new(self.gallows, self.tries)
        }
    }

    /// A person meets the computer after a round of the classic game or of the daily word.
    fn contest(&self, board: &Board, words: &Words) -> Option<Contest> {
        let has_rival = matches!(self.settings.plan, Plan::Classic | Plan::Daily(_));
        if !has_rival || board.rules != Rules::Classic || !self.settings.has_person {
            return None;
        }
        Contest::after(&board.state, words.known_to_the_computer())
    }

    /// The daily word waits for the player, as long as there is a record to keep it in.
    pub fn can_pause(&self) -> bool {
        matches!(self.settings.plan, Plan::Daily(_)) && self.settings.is_recorded()
    }

    /// Pauses or gives up the round that the player has left, and returns its last board.
    fn leave(&mut self, playable: &mut dyn Playable, row: &Round) -> Board {
        let board = if self.can_pause() {
            playable.board(Feedback::Left)
        } else {
            leave_round(playable)
        };
        let has_something_to_keep = self.can_pause() && !board.state.turns.is_empty();
        if board.state.score().is_some() || has_something_to_keep {
            self.record_round(&board, row);
        }
        board
    }

    fn start(&mut self, next: NextRound<'a>) -> Result<Box<dyn Playable + 'a>> {
        let NextRound {
            clues, mode, tries, ..
        } = next;
        let accents = self.accents_for(&clues);
        if self.settings.rules == Rules::Spelling {
            return Ok(Box::new(SpellingRound::new(clues, mode, tries, accents)));
        }
        let game = Game::with_accents(clues.puzzle.answer(), tries, accents)?;
        let mut referee = Referee::new(game, clues, mode, &self.view.say(Message::Language));
        if let Some(rng) = self.evil_rng.as_mut().map(SeededRng::fork) {
            let played = self.rounds_to_avoid().iter().chain(&self.rounds);
            let recent = played.rev().take(RECENT_ROUNDS);
            referee.add_adversary(rng, recent.map(|it| it.answer.clone()).collect());
        }
        Ok(Box::new(referee))
    }

    pub fn accents_for(&self, clues: &Clues) -> Accents {
        match clues.dealt_from {
            Some(_) => self.settings.words.accents(self.settings.accents),
            None => self.settings.accents,
        }
    }

    /// Records a round as its `board` has it, with what its `row` had at the start. Returns it,
    /// and any notice for a person.
    fn record_round(&mut self, board: &Board, row: &Round) -> (Round, Option<Line>) {
        let (state, hint) = (&board.state, &board.whole_hint);
        let mut round = match board.feedback {
            Feedback::Known => Round::known(&state.answer, hint, row.origin.clone()),
            _ => Round {
                rules: board.rules,
                correction: board.correction(),
                level: row.level,
                ..Round::of(state, hint, row.origin.clone(), board.mode)
            },
        };
        if let Mode::Daily(date) = board.mode
            && Calendar::local().day_of(round.time) > date
        {
            // A daily word that is begun before midnight counts for that day.
            round.time = row.time;
        }
        if round.is_unfinished && self.can_pause() {
            // The record opens in any editor, and must not give the word away.
            round.hint = Some(ShortHash::of(&mem::take(&mut round.answer)));
        }
        (round.clone(), self.record(vec![round]))
    }

    /// Adds `rows` to the record. If that fails, a person gets a line to read.
    pub fn record(&mut self, mut rows: Vec<Round>) -> Option<Line> {
        if let Some(test) = &mut self.test {
            for row in &mut rows {
                row.test = test.id;
                row.has_homonym = self.words.list.has_homonyms(&row.answer);
                test.add(row);
            }
        }
        let is_round = |row: &&Round| row.is_played() || row.mode == Mode::Known;
        self.rounds.extend(rows.iter().filter(is_round).cloned());
        self.recorder.add(rows)
    }

    /// The score of the latest round, or `None` if that was left unfinished.
    pub fn last_score(&self) -> Option<u32> {
        self.last_board.as_ref()?.state.score()
    }

    /// The answer and the score of the latest round, for the shell.
    pub fn exit_lines(&self) -> Vec<Line> {
        match &self.last_board {
            Some(board) if board.mode != Mode::Dictation => self.view.exit_lines(board),
            _ => Vec::new(),
        }
    }

    /// The rounds that the record had before this sitting, or none if it is not recorded.
    /// They are read when first needed, which must be before this sitting adds to them.
    pub fn earlier(&self) -> &[Round] {
        &self.history().rounds
    }

    /// As `earlier`, with the rounds that were not finished too.
    pub fn history(&self) -> &History {
        self.earlier.get_or_init(|| self.settings.earlier_history())
    }

    /// The whole record, for a way to play that cannot do without it.
    pub fn read_history(&mut self, ui: &mut Ui) -> Result<History> {
        let history = self.settings.history.read()?;
        for notice in &history.notices {
            self.preface.extend(ui.warn(notice));
        }
        Ok(history)
    }

    /// What the record calls the words. It is empty where a person sets them.
    pub fn origin(&self) -> Rc<Origin> {
        self.origin_of(self.words)
    }

    fn origin_of(&self, words: &Words) -> Rc<Origin> {
        if !self.settings.plan.deals_from_list() {
            return Rc::default();
        }
        let mut origin = words.origin.clone();
        // A run with free hints has a best of its own.
        let has_free_hints =
            self.hint_mode() == HintMode::Shown && self.words.list.theme.hints == HintMode::Asked;
        if self.settings.plan == Plan::Survival && has_free_hints {
            origin.filter = format!("{} hints", origin.filter).trim_start().to_owned();
        }
        Rc::new(origin)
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
