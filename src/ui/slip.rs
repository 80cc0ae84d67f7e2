//! Slips of the fingers: what a person types by mistake, and a script would mean as a guess.

use super::commands;
use super::locale::Locale;
use super::message::Message;
use super::view::View;
use crate::game::RoundState;
use crate::game::matcher::{Match, Matcher, runs_of_words};
use crate::history::Rules;
use crate::referee::{Board, Command};
use crate::text::clean;
use crate::text::letter::{Letter, fold_case, glyph_count, glyphs, is_letter};
use crate::text::word::{Symbol, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A doubled key, or letters with spaces between. It holds the first letter.
    Letters(String),
    /// A command without its slash.
    Command(Command),
}

impl Slip {
    /// `None` if the line looks like no slip, or may well be meant.
    pub fn find(line: &str, board: &Board, locale: Locale) -> Option<Self> {
        let text = clean(line);
        let folded: String = text.chars().map(fold_case).collect();
        let slip = Self::looking_like(&folded, locale)?;
        let is_spelling = board.rules == Rules::Spelling;
        let secret = board.state.secret();
        let is_right =
            Matcher::of(Word::new(&text, secret.accents)).match_in(secret) != Match::Nothing;
        let may_be_meant = match &slip {
            // In spelling, a letter is no more use alone than doubled.
            Self::Letters(_) => is_spelling || fits_the_board(&text, &board.state),
            // Whoever types "help" at a word of four letters wants help, except in spelling.
            Self::Command(command) => {
                !board.allows(command) || (is_spelling && fits_the_board(&text, &board.state))
            }
        };
        (!is_right && !may_be_meant).then_some(slip)
    }

    /// What to type instead.
    pub fn advice(&self, view: View) -> String {
        match self {
            Self::Letters(letter) => view.say(Message::OneLetter { letter }),
            Self::Command(command) => view.say(Message::TypeCommand {
                command: &commands::typed(command, view.locale),
            }),
        }
    }

    fn looking_like(text: &str, locale: Locale) -> Option<Self> {
        if glyph_count(text) < 2 {
            return None;
        }
        if let Some(command) = commands::named(text, locale) {
            return Some(Self::Command(command));
        }
        let first = glyphs(text).next()?;
        let pieces: Vec<&str> = text
            .split([' ', ','])
            .filter(|piece| !piece.is_empty())
            .collect();
        let is_doubled = glyphs(text).all(|glyph| glyph == first);
        let is_spaced = pieces.len() > 1 && pieces.iter().all(|piece| glyph_count(piece) == 1);
        if first.starts_with(is_letter) && (is_doubled || is_spaced) {
            Some(Self::Letters(first.to_owned()))
        } else {
            None
        }
    }
}

/// Whether clean `text` could be the secret or some of its words, going only by
/// what the board shows.
fn fits_the_board(text: &str, state: &RoundState) -> bool {
    let (secret, typed) = (state.secret(), Word::new(text, state.accents));
    let typed: Vec<Letter> = typed.letters().collect();
    let symbols: Vec<Symbol> = secret.symbols().collect();
    // Under a blank may be any letter that has not been guessed.
    let fits = |(&real, &typed): (&Letter, &Letter)| {
        real.key() == typed.key() || (state.is_hidden(real) && state.is_hidden(typed))
    };
    runs_of_words(secret).into_iter().any(|run| {
        let real: Vec<Letter> = symbols[run].iter().filter_map(|it| it.letter()).collect();
        real.len() == typed.len() && real.iter().zip(&typed).all(fits)
    })
}
