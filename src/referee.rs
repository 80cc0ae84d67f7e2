//! One round with all that surrounds its [`Game`]: a [`Command`] in, [`Feedback`] out.
//!
//! The referee cannot tell a person from a script, so both get the same verdicts.

use crate::game::guess::{Guess, InvalidGuess};
use crate::game::hint::masked;
use crate::game::spelling::has_same_accents;
use crate::game::{Game, Outcome, Rules};
use crate::solver::Adversary;
use crate::text::alphabet;
use crate::text::word::Word;
use crate::words::theme::HintMode;
use crate::words::{Id, NearMiss, Puzzle, Words};

/// What a player can do in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A line as it was typed.
    Guess(String),
    Help,
    Hint,
    Reveal,
    Skip,
    Quit,
    /// There are no more lines, or the player has pressed a key that leaves.
    EndOfInput,
}

/// What a command did.
#[derive(Clone, Debug)]
pub enum Feedback {
    /// There has been no command yet.
    Start,
    Guessed(Guess, Outcome),
    Invalid(InvalidGuess),
    /// It holds a word that fits the hint too, and so was free.
    OtherAnswer(String),
    Help,
    Revealed(char),
    HintBought,
    HintAlreadyShown,
    NoHint,
    /// It holds the command that would have cost the last try.
    NoTryToSpare(Command),
    Skipped,
    Quit,
    InputEnded,
}

/// What was not quite right about the word that won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    Spelling,
    Article,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Leaving shows the answer, and counts for nothing.
    Game,
    /// The word will come again, so leaving must not show it for free.
    Test,
}

/// What a round has besides its game.
pub struct Setup<'a> {
    pub puzzle: Puzzle,
    /// The list that the puzzle was dealt from, and its id there.
    pub card: Option<(&'a Words, Id)>,
    /// What a built-in English word is about, such as "Weather".
    pub topic: Option<&'static str>,
    pub hints: HintMode,
    pub stakes: Stakes,
}

impl Setup<'_> {
    /// For a word with no hint or list.
    pub fn bare(answer: &str) -> Self {
        Self {
            puzzle: Puzzle::new(answer, "", ""),
            card: None,
            topic: None,
            hints: HintMode::Shown,
            stakes: Stakes::Game,
        }
    }
}

pub struct Referee<'a> {
    game: Game,
    setup: Setup<'a>,
    alphabet: &'static str,
    is_hint_shown: bool,
    /// In evil mode it joins at the first guess, so that the first board does not wait.
    adversary: Option<Adversary>,
    correction: Option<Correction>,
    was_left: bool,
}

impl<'a> Referee<'a> {
    pub fn new(game: Game, setup: Setup<'a>) -> Self {
        let list = setup.card.iter().flat_map(|(words, _)| words.sample());
        Self {
            alphabet: alphabet::of(game.secret(), list),
            is_hint_shown: setup.hints == HintMode::Shown && game.rules() != Rules::Evil,
            game,
            setup,
            adversary: None,
            correction: None,
            was_left: false,
        }
    }

    /// Carries out a command in a round that has not ended.
    pub fn play(&mut self, command: Command) -> Feedback {
        let feedback = match command {
            Command::Guess(line) => match self.parse(&line) {
                Ok(guess) => self.judge(guess),
                Err(why) => Feedback::Invalid(why),
            },
            Command::Help => Feedback::Help,
            Command::Hint => self.sell_hint(),
            Command::Reveal => match self.game.reveal() {
                Some(letter) => Feedback::Revealed(letter),
                None => Feedback::NoTryToSpare(command),
            },
            Command::Skip => {
                self.game.give_up();
                Feedback::Skipped
            }
            Command::Quit => {
                self.leave();
                Feedback::Quit
            }
            Command::EndOfInput => {
                self.leave();
                Feedback::InputEnded
            }
        };
        if self.has_ended() && self.adversary.is_some() {
            self.follow_the_adversary();
        }
        feedback
    }

    fn parse(&self, line: &str) -> Result<Guess, InvalidGuess> {
        let guess = self.game.parse(line)?;
        if let Guess::Letter(key) = guess
            && alphabet::lacks(self.alphabet, key)
            && !self.game.secret().holds(key)
        {
            return Err(InvalidGuess::OtherScript);
        }
        Ok(guess)
    }

