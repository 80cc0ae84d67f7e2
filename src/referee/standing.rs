//! How a round stands, and what its player may see of it.

use super::{Referee, Stakes};
use crate::game::{Game, Rules, Turn};
use crate::history::Fault;
use crate::words::{Id, Puzzle, Words};

impl Referee<'_> {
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
