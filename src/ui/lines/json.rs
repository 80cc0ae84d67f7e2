//! The board as one JSON object. Scripts depend on its exact fields.

use serde_json::json;

use crate::game::Outcome;
use crate::history::{Mode, Round};
use crate::referee::{Board, Feedback, Tile, Verdict};
use crate::text::letter::Accents;
use crate::text::word::Word;
use crate::ui::line::Line;
use crate::ui::page::{Body, Page, SolvingPage};
use crate::ui::table::json_object;

/// `None` for a page that has only sentences.
pub fn page(page: &Page) -> Option<Line> {
    match &page.body {
        // A dictation has no board. Its prompt is "Word 3 of 20".
        Body::Round(round) if round.board.mode == Mode::Dictation => {
            Some(Line::text(json_object([
                ("status", json!("playing")),
                ("prompt", json!(page.header.progress)),
            ])))
        }
        // Each line of input gets a board. So `/quit` does too, before the round is left.
        Body::Round(round) if status(&round.board) == "left" => Some(board(&Board {
            end: None,
            ..round.board.clone()
        })),
        Body::Round(round) => Some(board(&round.board)),
        Body::Solving(turn) => Some(solving(turn)),
        _ => None,
    }
}

pub fn board(board: &Board) -> Line {
    let outcome = match board.feedback {
        Feedback::Guessed(_, Outcome::Hit) | Feedback::NearlyRight(..) => Some("hit"),
        Feedback::Guessed(_, Outcome::Miss)
        | Feedback::Misspelt(..)
        | Feedback::WrongArticle(_) => Some("miss"),
        Feedback::Guessed(_, Outcome::Repeat) => Some("repeat"),
        Feedback::Invalid(_) | Feedback::OtherAnswer(_) => Some("invalid"),
        _ => None,
    };
    Line::text(json_object([
        ("status", json!(status(board))),
        ("word", board.tiles().iter().map(Tile::shown).collect()),
        ("guessed", json!(board.state.letters)),
        ("missed", board.state.misses().collect()),
        ("tries_left", json!(board.state.tries_left)),
        ("outcome", json!(outcome)),
        (
            "prompt",
            json!(board.topic.as_ref().or(board.prompt.as_ref())),
        ),
        ("hint", json!(board.hint)),
        ("answer", json!(board.answer())),
        ("score", json!(board.state.score())),
    ]))
}

fn status(board: &Board) -> &'static str {
    match board.end.as_ref().map(|end| end.verdict) {
        None => "playing",
        Some(Verdict::Won) => "won",
        Some(Verdict::Lost | Verdict::Skipped | Verdict::LeftAsLoss) => "lost",
        Some(Verdict::Known) => "known",
        Some(Verdict::Left) => "left",
    }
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
fn solving(turn: &SolvingPage) -> Line {
    let position = turn.position;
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
        ("guess", json!(turn.guess)),
        ("candidates", json!(turn.candidates)),
    ]))
}
