//! The board for a person's eye. `layout` fits it to the window.

use clap::builder::styling::{AnsiColor, Style};

use super::board::with_spaces;
use super::{BAD, Board, GOOD, View};
use crate::gallows::Gallows;
use crate::game::{Game, Rules};
use crate::text::letter::Letter;
use crate::text::word::Word;
use crate::ui::layout::Page;
use crate::ui::line::{Line, NBSP, Priority};
use crate::ui::message::Message;
use crate::ui::picture::{Palette, Picture};

/// For a theme with no colour of its own. It shows on light and dark backgrounds.
const SCENERY: AnsiColor = AnsiColor::Cyan;

/// How a round stands, which decides the figure's frame and colour.
#[derive(Clone, Copy)]
pub enum Plight {
    Playing { tries_left: u32 },
    Free { tries_left: u32 },
}

impl View {
    pub(super) fn drawn_board(&self, board: &Board) -> Page {
        let game = board.referee.game();
        let tries_left = game.remaining_tries();
        let plight = if game.is_won() {
            Plight::Free { tries_left }
        } else {
            Plight::Playing { tries_left }
        };
        Page {
            side: self.side_lines(board),
            lines: self.lower_lines(board),
            ..self.page_with_figure(board.gallows, game.tries(), plight)
        }
    }

    /// The title, and the figure in each size that it has.
    pub(super) fn page_with_figure(&self, gallows: &Gallows, tries: u32, plight: Plight) -> Page {
        let (Plight::Playing { tries_left } | Plight::Free { tries_left }) = plight;
        let colour = self.theme.accent.get_fg_color().unwrap_or(SCENERY.into());
        let palette = Palette {
            scenery: colour.on_default(),
            figure: match plight {
                Plight::Free { .. } => GOOD.bold(),
                Plight::Playing { tries_left: 1 } => BAD.bold(),
                Plight::Playing { .. } => Style::new().bold(),
            },
        };
        let picture = |gallows: &Gallows| {
            let frame = match (plight, gallows.winning_frame()) {
                (Plight::Free { .. }, Some(frame)) => frame,
                _ => gallows.draw(tries - tries_left, tries),
            };
            Picture::new(frame, gallows, palette)
        };
        Page {
            title: self.new_page(),
            figure: Some(picture(gallows)),
            large_figure: gallows.large().as_ref().map(picture),
            ..Page::default()
        }
    }

    /// Each letter is on just one of these lines: right, wrong or untried.
    fn side_lines(&self, board: &Board) -> Vec<Line> {
        let (referee, game) = (board.referee, board.referee.game());
        let mut lines = vec![Line::blank()];
        for heading in board.heading {
            lines.push(Line::text(heading).with_priority(Priority::Heading));
        }
        if let Some(topic) = self.topic_line(referee) {
            lines.push(
                topic
                    .styled(self.theme.accent)
                    .with_priority(Priority::Topic),
            );
        }
        lines.push(Line::blank());

        let hits = game
            .guessed_letters()
            .iter()
            .filter(|&&key| game.secret().holds(key));
        let guessed = self.labelled(
            Message::Guessed,
            with_spaces(in_order(hits.map(char::to_string), referee.alphabet())),
        );
        let are_letters_guessed = game.rules() != Rules::Spelling;
        if are_letters_guessed {
            lines.push(guessed.styled(GOOD).with_priority(Priority::Hits));
        }
        lines.push(
            self.missed_line(in_order(game.misses(), referee.alphabet()))
                .with_priority(Priority::Misses),
        );
        if are_letters_guessed && !referee.alphabet().is_empty() && !referee.has_ended() {
            let untried = self.labelled(Message::Untried, untried(game, referee.alphabet()));
            lines.push(untried.with_priority(Priority::Alphabet));
        }
        lines.push(Line::blank());

        let tries = self.countdown_line(game.remaining_tries());
        if game.is_won() {
            // The score is the tries left, so it takes their place.
            lines.push(self.score_line(game).styled(GOOD.bold()));
        } else if referee.has_ended() {
            lines.extend([tries, self.score_line(game)]);
        } else if game.remaining_tries() == 1 {
            let warning = self.line(Message::LastTry).with_priority(Priority::Misses);
            lines.extend([tries.styled(BAD.bold()), warning.styled(BAD.bold())]);
        } else {
            lines.push(tries.styled(Style::new().bold()));
        }
        lines
    }

    fn lower_lines(&self, board: &Board) -> Vec<Line> {
        let (referee, game) = (board.referee, board.referee.game());
        let mut lines = vec![Line::blank()];
        if let Some(hint) = self.hint_line(referee) {
            lines.push(hint.with_priority(Priority::Hint));
        }
        lines.push(self.word_line(game).with_priority(Priority::Word));
        if referee.has_ended() {
            // After a win the word is whole on the board, so only an article is news.
            if let Some(answer) = referee.taught_form()
                && (!game.is_won() || (answer != game.answer() && referee.correction().is_none()))
            {
                lines.push(self.answer_line(&answer));
            }
            lines.extend(self.meaning_line(referee));
            lines.push(Line::blank());
            return lines;
        }
        lines.push(Line::blank());
        let mut news = self.feedback_lines(board);
        if news.is_empty() {
            // Holding the place of the feedback keeps the prompt from jumping.
            news.push(Line::default());
        }
        lines.extend(
            news.into_iter()
                .map(|line| line.with_priority(Priority::Feedback)),
        );
        lines
    }
}

/// Letters in the order of the `alphabet`, so that `ñ` follows `n`, and then any others.
fn in_order(guesses: impl Iterator<Item = String>, alphabet: &str) -> Vec<String> {
    let place = |guess: &String| alphabet.find(guess.parse::<char>().ok()?);
    let mut guesses: Vec<String> = guesses.collect();
    guesses.sort_by_key(|guess| place(guess).unwrap_or(usize::MAX));
    guesses
}

/// The alphabet with a dot for each letter that was tried, so that the others stay
/// put. If it has to wrap, it does so in the middle.
fn untried(game: &Game, alphabet: &str) -> String {
    let letters = Word::new(alphabet, game.secret().accents).letters();
    let mut keys: Vec<char> = letters.map(Letter::key).collect();
    keys.dedup();
    for key in &mut keys {
        if game.guessed_letters().contains(key) {
            *key = '.';
        }
    }
    let halves = keys.chunks(keys.len().div_ceil(2));
    with_spaces(halves.map(|half| with_spaces(half).replace(' ', NBSP)))
}
