//! Which puzzle of a list each round of the record counts for.

use super::request::Words;
use crate::history::{Round, ShortHash};
use crate::reader::Id;
use crate::text::answer_hash::{AnswerHash, AnswerMap};

impl Words {
    /// The puzzle in play, if any, for each of the `rounds` in turn.
    ///
    /// It must have the round's answer, and the same hint or a list of the same name.
    /// So progress survives a rename or an edit, but `pain | bread` is not `pain | douleur`.
    pub fn puzzles_of(&self, rounds: &[Round]) -> Vec<Option<Id>> {
        let answers: Vec<AnswerHash> = rounds
            .iter()
            .map(|round| AnswerHash::of(&round.answer))
            .collect();
        let mut puzzles: AnswerMap<Vec<(Id, ShortHash)>> =
            answers.iter().map(|&answer| (answer, Vec::new())).collect();
        for &id in &self.ids {
            if let Some(puzzles) = puzzles.get_mut(&AnswerHash::of(self.list.answer(id))) {
                puzzles.push((id, ShortHash::of(&self.list.hint(id))));
            }
        }
        let puzzle_of = |(round, answer)| self.choose(&puzzles[answer], round);
        rounds.iter().zip(&answers).map(puzzle_of).collect()
    }

    /// Among `puzzles` that all have the round's answer.
    fn choose(&self, puzzles: &[(Id, ShortHash)], round: &Round) -> Option<Id> {
        if !round.may_count_for(&self.origin.list) {
            return None;
        }
        let puzzle = match puzzles.iter().find(|&&(_, hint)| round.hint == Some(hint)) {
            Some(puzzle) => puzzle,
            // Rounds before version 3 have no hint to tell decks apart by.
            None if round.origin.list == self.origin.list || round.hint.is_none() => {
                let is_spelt_alike =
                    |(id, _): &&(Id, ShortHash)| self.list.answer(*id) == round.answer;
                puzzles.iter().find(is_spelt_alike).or(puzzles.first())?
            }
            None => return None,
        };
        Some(puzzle.0)
    }
}
