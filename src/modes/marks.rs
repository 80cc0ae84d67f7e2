//! The mark of a sitting of spelling, as the gradebook will have it.

use super::sitting::Sitting;
use crate::history::Round;
use crate::ui::line::{Line, STRONG};
use crate::ui::message::Message;
use crate::words::{Flashcard, Id};

/// "Right first time: 2 of 6", unless the test has no words.
pub fn mark(sitting: &Sitting) -> Option<Line> {
    let test = sitting.test.as_ref()?;
    let (right, words) = (&test.right(), &test.words());
    let line = sitting.view.line(Message::RightFirstTime { right, words });
    (*words > 0).then(|| line.styled(STRONG))
}

/// The mark, how many words are still to be answered, and the words to learn.
pub fn summary(sitting: &Sitting) -> Vec<Line> {
    let Some(test) = &sitting.test else {
        return Vec::new();
    };
    let (list, view) = (&sitting.words.list, sitting.view);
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
