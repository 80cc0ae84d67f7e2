//! The list that plain `hangman` plays.
//!
//! It skips the reader, which would add a fifth to the wait for the first board.
//! A test shows that the reader would give the same.

use std::ops::Range;

use crate::reader::Id;

/// Each line is `word | Hint`, and no word has a space.
static FILE: &str = include_str!("../../words/english.txt");

/// Each line is `Topic: word word word`.
const TOPICS: &str = include_str!("../../words/topics.txt");

/// Each topic, such as "Kitchen", and its words with spaces between them.
pub fn topics() -> impl Iterator<Item = (&'static str, &'static str)> {
    TOPICS.lines().filter_map(|line| line.split_once(": "))
}

/// Every word of the list has one.
pub fn topic(word: &str) -> Option<&'static str> {
    // The quick search comes first, as the first board waits for this.
    let has_word = |words: &str| words.contains(word) && words.split(' ').any(|it| it == word);
    let (topic, _) = topics().find(|(_, words)| has_word(words))?;
    Some(topic)
}

pub fn words() -> impl Iterator<Item = &'static str> {
    WORD_PLACES.iter().map(|place| &FILE[place.clone()])
}

/// Hints are looked up when needed, as copying them all would slow the start.
pub fn hint(id: Id) -> &'static str {
    let after_word = &FILE[WORD_PLACES[id as usize].end..];
    let line = after_word.lines().next().unwrap_or_default();
    line.strip_prefix(" | ").unwrap_or_default()
}

/// Where each word is in `FILE`. The compiler works this out, as searching the file
/// at each start would make the first board wait a tenth longer.
static WORD_PLACES: [Range<usize>; line_count()] = {
    let mut places = [const { 0..0 }; _];
    let (mut line, mut start) = (0, 0);
    while line < places.len() {
        places[line] = start..find_next(b' ', start);
        start = find_next(b'\n', start) + 1;
        line += 1;
    }
    places
};

/// How often each byte comes in the words, which have only the letters from a to z.
pub static BYTE_COUNTS: [u64; 128] = {
    let (mut counts, mut line) = ([0; _], 0);
    while line < WORD_PLACES.len() {
        let mut at = WORD_PLACES[line].start;
        while at < WORD_PLACES[line].end {
            counts[FILE.as_bytes()[at] as usize] += 1;
            at += 1;
        }
        line += 1;
    }
    counts
};

const fn line_count() -> usize {
    let (mut count, mut start) = (0, 0);
    while start < FILE.len() {
        start = find_next(b'\n', start) + 1;
        count += 1;
    }
    count
}

/// The first place of `byte` in `FILE`, from `at` on. The build fails if there is none.
const fn find_next(byte: u8, mut at: usize) -> usize {
    while FILE.as_bytes()[at] != byte {
        at += 1;
    }
    at
}
