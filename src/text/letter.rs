//! What counts as a letter, and as the same letter.

use std::iter;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::hangul;
use super::script::Script;

/// Whether `e` and `é` are one letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accents {
    /// Latin letters fall to a to z, Greek ones lose their accents, and other
    /// scripts lose what their writers often leave out. `й` is no accented `и`.
    #[default]
    Ignored,
    /// `ñ`, `å` and the like are letters of their own.
    Strict,
    /// As `Ignored`, except that the letters of this alphabet are themselves.
    OwnAlphabet(&'static str),
}

/// A letter, known by the keys that spell it: one, or two for a ligature such
/// as `œ`. A key is a letter in the plain form in which a player guesses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter {
    first: char,
    second: Option<char>,
    extra_keys: ExtraKeys,
}

/// Keys that reveal a letter although they do not spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ExtraKeys {
    None,
    /// In Turkish `I` is the capital of `ı`.
    DotlessI,
    /// A Korean syllable is revealed by any of its parts.
    Jamo,
}

impl Letter {
    /// `None` for what is never guessed: a digit, a sign, a mark, or a rare
    /// Latin letter, such as a click, that an a to z keyboard has no key for.
    #[inline]
    pub fn new(c: char, accents: Accents) -> Option<Self> {
        // `I` is the capital of `ı` in Turkish, so it may need more thought.
        if c.is_ascii() && (c != 'I' || matches!(accents, Accents::Ignored)) {
            return c
                .is_ascii_alphabetic()
                .then(|| Self::with_key(c.to_ascii_lowercase()));
        }
        Self::beyond_ascii(c, accents)
    }

    /// Kept apart so that `new` is small enough to be inlined in loops over a dictionary.
    #[inline(never)]
    fn beyond_ascii(c: char, accents: Accents) -> Option<Self> {
        match (accents, cached(c)) {
            (Accents::OwnAlphabet(alphabet), _) => Self::in_alphabet(c, alphabet),
            (Accents::Ignored, Some(cached)) => cached.without_accent,
            (Accents::Strict, Some(cached)) => cached.with_accent,
            (_, None) => Self::look_up(c, accents),
        }
    }

    fn in_alphabet(c: char, alphabet: &str) -> Option<Self> {
        let small = if c == 'I' { 'ı' } else { fold_case(c) };
        if alphabet.contains(small) {
            Some(Self::with_key(small))
        } else {
            Self::new(c, Accents::Ignored)
        }
    }

    /// As `new`, straight from Unicode's tables.
    fn look_up(c: char, accents: Accents) -> Option<Self> {
        if !is_letter(c) {
            return None;
        }
        let mut itself = Self::with_key(look_up_case(c));
        if accents == Accents::Strict {
            if c == 'I' {
                itself.extra_keys = ExtraKeys::DotlessI;
            }
            return Some(itself);
        }
        let unaccented = iter::once(c).nfkd().filter(|&part| is_letter(part));
        let unaccented: Vec<char> = unaccented.map(look_up_case).collect();
        let base = unaccented.first().copied().unwrap_or(c);
        if is_latin(base) || is_latin(c) {
            let mut keys = unaccented.into_iter().flat_map(on_a_to_z);
            let first = Self::with_key(keys.next()?);
            Some(Self {
                second: keys.next(),
                ..first
            })
        } else if Script::of(base) == Script::GREEK {
            Some(Self::with_key(base))
        } else if hangul::is_syllable(c) {
            itself.extra_keys = ExtraKeys::Jamo;
            Some(itself)
        } else {
            Some(plain_form(base, itself.first).map_or(itself, Self::with_key))
        }
    }

    fn with_key(key: char) -> Self {
        Self {
            first: key,
            second: None,
            extra_keys: ExtraKeys::None,
        }
    }

    /// The guess that typing this letter makes.
    pub fn key(self) -> char {
        self.first
    }

    pub fn is_latin_or_greek(self) -> bool {
        const FIRST_CYRILLIC: char = '\u{400}';
        self.first < FIRST_CYRILLIC
    }

