//! Whether a typed word matches an answer, or some of its words. It forgives case,
//! accents and punctuation, which a spelling test does not.

use std::ops::Range;

use crate::text::letter::{Letter, fold_case, is_combining, is_letter};
use crate::text::word::{Symbol, Word};

/// How letters are written on a keyboard that lacks them.
#[rustfmt::skip]
const DIGRAPHS: [(char, &str); 8] = [
    ('ä', "ae"), ('æ', "ae"), ('å', "aa"), ('ö', "oe"), ('ø', "oe"), ('œ', "oe"),
    ('ü', "ue"), ('ß', "ss"),
];

/// The marks that voice a half-width kana.
const KANA_VOICING_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];

/// How much of an answer a guess spells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    Nothing,
    /// One or more whole words of a phrase, as a range of its symbols.
    Part(Range<usize>),
    Whole,
}

/// A typed word, ready to be compared with answers. Its spaces and punctuation do not count.
/// Digits and marks may be left out, but if typed must be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matcher {
    /// The guess as keys: `madchen` for `Mädchen`.
    plain: String,
    /// The same with [`DIGRAPHS`]: `maedchen`.
    respelt: String,
}

/// Whether digits and marks are part of a spelling.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Full,
    LettersOnly,
}

impl Matcher {
    pub fn of(guess: Word) -> Self {
        let mut plain = String::new();
        let mut respelt = String::new();
        for (symbol, glyph) in guess.glyphs() {
            let start = plain.len();
            plain.extend(keys_of(symbol, glyph, Detail::Full));
            respelt += respelling(symbol, glyph).unwrap_or(&plain[start..]);
        }
        Self { plain, respelt }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.plain == other.plain
    }

    pub fn match_in(&self, answer: Word) -> Match {
        let glyphs: Vec<_> = answer.glyphs().collect();
        if self.spells(&glyphs) {
            return Match::Whole;
        }
        for run in runs_of_words(answer) {
            if self.spells(&glyphs[run.clone()]) {
                return Match::Part(run);
            }
        }
        Match::Nothing
    }

    /// The length of the shortest start of `glyphs` that matches, if there is one.
    pub fn length_at_start_of(&self, glyphs: &[(Symbol, &str)]) -> Option<usize> {
        let &(symbol, glyph) = glyphs.first()?;
        if keys_of(symbol, glyph, Detail::Full).next() != self.plain.chars().next() {
            return None;
        }
        // There may be a sign or two after each of its letters.
        let longest = glyphs.len().min(3 * self.respelt.len());
        (1..=longest).find(|&length| self.spells(&glyphs[..length]))
    }

    fn spells(&self, glyphs: &[(Symbol, &str)]) -> bool {
        let is_right = |typed| {
            is_spelling_of(typed, glyphs, Detail::Full)
                || is_spelling_of(typed, glyphs, Detail::LettersOnly)
        };
        is_right(&self.plain) || (self.respelt != self.plain && is_right(&self.respelt))
    }
}

/// The other way to type a glyph, if it has one.
fn respelling(symbol: Symbol, glyph: &str) -> Option<&'static str> {
    let letter = symbol.letter()?;
    let written = glyph.chars().next()?;
    if written == 'I' && letter.answers_to('ı') {
        return Some("ı");
    }
    let (_, keys) = DIGRAPHS
        .iter()
        .find(|(known, _)| *known == fold_case(written))?;
    Some(keys)
}

/// What a glyph adds to a spelling: its keys, and with `Detail::Full` its digit
/// or the marks that make it a different word.
fn keys_of(symbol: Symbol, glyph: &str, detail: Detail) -> impl Iterator<Item = char> {
    let is_detail = move |&c: &char| match (detail, symbol) {
        (Detail::LettersOnly, _) => false,
        (Detail::Full, Symbol::Sign(_)) => c.is_numeric(),
        (Detail::Full, Symbol::Letter(letter)) => {
            // Accents never change which word it is, but a mark such as a Hindi vowel does.
            let is_accent = letter.is_latin_or_greek() || KANA_VOICING_MARKS.contains(&c);
            is_combining(c) && !is_accent
        }
    };
    let keys = symbol.letter().into_iter().flat_map(Letter::keys);
    keys.chain(glyph.chars().filter(is_detail))
}

/// Matches `typed` against `glyphs` from the left. Any glyph may have been typed
/// plainly or respelt, so this follows every way that is still possible.
fn is_spelling_of(typed: &str, glyphs: &[(Symbol, &str)], detail: Detail) -> bool {
    // For each way, the end of `typed` that it has yet to match.
    let mut rests = vec![typed];
    for &(symbol, glyph) in glyphs {
        let other = respelling(symbol, glyph);
        let after_glyph = rests.iter().flat_map(|&rest| {
            let after_plain = keys_of(symbol, glyph, detail).try_fold(rest, str::strip_prefix);
            let after_respelt = other.and_then(|other| rest.strip_prefix(other));
            [after_plain, after_respelt]
        });
        rests = after_glyph.flatten().collect();
        rests.sort_unstable_by_key(|rest| rest.len());
        rests.dedup();
        if rests.is_empty() {
            return false;
        }
    }
    rests.contains(&"")
}

/// Every run of whole words in an answer, as ranges of its symbols. A run may
/// start after an apostrophe, as in `l'eau`, but not end before one, as in `don't`.
pub fn runs_of_words(answer: Word) -> Vec<Range<usize>> {
    let symbols: Vec<Symbol> = answer.symbols().collect();
    let is_in_word = |at: usize| match symbols.get(at) {
        Some(Symbol::Letter(_)) => true,
        Some(Symbol::Sign(sign)) => sign.is_alphanumeric(),
        None => false,
    };
    let is_inner_apostrophe =
        |at: usize| matches!(symbols.get(at), Some(Symbol::Sign('\'' | '’'))) && is_in_word(at + 1);

    let mut starts = Vec::new();
    let mut ends = Vec::new();
    for at in (0..symbols.len()).filter(|&at| is_in_word(at)) {
        if at == 0 || !is_in_word(at - 1) {
            starts.push(at);
        }
        if !is_in_word(at + 1) && !is_inner_apostrophe(at + 1) {
            ends.push(at + 1);
        }
    }
    let mut runs = Vec::new();
    for start in starts {
        runs.extend(
            ends.iter()
                .filter(|&&end| end > start)
                .map(|&end| start..end),
        );
    }
    runs
}

/// Whether `typed`, which spells `answer`, has the same accents on its letters.
pub fn has_same_accents(typed: &str, answer: &str) -> bool {
    let letters = |text: &str| -> String {
        text.chars()
            .filter(|&c| is_letter(c) || is_combining(c))
            .map(fold_case)
            .collect()
    };
    // It may have more words than the answer, such as an article, or only its last words.
    let (typed, answer) = (letters(typed), letters(answer));
    typed.contains(&answer) || answer.contains(&typed)
}
