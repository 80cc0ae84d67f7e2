//! What a person types by mistake, which a script would mean as a guess.

use super::commands;
use super::locale::Locale;
use crate::game::Game;
use crate::game::matcher::{Match, Matcher, runs_of_words};
use crate::referee::{Command, Referee};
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
    pub fn find(line: &str, referee: &Referee, locale: Locale) -> Option<Self> {
        let game = referee.game();
        let text = clean(line);
        let folded: String = text.chars().map(fold_case).collect();
        let slip = Self::looking_like(&folded, locale)?;
        let is_no_help = match &slip {
            // In spelling, a letter is no more use alone than doubled.
            Self::Letters(_) => !game.takes_letters(),
            Self::Command(command) => !referee.allows(command),
        };
        let secret = game.secret();
        let is_right =
            Matcher::of(Word::new(&text, secret.accents)).match_in(secret) != Match::Nothing;
        // Whoever types "help" at a word of four letters wants help, except in spelling.
        let is_command = matches!(slip, Self::Command(_)) && game.takes_letters();
        if is_no_help || is_right || (!is_command && fits_the_board(&text, game)) {
            None
        } else {
            Some(slip)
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
fn fits_the_board(text: &str, game: &Game) -> bool {
    let (secret, typed) = (game.secret(), Word::new(text, game.secret().accents));
    let typed: Vec<Letter> = typed.letters().collect();
    let symbols: Vec<Symbol> = secret.symbols().collect();
    // Under a blank may be any letter that has not been guessed.
    let fits = |(&real, &typed): (&Letter, &Letter)| {
        real.key() == typed.key() || (game.is_hidden(real) && game.is_hidden(typed))
    };
    runs_of_words(secret).into_iter().any(|run| {
        let real: Vec<Letter> = symbols[run].iter().filter_map(|it| it.letter()).collect();
        real.len() == typed.len() && real.iter().zip(&typed).all(fits)
    })
}