    /// The letter written out: `ss` for `ß`. Each of these keys reveals it.
    pub fn keys(self) -> impl Iterator<Item = char> {
        iter::once(self.first).chain(self.second)
    }

    /// Every guess that reveals it.
    pub fn revealing_keys(self) -> impl Iterator<Item = char> {
        let extra: Vec<char> = match self.extra_keys {
            ExtraKeys::None => Vec::new(),
            ExtraKeys::DotlessI => vec!['ı'],
            ExtraKeys::Jamo => hangul::jamo_of(self.first).collect(),
        };
        self.keys().chain(extra)
    }

    /// Whether guessing `key` reveals it.
    #[inline]
    pub fn answers_to(self, key: char) -> bool {
        self.is_found(|guess| guess == key)
    }

    /// Whether any key that reveals it has been guessed.
    #[inline]
    pub fn is_found(self, is_guessed: impl Fn(char) -> bool) -> bool {
        if self.extra_keys == ExtraKeys::None {
            is_guessed(self.first) || self.second.is_some_and(is_guessed)
        } else {
            self.revealing_keys().any(is_guessed)
        }
    }
}

/// The plainer key, if there is one, for a letter that is neither Latin nor Greek.
/// `base` is the letter without marks or a special width, and `lower` its lower case.
fn plain_form(base: char, lower: char) -> Option<char> {
    /// How far each katakana is from its hiragana in Unicode.
    const KATAKANA_OFFSET: u32 = 0x60;
    if lower == 'ё' {
        return Some('е');
    }
    match base {
        'ا' | 'ٱ' => Some('ا'),
        'ァ'..='ヶ' | 'ヽ' => {
            char::from_u32(u32::from(base) - KATAKANA_OFFSET).map(full_size_kana)
        }
        'ぁ'..='ゖ' | 'ゝ' | 'ー' => Some(full_size_kana(base)),
        _ => hangul::as_typed(base),
    }
}

fn full_size_kana(hiragana: char) -> char {
    const SMALL: &str = "ぁぃぅぇぉっゃゅょゎゕゖ";
    const FULL_SIZE: &str = "あいうえおつやゆよわかけ";
    let mut pairs = SMALL.chars().zip(FULL_SIZE.chars());
    match pairs.find(|&(small, _)| small == hiragana) {
        Some((_, full_size)) => full_size,
        None => hiragana,
    }
}

/// What Unicode's tables say of one character.
struct Cached {
    folded: char,
    without_accent: Option<Letter>,
    with_accent: Option<Letter>,
}

/// A Latin, Greek or Cyrillic character is looked up only the first time that it
/// is met, as a dictionary asks millions of times. `None` for any other.
#[inline]
fn cached(c: char) -> Option<&'static Cached> {
    static CACHE: [OnceLock<Cached>; 0x480] = [const { OnceLock::new() }; _];
    Some(CACHE.get(c as usize)?.get_or_init(|| Cached {
        folded: look_up_case(c),
        without_accent: Letter::look_up(c, Accents::Ignored),
        with_accent: Letter::look_up(c, Accents::Strict),
    }))
}

/// Whether `c` is a letter of any script. Marks are not, nor are the modifier
/// letters, which are apostrophes to a player: the one in `Hawaiʻi`, say.
pub fn is_letter(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic();
    }
    let is_modifier = ('\u{2b0}'..='\u{2ff}').contains(&c);
    c.is_alphabetic() && !c.is_numeric() && !is_combining(c) && !is_modifier && !is_filler(c)
}

/// The Arabic tatweel, which only stretches a word, and Korean's empty letters.
fn is_filler(c: char) -> bool {
    matches!(
        c,
        '\u{640}' | '\u{7fa}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}'
    )
}

/// Whether `c` goes with the character before it, as a Hindi vowel sign does.
#[inline]
pub fn is_combining(c: char) -> bool {
    c >= '\u{300}' && (is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}' | 'ﾞ' | 'ﾟ'))
}

