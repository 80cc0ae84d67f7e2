//! The HTML in the fields of a flash card, and the emphasis of Markdown.

use html_escape::decode_html_entities;

use super::shape::{after_marker, is_part_of_speech, word_count};

/// What these hold is no part of the text. One that is left open runs to the end.
const UNSHOWN: [(&str, &str); 5] = [
    ("<!--", "-->"),
    ("<rt", "</rt>"),
    ("<rp", "</rp>"),
    ("<style", "</style>"),
    ("<script", "</script>"),
];

/// Stands for the space at which a line's emphasis ends or begins. Cleaning makes it a space.
pub const MARKUP_CHANGE: &str = "\u{b}";

/// Whether text has the tags that flash-card programs write.
pub fn has_html(text: &str) -> bool {
    let signs = [
        "<br>", "<br/>", "<br />", "</div>", "</b>", "</i>", "</span>", "&nbsp;", "[sound:",
    ];
    text.contains(['<', '&', '[']) && signs.iter().any(|sign| text.contains(sign))
}

/// A flash card's field as it reads on the card.
pub fn without_html(mut html: &str) -> String {
    let mut text = String::new();
    while let Some(c) = html.chars().next() {
        if let Some((shown, rest)) = after_tag(html) {
            text += shown;
            html = rest;
        } else {
            text.push(c);
            html = &html[c.len_utf8()..];
        }
    }
    decode_html_entities(&text).into_owned()
}

/// If a tag or a sound starts `html`: what it shows as, and what follows it.
fn after_tag(html: &str) -> Option<(&str, &str)> {
    let enclosed = |open: &str, close: char| {
        let inside = html.strip_prefix(open)?;
        let end = inside.find([close, '<', '\n'])?;
        Some((&inside[..end], inside[end..].strip_prefix(close)?))
    };
    if let Some((_, rest)) = enclosed("[sound:", ']') {
        return Some(("", rest));
    }
    if let Some((_, close)) = UNSHOWN.iter().find(|(open, _)| html.starts_with(open)) {
        return Some(("", html.split_once(close).map_or("", |(_, rest)| rest)));
    }
    let (tag, rest) = enclosed("<", '>')?;
    match tag.trim_start_matches('/').split([' ', '/']).next()? {
        "br" | "div" | "p" | "li" | "hr" | "td" => Some((" ", rest)),
        name if name.starts_with(char::is_alphabetic) => Some(("", rest)),
        _ => None,
    }
}

pub fn has_markdown(text: &str) -> bool {
    text.contains("**")
        || text.contains("](")
        || text.matches('`').count() > 1
        || change_of_markup(text).is_some()
}

/// Text without its pictures, the addresses of its links, or the signs that Markdown sets around words.
pub fn without_markdown(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once("](")
        && let Some((before, label)) = before.rsplit_once('[')
        && let Some((_address, after)) = after.split_once(')')
    {
        match before.strip_suffix('!') {
            Some(before) => text += before,
            None => text.extend([before, label]),
        }
        rest = after;
    }
    text += rest;
    if let Some(at) = change_of_markup(&text) {
        text.replace_range(at..=at, MARKUP_CHANGE);
    }
    for sign in ["**", "__", "*", "_", "`"] {
        text = without_pairs_of(sign, &text);
    }
    text
}

/// The space after a line's first words, if they have emphasis or all the rest has.
fn change_of_markup(line: &str) -> Option<usize> {
    const SIGNS: [char; 3] = ['*', '_', '`'];
    let text = after_marker(line.trim_start()).unwrap_or(line).trim_end();
    let (at, _) = text
        .match_indices(' ')
        .find(|&(at, _)| text[..at].ends_with(SIGNS) || text[at + 1..].starts_with(SIGNS))?;
    let (word, hint) = (&text[..at], &text[at + 1..]);
    let is_whole = word.starts_with(SIGNS) || (hint.ends_with(SIGNS) && word_count(word) <= 2);
    (is_whole && are_two_texts(word.trim_matches(SIGNS), hint.trim_matches(SIGNS)))
        .then_some(line.trim_end().len() - text.len() + at)
}

/// Whether nothing but their markup tells a `word` from its `hint`.
pub fn are_two_texts(word: &str, hint: &str) -> bool {
    word.ends_with(char::is_alphabetic)
        && hint.starts_with(char::is_alphabetic)
        && !is_part_of_speech(hint)
}

fn without_pairs_of(sign: &str, mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = text.split_once(sign)
        && let Some((inside, after)) = after.split_once(sign)
    {
        let is_within_word = sign == "_" && before.ends_with(char::is_alphanumeric);
        let is_emphasis =
            !is_within_word && inside.contains(char::is_alphanumeric) && inside == inside.trim();
        if is_emphasis {
            kept.extend([before, inside]);
        } else {
            kept.extend([before, sign, inside, sign]);
        }
        text = after;
    }
    kept + text
}
