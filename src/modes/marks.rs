//! The marks of a spelling test, which go by each word's first answer alone.

use std::collections::HashSet;

use crate::history::Round;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::View;

#[derive(Default)]
pub struct Marks {
    answers: HashSet<String>,
    /// A line for each word that was not right first time.
    to_learn: Vec<Line>,
}

impl Marks {
    /// `line` is how the round's word is listed, if it has to be learnt.
    pub fn add(&mut self, round: &Round, line: Line) {
        let is_first = self.answers.insert(round.answer.clone());
        if is_first && round.is_missed() {
            self.to_learn.push(line);
        }
    }

    /// "Right first time: 2 of 6", unless no round was finished.
    pub fn total(&self, view: &View) -> Option<Line> {
        let words = &self.answers.len();
        let right = &(words - self.to_learn.len());
        (*words > 0).then(|| view.line(Message::RightFirstTime { right, words }))
    }

    pub fn to_learn(&self) -> Vec<Line> {
        self.to_learn.clone()
    }
}
