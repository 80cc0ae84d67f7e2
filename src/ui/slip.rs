//! What a person types by mistake, which a script would mean as a guess.

use super::commands;
use super::locale::Locale;
use crate::game::{Game, Rules};
use crate::referee::Command;
use crate::text::clean;
use crate::text::letter::{fold_case, glyph_count, glyphs, is_letter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A doubled key, or letters with spaces between. It holds the first letter.
    Letters(String),
    /// A command without its slash.
    Command(Command),
}

impl Slip {
    /// `None` if the line looks like no slip, or fits the board and so may be meant.
    pub fn find(line: &str, game: &Game, locale: Locale) -> Option<Self> {
        let text = clean(line);
        let folded: String = text.chars().map(fold_case).collect();
        let slip = Self::looking_like(&folded, locale)?;
        // In spelling, a letter is no more use alone than doubled.
        let is_no_help = matches!(slip, Self::Letters(_)) && game.rules() == Rules::Spelling;
        if is_no_help || game.could_be(&text) {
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
