//! Making untrusted text safe to print and fit to compare.

use std::borrow::Cow;

use anstream::adapter::strip_str;
use unicode_normalization::char::decompose_compatible;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The text as one tidy line: [`printable`], composed (NFC), trimmed, and with
/// single spaces. Borrows when there is nothing to change.
pub fn clean(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if is_clean(text) {
        return Cow::Borrowed(text);
    }
    let printable = printable(text);
    let words: Vec<&str> = printable.split_whitespace().collect();
    Cow::Owned(words.join(" ").nfc().collect())
}

fn is_clean(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return true;
    }
    let mut previous = ' ';
    for c in text.chars() {
        let needs_change = match c {
            '!'..='~' => false,
            ' ' => previous == ' ',
            _ => c.is_whitespace() || is_unprintable(c) || is_presentation_form(c),
        };
        if needs_change {
            return false;
        }
        previous = c;
    }
    text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes
}

/// The text without anything that could drive a terminal. Escape sequences go
/// whole, and every kind of white space becomes a plain space.
pub fn printable(text: &str) -> String {
    printable_as_spaced(text).replace(char::is_whitespace, " ")
}

/// As [`printable`], but each kind of space stays, as it must in a file name.
pub fn printable_as_spaced(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for c in without_escape_codes(text).chars() {
        if c.is_whitespace() && (c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            kept.push(' ');
        } else if is_presentation_form(c) {
            decompose_compatible(c, |part| kept.push(part));
        } else if !is_unprintable(c) {
            kept.push(c);
        }
    }
    kept
}

/// The text without colours, window titles and other sequences that start with ESC.
pub fn without_escape_codes(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        Cow::Owned(strip_str(text).to_string())
    } else {
        Cow::Borrowed(text)
    }
}

/// Controls, and the invisible characters that hide in a word or reorder a line.
/// The two joiners are not among them: Persian and Hindi spell with those.
fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// `ﬁ` and the shaped letters of Arabic, which come with text copied from a PDF.
fn is_presentation_form(c: char) -> bool {
    matches!(c, '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_removed_whole() {
        assert_eq!(clean("\x1b[1;31mred\x1b[0m"), "red");
        assert_eq!(clean("a\x1b]0;title\x07b"), "ab");
        assert_eq!(clean("a\x1b]8;;link\x1b\\b"), "ab");
        assert_eq!(clean("a\x1b(Bb\x1bc\u{9b}\x1b"), "ab");
        assert_eq!(clean("a\u{202e}b"), "ab");
    }

    #[test]
    fn spaces_and_accents_get_one_form() {
        assert_eq!(clean("\u{feff} ice\u{a0}\t cream "), "ice cream");
        assert_eq!(clean("e\u{301}te\u{301}"), "été");
        assert_eq!(clean("ﬁsh"), "fish");
    }
}
