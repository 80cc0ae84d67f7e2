//! Keeping a hint or a category from giving its own answer away.

use super::matcher::Matcher;
use crate::text::letter::Accents;
use crate::text::script::Script;
use crate::text::word::{Symbol, Word, letters_of};

const MASK: &str = "___";

/// A shorter word turns up by mere chance, inside other words or as "the" and "of" do.
const MIN_TELLING_LETTERS: usize = 4;

/// The answer, or one of its words.
struct Giveaway {
    matcher: Matcher,
    /// Otherwise it is masked only as a word of its own, or with a plural's `s`.
    is_masked_anywhere: bool,
}

/// The `text` with a mask wherever it spells the answer, or a telling word of it,
/// as a guess could. It is empty if that leaves nothing to read.
pub fn masked(text: &str, answer: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let giveaways = giveaways(answer);
    let glyphs: Vec<(Symbol, &str)> = Word::new(text, Accents::Ignored).glyphs().collect();
    let is_letter_at = |at: usize| glyphs.get(at).is_some_and(|(symbol, _)| symbol.is_letter());
    let is_whole_word = |start: usize, end: usize| {
        let starts_word = start == 0 || !is_letter_at(start - 1);
        let is_plural = matches!(glyphs.get(end), Some((_, "s"))) && !is_letter_at(end + 1);
        starts_word && (!is_letter_at(end) || is_plural)
    };

    let mut shown = String::new();
    let mut at = 0;
    while at < glyphs.len() {
        let end_of = |giveaway: &Giveaway| {
            let end = at + giveaway.matcher.length_at_start_of(&glyphs[at..])?;
            (giveaway.is_masked_anywhere || is_whole_word(at, end)).then_some(end)
        };
        if let Some(end) = giveaways.iter().find_map(end_of) {
            shown += MASK;
            at = end;
        } else {
            shown += glyphs[at].1;
            at += 1;
        }
    }
    if shown != text && !shown.contains(char::is_alphanumeric) {
        shown.clear();
    }
    shown
}

/// The whole answer comes first. A short word tells only if it is the last or the
/// longest, as in `das Ei` and `run in`.
fn giveaways(answer: &str) -> Vec<Giveaway> {
    let length = |text: &str| letters_of(text).count();
    let mut words: Vec<&str> = answer.split([' ', '-']).collect();
    // Most languages that have an apostrophe after one letter have dropped a vowel there.
    for word in &mut words {
        if let Some((elided, rest)) = word.split_once(['\'', '’'])
            && length(elided) < length(rest)
        {
            *word = rest;
        }
    }
    let last = words.last().copied();
    let enough = words
        .iter()
        .map(|word| length(word))
        .max()
        .unwrap_or(0)
        .min(MIN_TELLING_LETTERS);
    words.retain(|&word| {
        length(word) > 1 && word != answer && (length(word) >= enough || Some(word) == last)
    });

    let giveaway = |text: &str| Giveaway {
        matcher: Matcher::of(Word::new(text, Accents::Ignored)),
        // A mask inside "Americas" would only point at the Rica of Costa Rica.
        is_masked_anywhere: (text == answer && length(text) >= MIN_TELLING_LETTERS)
            || letters_of(text).any(|letter| Script::of(letter.key()).has_no_spaces()),
    };
    [answer].into_iter().chain(words).map(giveaway).collect()
}
