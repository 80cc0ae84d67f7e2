//! Evil mode: keeping the secret that will cost the player most.

use std::collections::{BTreeMap, BTreeSet};

use super::index::{CandidateId, Index};
use super::position::{Position, shape};
use crate::game::Game;
use crate::game::guess::Guess;
use crate::game::matcher::{Match, Matcher};
use crate::rng::SeededRng;
use crate::text::letter::glyph_count;
use crate::text::script::Script;
use crate::text::strings::Strings;
use crate::text::word::{Symbol, Word};

/// Above this many candidates, looking ahead would be slow enough to notice, and
/// the largest family is as good a choice.
const MAX_LOOK_AHEAD: usize = 50_000;

/// A family that forces as many misses is nearly as good, unless it is this many times smaller.
const NEARLY_AS_LARGE: usize = 2;

/// A short list has only a few worst words, to which one strategy would always lead. So
/// each round does without up to so many candidates, taken by chance. A long list hardly
/// misses them, and a very short one is left whole.
const MAX_SET_ASIDE: usize = 450;
const MIN_KEPT: usize = 50;

pub struct Adversary {
    /// The answers that fit all that has been shown. The secret is among them.
    candidates: Strings,
    rng: SeededRng,
}

impl Adversary {
    /// Keeps those of `answers` that would give the new game the same first board.
    pub fn new<'a>(
        game: &Game,
        answers: impl Iterator<Item = &'a str>,
        mut rng: SeededRng,
    ) -> Self {
        let secret = game.secret();
        let is_sign = |symbol: Symbol| !symbol.is_letter();
        let length = glyph_count(secret.text);
        let signs: Vec<_> = glyphs_where(secret, is_sign).collect();
        // A guess in another script is free, so the script is as good as shown.
        let scripts = secret.scripts();
        let is_alike = |answer: &&str| {
            let word = Word::new(answer, secret.accents);
            glyph_count(answer) == length
                && glyphs_where(word, is_sign).eq(signs.iter().copied())
                && is_written_in(word, &scripts)
        };
        let mut others: Vec<&str> = answers
            .filter(|&answer| answer != secret.text)
            .filter(is_alike)
            .collect();
        for _ in 0..others.len().saturating_sub(MIN_KEPT).min(MAX_SET_ASIDE) {
            others.swap_remove(rng.below(others.len()));
        }
        Self {
            candidates: others.into_iter().chain([secret.text]).collect(),
            rng,
        }
    }

    /// Sees a guess before it counts, and swaps the secret for one that it helps little.
    pub fn dodge(&mut self, game: &mut Game, guess: &Guess) {
        let secret = game.secret();
        // A `/reveal`, or a word of a phrase, may have shown letters since the last guess.
        let is_shown = |symbol| game.shows(symbol);
        let board: Vec<_> = glyphs_where(secret, is_shown).collect();
        let fitting = self.candidates.iter().filter(|&text| {
            glyphs_where(Word::new(text, secret.accents), is_shown).eq(board.iter().copied())
        });
        let kept = match guess {
            Guess::Letter(key) => bad_family(fitting, *key, game, &mut self.rng),
            Guess::Word(typed) => least_matched(fitting, Word::new(typed, secret.accents)),
        };
        if let Some(new_secret) = kept.get(self.rng.below(kept.len())) {
            game.swap_secret(new_secret);
        }
        self.candidates = kept.into_iter().collect();
    }
}

fn is_written_in(word: Word, scripts: &BTreeSet<Script>) -> bool {
    match scripts.first() {
        // The usual case, which needs no set for each of a dictionary's words.
        Some(&only) if scripts.len() == 1 => word
            .letters()
            .all(|letter| Script::of(letter.key()) == only),
        _ => word.scripts() == *scripts,
    }
}

/// The candidates that a guess of the `typed` word misses, or else those that it
/// matches only in part, or else all of them.
fn least_matched<'a>(candidates: impl Iterator<Item = &'a str>, typed: Word) -> Vec<&'a str> {
    let spelling = Matcher::of(typed);
    let (mut missed, mut in_part, mut whole) = (Vec::new(), Vec::new(), Vec::new());
    for text in candidates {
        match spelling.match_in(Word::new(text, typed.accents)) {
            Match::Nothing => missed.push(text),
            Match::Part(_) => in_part.push(text),
            Match::Whole => whole.push(text),
        }
    }
    [missed, in_part]
        .into_iter()
        .find(|group| !group.is_empty())
        .unwrap_or(whole)
}

/// A family is the candidates in which `key` would show the same letters. This picks
/// by chance among those that are about the worst for the player.
fn bad_family<'a>(
    candidates: impl Iterator<Item = &'a str>,
    key: char,
    game: &Game,
    rng: &mut SeededRng,
) -> Vec<&'a str> {
    let secret = game.secret();
    let mut families: BTreeMap<Vec<_>, Vec<&str>> = BTreeMap::new();
    for text in candidates {
        let shown = glyphs_where(Word::new(text, secret.accents), |symbol| {
            symbol.answers_to(key)
        });
        families.entry(shown.collect()).or_default().push(text);
    }
    if families.values().map(Vec::len).sum::<usize>() > MAX_LOOK_AHEAD {
        return families
            .into_values()
            .max_by_key(Vec::len)
            .unwrap_or_default();
    }
    let mut dodges = Vec::new();
    for (shown, family) in families {
        let misses = u32::from(shown.is_empty()) + misses_later(&family, secret);
        // Any dodges that would use up the tries are as good as each other.
        dodges.push((misses.min(game.remaining_tries()), family));
    }
    let (most_misses, most_words) = dodges
        .iter()
        .map(|(misses, family)| (*misses, family.len()))
        .max()
        .unwrap_or_default();
    dodges.retain(|(misses, family)| {
        *misses == most_misses && family.len() * NEARLY_AS_LARGE >= most_words
    });
    if dodges.is_empty() {
        return Vec::new();
    }
    dodges.swap_remove(rng.below(dodges.len())).1
}

/// The most misses that a greedy player could still be made to take in a `family`.
fn misses_later(family: &[&str], secret: Word) -> u32 {
    // The letters already shown are the same throughout a family, so they can stay blank.
    let position = Position::new(shape(secret).collect(), 0);
    let words: Vec<Word> = family
        .iter()
        .map(|text| Word::new(text, secret.accents))
        .collect();
    let index = Index::new(&position, &words);
    most_misses(&index, &mut index.ids())
}

/// What the worst of `set` costs a player who always picks the commonest letter.
fn most_misses(index: &Index, set: &mut [CandidateId]) -> u32 {
    let Some(&greedy) = index.choices(set).first() else {
        return 0;
    };
    let (missed, families) = index.split(set, greedy);
    let after_miss = if missed.is_empty() {
        0
    } else {
        1 + most_misses(index, missed)
    };
    families
        .map(|family| most_misses(index, family))
        .fold(after_miss, u32::max)
}

/// The place and the true spelling of each symbol that passes. The spelling
/// matters, because `E` and `é` tell the player different things.
fn glyphs_where(
    word: Word<'_>,
    passes: impl Fn(Symbol) -> bool,
) -> impl Iterator<Item = (usize, &str)> {
    word.glyphs()
        .enumerate()
        .filter(move |&(_, (symbol, _))| passes(symbol))
        .map(|(place, (_, glyph))| (place, glyph))
}
