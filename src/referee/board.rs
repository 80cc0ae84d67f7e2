//! One moment of a round, as plain data for a front end to show.

use super::clues::Clues;
use super::command::{Command, Feedback};
use crate::game::guess::Guess;
use crate::game::{Outcome, RoundState, Turn};
use crate::history::{Correction, Mode, Round, Rules};
use crate::text::letter::Accents;
use crate::text::word::Symbol;
use crate::words::theme::HintMode;

#[derive(Clone, Debug)]
pub struct Board {
    pub state: RoundState,
    pub mode: Mode,
    pub rules: Rules,
    /// What the last command did.
    pub feedback: Feedback,
    /// The letters to choose from, or "" if they are not known.
    pub alphabet: &'static str,
    pub topic: Option<String>,
    /// The category or the question, and the hint, as the player may see them now.
    pub prompt: Option<String>,
    pub hint: Option<String>,
    /// The hint as its list has it, which may give the answer away. It is empty if there is none.
    pub whole_hint: String,
    pub has_hint_for_sale: bool,
    /// `None` while the round goes on.
    pub end: Option<RoundEnd>,
}

#[derive(Clone, Debug)]
pub struct RoundEnd {
    pub verdict: Verdict,
    /// The answer as a learner should know it, such as `der Hund`. `None` if it is kept back.
    pub taught_form: Option<String>,
    /// The other words that fit the hint.
    pub other_answers: Vec<String>,
    /// In evil mode, the words that the secret was on the way.
    pub former_secrets: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Skipped,
    Known,
    Left,
    /// The player left after losing a try, where that loses the round.
    LeftAsLoss,
}

/// One character of the word.
#[derive(Clone, Debug)]
pub struct Tile {
    pub glyph: String,
    pub state: TileState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileState {
    /// A space, digit or punctuation mark, which needs no guessing.
    Sign,
    Hidden,
    Found,
    JustFound,
    /// The round ended before this letter was found.
    NeverFound,
}

impl Tile {
    /// The character, unless the player has not found it.
    pub fn shown(&self) -> Option<&str> {
        match self.state {
            TileState::Hidden | TileState::NeverFound => None,
            TileState::Sign | TileState::Found | TileState::JustFound => Some(&self.glyph),
        }
    }
}

impl Board {
    pub(super) fn new(
        state: RoundState,
        clues: &Clues,
        (mode, rules): (Mode, Rules),
        feedback: Feedback,
    ) -> Self {
        let whole_hint = clues.puzzle.hint().unwrap_or_default();
        let (prompt, hint) = match state.score() {
            Some(_) => (clues.puzzle.prompt().unwrap_or_default(), whole_hint),
            None => (clues.masked_prompt.as_str(), clues.masked_hint.as_str()),
        };
        let unless_empty = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let mut board = Self {
            state,
            mode,
            rules,
            feedback,
            alphabet: "",
            topic: clues.topic.clone(),
            prompt: unless_empty(prompt),
            hint: match clues.hints {
                HintMode::Shown => unless_empty(hint),
                HintMode::Asked => None,
            },
            whole_hint: whole_hint.to_owned(),
            has_hint_for_sale: clues.has_hint_for_sale(),
            end: None,
        };
        board.end = board.verdict().map(|verdict| board.ended(verdict, clues));
        board
    }

    /// The last board of a `round` from the record.
    pub fn of_recorded(round: &Round, clues: &Clues, accents: Accents) -> Self {
        let turns: Vec<Turn> = round.turns().collect();
        let letter = |turn: &Turn| match turn {
            Turn::Hit(Guess::Letter(key)) | Turn::Miss(Guess::Letter(key)) => Some(*key),
            _ => None,
        };
        let state = RoundState {
            answer: clues.puzzle.answer().to_owned(),
            accents,
            letters: turns.iter().filter_map(letter).collect(),
            turns,
            tries: round.tries,
            tries_left: round.score,
            is_won: round.is_won(),
        };
        Self::new(state, clues, (round.mode, round.rules), Feedback::Recorded)
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(match (&self.feedback, self.state.score()) {
            (Feedback::Known, _) => Verdict::Known,
            (Feedback::Left, None) => Verdict::Left,
            (Feedback::Left, Some(_)) => Verdict::LeftAsLoss,
            (_, None) => return None,
            (_, Some(0)) if self.state.turns.contains(&Turn::GiveUp) => Verdict::Skipped,
            (_, Some(0)) => Verdict::Lost,
            (_, Some(_)) => Verdict::Won,
        })
    }