/// Splits text into what a reader takes for characters: each with its marks.
pub fn glyphs(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let first = text.chars().next()?;
        let rest = text[first.len_utf8()..].trim_start_matches(is_combining);
        let glyph = &text[..text.len() - rest.len()];
        text = rest;
        Some(glyph)
    })
}

/// How many [`glyphs`] there are.
pub fn glyph_count(text: &str) -> usize {
    // In UTF-8 no mark starts with a byte below this.
    if text.bytes().all(|byte| byte < 0xcc) {
        return text.chars().count();
    }
    glyphs(text).count()
}

/// One form for a letter's capital, small and word-final shapes. Always one
/// character: the dot that `İ` keeps in lower case is dropped.
#[inline]
pub fn fold_case(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    match cached(c) {
        Some(cached) => cached.folded,
        None => look_up_case(c),
    }
}

fn look_up_case(c: char) -> char {
    match c.to_lowercase().next().unwrap_or(c) {
        'ς' => 'σ',
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        lower => lower,
    }
}

fn is_latin(c: char) -> bool {
    Script::of(c) == Script::LATIN
}

/// Small Latin letters that Unicode does not take apart, by their a to z keys.
#[rustfmt::skip]
const A_TO_Z_KEYS: [(&str, &str); 29] = [
    ("ae", "æ"), ("oe", "œ"), ("ss", "ß"), ("th", "þ"),
    ("a", "ɑɐⱥ"), ("b", "ɓƀƃ"), ("c", "ƈȼ"), ("d", "đðɗɖƌ"), ("e", "əǝɛɇ"), ("f", "ƒ"),
    ("g", "ǥɠɡɣ"), ("h", "ħɦ"), ("i", "ıɨɩ"), ("j", "ȷɉ"), ("k", "ƙĸ"), ("l", "łƚɫɬ"),
    ("m", "ɱ"), ("n", "ŋɲƞ"), ("o", "øɔɵ"), ("p", "ƥᵽ"), ("q", "ɋ"), ("r", "ɍɽ"), ("s", "ʃ"),
    ("t", "ŧƭʈⱦ"), ("u", "ʉʊ"), ("v", "ʋʌ"), ("w", "ƿⱳ"), ("y", "ƴɏȝ"), ("z", "ƶȥʒ"),
];

/// The keys from a to z that type a small Latin letter. There may be none.
fn on_a_to_z(c: char) -> Vec<char> {
    if c.is_ascii() {
        return vec![c];
    }
    match A_TO_Z_KEYS.iter().find(|(_, letters)| letters.contains(c)) {
        Some((keys, _)) => keys.chars().collect(),
        None => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str, accents: Accents) -> String {
        let letters = text.chars().filter_map(|c| Letter::new(c, accents));
        letters.flat_map(Letter::keys).collect()
    }

    #[test]
    fn latin_falls_to_a_to_z_and_greek_loses_accents() {
        let folded = keys("Straße Łódź İzmir cœur ǽ ĳ Οδός йи", Accents::Ignored);
        assert_eq!(folded, "strasselodzizmircoeuraeijοδοσйи");
    }

    #[test]
    fn strict_accents_fold_only_case() {
        assert_eq!(keys("Ñ Å ẞ İ Ός", Accents::Strict), "ñåßiόσ");
    }

    #[test]
    fn every_key_guesses_itself_and_no_latin_key_is_beyond_z() {
        for c in '\0'..='\u{1ffff}' {
            let letter = Letter::new(c, Accents::Ignored);
            for key in letter.into_iter().flat_map(Letter::keys) {
                let typed = Letter::new(key, Accents::Ignored).map(Letter::key);
                assert_eq!(typed, Some(key), "{c:?}");
                assert!(key.is_ascii_lowercase() || !is_latin(key), "{c:?}");
            }
        }
    }

    #[test]
    fn marks_go_with_their_letter() {
        assert_eq!(glyphs("हिन्दी").collect::<Vec<_>>(), ["हि", "न्", "दी"]);
    }
}
