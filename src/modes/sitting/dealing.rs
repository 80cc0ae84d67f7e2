//! Choosing a sitting's next word, and what the player is told about it.

use anyhow::Result;

use super::Sitting;
use crate::game::Turn;
use crate::history::{Level, Mode, Round};
use crate::referee::Clues;
use crate::rng::SeededRng;
use crate::ui::Header;
use crate::words::theme::HintMode;
use crate::words::{Deck, Id, Ladder, Puzzle, Source, Words, english};

/// The round that a way to play asks for.
pub struct NextRound<'a> {
    pub clues: Clues<'a>,
    /// The level of the classic game, for the record.
    pub level: Option<Level>,
    pub mode: Mode,
    pub tries: u32,
    pub header: Header,
    /// The turns that were taken before the round was paused.
    pub earlier_turns: Vec<Turn>,
}

impl<'a> Sitting<'a> {
    /// A round on the puzzle `id` of the list.
    pub fn round_on(&self, id: Id) -> NextRound<'a> {
        let (list, dealt_from) = (&self.words.list, Some((self.words, id)));
        let mut clues = Clues::new(list.puzzle(id), dealt_from, self.hint_mode());
        if self.settings.shows_topic() {
            clues.topic = english::topic(list.answer(id)).map(str::to_owned);
        }
        let mut next = self.round_with(clues);
        if let Some(round) = self.unfinished_answer_to(id)
            && round.mode != Mode::Dictation
        {
            next.earlier_turns = round.turns().collect();
        }
        next
    }

    /// How the puzzle `id` stood when this sitting's test was cut off.
    pub fn unfinished_answer_to(&self, id: Id) -> Option<&Round> {
        let list = &self.words.list;
        let round = self
            .test
            .as_ref()?
            .answer_to(list.answer(id), &list.hint(id));
        round.filter(|round| round.is_unfinished)
    }

    /// A round on a puzzle that the ladder has dealt for this `level`. The built-in words of
    /// the player's own language lose their topic at the top.
    pub fn round_at(&self, level: Level, (words, id): (&'a Words, Id)) -> NextRound<'a> {
        let mut next = if std::ptr::eq(words, self.words) {
            self.round_on(id)
        } else {
            let mut clues = Clues::new(words.list.puzzle(id), Some((words, id)), self.hint_mode());
            clues.topic = Some(words.list.prompt(id).to_owned());
            self.round_with(clues)
        };
        let request = &self.settings.words;
        let is_own = request.source == Source::English || request.own_language().is_some();
        if level == Level::TOP && is_own && request.category.is_none() {
            next.clues.withhold_topic();
        }
        next
    }

    /// A round on a `puzzle` that a person has set.
    pub fn round_set_as(&self, puzzle: Puzzle) -> NextRound<'a> {
        self.round_with(Clues::new(puzzle, None, self.hint_mode()))
    }

    fn round_with(&self, clues: Clues<'a>) -> NextRound<'a> {
        NextRound {
            clues,
            level: None,
            mode: self.settings.plan.mode(),
            tries: self.tries,
            header: self.header(),
            earlier_turns: Vec::new(),
        }
    }

    /// The rounds whose words are dealt last. A seed must deal the same for everyone, so
    /// with one there are none.
    pub(super) fn rounds_to_avoid(&self) -> &[Round] {
        if self.settings.seed.is_some() || !self.settings.plan.deals_from_list() {
            return &[];
        }
        self.earlier()
    }

    /// The shuffled list, with the words that have not been played on top.
    pub fn deck(&self) -> Result<Deck<'a>> {
        Ok(Deck::new(
            self.words,
            self.words.ids.clone(),
            self.rounds_to_avoid(),
            self.new_rng()?,
        ))
    }

    /// The words of each level.
    pub fn ladder(&self, rng: SeededRng) -> Ladder<'a> {
        Ladder::new(self.words, &self.settings.words, rng)
    }

    pub fn hint_mode(&self) -> HintMode {
        self.settings.hint_mode(self.words.list.theme.hints)
    }

    pub fn new_rng(&self) -> Result<SeededRng> {
        SeededRng::new(self.settings.seed.as_deref())
    }
}
