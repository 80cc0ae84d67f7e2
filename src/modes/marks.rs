//! The marks of a spelling test, which go by each word's first answer alone.

use std::collections::{HashMap, HashSet};

use super::sitting::Sitting;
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
    /// The rounds of the words that were not right first time.
    missed: Vec<Round>,
}

impl Marks {
    /// Taking a test again changes no mark, so today's rounds on the list stand.
    pub fn of(sitting: &Sitting) -> Self {
        let mut marks = Self::default();
        if sitting.settings.rules != Rules::Spelling {
            return marks;
        }
        let calendar = Calendar::local();
        for round in sitting.settings.earlier_rounds() {
            if round.rules == Rules::Spelling
                && round.list == sitting.list_name()
                && calendar.practice_day_of(round.time) == calendar.practice_today()
            {
                let was_missed = round.is_missed();
                marks.earlier.entry(round.answer).or_insert(was_missed);
            }
        }
        marks
    }

    pub fn add(&mut self, round: &Round) {
        let is_first = round.rules == Rules::Spelling && self.answers.insert(round.answer.clone());
        let earlier = self.earlier.get(&round.answer).copied();
        if is_first && earlier.unwrap_or(round.is_missed()) {
            self.missed.push(round.clone());
        }
    }

    /// "Right first time: 2 of 6", unless no word was spelt.
    pub fn total(&self, view: &View) -> Option<Line> {
        let words = &self.answers.len();
        let right = &(words - self.missed.len());
        (*words > 0).then(|| view.line(Message::RightFirstTime { right, words }))
    }

    /// The total, and the words to learn.
    pub fn summary(&self, sitting: &Sitting, view: &View) -> Vec<Line> {
        let mut lines = Vec::from_iter(self.total(view));
        if !self.missed.is_empty() {
            lines.push(view.line(Message::ToPractise));
        }
        let list = &sitting.words.list;
        for (round, card) in self.missed.iter().zip(sitting.words.cards_of(&self.missed)) {
            lines.push(match card {
                Some(id) => {
                    view.word_to_learn(&round.answer, &list.taught_form(id), &list.hint(id))
                }
                None => view.word_to_learn(&round.answer, &round.answer, ""),
            });
        }
        lines
    }
}
