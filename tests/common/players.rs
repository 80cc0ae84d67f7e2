//! Simulated players, for words of a to z. They share no code with the solver.

use hangman::Game;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{ALPHABET, Bot, values};

pub const COMMONEST_FIRST: &str = "etaoinshrdlcumwfgypbvkjxqz";

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Each letter that is not yet guessed, with the number of words that hold it.
pub type Counts = Vec<(char, usize)>;

fn counts(words: &[&str], guessed: &str) -> Counts {
    let letters = ALPHABET.chars().filter(|&letter| !guessed.contains(letter));
    letters
        .map(|letter| {
            (
                letter,
                words.iter().filter(|word| word.contains(letter)).count(),
            )
        })
        .collect()
}

/// The letter in most words, and of those the first in the alphabet.
pub fn greedy(counts: &Counts) -> char {
    counts
        .iter()
        .rev()
        .max_by_key(|(_, count)| count)
        .unwrap()
        .0
}

/// A letter at random, weighted by its count to the given power.
pub fn weighted(counts: &Counts, power: i32, rng: &mut Xoshiro256PlusPlus) -> char {
    let weight = |count: usize| (count as f64).powi(power);
    let mut left =
        rng.random::<f64>() * counts.iter().map(|&(_, count)| weight(count)).sum::<f64>();
    let picked = counts.iter().find(|&&(_, count)| {
        left -= weight(count);
        left < 0.0
    });
    picked.map_or_else(|| greedy(counts), |&(letter, _)| letter)
}

/// A board's word without the gaps between its letters, and with `_` for each blank.
pub fn pattern(board: &str, blank: char) -> String {
    let spaced = values(board, "Word").remove(0).to_lowercase();
    let words: Vec<String> = spaced.split("   ").map(|it| it.replace(' ', "")).collect();
    words.join(" ").replace(blank, "_")
}

/// The blank on a first board. It is a dash unless the answer has one.
fn blank_of(board: &str) -> char {
    if values(board, "Word")[0].contains('_') {
        '_'
    } else {
        '-'
    }
}

fn as_shown(c: char, guessed: &str) -> char {
    if c.is_alphabetic() && !guessed.contains(c) {
        '_'
    } else {
        c
    }
}

/// Plays one piped round and returns its last board. `recall` gives the words that the
/// player thinks of at the first board.
fn last_board<'a>(
    bot: &mut Bot,
    recall: impl FnOnce(&str) -> Vec<&'a str>,
    mut pick: impl FnMut(&Counts) -> char,
) -> String {
    let mut board = bot.board();
    let blank = blank_of(&board);
    let mut candidates = recall(&board);
    let mut guessed = String::new();
    loop {
        let pattern = pattern(&board, blank);
        if !pattern.contains('_') || board.ends_with("Tries left: 0\n") {
            return board;
        }
        let shown = |c| as_shown(c, &guessed);
        candidates.retain(|word| {
            word.len() == pattern.len() && word.chars().map(shown).eq(pattern.chars())
        });
        let letter = pick(&counts(&candidates, &guessed));
        guessed.push(letter);
        bot.say(&letter.to_string());
        board = bot.board();
    }
}

pub fn misses_against(bot: &mut Bot, words: &[&str], pick: impl FnMut(&Counts) -> char) -> usize {
    let board = last_board(bot, |_| words.to_vec(), pick);
    values(&board, "Missed")[0].split_whitespace().count()
}

pub fn score_against<'a>(
    bot: &mut Bot,
    recall: impl FnOnce(&str) -> Vec<&'a str>,
    pick: impl FnMut(&Counts) -> char,
) -> u32 {
    values(&last_board(bot, recall, pick), "Tries left")[0]
        .parse()
        .unwrap()
}

/// Whether a player who knows the `candidates` finds `word` with six tries.
pub fn wins(word: &str, mut candidates: Vec<&str>, mut pick: impl FnMut(&Counts) -> char) -> bool {
    let mut game = Game::new(word, 6).unwrap();
    let mut guessed = String::new();
    while !game.is_over() {
        let shown = |c| as_shown(c, &guessed);
        candidates.retain(|other| other.chars().map(shown).eq(word.chars().map(shown)));
        let letter = pick(&counts(&candidates, &guessed));
        guessed.push(letter);
        game.guess(&letter.to_string());
    }
    game.is_won()
}

/// The share of six-try games on `words` that an ordinary player wins: one who
/// picks letters with weight (words of `language` that hold it) squared.
pub fn ordinary_win_rate(words: &[&str], language: &[&str], games: usize) -> f64 {
    let habits = counts(language, "");
    let mut rng = rng(1);
    let mut wins = || {
        let mut game = Game::new(words[rng.random_range(0..words.len())], 6).unwrap();
        let mut untried = habits.clone();
        while game.score().is_none() {
            let letter = weighted(&untried, 2, &mut rng);
            untried.retain(|&(other, _)| other != letter);
            game.guess(&letter.to_string());
        }
        game.is_won()
    };
    (0..games).filter(|_| wins()).count() as f64 / games as f64
}
