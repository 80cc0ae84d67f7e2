//! Letters and signs, written so that a screen reader says their names.

use super::message::Message;
use super::view::View;
use crate::text::letter::{glyph_count, glyphs};

impl View {
    /// "Spelt capital F, E, B."
    pub(super) fn letter_by_letter(self, word: &str) -> String {
        let name = |glyph: &str| {
            if glyph.starts_with(char::is_uppercase) {
                self.say(Message::Capital { letter: &glyph })
            } else {
                self.name_of_glyph(glyph)
            }
        };
        let letters = &Vec::from_iter(glyphs(word).map(name)).join(", ");
        self.say(Message::Spelt { letters })
    }

    /// Screen readers pass over some signs unless they are named.
    pub(super) fn name_of_glyph(self, glyph: &str) -> String {
        self.say(match glyph {
            " " => Message::Space,
            "-" => Message::Hyphen,
            "'" | "’" => Message::Apostrophe,
            "," => Message::Comma,
            "." => Message::Dot,
            "!" => Message::ExclamationMark,
            "?" => Message::QuestionMark,
            _ => return in_capitals(glyph),
        })
    }
}

/// A single letter as a capital, which is read as its name. "a" would be read as a word.
pub fn in_capitals(text: &str) -> String {
    if glyph_count(text) > 1 {
        return text.to_owned();
    }
    text.chars().map(capital).collect()
}

/// `ß` stays as it is, as `SS` would be read as two letters.
pub fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}
