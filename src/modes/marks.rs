//! The marks of a spelling test, which go by each word's first answer alone.

use std::collections::{HashMap, HashSet};

use crate::game::Rules;
use crate::history::Round;
use crate::history::calendar::Calendar;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::View;

#[derive(Default)]
pub struct Marks {
    answers: HashSet<String>,
    /// Whether each word that came in an earlier sitting of the day was missed then.
    earlier: HashMap<String, bool>,
    /// A line for each word that was not right first time.
    to_learn: Vec<Line>,
}

impl Marks {
    /// Taking a test again changes no mark, so today's `rounds` on the `list` stand.
    pub fn after(rounds: Vec<Round>, list: &str) -> Self {
        let calendar = Calendar::local();
        let today = calendar.practice_today();
        let mut marks = Self::default();
        for round in rounds {
            if round.rules == Rules::Spelling
                && round.list == list
                && calendar.practice_day_of(round.time) == today
            {
                let was_missed = round.is_missed();
                marks.earlier.entry(round.answer).or_insert(was_missed);
            }
        }
        marks
    }

    /// `line` is how the round's word is listed, if it has to be learnt.
    pub fn add(&mut self, round: &Round, line: Line) {
        let is_first = self.answers.insert(round.answer.clone());
        let earlier = self.earlier.get(&round.answer).copied();
        if is_first && earlier.unwrap_or(round.is_missed()) {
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
