//! The board as short sentences, for a screen reader.

use crate::game::Outcome;
use crate::game::guess::Guess;
use crate::history::Rules;
use crate::referee::{Board, Feedback, Tile, TileState};
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::page::{GAP, Page, RoundPage};
use crate::ui::spoken::{capital, in_capitals};
use crate::ui::view::View;

pub fn board(page: &Page, round: &RoundPage, view: View) -> Vec<Line> {
    let board = &round.board;
    let mut lines = match board.feedback {
        Feedback::Left | Feedback::Skipped | Feedback::Known | Feedback::Recorded => {
            return Vec::new();
        }
        Feedback::Start => {
            let title = page.theme.title.clone().unwrap_or(view.say(Message::Title));
            vec![Line::text(title).styled(page.theme.accent)]
        }
        Feedback::Help => view.help(board, round.input_mode),
        _ => Vec::new(),
    };
    // There is no board to glance back at, so help says it all again.
    let is_whole = matches!(board.feedback, Feedback::Start | Feedback::Help);
    if is_whole {
        lines.extend(heading(page, view));
    }
    if is_whole
        || matches!(
            board.feedback,
            Feedback::HintBought | Feedback::HintAlreadyShown
        )
    {
        lines.extend(view.topic(board));
        lines.extend(view.hint(board));
    }
    let mut sentences = Vec::from_iter(news(board, view));
    // At the end, the result gives the word and the score.
    if board.end.is_none() && !board.hides_word() {
        sentences.push(word_and_tries(&board.tiles(), board.state.tries_left, view));
    }
    if !sentences.is_empty() {
        lines.push(Line::text(sentences.join(" ")));
    }
    lines
}

/// The header of a round's `page`, a line for each part.
pub fn heading(page: &Page, view: View) -> Vec<Line> {
    let mut lines = Vec::new();
    if page.board().is_some_and(|board| board.rules == Rules::Evil) {
        lines.push(view.line(Message::Evil));
    }
    let header = &page.header;
    // The parts of a standing have wide gaps between them, which are not read aloud.
    let standing = &header.standing.replace(GAP, ". ");
    let parts = [&header.title, &header.progress, standing];
    lines.extend(
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(Line::text),
    );
    lines
}

/// The sentence that goes before the word, such as "T is letter 2 and 3."
fn news(board: &Board, view: View) -> Option<String> {
    match &board.feedback {
        Feedback::Start | Feedback::Help => {
            let misses = board.state.misses().map(|miss| in_capitals(&miss));
            let misses = &view.locale.listed(misses);
            (!misses.is_empty()).then(|| view.say(Message::SpokenMisses { misses }))
        }
        Feedback::HintBought | Feedback::HintAlreadyShown => None,
        Feedback::Guessed(Guess::Letter(key), Outcome::Hit) | Feedback::Revealed(key) => {
            let numbered_letters = (1..).zip(board.state.secret().letters());
            let found = numbered_letters.filter(|(_, letter)| letter.answers_to(*key));
            Some(view.say(Message::SpokenHit {
                letter: &capital(*key),
                numbers: &view.locale.listed(found.map(|(number, _)| number)),
            }))
        }
        Feedback::Guessed(Guess::Letter(key), Outcome::Miss) => {
            let letter = &capital(*key);
            Some(view.say(Message::SpokenMiss { letter }))
        }
        // The result is about to say that the word was right.
        _ if board.state.is_won => None,
        feedback => view.feedback(feedback).map(|line| line.text),
    }
}

/// "5 letters: blank, T, T, 2 blanks. 6 tries left."
pub fn word_and_tries(tiles: &[Tile], tries: u32, view: View) -> String {
    let name_of = |run: &[Tile]| match (run[0].shown(), run.len()) {
        (Some(glyph), _) => view.name_of_glyph(glyph),
        (None, 1) => view.say(Message::Blank),
        (None, count) => view.say(Message::Blanks { count: &count }),
    };
    let runs = tiles.chunk_by(|a, b| a.shown().is_none() && b.shown().is_none());
    let letters = tiles.iter().filter(|tile| tile.state != TileState::Sign);
    view.say(Message::SpokenBoard {
        letters: &letters.count(),
        word: &Vec::from_iter(runs.map(name_of)).join(", "),
        tries: &tries,
    })
}
