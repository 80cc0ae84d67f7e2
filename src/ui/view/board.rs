//! The labelled lines of a board, and the whole of it as a pipe gets it.

use super::{BAD, Board, View};
use crate::game::Game;
use crate::referee::{Feedback, Referee};
use crate::ui::line::{Line, NBSP};
use crate::ui::message::Message;

impl View {
    /// Scripts depend on the exact form of the labelled lines.
    pub(super) fn plain_board(&self, board: &Board) -> Vec<Line> {
        let (referee, game) = (board.referee, board.referee.game());
        let mut lines = self.feedback_lines(board);
        if matches!(board.feedback, Feedback::Start) {
            lines.extend(self.heading_lines(board));
        }
        let tries = board.scene.full_tries;
        let figure = board
            .scene
            .gallows
            .draw(tries - game.remaining_tries(), tries);
        lines.extend(figure_lines(figure));
        if let Some(prompt) = referee.prompt() {
            lines.push(Line::labelled("Prompt", prompt));
        }
        lines.extend(self.hint_line(referee));
        lines.push(self.word_line(game));
        lines.push(self.labelled(Message::Guessed, with_spaces(game.guessed_letters())));
        lines.push(self.missed_line(game.misses()));
        lines.push(self.countdown_line(game.remaining_tries()));
        lines
    }

    /// What kind of word it is. A prompt may be a question, so only a topic has a label.
    pub(super) fn topic_line(&self, referee: &Referee) -> Option<Line> {
        match referee.topic() {
            Some(topic) => Some(self.labelled(Message::Topic, topic)),
            None => referee.prompt().map(Line::text),
        }
    }

    pub(super) fn hint_line(&self, referee: &Referee) -> Option<Line> {
        Some(self.labelled(Message::Hint, referee.hint()?))
    }

    pub(super) fn word_line(&self, game: &Game) -> Line {
        let word = spelt_out(game.pattern(), self.blank_for(game.answer()));
        self.labelled(Message::Word, word).styled(self.theme.accent)
    }

    pub(super) fn missed_line(&self, misses: impl IntoIterator<Item = impl ToString>) -> Line {
        self.labelled(Message::Missed, with_spaces(misses))
            .styled(BAD)
    }

    /// A bot waits for `Tries left:`, so a theme renames it only at a terminal.
    pub(super) fn countdown_line(&self, tries_left: u32) -> Line {
        match &self.theme.countdown {
            Some(label) if self.is_drawn() => self.with_label(label, tries_left),
            _ => self.labelled(Message::TriesLeft, tries_left),
        }
    }

    /// The character for a hidden letter. It is never a sign that `answer` has.
    pub(super) fn blank_for(&self, answer: &str) -> char {
        let has_dash = answer.contains(['-', '‐', '‑', '–', '—']);
        let usual = if has_dash { '_' } else { self.theme.blank };
        let mut choices = [usual, '_', '*', '#'].into_iter();
        choices.find(|&c| !answer.contains(c)).unwrap_or('·')
    }
}

pub(super) fn figure_lines(figure: &str) -> impl Iterator<Item = Line> {
    figure.split('\n').map(Line::art)
}

/// A pattern as `o - - e -`: a space between characters, and three between words.
pub(super) fn spelt_out(
    pattern: impl Iterator<Item = Option<impl ToString>>,
    blank: char,
) -> String {
    let glyphs: Vec<String> = pattern
        .map(|glyph| match glyph {
            Some(glyph) => glyph.to_string(),
            None => blank.to_string(),
        })
        .collect();
    let words: Vec<String> = glyphs
        .split(|glyph| glyph == " ")
        .map(|word| word.join(NBSP))
        .collect();
    words.join("   ")
}

pub(super) fn with_spaces(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ")
}
