//! What a piece of text looks like. The rules go by these, and not by what it says.

use crate::game::answer::MAX_ANSWER_CHARS;
use crate::text::letter::is_letter;
use crate::text::script::Script;

const PARTS_OF_SPEECH: &str = "n v vi vt adj adv prep conj pron interj num art phr noun verb \
    adjective adverb preposition conjunction pronoun interjection";

/// What a list of several items in one cell has between them.
const ITEM_SEPARATORS: [char; 5] = [',', ';', '、', '，', '\n'];

/// An item of a list has at most so many words.
const MAX_ITEM_WORDS: usize = 3;

pub const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('（', '）'), ('{', '}')];

pub const NEARLY_ALL: f64 = 0.9;

/// The share of `items` that pass, or 0 if there are none.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut passes: impl FnMut(T) -> bool) -> f64 {
    let (mut all, mut passed) = (0_u32, 0_u32);
    for item in items {
        all += 1;
        passed += u32::from(passes(item));
    }
    f64::from(passed) / f64::from(all.max(1))
}

/// As `share`, but a few first rows that do not pass may be titles, and do not count.
pub fn share_under_titles<T>(
    rows: impl IntoIterator<Item = T>,
    passes: impl FnMut(T) -> bool,
) -> f64 {
    const MAX_TITLES: usize = 4;
    let passed: Vec<bool> = rows.into_iter().map(passes).collect();
    let titles = passed.iter().take_while(|&&passed| !passed).count();
    let is_list_below = titles <= MAX_TITLES && passed.iter().filter(|&&passed| passed).count() > 1;
    share(
        &passed[if is_list_below { titles } else { 0 }..],
        |&passed| passed,
    )
}

/// Whether more than half of `items` pass.
pub fn most<T>(items: impl IntoIterator<Item = T>, passes: impl FnMut(T) -> bool) -> bool {
    share(items, passes) > 0.5
}

/// Whether `word` is among `words`, which are in lower case with spaces between.
pub fn is_one_of(word: &str, words: &str) -> bool {
    word.len() <= words.len() && {
        let word = word.to_lowercase();
        words.split(' ').any(|known| known == word)
    }
}

/// Latin or Cyrillic letters and nothing else, as nearly every line of a dictionary is.
/// No rule has anything to say of such a word.
#[inline]
pub fn is_bare_word(text: &str) -> bool {
    let is_plain =
        |c| matches!(c, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ž' | 'Ѐ'..='џ');
    (1..=MAX_ANSWER_CHARS).contains(&text.len()) && text.chars().all(is_plain)
}

pub fn is_wordy(text: &str) -> bool {
    text.contains(is_letter)
}

pub fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && text.replacen(',', ".", 1).parse::<f64>().is_ok()
}

