//! The board as one JSON object. Scripts depend on its exact fields.

use serde_json::json;

use crate::game::Outcome;
use crate::referee::{Feedback, Referee};
use crate::ui::line::Line;
use crate::ui::table::json_object;

pub fn board(referee: &Referee, feedback: &Feedback) -> Line {
    let outcome = match feedback {
        Feedback::Guessed(_, Outcome::Hit) => Some("hit"),
        Feedback::Guessed(_, Outcome::Miss) => Some("miss"),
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
