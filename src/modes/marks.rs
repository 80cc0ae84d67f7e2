//! The mark of today's spelling test, as the gradebook will have it.

use super::sitting::Sitting;
use crate::history::attempts::Test;
use crate::history::calendar::Calendar;
use crate::history::{Round, Rules};
use crate::ui::line::{Line, STRONG};
use crate::ui::message::Message;
use crate::words::{Flashcard, Id};

/// Today's test on these words, with its answers from earlier sittings and from this one.
/// It is empty under other rules than spelling.
pub fn test(sitting: &Sitting) -> Test {
    if sitting.settings.rules != Rules::Spelling {
        return Test::default();
    }
    let (calendar, origin) = (Calendar::local(), sitting.origin());
    let is_of_this_test = |round: &&Round| {
        round.is_of_test()
            && round.origin.list == origin.list
            && round.origin.category == origin.category
            && calendar.practice_day_of(round.time) == calendar.practice_today()
    };
    let earlier = sitting.earlier().iter().filter(is_of_this_test);
    let rounds: Vec<Round> = earlier.chain(&sitting.rounds).cloned().collect();
    Test::all(&rounds, &calendar).pop().unwrap_or_default()
}

/// "Right first time: 2 of 6", unless the test has no words.
pub fn mark(sitting: &Sitting) -> Option<Line> {
    let test = test(sitting);
    let (right, words) = (&test.right(), &test.words());
    let line = sitting.view.line(Message::RightFirstTime { right, words });
    (*words > 0).then(|| line.styled(STRONG))
}

/// The mark, how many words are still to be answered, and the words to learn.
pub fn summary(sitting: &Sitting) -> Vec<Line> {
    let (test, list, view) = (test(sitting), &sitting.words.list, sitting.view);
    let mut lines = Vec::from_iter(mark(sitting));
    if test.unanswered() > 0 {
        lines.push(view.labelled(Message::Unanswered, test.unanswered()));
    }
    let missed: Vec<Round> = test.missed().cloned().collect();
    if missed.is_empty() {
        return lines;
    }
    lines.push(view.line(Message::ToPractise));
    let flashcard = |(round, id): (&Round, Option<Id>)| match id {
        Some(id) => list.flashcard(id),
        None => Flashcard::bare(&round.answer),
    };
    let puzzles = missed.iter().zip(sitting.words.puzzles_of(&missed));
    lines.extend(view.words_to_learn(&Vec::from_iter(puzzles.map(flashcard))));
    lines
}