pub fn has_link(text: &str) -> bool {
    text.contains("://")
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn starts_with_capital(text: &str) -> bool {
    text.chars()
        .find(|&c| is_letter(c))
        .is_some_and(char::is_uppercase)
}

pub fn is_in_capitals(text: &str) -> bool {
    starts_with_capital(text) && !text.contains(char::is_lowercase)
}

pub fn script_of(text: &str) -> Option<Script> {
    text.chars().find(|&c| is_letter(c)).map(Script::of)
}

pub fn is_sentence(text: &str) -> bool {
    text.contains(' ') && text.ends_with(['.', '!', '?', '。'])
}

/// `n.`, `(adj)`, `verb` or `n./v.`
pub fn is_part_of_speech(text: &str) -> bool {
    let mut words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    is_wordy(text) && words.all(|word| is_one_of(word, PARTS_OF_SPEECH))
}

/// `/ˈɒtə/`, or the same in square brackets.
pub fn is_pronunciation(text: &str) -> bool {
    let is_within = |open, close| text.len() > 2 && text.starts_with(open) && text.ends_with(close);
    is_within('/', '/') || (is_within('[', ']') && !text.is_ascii())
}

/// The items of a cell that holds several.
pub fn items(cell: &str) -> impl Iterator<Item = &str> + Clone {
    cell.split(ITEM_SEPARATORS)
        .map(str::trim)
        .filter(|item| !item.is_empty())
}

pub fn is_short(text: &str) -> bool {
    text.split_whitespace().nth(MAX_ITEM_WORDS).is_none() && !is_sentence(text)
}

/// Whether a cell has three or more short items.
pub fn is_list(cell: &str) -> bool {
    items(cell).nth(2).is_some() && items(cell).all(is_short)
}

/// What follows a bullet, a box or a number such as `3.`, `(b)` or `12 -`, if `text`
/// starts with one. It may be empty.
pub fn after_marker(text: &str) -> Option<&str> {
    let rest = if let Some(rest) = text.strip_prefix(['-', '*', '+', '>', '–', '—']) {
        rest.strip_prefix(' ').or(rest.is_empty().then_some(""))?
    } else if text
        .starts_with(|c| "•◦▪▫‣·●○■□☐☒☑✓✔➢➤►".contains(c) || ('\u{f000}'..='\u{f0ff}').contains(&c))
    {
        &text[text.chars().next()?.len_utf8()..]
    } else {
        after_number(text.strip_prefix('(').unwrap_or(text))?
    };
    let rest = rest.trim_start_matches(' ');
    let unboxed = ["[ ] ", "[x] ", "[X] "]
        .iter()
        .find_map(|sign| rest.strip_prefix(sign));
    Some(unboxed.unwrap_or(rest))
}

/// Whether text starts with a bullet or a number, a space, and then some letters.
pub fn has_marker(text: &str) -> bool {
    after_marker(text)
        .is_some_and(|rest| is_wordy(rest) && text[..text.len() - rest.len()].ends_with(' '))
}

fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < text.len() {
        let rest = rest
            .trim_start_matches(' ')
            .strip_prefix(['.', ')', ':', '-', '–', '、'])?;
        return (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest);
    }
    // A capital with a dot is likelier an initial.
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    let is_label =
        label.len() == 1 || (!label.is_empty() && label.chars().all(|c| "ivx".contains(c)));
    let rest = if starts_with_capital(label) {
        rest.strip_prefix(')')?
    } else {
        rest.strip_prefix([')', '.'])?
    };
    (is_label && (rest.is_empty() || rest.starts_with([' ', '\t']))).then_some(rest)
}

/// Drops what is in brackets, a pronunciation, an ending and a closing part of speech,
/// unless that is all there is.
pub fn without_notes(text: &str) -> String {
    let mut kept = text.to_owned();
    for (open, close) in BRACKETS {
        let mut pieces = kept.split(open);
        let mut rest = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once(close) {
                Some((_, after)) => rest += after,
                None => rest += &format!("{open}{piece}"),
            }
        }
        kept = rest;
    }
    let mut words: Vec<&str> = without_ending(kept.trim_end())
        .split(' ')
        .filter(|word| !word.is_empty() && !is_pronunciation(word))
        .collect();
    if words.len() > 1 {
        words.pop_if(|last| {
            last.ends_with('.')
                && last.len() <= "prep.".len()
                && *last != "art."
                && is_part_of_speech(last)
        });
    }
    let kept = words.join(" ");
    if is_wordy(&kept) {
        kept
    } else {
        text.to_owned()
    }
}

/// `der Hund` from `der Hund, -e`, as a dictionary gives a plural. A slash says that there is none.
pub fn without_ending(text: &str) -> &str {
    let is_ending = |ending: &str| {
        let letters = ending
            .trim_start_matches(['¨', '"'])
            .strip_prefix(['-', '–']);
        ending == "/" || letters.is_some_and(|letters| !letters.trim_start().contains(' '))
    };
    match text.rsplit_once(", ") {
        Some((word, ending)) if is_ending(ending) => word,
        _ => text,
    }
}
