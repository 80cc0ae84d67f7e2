//! The board as short sentences, for a screen reader.

use super::{Board, View};
use crate::game::guess::Guess;
use crate::game::{Game, Outcome};
use crate::referee::Feedback;
use crate::text::letter::{Accents, glyphs};
use crate::text::word::{Symbol, Word};
use crate::ui::line::Line;
use crate::ui::message::Message;

/// One character of a word, to be read out.
#[derive(PartialEq, Eq)]
pub enum SpokenSlot {
    Blank,
    Letter(String),
    Sign(char),
}

impl View {
    pub(super) fn spoken_board(&self, board: &Board) -> Vec<Line> {
        let (referee, game) = (board.referee, board.referee.game());
        if board.slip.is_some() {
            return self.feedback_lines(board);
        }
        let mut lines = Vec::new();
        match board.feedback {
            Feedback::Left | Feedback::InputEnded | Feedback::Skipped | Feedback::Known => {
                return lines;
            }
            Feedback::Start => lines.push(self.title()),
            Feedback::Help => lines.extend(self.feedback_lines(board)),
            _ => {}
        }
        // There is no board to glance back at, so help says it all again.
        let is_whole = matches!(board.feedback, Feedback::Start | Feedback::Help);
        if is_whole {
            lines.extend(self.heading_lines(board));
        }
        if is_whole
            || matches!(
                board.feedback,
                Feedback::HintBought | Feedback::HintAlreadyShown
            )
        {
            lines.extend(self.topic_line(referee));
            lines.extend(self.hint_line(referee));
        }
        let mut sentences = Vec::from_iter(self.spoken_news(board));
        // Once it is over, the result gives the word and the score.
        if !game.is_over() && !referee.hides_word() {
            sentences.push(self.spoken_word_and_tries(&slots_of(game), game.remaining_tries()));
        }
        if !sentences.is_empty() {
            lines.push(Line::text(sentences.join(" ")));
        }
        lines
    }

    /// The sentence that goes before the word, such as "T is letter 2 and 3."
    fn spoken_news(&self, board: &Board) -> Option<String> {
        let (game, feedback) = (board.referee.game(), board.feedback);
        let locale = self.presentation.locale;
        match feedback {
            Feedback::Start | Feedback::Help => {
                let misses = &locale.listed(game.misses().map(|miss| in_capitals(&miss)));
                if misses.is_empty() {
                    None
                } else {
                    Some(self.say(Message::SpokenMisses { misses }))
                }
            }
            Feedback::HintBought | Feedback::HintAlreadyShown => None,
            Feedback::Guessed(Guess::Letter(key), Outcome::Hit) | Feedback::Revealed(key) => {
                let numbered_letters = (1..).zip(game.secret().letters());
                let found = numbered_letters.filter(|(_, letter)| letter.answers_to(*key));
                Some(self.say(Message::SpokenHit {
                    letter: &capital(*key),
                    numbers: &locale.listed(found.map(|(number, _)| number)),
                }))
            }
            Feedback::Guessed(Guess::Letter(key), Outcome::Miss) => {
                Some(self.say(Message::SpokenMiss {
                    letter: &capital(*key),
                }))
            }
            // The result is about to say that the word was right.
            Feedback::Guessed(Guess::Word(_), _) if game.is_won() => None,
            _ => self.feedback_lines(board).pop().map(|line| line.text),
        }
    }

    /// "5 letters: blank, T, T, 2 blanks. 6 tries left."
    pub(super) fn spoken_word_and_tries(&self, slots: &[SpokenSlot], tries: u32) -> String {
        let letters = slots
            .iter()
            .filter(|slot| !matches!(slot, SpokenSlot::Sign(_)));
        let runs = slots.chunk_by(|a, b| *a == SpokenSlot::Blank && *b == SpokenSlot::Blank);
        let names: Vec<String> = runs.map(|run| self.name_of_run(run)).collect();
        self.say(Message::SpokenBoard {
            letters: &letters.count(),
            word: &names.join(", "),
            tries: &tries,
        })
    }

    /// "Spelt capital F, E, B."
    pub(super) fn letter_by_letter(&self, word: &str) -> String {
        let name = |(symbol, glyph): (Symbol, &str)| match symbol {
            Symbol::Sign(sign) => self.name_of_run(&[SpokenSlot::Sign(sign)]),
            Symbol::Letter(_) if glyph.starts_with(char::is_uppercase) => {
                self.say(Message::Capital { letter: &glyph })
            }
            Symbol::Letter(_) => in_capitals(glyph),
        };
        let names: Vec<String> = Word::new(word, Accents::Strict)
            .glyphs()
            .map(name)
            .collect();
        self.say(Message::Spelt {
            letters: &names.join(", "),
        })
    }

    /// A `run` is one slot, or several blanks.
    fn name_of_run(&self, run: &[SpokenSlot]) -> String {
        match run {
            [SpokenSlot::Blank] => self.say(Message::Blank),
            [SpokenSlot::Letter(glyph)] => in_capitals(glyph),
            [SpokenSlot::Sign(sign)] => match name_of(*sign) {
                Some(name) => self.say(name),
                None => sign.to_string(),
            },
            blanks => self.say(Message::Blanks {
                count: &blanks.len(),
            }),
        }
    }
}

fn slots_of(game: &Game) -> Vec<SpokenSlot> {
    let slots = game.secret().symbols().zip(game.pattern());
    slots
        .map(|slot| match slot {
            (Symbol::Sign(sign), _) => SpokenSlot::Sign(sign),
            (Symbol::Letter(_), None) => SpokenSlot::Blank,
            (Symbol::Letter(_), Some(glyph)) => SpokenSlot::Letter(glyph.to_owned()),
        })
        .collect()
}

/// Screen readers pass over these signs unless they are named.
fn name_of(sign: char) -> Option<Message<'static>> {
    Some(match sign {
        ' ' => Message::Space,
        '-' => Message::Hyphen,
        '\'' | '’' => Message::Apostrophe,
        ',' => Message::Comma,
        '.' => Message::Dot,
        '!' => Message::ExclamationMark,
        '?' => Message::QuestionMark,
        _ => return None,
    })
}

/// A capital is read as a letter's name, where "a" would be read as a word.
fn in_capitals(text: &str) -> String {
    if glyphs(text).count() > 1 {
        return text.to_owned();
    }
    text.chars().map(capital).collect()
}

/// `ß` stays as it is, as `SS` would be read as two letters.
fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}
