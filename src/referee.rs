//! One round with all that surrounds its [`Game`]: a [`Command`] in, [`Feedback`] out.
//!
//! The referee cannot tell a person from a script, so both get the same verdicts.

use crate::game::guess::{Guess, InvalidGuess};
use crate::game::hint::masked;
use crate::game::matcher::{Match, Matcher, has_same_accents};
use crate::game::spelling::Mistake;
use crate::game::{Game, Outcome, Rules, Turn};
use crate::history::Fault;
use crate::rng::SeededRng;
use crate::solver::Adversary;
use crate::text::alphabet;
use crate::text::letter::{Accents, glyphs};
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
    /// In practice: this word needs none.
    Know,
    Menu,
    /// Esc: back to where the player came from.
    Back,
    Quit,
    /// There are no more lines, or the player has pressed a key that ends the program.
    EndOfInput,
}

/// What a command did.
#[derive(Clone, Debug)]
pub enum Feedback {
    /// There has been no command yet.
    Start,
    Guessed(Guess, Outcome),
    Invalid(InvalidGuess),
    /// A wrong word in a spelling test, and where it goes wrong.
    Misspelt(String, Mistake),
    /// A word that fits the hint as well as the answer does, and so was free.
    OtherAnswer(String),
    Help,
    Revealed(char),
    HintBought,
    HintAlreadyShown,
    NoHint,
    /// In a spelling test every letter may be showing, with the word still to be typed.
    NothingToReveal,
    /// A command that was refused, as it would have cost the last try.
    NoTryToSpare(Command),
    Skipped,
    Known,
    Left,
    InputEnded,
}

/// What leaving a round before its end does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Leaving shows the answer, and counts for nothing.
    Game,
    /// The word will come again, so leaving must not show it for free.
    Test,
    /// A test in which the player may say that they know the word.
    Practice,
    /// A test with one answer to each word, no help, and no word of how it went.
    Dictation,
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
    /// Only in evil mode.
    pub dodging: Option<Dodging>,
}

/// What keeps an adversary from always ending on the same words.
pub struct Dodging {
    pub rng: SeededRng,
    pub recent_answers: Vec<String>,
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
            dodging: None,
        }
    }
}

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
        Self {
            masked_prompt: masked(setup.puzzle.prompt().unwrap_or_default(), game.answer()),
            masked_hint: if is_translation {
                hint.to_owned()
            } else {
                masked(hint, game.answer())
            },
            alphabet: alphabet::of(game.secret(), list),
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

    /// Whether this is a spelling test in which the word was not right first time.
    pub fn was_misspelt(&self) -> bool {
        self.game.rules() == Rules::Spelling && self.game.tries_lost() > 0
    }

    /// Whether this is a spelling test whose word has no hint of its own.
    pub fn lacks_clue(&self) -> bool {
        let is_shared = |(words, id): (&Words, Id)| !words.list.has_own_hint(id);
        self.game.rules() == Rules::Spelling
            && !self.is_dictation()
            && (self.masked_hint.is_empty() || self.setup.card.is_some_and(is_shared))
    }

    /// Whether even the blanks would help: a spelling test has yet to get its first answer.
    pub fn hides_word(&self) -> bool {
        let is_unanswered = self.game.turns().iter().all(|turn| *turn == Turn::Hint);
        self.game.rules() == Rules::Spelling && is_unanswered
    }

    pub fn is_dictation(&self) -> bool {
        self.setup.stakes == Stakes::Dictation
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
        let prompt = self.unless_masked(self.setup.puzzle.prompt(), &self.masked_prompt);
        self.setup.topic.or(prompt)
    }

    /// The hint as the player may see it now.
    pub fn hint(&self) -> Option<&str> {
        if !self.is_hint_shown {
            return None;
        }
        self.unless_masked(self.setup.puzzle.hint(), &self.masked_hint)
    }

    fn unless_masked<'t>(&self, whole: Option<&'t str>, masked: &'t str) -> Option<&'t str> {
        if self.game.is_over() {
            whole
        } else {
            Some(masked).filter(|text| !text.is_empty())
        }
    }

    /// Whether the game is over, or the player has left it.
    pub fn has_ended(&self) -> bool {
        self.game.is_over() || self.was_left || self.is_known
    }

    /// Whether the player left the round, even if that lost it.
    pub fn was_left(&self) -> bool {
        self.was_left
    }

    /// Whether the player said that they know the word.
    pub fn is_known(&self) -> bool {
        self.is_known
    }

    /// The other words that fit the hint. There are none until the answer is shown.
    pub fn other_answers(&self) -> Vec<&str> {
        match self.setup.card {
            Some((words, id))
                if self.is_hint_shown && self.answer().is_some() && !self.lacks_clue() =>
            {
                words.list.other_answers(id)
            }
            _ => Vec::new(),
        }
    }

    /// The answer, once the player may see it.
    pub fn answer(&self) -> Option<&str> {
        let is_kept_back = self.was_left && self.guards_answer();
        let is_shown = self.game.is_over() || (self.has_ended() && !is_kept_back);
        is_shown.then(|| self.game.answer())
    }

    /// The answer once it is shown, in the form that a learner should know, such as `der Hund`.
    pub fn taught_form(&self) -> Option<String> {
        let answer = self.answer()?;
        let was_wrong = self.fault == Some(Fault::Article);
        Some(match self.setup.card {
            Some((words, id)) if was_wrong || !words.list.is_own_language => {
                words.list.taught_form(id)
            }
            _ => answer.to_owned(),
        })
    }

    /// The hint as an explanation of the answer, if the round has ended without showing it.
    pub fn meaning(&self) -> Option<&str> {
        if self.is_hint_shown || self.answer().is_none() {
            return None;
        }
        self.setup.puzzle.hint()
    }

    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    /// Whether the word that won should be shown as it is really written.
    pub fn needs_correction(&self) -> bool {
        self.was_respelt || self.fault.is_some()
    }
}
