//! The mark of today's spelling test, as the gradebook will have it.

use super::sitting::Sitting;
use crate::game::Rules;
use crate::history::Round;
use crate::history::attempts::Test;
use crate::history::calendar::Calendar;
use crate::ui::line::{Line, STRONG};
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::words::{Flashcard, Id};

/// The rounds of today's test, in earlier sittings and in this one.
#[derive(Default)]
pub struct Marks(Vec<Round>);

impl Marks {
    /// Under other rules than spelling there is no test, and so never a mark.
    pub fn of(sitting: &Sitting) -> Self {
        match sitting.settings.rules {
            Rules::Spelling => Self::among(&sitting.settings.earlier_rounds(), sitting),
            _ => Self::default(),
        }
    }

    /// From the `earlier` rounds of the record.
    pub fn among(earlier: &[Round], sitting: &Sitting) -> Self {
        let (calendar, origin) = (Calendar::local(), sitting.origin());
        let today = calendar.practice_today();
        let is_of_this_test = |round: &&Round| {
            round.is_of_test()
                && round.origin.list == origin.list
                && round.origin.category == origin.category
                && calendar.practice_day_of(round.time) == today
        };
        Self(earlier.iter().filter(is_of_this_test).cloned().collect())
    }

    pub fn add(&mut self, round: &Round) {
        if round.is_of_test() {
            self.0.push(round.clone());
        }
    }

    pub fn test(&self) -> Test {
        // Finding the time zone takes longer than starting the game does.
        if self.0.is_empty() {
            return Test::default();
        }
        Test::all(&self.0, &Calendar::local())
            .pop()
            .unwrap_or_default()
    }

    /// "Right first time: 2 of 6", unless the test has no words.
    pub fn total(&self, view: &View) -> Option<Line> {
        total_of(&self.test(), view)
    }

    /// The total, how many words are still to be answered, and the words to learn.
    pub fn summary(&self, sitting: &Sitting, view: &View) -> Vec<Line> {
        let (test, list) = (self.test(), &sitting.words.list);
        let mut lines = Vec::from_iter(total_of(&test, view));
        if test.unanswered() > 0 {
            lines.push(view.labelled(Message::Unanswered, test.unanswered()));
        }
        let missed: Vec<Round> = test.missed().cloned().collect();
        if missed.is_empty() {
            return lines;
        }
        lines.push(view.line(Message::ToPractise));
        let flashcard = |(round, card): (&Round, Option<Id>)| match card {
            Some(id) => list.flashcard(id),
            None => Flashcard::bare(&round.answer),
        };
        let cards = missed.iter().zip(sitting.words.cards_of(&missed));
        lines.extend(view.words_to_learn(&Vec::from_iter(cards.map(flashcard))));
        lines
    }
}

fn total_of(test: &Test, view: &View) -> Option<Line> {
    let (right, words) = (&test.right(), &test.words());
    (*words > 0).then(|| {
        view.line(Message::RightFirstTime { right, words })
            .styled(STRONG)
    })
}
