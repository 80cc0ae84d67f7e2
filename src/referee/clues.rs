//! What a player is told about a round's puzzle, and when.

use super::command::{Command, Feedback};
use crate::game::Turn;
use crate::game::hint::masked;
use crate::game::matcher::{Match, Matcher};
use crate::text::letter::glyphs;
use crate::text::word::Word;
use crate::words::theme::HintMode;
use crate::words::{Id, NearMiss, Puzzle, Words};

pub struct Clues<'a> {
    pub puzzle: Puzzle,
    /// The list that the puzzle was dealt from, and its id there. `None` if a person set it.
    pub dealt_from: Option<(&'a Words, Id)>,
    /// What a built-in English word is about, such as "Weather".
    pub topic: Option<String>,
    /// The prompt and the hint with the answer masked, as they stand until the round is over.
    pub(super) masked_prompt: String,
    pub(super) masked_hint: String,
    pub(super) hints: HintMode,
}

impl<'a> Clues<'a> {
    pub fn new(puzzle: Puzzle, dealt_from: Option<(&'a Words, Id)>, hints: HintMode) -> Self {
        let prompt = puzzle.prompt().unwrap_or_default();
        let hint = puzzle.hint().unwrap_or_default();
        let mut masked_prompt = masked(prompt, puzzle.answer());
        let mut masked_hint = masked(hint, puzzle.answer());
        if dealt_from.is_some_and(|(words, _)| words.list.language.is_some()) {
            // A translation may hold the answer, as motorbike holds `moto`.
            masked_hint = hint.to_owned();
            // These lists have so few categories that a masked one would tell the word.
            if masked_prompt != prompt {
                masked_prompt.clear();
            }
        }
        Self {
            puzzle,
            dealt_from,
            topic: None,
            masked_prompt,
            masked_hint,
            hints,
        }
    }

    /// For a word that has no hint or list.
    pub fn none(answer: &str) -> Self {
        Self::new(Puzzle::new(answer, "", ""), None, HintMode::Shown)
    }

    /// Shows the hint at no cost. Returns false if there was none to buy.
    pub fn give_hint(&mut self) -> bool {
        let was_for_sale = self.has_hint_for_sale();
        self.hints = HintMode::Shown;
        was_for_sale
    }

    /// Takes away the topic and the category.
    pub fn withhold_topic(&mut self) {
        self.topic = None;
        self.masked_prompt.clear();
        self.puzzle = Puzzle::new(
            self.puzzle.answer(),
            self.puzzle.hint().unwrap_or_default(),
            "",
        );
    }

    /// Keeps the hint back until the round has ended.
    pub fn withhold_hint(&mut self) {
        self.masked_hint.clear();
        self.hints = HintMode::Asked;
    }

    /// Whether the hint is a clue to this word alone. "Double letters" is a clue to many.
    pub fn has_own_hint(&self) -> bool {
        let is_own = |(words, id): (&Words, Id)| words.list.has_own_hint(id);
        !self.masked_hint.is_empty() && self.dealt_from.is_none_or(is_own)
    }

    pub fn has_hint_for_sale(&self) -> bool {
        self.hints == HintMode::Asked && !self.masked_hint.is_empty()
    }

    /// Answers `/hint`. After [`Feedback::HintBought`] the caller must take a try.
    pub fn sell_hint(&mut self, tries_left: u32) -> Feedback {
        if self.masked_hint.is_empty() {
            Feedback::NoHint
        } else if self.hints == HintMode::Shown {
            Feedback::HintAlreadyShown
        } else if tries_left > 1 {
            self.hints = HintMode::Shown;
            Feedback::HintBought
        } else {
            Feedback::NoTryToSpare(Command::Hint)
        }
    }

    /// Shows the hint, if this `turn` from the record bought it.
    pub fn replay(&mut self, turn: &Turn) {
        if *turn == Turn::Hint {
            self.hints = HintMode::Shown;
        }
    }

    /// What a `typed` word is to the puzzle, if it is neither the answer nor simply wrong.
    pub fn near_miss(&self, typed: Word) -> Option<NearMiss> {
        let (words, id) = self.dealt_from?;
        NearMiss::find(typed, &words.list, id)
    }

    /// The part of a longer form that stands for the answer, as the player spelt it:
    /// `run` from `to run`.
    pub fn answer_within(&self, typed: Word) -> String {
        let answer = Word::new(self.puzzle.answer(), typed.accents);
        match Matcher::of(answer).match_in(typed) {
            Match::Part(run) => glyphs(typed.text).take(run.end).skip(run.start).collect(),
            // The extra words are in the middle, as in `look (it) up`.
            Match::Whole | Match::Nothing => answer.text.to_owned(),
        }
    }

    /// Takes up the puzzle of the same list that has this `answer`.
    pub fn switch_to(&mut self, answer: &str) {
        if let Some((words, id)) = &mut self.dealt_from
            && let Some(found) = words.find(answer)
        {
            *id = found;
            self.puzzle = words.list.puzzle(found);
        }
    }
}
