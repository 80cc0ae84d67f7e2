//! `hangman solve PATTERN`: the next guess, and the words that fit.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::{Value, json};

use crate::cli::usage_error;
use crate::game::matcher::{Match, Matcher};
use crate::modes::solve::{Vocabulary, pattern};
use crate::solver::{Position, Slot, best_guess};
use crate::text::letter::{Accents, Letter, glyph_count};
use crate::text::word::Word;
use crate::text::{clean, counted};
use crate::ui::line::Line;
use crate::ui::{Report, View, notify};

const MAX_CANDIDATES_NAMED: usize = 8;

/// `readings` are the ways to read the pattern, likeliest first.
pub fn advise<'a>(
    vocabulary: &'a Vocabulary,
    readings: Vec<Vec<Slot>>,
    misses: &str,
) -> Result<Advice<'a>> {
    let tries = vocabulary.tries;
    let misses = Misses::parse(misses, vocabulary.accents);
    let tries_left = tries.saturating_sub((misses.letters.len() + misses.words.len()) as u32);
    let positions = readings.into_iter().map(|slots| Position {
        misses: misses.letters.clone(),
        ..Position::new(slots, tries_left)
    });
    let (position, mut candidates) = pattern::first_that_fits(positions, vocabulary);
    candidates.retain(|&word| misses.allow(word));

    for &key in &misses.letters {
        if position.slots.contains(&Slot::Letter(key)) {
            return Err(usage_error(format!(
                "'{key}' is in both the pattern and --misses"
            )));
        }
    }
    if tries_left == 0 {
        let tries = counted(tries, "try");
        notify(&format!(
            "the misses use up all of {tries}; guessing as if one were left"
        ));
    }

    let guess = best_guess(&position, &candidates);
    Ok(Advice { guess, candidates })
}

pub struct Advice<'a> {
    guess: Option<char>,
    candidates: Vec<Word<'a>>,
}

impl Report for Advice<'_> {
    fn lines(&self, _: View) -> Vec<Line> {
        let mut lines = Vec::from_iter(self.guess.map(|key| Line::labelled("Guess", key)));
        lines.push(Line::labelled("Candidates", self.candidates.len()));
        lines.push(Line::text(first_few(&self.candidates)));
        lines
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("guess", json!(self.guess)),
            ("candidates", json!(self.candidates.len())),
            (
                "words",
                self.candidates.iter().map(|word| word.text).collect(),
            ),
        ]
    }
}

fn first_few(candidates: &[Word]) -> String {
    if candidates.is_empty() {
        return "No word fits.".to_owned();
    }
    let mut names: Vec<&str> = candidates
        .iter()
        .take(MAX_CANDIDATES_NAMED)
        .map(|word| word.text)
        .collect();
    if candidates.len() > names.len() {
        names.push("...");
    }
    names.join(", ")
}

#[derive(Default)]
struct Misses {
    letters: BTreeSet<char>,
    words: Vec<Matcher>,
}

impl Misses {
    /// Reads letters run together, as in `etz`, or the board's `Missed:` line,
    /// which has single letters and then wrong words.
    fn parse(text: &str, accents: Accents) -> Self {
        let after_label = pattern::after_label(text);
        let text = clean(after_label.unwrap_or(text));
        let items: Vec<&str> = text.split(' ').collect();
        // Without its label, it is such a line if it starts with one letter, as in
        // "e tiger". But an item of two letters is likelier two misses than a word.
        let is_from_board = after_label.is_some()
            || (glyph_count(items[0]) == 1 && items.iter().all(|item| glyph_count(item) != 2));

        let mut misses = Self::default();
        for item in items {
            let word = Word::new(item, accents);
            if is_from_board && glyph_count(item) > 1 {
                misses.words.push(Matcher::of(word));
            } else {
                misses.letters.extend(word.letters().map(Letter::key));
            }
        }
        misses
    }

    /// Whether all the wrong words would be wrong if `candidate` were the secret.
    fn allow(&self, candidate: Word) -> bool {
        self.words
            .iter()
            .all(|missed| missed.match_in(candidate) == Match::Nothing)
    }
}
