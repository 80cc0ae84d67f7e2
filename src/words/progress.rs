//! Which card of a list each round of the record counts for.

use super::request::Words;
use crate::history::{HintHash, Round};
use crate::reader::Id;
use crate::text::answer_hash::{AnswerHash, AnswerMap};

impl Words {
    /// The card in play, if any, for each of the `rounds` in turn.
    ///
    /// It must have the round's answer, and the same hint or a list of the same name.
    /// So progress survives a rename or an edit, but `pain | bread` is not `pain | douleur`.
    pub fn cards_of(&self, rounds: &[Round]) -> Vec<Option<Id>> {
        let answers: Vec<AnswerHash> = rounds
            .iter()
            .map(|round| AnswerHash::of(&round.answer))
            .collect();
        let mut cards: AnswerMap<Vec<(Id, HintHash)>> =
            answers.iter().map(|&answer| (answer, Vec::new())).collect();
        for &id in &self.ids {
            if let Some(cards) = cards.get_mut(&AnswerHash::of(self.list.answer(id))) {
                cards.push((id, HintHash::of(&self.list.hint(id))));
            }
        }
        let card_of = |(round, answer)| self.choose(&cards[answer], round);
        rounds.iter().zip(&answers).map(card_of).collect()
    }

    /// Among `cards` that all have the round's answer.
    fn choose(&self, cards: &[(Id, HintHash)], round: &Round) -> Option<Id> {
        if !round.may_count_for(&self.origin.list) {
            return None;
        }
        let card = match cards.iter().find(|&&(_, hint)| round.hint == Some(hint)) {
            Some(card) => card,
            // Rounds before version 3 have no hint to tell decks apart by.
            None if round.origin.list == self.origin.list || round.hint.is_none() => {
                let is_spelt_alike =
                    |(id, _): &&(Id, HintHash)| self.list.answer(*id) == round.answer;
                cards.iter().find(is_spelt_alike).or(cards.first())?
            }
            None => return None,
        };
        Some(card.0)
    }
}
