//! The board for a person's eye. `layout` fits it to the window.

use clap::builder::styling::{AnsiColor, Style};

use super::board::with_spaces;
use super::{BAD, Board, GOOD, View};
use crate::gallows::Gallows;
use crate::game::Game;
use crate::text::letter::Letter;
use crate::text::word::{Symbol, Word};
use crate::ui::layout::Page;
use crate::ui::line::{Line, NBSP, Priority};
use crate::ui::message::Message;
use crate::ui::picture::{Palette, Picture};

/// For a theme with no colour of its own. It shows on light and dark backgrounds.
const SCENERY: AnsiColor = AnsiColor::Cyan;

/// So many fit beside the small figure in 40 columns.
const MAX_LETTERS_IN_A_ROW: usize = 14;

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
            tiles: self.tiles(game).into(),
            ..self.page_with_figure(board.scene.gallows, board.scene.full_tries, plight)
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

    /// The word as `[ t ]  [ - ]`, and for a longer one as `[t] [-]`.
    fn tiles(&self, game: &Game) -> [Line; 2] {
        let blank = self.blank_for(game.answer()).to_string();
        [NBSP, ""].map(|padding| {
            let tile = |(symbol, glyph): (Symbol, Option<&str>)| match (symbol, glyph) {
                (Symbol::Sign(_), Some(sign)) => sign.to_owned(),
                (_, glyph) => format!("[{padding}{}{padding}]", glyph.unwrap_or(&blank)),
            };
            let tiles: Vec<String> = game
                .secret()
                .symbols()
                .zip(game.pattern())
                .map(tile)
                .collect();
            let words = tiles.split(|tile| tile == " ");
            let words: Vec<String> = words
                .map(|word| word.join(&format!("{padding}{NBSP}")))
                .collect();
            Line::text(words.join("     "))
                .styled(self.theme.accent)
                .with_priority(Priority::Word)
        })
    }

    fn side_lines(&self, board: &Board) -> Vec<Line> {
        let (referee, game) = (board.referee, board.referee.game());
        let mut lines = vec![Line::blank()];
        for heading in self.heading_lines(board) {
            lines.push(heading.with_priority(Priority::Heading));
        }
        if let Some(topic) = self.topic_line(referee) {
            lines.push(
                topic
                    .styled(self.theme.accent)
                    .with_priority(Priority::Topic),
            );
        }
        lines.push(Line::blank());

        if game.takes_letters() {
            lines.extend(self.letter_lines(game, referee.alphabet()));
            lines.push(Line::blank());
        }
        let missed = self.missed_line(in_order(game.misses(), referee.alphabet()));
        lines.push(missed.with_priority(Priority::Misses));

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

    /// The `alphabet` in even rows, with a dot for each miss and a capital for each hit.
    /// Where there is none to show, just the hits.
    fn letter_lines(&self, game: &Game, alphabet: &str) -> Vec<Line> {
        if alphabet.is_empty() {
            let hits = game
                .guessed_letters()
                .iter()
                .filter(|&&key| game.secret().holds(key));
            let line = self.labelled(Message::Guessed, with_spaces(hits));
            return vec![line.styled(GOOD).with_priority(Priority::Hits)];
        }
        let letters = Word::new(alphabet, game.secret().accents).letters();
        let mut keys: Vec<char> = letters.map(Letter::key).collect();
        keys.dedup();
        let mark = |&key: &char| match (
            game.guessed_letters().contains(&key),
            game.secret().holds(key),
        ) {
            (false, _) => key,
            (true, false) => '.',
            (true, true) => as_hit(key, alphabet),
        };
        let row = |keys: &[char]| {
            Line::text(with_spaces(keys.iter().map(mark))).with_priority(Priority::Alphabet)
        };
        let rows = keys.len().div_ceil(MAX_LETTERS_IN_A_ROW);
        keys.chunks(keys.len().div_ceil(rows)).map(row).collect()
    }

    fn lower_lines(&self, board: &Board) -> Vec<Line> {
        let (referee, game) = (board.referee, board.referee.game());
        let mut lines = vec![Line::blank()];
        if let Some(hint) = self.hint_line(referee) {
            lines.push(hint.with_priority(Priority::Hint));
        }
        lines.push(Line::blank());
        if !referee.hides_word() {
            lines.push(self.word_line(game).with_priority(Priority::Word));
        }
        lines.push(Line::blank());
        if referee.has_ended() {
            // After a win the word is whole on the board, so only an article is news.
            if let Some(answer) = referee.taught_form()
                && (!game.is_won() || (answer != game.answer() && !referee.needs_correction()))
            {
                lines.push(self.answer_line(&answer));
            }
            lines.extend(self.meaning_line(referee));
            lines.push(Line::blank());
            return lines;
        }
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

/// A capital, or a plus in a script that has none.
fn as_hit(key: char, alphabet: &str) -> char {
    match key.to_uppercase().next() {
        Some('I') if key == 'i' && alphabet.contains('ı') => 'İ',
        Some(capital) if capital != key => capital,
        _ => '+',
    }
}
