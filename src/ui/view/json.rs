//! The board as one JSON object. Scripts depend on its exact fields.

use serde_json::json;

use super::Heading;
use crate::game::Outcome;
use crate::history::Round;
use crate::referee::{Feedback, Referee};
use crate::solver::Position;
use crate::text::letter::Accents;
use crate::text::word::Word;
use crate::ui::line::Line;
use crate::ui::table::json_object;

pub fn board(referee: &Referee, feedback: &Feedback) -> Line {
    let outcome = match feedback {
        Feedback::Guessed(_, Outcome::Hit) => Some("hit"),
        Feedback::Guessed(_, Outcome::Miss) | Feedback::Misspelt(..) => Some("miss"),
        Feedback::Guessed(_, Outcome::Repeat) => Some("repeat"),
        Feedback::Invalid(_) | Feedback::OtherAnswer(_) => Some("invalid"),
        _ => None,
    };
    if referee.game().is_over() || referee.is_known() {
        object(status(referee), outcome, referee.answer(), referee)
    } else {
        object("playing", outcome, None, referee)
    }
}

/// The last object of a round that no line of input has finished.
pub fn result(referee: &Referee) -> Line {
    object(status(referee), None, referee.answer(), referee)
}

/// A dictation has no board. Its prompt is "Word 3 of 20".
pub fn dictation(heading: &Heading) -> Line {
    Line::text(json_object([
        ("status", json!("playing")),
        ("prompt", json!(heading.progress)),
    ]))
}

/// The result of a round from the record, with the fields of a board.
pub fn recorded(round: &Round) -> Line {
    let glyphs = Word::new(&round.answer, Accents::default()).glyphs();
    let word =
        glyphs.map(|(symbol, glyph)| (round.is_won() || !symbol.is_letter()).then_some(glyph));
    Line::text(json_object([
        ("status", json!(if round.is_won() { "won" } else { "lost" })),
        ("word", word.collect()),
        ("guessed", json!([])),
        ("missed", json!([])),
        ("tries_left", json!(round.score)),
        ("outcome", json!(null)),
        ("prompt", json!(null)),
        ("hint", json!(null)),
        ("answer", json!(round.answer)),
        ("score", json!(round.score)),
    ]))
}

/// A board on which the computer guesses. The status is the computer's.
pub fn solving(position: &Position, guess: Option<char>, candidates: usize) -> Line {
    let status = match position.tries_left {
        0 => "lost",
        _ if position.is_solved() => "won",
        _ => "playing",
    };
    let word = position.slots.iter().map(|slot| json!(slot.shown()));
    Line::text(json_object([
        ("status", json!(status)),
        ("word", word.collect()),
        ("missed", json!(position.misses)),
        ("tries_left", json!(position.tries_left)),
        ("guess", json!(guess)),
        ("candidates", json!(candidates)),
    ]))
}

/// How a round has ended.
fn status(referee: &Referee) -> &'static str {
    match referee.game().score() {
        None if referee.is_known() => "known",
        None => "left",
        Some(0) => "lost",
        Some(_) => "won",
    }
}

fn object(status: &str, outcome: Option<&str>, answer: Option<&str>, referee: &Referee) -> Line {
    let game = referee.game();
    Line::text(json_object([
        ("status", json!(status)),
        ("word", game.pattern().collect()),
        ("guessed", json!(game.guessed_letters())),
        ("missed", game.misses().collect()),
        ("tries_left", json!(game.remaining_tries())),
        ("outcome", json!(outcome)),
        ("prompt", json!(referee.prompt())),
        ("hint", json!(referee.hint())),
        ("answer", json!(answer)),
        ("score", json!(game.score())),
    ]))
}
