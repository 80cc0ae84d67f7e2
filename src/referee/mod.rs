//! A [`Game`] with its puzzle, its hint and, in evil mode, its adversary. A [`Command`]
//! goes in, and [`Feedback`] comes out.
//!
//! The referee cannot tell a person from a script, so both get the same verdicts.

mod board;
mod clues;
mod command;
mod spelling;

use crate::game::guess::{Guess, InvalidGuess};
use crate::game::matcher::{Match, Matcher, has_same_accents};
use crate::game::{Game, Outcome, Turn};
use crate::history::{Correction, Mode, Rules};
use crate::rng::SeededRng;
use crate::solver::Adversary;
use crate::text::alphabet;
use crate::text::letter::Accents;
use crate::text::word::Word;
use crate::words::NearMiss;

pub use board::{Board, Tile, TileState, Verdict};
pub use clues::Clues;
pub use command::{Command, Feedback};
pub use spelling::SpellingRound;

/// A round in play: hangman with its [`Referee`], or a [`SpellingRound`].
pub trait Playable {
    /// Carries out a command. The round must not have ended.
    fn play(&mut self, command: Command) -> Feedback;

    /// The round as it stands after the command that gave this `feedback`.
    fn board(&self, feedback: Feedback) -> Board;

    /// Takes a turn again that was taken before the round was paused.
    fn replay(&mut self, turn: Turn);
}

pub struct Referee<'a> {
    game: Game,
    clues: Clues<'a>,
    mode: Mode,
    alphabet: &'static str,
    opponent: Opponent,
}

/// Who may change the secret during the round.
enum Opponent {
    None,
    /// Evil mode before the first guess. The adversary is set up then, so that the first
    /// board need not wait for it.
    Waiting {
        rng: SeededRng,
        avoided: Vec<String>,
    },
    /// With every secret that it has had, in order.
    Playing(Adversary, Vec<String>),
}

impl Playable for Referee<'_> {
    fn play(&mut self, command: Command) -> Feedback {
        let feedback = match command {
            Command::Guess(line) => match self.check_and_dodge(line) {
                Ok(accepted) => {
                    let outcome = self.game.guess(&accepted.text);
                    self.feedback_on(accepted, outcome)
                }
                Err(refusal) => refusal,
            },
            Command::Hint => self.sell_hint(),
            Command::Reveal => match self.game.reveal() {
                Some(letter) => Feedback::Revealed(letter),
                None => Feedback::NoTryToSpare(command),
            },
            Command::Skip => {
                self.game.give_up();
                Feedback::Skipped
            }
            Command::Know if board::allows(self.mode, &command) => Feedback::Known,
            Command::Quit => self.leave(),
            Command::Help | Command::Know | Command::Menu => Feedback::Help,
        };
        let has_ended = self.game.is_over() || matches!(feedback, Feedback::Left);
        if has_ended && matches!(self.opponent, Opponent::Playing(..)) {
            // The result gives the meaning of the word that the adversary ended on.
            self.clues.switch_to(self.game.answer());
        }
        feedback
    }

    fn board(&self, feedback: Feedback) -> Board {
        let (rules, secrets) = match &self.opponent {
            Opponent::None => (Rules::Classic, &[][..]),
            Opponent::Waiting { .. } => (Rules::Evil, &[][..]),
            Opponent::Playing(_, secrets) => (Rules::Evil, &secrets[..]),
        };
        let mut board = Board::new(self.game.state(), &self.clues, (self.mode, rules), feedback);
        board.alphabet = self.alphabet;
        if let Some(end) = &mut board.end {
            end.former_secrets = secrets.to_vec();
            end.former_secrets
                .retain(|secret| secret != self.game.answer());
        }
        board
    }

    fn replay(&mut self, turn: Turn) {
        self.clues.replay(&turn);
        self.game.replay(turn);
    }
}

/// A guess that is ready for the game.
struct Accepted {
    guess: Guess,
    /// What was typed, less any words that only go with the answer, such as an article.
    text: String,
    has_wrong_article: bool,
}

