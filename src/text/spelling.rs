//! Whether a word is spelt exactly right, and where it goes wrong.

use super::letter::{fold_case, glyphs};

/// What may stand around a sentence without being part of its spelling.
const SENTENCE_PUNCTUATION: &str = ".,;:!?…¡¿\"“”„«»。！？ ";

/// Whether a capital of the answer must be typed. An extra one never matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Capitals {
    #[default]
    Count,
    Ignored,
}

impl Capitals {
    /// A list in which no word starts with a small letter has its capitals by habit.
    pub fn among<'a>(mut answers: impl Iterator<Item = &'a str>) -> Self {
        let starts_small = |answer: &str| {
            answer
                .chars()
                .find(|c| c.is_alphabetic())
                .is_some_and(char::is_lowercase)
        };
        if answers.any(starts_small) {
            Self::Count
        } else {
            Self::Ignored
        }
    }
}

/// Where a typed word first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The place among the answer's glyphs, from 0. It may be just past the last.
    pub place: usize,
    /// The typed word with brackets there: `maripos[s]a`, or `a[ ]lot` for a gap.
    pub marked: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This glyph was typed there.
    Typed(String),
    /// The letter is right, but must be this capital.
    NeedsCapital(char),
    /// The typed word ends too soon.
    Ends,
}

/// A character of a spelling, and the glyph that it is part of.
struct Unit {
    c: char,
    glyph: usize,
}

/// `None` if `typed` is right. Both texts must be clean.
pub fn first_mistake(typed: &str, answer: &str, capitals: Capitals) -> Option<Mistake> {
    let (given, wanted) = (units(typed), units(answer));
    let agree = |(given, wanted): &(&Unit, &Unit)| is_right(given.c, wanted.c, capitals);
    let right = given.iter().zip(&wanted).take_while(agree).count();
    if right == given.len() && right == wanted.len() {
        return None;
    }
    let glyph_at = |units: &[Unit]| match units.get(right) {
        Some(unit) => unit.glyph,
        None => units.last().map_or(0, |last| last.glyph + 1),
    };
    let goes_on_after_a_gap = given
        .get(right)
        .zip(wanted.get(right + 1))
        .as_ref()
        .is_some_and(agree);
    let is_gap = right == given.len() || (given.len() < wanted.len() && goes_on_after_a_gap);

    let typed: Vec<&str> = glyphs(typed).collect();
    let (before, rest) = typed.split_at(glyph_at(&given));
    let marked = match rest {
        [wrong, after @ ..] if !is_gap => format!("{}[{wrong}]{}", before.concat(), after.concat()),
        _ => format!("{}[ ]{}", before.concat(), rest.concat()),
    };
    let cause = match (given.get(right), wanted.get(right)) {
        (None, _) => Cause::Ends,
        (Some(given), Some(wanted)) if is_right(given.c, wanted.c, Capitals::Ignored) => {
            Cause::NeedsCapital(wanted.c)
        }
        (Some(given), _) => Cause::Typed(typed[given.glyph].to_owned()),
    };
    Some(Mistake {
        cause,
        place: glyph_at(&wanted),
        marked,
    })
}

fn is_right(given: char, wanted: char, capitals: Capitals) -> bool {
    let is_capital_of = |capital: char, small: char| small.to_uppercase().eq([capital]);
    // Folding alone would miss that `I` is the capital of `ı`.
    let is_same_letter = fold_case(given) == fold_case(wanted)
        || is_capital_of(given, wanted)
        || is_capital_of(wanted, given);
    let lacks_capital =
        capitals == Capitals::Count && wanted.is_uppercase() && !given.is_uppercase();
    // A final form such as `ς` folds to its letter, but is spelt otherwise.
    let is_other_form = given != wanted && !given.is_uppercase() && !wanted.is_uppercase();
    is_same_letter && !lacks_capital && !is_other_form
}

/// The characters that count, each in the one form that a keyboard has.
fn units(text: &str) -> Vec<Unit> {
    let mut units = Vec::new();
    for (glyph, characters) in glyphs(text).enumerate() {
        for c in characters.chars() {
            let plain: &[char] = match c {
                '’' | '‘' | 'ʼ' => &['\''],
                '“' | '”' => &['"'],
                '‐' | '‑' | '–' | '—' => &['-'],
                'œ' => &['o', 'e'],
                'Œ' => &['O', 'e'],
                _ => &[c],
            };
            units.extend(plain.iter().map(|&c| Unit { c, glyph }));
        }
    }
    let is_punctuation = |unit: &Unit| SENTENCE_PUNCTUATION.contains(unit.c);
    while units.pop_if(|last| is_punctuation(last)).is_some() {}
    units.into_iter().skip_while(is_punctuation).collect()
}