    fn ended(&self, verdict: Verdict, clues: &Clues) -> RoundEnd {
        let mut end = RoundEnd {
            verdict,
            taught_form: None,
            other_answers: Vec::new(),
            former_secrets: Vec::new(),
        };
        if verdict == Verdict::Left && self.is_asked_again() {
            return end;
        }
        end.taught_form = Some(self.state.answer.clone());
        let Some((words, id)) = clues.dealt_from else {
            return end;
        };
        // A learner is always shown the article, and a native speaker only after a mistake.
        if !words.list.is_own_language
            || self.correction() == Some(Correction::Article)
            || self.was_misspelt()
        {
            end.taught_form = Some(words.list.taught_form(id));
        }
        // In a spelling test, the words that share a hint are still to be asked.
        let gives_test_away = self.rules == Rules::Spelling && !clues.has_own_hint();
        if clues.hints == HintMode::Shown && !gives_test_away {
            let others = words.list.other_answers(id);
            end.other_answers = others.into_iter().map(str::to_owned).collect();
        }
        end
    }

    /// Whether the word will come again, so that leaving must not show it for free.
    pub fn is_asked_again(&self) -> bool {
        self.mode.is_asked_again() || self.rules == Rules::Spelling
    }

    /// The answer, once the player may see it.
    pub fn answer(&self) -> Option<&str> {
        let is_shown = self.end.as_ref()?.taught_form.is_some();
        is_shown.then_some(&self.state.answer)
    }

    /// The hint as an explanation of the answer, if the round has ended without showing it.
    pub fn meaning(&self) -> Option<&str> {
        let is_news = self.hint.is_none() && !self.whole_hint.is_empty();
        (is_news && self.answer().is_some()).then_some(&self.whole_hint)
    }

    /// What was wrong with the word that won.
    pub fn correction(&self) -> Option<Correction> {
        match self.feedback {
            Feedback::NearlyRight(_, correction) => correction,
            _ => None,
        }
    }

    pub fn has_just_lost_a_try(&self) -> bool {
        matches!(
            self.feedback,
            Feedback::Guessed(_, Outcome::Miss)
                | Feedback::Misspelt(..)
                | Feedback::WrongArticle(_)
                | Feedback::Revealed(_)
                | Feedback::HintBought
        )
    }

    /// Whether this is a spelling test in which the word was not right first time.
    pub fn was_misspelt(&self) -> bool {
        self.rules == Rules::Spelling && self.state.tries_lost() > 0
    }

    /// Whether the blanks are kept from a person, as they would help with a first spelling.
    pub fn hides_word(&self) -> bool {
        let is_unanswered = self.state.turns.iter().all(|turn| *turn == Turn::Hint);
        self.rules == Rules::Spelling && is_unanswered && self.end.is_none()
    }

    pub fn allows(&self, command: &Command) -> bool {
        allows(self.mode, command)
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let is_new = |symbol: Symbol| match self.feedback {
            Feedback::Guessed(Guess::Letter(key), Outcome::Hit) | Feedback::Revealed(key) => {
                symbol.answers_to(key)
            }
            _ => false,
        };
        let state_of = |symbol: Symbol| match symbol.letter() {
            None => TileState::Sign,
            Some(letter) if self.state.is_hidden(letter) => match self.answer() {
                Some(_) => TileState::NeverFound,
                None => TileState::Hidden,
            },
            Some(_) if self.state.is_won || is_new(symbol) => TileState::JustFound,
            Some(_) => TileState::Found,
        };
        let tile = |(symbol, glyph): (Symbol, &str)| Tile {
            glyph: glyph.to_owned(),
            state: state_of(symbol),
        };
        self.state.secret().glyphs().map(tile).collect()
    }
}

/// Whether a round of this `mode` has such a command.
pub(super) fn allows(mode: Mode, command: &Command) -> bool {
    match command {
        Command::Know => mode.is_practice(),
        Command::Hint | Command::Reveal => mode != Mode::Dictation,
        _ => true,
    }
}
