//! A word so far, as a person types it: `h_ngm_n`.

use super::vocabulary::Vocabulary;
use crate::game::answer::MAX_ANSWER_CHARS;
use crate::solver::{Position, Slot};
use crate::text::clean;
use crate::text::letter::{Accents, glyphs};
use crate::text::word::{Symbol, Word};

/// The ways to write blanks, likeliest first. In each, every character is a blank.
const BLANK_SETS: [&str; 8] = ["_", "_.-", "-", ".", "*", "#", "·", "?"];

/// The ways to read a pattern, likeliest first. There is at least one. A `-` or
/// `.` may be part of the word, as on the board, or may be one more blank.
pub fn readings(text: &str, accents: Accents) -> Result<Vec<Vec<Slot>>, String> {
    let unspaced = unspaced(after_label(text).unwrap_or(text).trim());
    let symbols: Vec<Symbol> = Word::new(&clean(&unspaced), accents).symbols().collect();
    if !(1..=MAX_ANSWER_CHARS).contains(&symbols.len()) {
        return Err(format!(
            "a pattern has 1 to {MAX_ANSWER_CHARS} characters, with _ for each blank"
        ));
    }
    let mut readings = Vec::new();
    for blanks in BLANK_SETS {
        let slots = read_with(blanks, &symbols);
        if slots.contains(&Slot::Blank) {
            readings.push(slots);
        }
    }
    // The word may be solved already, so that each sign is itself.
    readings.push(read_with("", &symbols));
    readings.dedup();
    Ok(readings)
}

fn read_with(blanks: &str, symbols: &[Symbol]) -> Vec<Slot> {
    let slot = |symbol: &Symbol| match *symbol {
        Symbol::Letter(letter) => Slot::showing(letter),
        Symbol::Sign(sign) if blanks.contains(sign) => Slot::Blank,
        Symbol::Sign(sign) => Slot::Sign(sign),
    };
    symbols.iter().map(slot).collect()
}

/// The value in a line that was pasted whole, such as `Missed: a e`.
pub fn after_label(line: &str) -> Option<&str> {
    let (label, value) = line.trim_start().split_once(':')?;
    matches!(label, "Word" | "Missed").then_some(value)
}

/// `o - - e -`, copied from the board, as `o--e-`.
fn unspaced(text: &str) -> String {
    if text
        .split_whitespace()
        .any(|piece| glyphs(piece).count() > 1)
    {
        return text.to_owned();
    }
    let words = text.split("   ").map(|word| word.replace(' ', ""));
    words.collect::<Vec<_>>().join(" ")
}

/// The first of the `positions` that some word fits, with those words. If no word
/// fits any, it is the first of them. There must be at least one.
pub fn first_that_fits(
    positions: impl Iterator<Item = Position>,
    vocabulary: &Vocabulary,
) -> (Position, Vec<Word<'_>>) {
    let mut positions: Vec<Position> = positions.collect();
    for position in &positions {
        let candidates = vocabulary.candidates(position);
        if !candidates.is_empty() {
            return (position.clone(), candidates);
        }
    }
    (positions.swap_remove(0), Vec::new())
}

/// The blanks of a word or phrase, from the lengths of its words: `5`, or `3 5`.
pub fn from_lengths(text: &str) -> Option<Vec<Slot>> {
    let mut words = Vec::new();
    for length in text.split([' ', ',']).filter(|length| !length.is_empty()) {
        let Ok(length @ 1..=MAX_ANSWER_CHARS) = length.parse() else {
            return None;
        };
        words.push(vec![Slot::Blank; length]);
    }
    let slots = words.join(&Slot::Sign(' '));
    (slots.len() <= MAX_ANSWER_CHARS).then_some(slots)
}
