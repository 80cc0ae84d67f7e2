//! The other game: one word of a spelling test. Only the exact spelling wins. Any other
//! word costs a try, and uncovers the letter at which it goes wrong.

use std::collections::BTreeSet;

use super::board::{self, Board};
use super::{Clues, Command, Feedback, Playable};
use crate::game::guess::{Guess, InvalidGuess};
use crate::game::{Outcome, RoundState, Turn};
use crate::history::{Mode, Rules};
use crate::text::clean;
use crate::text::letter::{Accents, Letter};
use crate::text::spelling::{Capitals, first_mistake};
use crate::text::word::{Symbol, Word};
use crate::words::NearMiss;

pub struct SpellingRound<'a> {
    state: RoundState,
    clues: Clues<'a>,
    mode: Mode,
    capitals: Capitals,
}

impl Playable for SpellingRound<'_> {
    fn play(&mut self, command: Command) -> Feedback {
        match command {
            _ if !board::allows(self.mode, &command) => Feedback::Help,
            Command::Guess(line) => match self.parse(&line) {
                Ok(typed) => self.check(typed),
                Err(why) => Feedback::Invalid(why),
            },
            Command::Hint => {
                let feedback = self.clues.sell_hint(self.state.tries_left);
                if matches!(feedback, Feedback::HintBought) {
                    self.take_turn(Turn::Hint);
                }
                feedback
            }
            Command::Reveal => self.reveal(),
            Command::Skip => {
                self.take_turn(Turn::GiveUp);
                Feedback::Skipped
            }
            Command::Know => Feedback::Known,
            Command::Quit => {
                // Otherwise leaving would wipe out a wrong first answer.
                if self.state.tries_lost() > 0 {
                    self.take_turn(Turn::GiveUp);
                }
                Feedback::Left
            }
            Command::Help | Command::Menu => Feedback::Help,
        }
    }

    fn board(&self, feedback: Feedback) -> Board {
        let game = (self.mode, Rules::Spelling);
        Board::new(self.state.clone(), &self.clues, game, feedback)
    }

    fn replay(&mut self, turn: Turn) {
        self.clues.replay(&turn);
        let uncovered_from = match &turn {
            Turn::Miss(Guess::Word(typed)) => {
                first_mistake(typed, &self.state.answer, self.capitals).map(|it| it.place)
            }
            Turn::Reveal => Some(0),
            _ => None,
        };
        self.state
            .letters
            .extend(uncovered_from.and_then(|place| self.hidden_key_from(place)));
        self.take_turn(turn);
    }
}

impl<'a> SpellingRound<'a> {
    pub fn new(clues: Clues<'a>, mode: Mode, tries: u32, accents: Accents) -> Self {
        let answer = clues.puzzle.answer();
        Self {
            capitals: match clues.dealt_from {
                Some((words, _)) => words.list.capitals(),
                None => Capitals::among([answer].into_iter()),
            },
            state: RoundState {
                answer: answer.to_owned(),
                accents,
                letters: BTreeSet::new(),
                turns: Vec::new(),
                tries,
                tries_left: tries,
                is_won: false,
            },
            clues,
            mode,
        }
    }

    /// Marks what a pupil has `typed` on a sheet, where nothing is asked twice.
    pub fn mark(mut self, typed: &str) -> RoundState {
        if typed.is_empty() {
            self.take_turn(Turn::GiveUp);
        } else if let Feedback::Invalid(_) = self.play(Command::Guess(typed.to_owned())) {
            self.take_turn(Turn::Miss(Guess::Word(typed.to_owned())));
        }
        self.state
    }

    /// The whole word in a line of input.
    fn parse(&self, line: &str) -> Result<String, InvalidGuess> {
        let secret = self.state.secret();
        match Guess::parse(line, secret)? {
            Guess::Word(typed) => Ok(typed),
            Guess::Letter(_) if secret.letters().count() == 1 => Ok(clean(line).into_owned()),
            Guess::Letter(_) => Err(InvalidGuess::LetterInSpelling),
        }
    }

    fn check(&mut self, mut typed: String) -> Feedback {
        let word = Word::new(&typed, self.state.accents);
        match self.clues.near_miss(word) {
            // In a dictation the word was read out, so no other will do.
            Some(NearMiss::OtherAnswer) if self.mode == Mode::Dictation => {}
            Some(NearMiss::OtherAnswer) => return Feedback::OtherAnswer(typed),
            Some(NearMiss::WrongArticle) if self.state.missed_words().any(|it| it == typed) => {}
            Some(NearMiss::WrongArticle) => {
                self.take_turn(Turn::Miss(Guess::Word(typed.clone())));
                return Feedback::WrongArticle(typed);
            }
            Some(NearMiss::LongerForm) => typed = self.clues.answer_within(word),
            None => {}
        }
        let guess = Guess::Word(typed.clone());
        let Some(mistake) = first_mistake(&typed, &self.state.answer, self.capitals) else {
            self.state.is_won = true;
            self.take_turn(Turn::Hit(guess.clone()));
            return Feedback::Guessed(guess, Outcome::Hit);
        };
        let is_same = |earlier: &str| first_mistake(&typed, earlier, Capitals::Ignored).is_none();
        if self.state.missed_words().any(is_same) {
            return Feedback::Guessed(guess, Outcome::Repeat);
        }
        if let Some(key) = self.hidden_key_from(mistake.place) {
            self.state.letters.insert(key);
        }
        self.take_turn(Turn::Miss(guess));
        Feedback::Misspelt(mistake)
    }

    fn reveal(&mut self) -> Feedback {
        let Some(key) = self.hidden_key_from(0) else {
            return Feedback::NothingToReveal;
        };
        if self.state.tries_left == 1 {
            return Feedback::NoTryToSpare(Command::Reveal);
        }
        self.state.letters.insert(key);
        self.take_turn(Turn::Reveal);
        Feedback::Revealed(key)
    }

    /// The key of the first hidden letter that stands at `place` or after it.
    fn hidden_key_from(&self, place: usize) -> Option<char> {
        let symbols = self.state.secret().symbols().skip(place);
        symbols
            .filter_map(Symbol::letter)
            .find(|&letter| self.state.is_hidden(letter))
            .map(Letter::key)
    }

    fn take_turn(&mut self, turn: Turn) {
        self.state.tries_left = turn.tries_left_after(self.state.tries_left);
        self.state.turns.push(turn);
    }
}