    /// Plays a guess, unless it is a right answer that should cost nothing.
    fn judge(&mut self, mut guess: Guess) -> Feedback {
        if self.game.rules() == Rules::Evil {
            self.dodge(&guess);
        }
        let mut correction = None;
        if let Guess::Word(typed) = &guess {
            let answer = self.game.answer();
            if !answer.is_ascii() && !has_same_accents(typed, answer) {
                correction = Some(Correction::Spelling);
            }
            match self.near_miss(typed) {
                Some(NearMiss::OtherAnswer) => return Feedback::OtherAnswer(typed.clone()),
                Some(NearMiss::WrongArticle) => {
                    correction = Some(Correction::Article);
                    guess = Guess::Word(answer.to_owned());
                }
                Some(NearMiss::LongerForm) => guess = Guess::Word(answer.to_owned()),
                None => {}
            }
        }
        let outcome = self.game.apply(&guess);
        if self.game.is_won() {
            self.correction = correction;
        }
        Feedback::Guessed(guess, outcome)
    }

    fn near_miss(&self, typed: &str) -> Option<NearMiss> {
        // The adversary's word is not settled, and has no hint.
        if self.adversary.is_some() {
            return None;
        }
        let (words, id) = self.setup.card?;
        NearMiss::find(
            Word::new(typed, self.game.secret().accents),
            &words.list,
            id,
        )
    }

    /// The prompt stays true, because the adversary keeps to the answers that share it.
    fn dodge(&mut self, guess: &Guess) {
        let Some((words, id)) = self.setup.card else {
            return;
        };
        let adversary = self.adversary.get_or_insert_with(|| {
            Adversary::new(&self.game, words.answers_with_prompt(words.list.prompt(id)))
        });
        adversary.dodge(&mut self.game, guess);
    }

    /// Takes up the puzzle that the adversary has ended on.
    fn follow_the_adversary(&mut self) {
        if let Some((words, id)) = &mut self.setup.card
            && let Some(last) = words.find(self.game.answer())
        {
            *id = last;
            self.setup.puzzle = words.list.puzzle(last);
        }
    }

    fn sell_hint(&mut self) -> Feedback {
        // A hint would pin the adversary's word down.
        if self.game.rules() == Rules::Evil || self.hint_in_play().is_empty() {
            Feedback::NoHint
        } else if self.is_hint_shown {
            Feedback::HintAlreadyShown
        } else if self.game.can_afford_help() {
            self.game.pay_for_hint();
            self.is_hint_shown = true;
            Feedback::HintBought
        } else {
            Feedback::NoTryToSpare(Command::Hint)
        }
    }

    fn leave(&mut self) {
        self.was_left = true;
        if self.setup.stakes == Stakes::Test && self.game.tries_lost() > 0 {
            self.game.give_up();
        }
    }

    /// The hint as it stands while the word is hidden. A translation is never
    /// masked, even where it holds the answer: motorbike for `moto`.
    fn hint_in_play(&self) -> String {
        let hint = self.setup.puzzle.hint().unwrap_or_default();
        match self.setup.card {
            Some((words, _)) if words.list.language.is_some() => hint.to_owned(),
            _ => masked(hint, self.game.answer()),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.setup.puzzle
    }

    /// The letters that the secret is made from, or "" if they are not known.
    pub fn alphabet(&self) -> &'static str {
        self.alphabet
    }

    pub fn topic(&self) -> Option<&'static str> {
        self.setup.topic
    }

    /// What kind of word it is: its topic, its category or a question.
    pub fn prompt(&self) -> Option<&str> {
        self.setup.topic.or(self.setup.puzzle.prompt())
    }

    /// The hint as the player may see it now.
    pub fn hint(&self) -> Option<String> {
        if !self.is_hint_shown {
            None
        } else if self.game.is_over() {
            self.setup.puzzle.hint().map(str::to_owned)
        } else {
            Some(self.hint_in_play()).filter(|hint| !hint.is_empty())
        }
    }

    /// Whether the game is over, or the player has left it.
    pub fn has_ended(&self) -> bool {
        self.game.is_over() || self.was_left
    }

    /// Whether the player left the round, even if that lost it.
    pub fn was_left(&self) -> bool {
        self.was_left
    }

    /// The answer, once the player may see it.
    pub fn answer(&self) -> Option<&str> {
        let is_shown = self.game.is_over() || (self.was_left && self.setup.stakes == Stakes::Game);
        is_shown.then(|| self.game.answer())
    }

    /// As `answer`, in the form that a learner should know, such as `der Hund`.
    pub fn taught_form(&self) -> Option<String> {
        let answer = self.answer()?;
        Some(match self.setup.card {
            Some((words, id)) => words.list.taught_form(id),
            None => answer.to_owned(),
        })
    }

    /// A hint that was never shown, once the answer is.
    pub fn meaning(&self) -> Option<&str> {
        if self.is_hint_shown || self.answer().is_none() {
            return None;
        }
        self.setup.puzzle.hint()
    }

    pub fn correction(&self) -> Option<Correction> {
        self.correction
    }
}
