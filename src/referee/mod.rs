//! One round with all that surrounds its [`Game`]: a [`Command`] in, [`Feedback`] out.
//!
//! The referee cannot tell a person from a script, so both get the same verdicts.

mod command;
mod setup;
mod standing;

use crate::game::guess::{Guess, InvalidGuess};
use crate::game::hint::masked;
use crate::game::matcher::{Match, Matcher, has_same_accents};
use crate::game::{Game, Outcome, Rules};
use crate::history::Fault;
use crate::solver::Adversary;
use crate::text::alphabet;
use crate::text::letter::{Accents, glyphs};
use crate::text::word::Word;
use crate::words::NearMiss;
use crate::words::theme::HintMode;

pub use command::{Command, Feedback};
pub use setup::{Dodging, Setup, Stakes};

pub struct Referee<'a> {
    game: Game,
    setup: Setup<'a>,
    alphabet: &'static str,
    /// The prompt and the hint as they stand while the word is hidden.
    masked_prompt: String,
    masked_hint: String,
    is_hint_shown: bool,
    /// Evil mode's opponent. It is set up at the first guess, so the first board does not wait.
    adversary: Option<Adversary>,
    /// What was wrong with the word that won.
    fault: Option<Fault>,
    /// Whether the word that won was typed otherwise than it is written, as `schoen` is.
    was_respelt: bool,
    was_left: bool,
    is_known: bool,
}

impl<'a> Referee<'a> {
    pub fn new(game: Game, setup: Setup<'a>) -> Self {
        let list = setup.card.iter().flat_map(|(words, _)| words.sample());
        let hint = setup.puzzle.hint().unwrap_or_default();
        // A translation is never masked, even where it holds the answer: motorbike for `moto`.
        let is_translation = setup
            .card
            .is_some_and(|(words, _)| words.list.language.is_some());
        let prompt = setup.puzzle.prompt().unwrap_or_default();
        let mut masked_prompt = masked(prompt, game.answer());
        // A course has so few topics that a gap in one would tell the word.
        if is_translation && masked_prompt != prompt {
            masked_prompt.clear();
        }
        Self {
            masked_prompt,
            masked_hint: if is_translation {
                hint.to_owned()
            } else {
                masked(hint, game.answer())
            },
            alphabet: alphabet::of(game.secret(), list, &setup.language),
            is_hint_shown: setup.hints == HintMode::Shown && game.rules() != Rules::Evil,
            game,
            setup,
            adversary: None,
            fault: None,
            was_respelt: false,
            was_left: false,
            is_known: false,
        }
    }

    /// Carries out a command in a round that has not ended.
    pub fn play(&mut self, command: Command) -> Feedback {
        let feedback = match command {
            Command::Guess(line) => match self.parse(&line) {
                Ok(guess) => self.judge(guess),
                Err(why) => Feedback::Invalid(why),
            },
            _ if !self.allows(&command) => Feedback::Help,
            Command::Know => {
                self.is_known = true;
                Feedback::Known
            }
            Command::Help => Feedback::Help,
            Command::Hint => self.sell_hint(),
            Command::Reveal => match self.game.reveal() {
                Some(letter) => Feedback::Revealed(letter),
                None if self.game.pattern().all(|glyph| glyph.is_some()) => {
                    Feedback::NothingToReveal
                }
                None => Feedback::NoTryToSpare(command),
            },
            Command::Skip => {
                self.game.give_up();
                Feedback::Skipped
            }
            Command::Menu | Command::Back | Command::Quit => {
                self.leave();
                Feedback::Left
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

    /// Whether this kind of round has such a command.
    pub fn allows(&self, command: &Command) -> bool {
        match command {
            Command::Know => self.setup.stakes == Stakes::Practice,
            Command::Hint | Command::Reveal => !self.is_dictation(),
            _ => true,
        }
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
        self.dodge(&guess);
        let mut fault = None;
        if let Guess::Word(typed) = &guess {
            match self.near_miss(typed) {
                Some(NearMiss::OtherAnswer) if self.is_dictation() => {}
                Some(NearMiss::OtherAnswer) => return Feedback::OtherAnswer(typed.clone()),
                Some(NearMiss::WrongArticle) => {
                    fault = Some(Fault::Article);
                    guess = Guess::Word(self.answer_within(typed));
                }
                Some(NearMiss::LongerForm) => guess = Guess::Word(self.answer_within(typed)),
                None => {}
            }
        }
        let outcome = self.game.apply(&guess);
        if let Guess::Word(typed) = &guess
            && self.game.is_won()
        {
            // A spelling test has judged the accents already.
            if self.game.takes_letters() && !self.game.answer().is_ascii() {
                self.was_respelt = !has_same_accents(typed, self.game.answer());
            }
            self.fault = fault.or(self.accent_fault(typed));
        }
        if let (Guess::Word(typed), Outcome::Miss) = (&guess, outcome)
            && let Some(mistake) = self.game.mistake_in(typed)
        {
            return Feedback::Misspelt(typed.clone(), mistake);
        }
        Feedback::Guessed(guess, outcome)
    }

    /// `schon` for `schön` is a fault. `schoen` is how it is written on another keyboard.
    fn accent_fault(&self, typed: &str) -> Option<Fault> {
        let [typed, answer] = [typed, self.game.answer()].map(|it| Word::new(it, Accents::Strict));
        let is_wrong =
            self.game.takes_letters() && Matcher::of(typed).match_in(answer) == Match::Nothing;
        is_wrong.then_some(Fault::Accents)
    }

    /// The part of a longer form that stands for the answer, as the player spelt it.
    fn answer_within(&self, typed: &str) -> String {
        let secret = self.game.secret();
        match Matcher::of(secret).match_in(Word::new(typed, secret.accents)) {
            Match::Part(run) => glyphs(typed).take(run.end).skip(run.start).collect(),
            // The rest is in the middle of it, as in `look (it) up`.
            Match::Whole | Match::Nothing => secret.text.to_owned(),
        }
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

    /// In evil mode, lets the adversary swap the secret before `guess` is played. It keeps
    /// to the answers that share the prompt, so the board stays true.
    fn dodge(&mut self, guess: &Guess) {
        if let Some((words, id)) = self.setup.card
            && let Some(Dodging {
                rng,
                recent_answers,
            }) = self.setup.dodging.take()
        {
            let is_fresh = |&answer: &&str| !recent_answers.iter().any(|recent| recent == answer);
            let answers = words
                .answers_with_prompt(words.list.prompt(id))
                .filter(is_fresh);
            self.adversary = Some(Adversary::new(&self.game, answers, rng));
        }
        if let Some(adversary) = &mut self.adversary {
            adversary.dodge(&mut self.game, guess);
        }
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

    /// Whether the round began with a hint that `/hint` would show.
    pub fn has_hint_to_sell(&self) -> bool {
        let is_asked = self.setup.hints == HintMode::Asked;
        is_asked && self.game.rules() != Rules::Evil && !self.masked_hint.is_empty()
    }

    fn sell_hint(&mut self) -> Feedback {
        // A hint would pin the adversary's word down.
        if self.game.rules() == Rules::Evil || self.masked_hint.is_empty() {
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
        if self.guards_answer() && self.game.tries_lost() > 0 {
            self.game.give_up();
        }
    }

    /// Whether the word will be asked again, so that leaving must not show it for free.
    fn guards_answer(&self) -> bool {
        self.setup.stakes != Stakes::Game || self.game.rules() == Rules::Spelling
    }
}