impl<'a> Referee<'a> {
    /// `own_language` is any word of the player's language. It settles which alphabet
    /// they have, where a script has several.
    pub fn new(game: Game, clues: Clues<'a>, mode: Mode, own_language: &str) -> Self {
        let list = clues
            .dealt_from
            .iter()
            .flat_map(|(words, _)| words.sample());
        Self {
            alphabet: alphabet::of(game.secret(), list, own_language),
            game,
            clues,
            mode,
            opponent: Opponent::None,
        }
    }

    /// Turns on evil mode. The adversary swaps to none of the `avoided` answers.
    pub fn add_adversary(&mut self, rng: SeededRng, avoided: Vec<String>) {
        // A hint would pin the word down.
        self.clues.withhold_hint();
        self.opponent = Opponent::Waiting { rng, avoided };
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Checks a typed line, and lets any adversary see it first. The error says why the line
    /// is not played, and so costs nothing.
    fn check_and_dodge(&mut self, line: String) -> Result<Accepted, Feedback> {
        let guess = self.game.parse(&line).map_err(Feedback::Invalid)?;
        if let Guess::Letter(key) = guess
            && alphabet::lacks(self.alphabet, key)
            && !self.game.secret().holds(key)
        {
            return Err(Feedback::Invalid(InvalidGuess::OtherScript));
        }
        self.let_adversary_dodge(&guess);

        // An adversary's word is not settled, so no guess can be near it.
        if let (Guess::Word(typed), Opponent::None) = (&guess, &self.opponent)
            && let typed = Word::new(typed, self.game.secret().accents)
            && let Some(near_miss) = self.clues.near_miss(typed)
        {
            if near_miss == NearMiss::OtherAnswer {
                return Err(Feedback::OtherAnswer(typed.text.to_owned()));
            }
            let text = self.clues.answer_within(typed);
            return Ok(Accepted {
                guess: Guess::Word(text.clone()),
                text,
                has_wrong_article: near_miss == NearMiss::WrongArticle,
            });
        }
        Ok(Accepted {
            guess,
            text: line,
            has_wrong_article: false,
        })
    }

    /// A whole word wins whatever its article and accents, but then it is corrected.
    fn feedback_on(&self, accepted: Accepted, outcome: Outcome) -> Feedback {
        let answer = self.game.answer();
        let typed = match accepted.guess {
            Guess::Word(typed) if self.game.is_won() => typed,
            guess => return Feedback::Guessed(guess, outcome),
        };
        let strictly = |text| Word::new(text, Accents::Strict);
        if accepted.has_wrong_article {
            Feedback::NearlyRight(typed, Some(Correction::Article))
        } else if Matcher::of(strictly(&typed)).match_in(strictly(answer)) == Match::Nothing {
            Feedback::NearlyRight(typed, Some(Correction::Accents))
        } else if !answer.is_ascii() && !has_same_accents(&typed, answer) {
            Feedback::NearlyRight(typed, None)
        } else {
            Feedback::Guessed(Guess::Word(typed), outcome)
        }
    }

    /// In evil mode, lets the adversary swap the secret before `guess` is played. It keeps
    /// to the answers that share the prompt, so the board stays true.
    fn let_adversary_dodge(&mut self, guess: &Guess) {
        if let Opponent::Waiting { rng, avoided } = &self.opponent
            && let Some((words, id)) = self.clues.dealt_from
        {
            let answers = words
                .answers_with_prompt(words.list.prompt(id))
                .filter(|&answer| !avoided.iter().any(|other| other == answer));
            self.opponent =
                Opponent::Playing(Adversary::new(&self.game, answers, rng.clone()), Vec::new());
        }
        if let Opponent::Playing(adversary, secrets) = &mut self.opponent {
            if !secrets.iter().any(|secret| secret == self.game.answer()) {
                secrets.push(self.game.answer().to_owned());
            }
            adversary.dodge(&mut self.game, guess);
        }
    }

    fn sell_hint(&mut self) -> Feedback {
        let feedback = self.clues.sell_hint(self.game.remaining_tries());
        if matches!(feedback, Feedback::HintBought) {
            self.game.pay_for_hint();
        }
        feedback
    }

    /// Daily and practice words are asked again, so quitting after a lost try is a loss.
    fn leave(&mut self) -> Feedback {
        let has_lost_a_try = self.game.remaining_tries() < self.game.tries();
        if has_lost_a_try && self.mode.is_asked_again() {
            self.game.give_up();
        }
        Feedback::Left
    }
}
