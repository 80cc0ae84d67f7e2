//! A board as the figure and some labelled lines. Scripts depend on their exact form.

use super::{lists, speech};
use crate::gallows::Gallows;
use crate::referee::{Feedback, Tile};
use crate::ui::line::{BAD, Line, NBSP};
use crate::ui::message::Message;
use crate::ui::page::{Page, RoundPage, SolvingPage};
use crate::ui::sentences::{blank_for, with_spaces};
use crate::ui::view::{Renderer, View};
use crate::words::theme::Theme;

pub fn board(page: &Page, round: &RoundPage, view: View) -> Vec<Line> {
    let (board, state) = (&round.board, &round.board.state);
    let mut lines = match board.feedback {
        Feedback::Start => speech::heading(page, view),
        _ => feedback(round, view),
    };
    lines.extend(figure(round.gallows, state.tries_left, round.full_tries));
    if view.has_person() {
        lines.extend(view.topic(board));
    } else if let Some(prompt) = board.topic.as_ref().or(board.prompt.as_ref()) {
        lines.push(Line::labelled("Prompt", prompt));
    }
    lines.extend(view.hint(board));
    if !(view.has_person() && board.hides_word()) {
        let word = spelt_out(&board.tiles(), blank_for(&state.answer, page.theme));
        lines.push(view.labelled(Message::Word, word).styled(page.theme.accent));
    }
    lines.push(view.labelled(Message::Guessed, with_spaces(&state.letters)));
    lines.push(missed(state.misses(), view));
    lines.push(view.countdown(page.theme, state.tries_left));
    lines
}

/// A dictation has no board, only the number of the word that is being read out.
pub fn dictation(page: &Page, round: &RoundPage, view: View) -> Vec<Line> {
    let mut lines = feedback(round, view);
    lines.push(Line::text(&page.header.progress).styled(page.theme.accent));
    lines
}

fn feedback(round: &RoundPage, view: View) -> Vec<Line> {
    match &round.board.feedback {
        Feedback::Help => view.help(&round.board, round.input_mode),
        feedback => Vec::from_iter(view.feedback(feedback)),
    }
}

/// How the round on a `page` ended, with its answer and its score. Nothing if it goes on.
pub fn result(page: &Page, view: View) -> Vec<Line> {
    let Some((board, Some(end))) = page.board().map(|board| (board, &board.end)) else {
        return Vec::new();
    };
    let mut lines = [page.theme_lines(), view.result(page)].concat();
    // A script gets the bare answer, without an article.
    let answer = match view.renderer {
        Renderer::Drawn | Renderer::Spoken => end.taught_form.as_deref(),
        Renderer::Plain | Renderer::Json => board.answer(),
    };
    if let Some(answer) = answer {
        lines.push(
            view.labelled(Message::Answer, answer)
                .styled(page.theme.accent),
        );
    }
    let was_corrected = matches!(board.feedback, Feedback::NearlyRight(..));
    let needs_spelling = board.state.score() == Some(0) || board.was_misspelt() || was_corrected;
    if view.renderer == Renderer::Spoken && needs_spelling {
        lines.push(Line::text(view.letter_by_letter(&board.state.answer)));
    }
    if view.renderer != Renderer::Plain {
        lines.extend(view.meaning(board));
    }
    lines.push(view.score(board));
    lines.extend(lists::panel(page, view));
    lines
}

pub fn solving(turn: &SolvingPage, theme: &Theme, view: View) -> Vec<Line> {
    let (position, tiles) = (turn.position, turn.tiles());
    let mut lines = Vec::new();
    if view.renderer == Renderer::Spoken {
        lines.push(Line::text(speech::word_and_tries(
            &tiles,
            position.tries_left,
            view,
        )));
    } else {
        lines.extend(figure(turn.gallows, position.tries_left, turn.full_tries));
        let word = spelt_out(&tiles, blank_for(&position.shown(), theme));
        lines.push(view.labelled(Message::Word, word));
        lines.push(missed(&position.misses, view));
        lines.push(view.countdown(theme, position.tries_left));
    }
    if !view.has_person() && !position.is_over() {
        lines.push(view.labelled(Message::Candidates, turn.candidates));
    }
    lines.extend_from_slice(&turn.remarks);
    // A person hears the guess in the prompt, and how to reply only once.
    match turn.guess {
        Some(key) if !view.has_person() => {
            lines.push(view.labelled(Message::Guess, key).styled(theme.accent));
        }
        Some(_) if turn.is_first => lines.push(view.line(Message::HowToReply)),
        _ => {}
    }
    lines
}

fn figure(gallows: &Gallows, tries_left: u32, full_tries: u32) -> impl Iterator<Item = Line> {
    let frame = gallows.draw(full_tries - tries_left, full_tries);
    frame.split('\n').map(Line::art)
}

fn missed(misses: impl IntoIterator<Item = impl ToString>, view: View) -> Line {
    view.labelled(Message::Missed, with_spaces(misses))
        .styled(BAD)
}

/// The word as `o - - e -`: a space between characters, and three between words.
fn spelt_out(tiles: &[Tile], blank: char) -> String {
    let blank = blank.to_string();
    let glyphs: Vec<&str> = tiles
        .iter()
        .map(|tile| tile.shown().unwrap_or(&blank))
        .collect();
    let words = glyphs
        .split(|&glyph| glyph == " ")
        .map(|word| word.join(NBSP));
    Vec::from_iter(words).join("   ")
}
