//! `hangman solve --all`: playing every word of the list.

use std::collections::HashMap;
use std::hash::Hash;
use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::modes::solve::Vocabulary;
use crate::solver::{Position, best_guess, shape, slots_of};
use crate::text::counted;
use crate::text::word::Word;
use crate::ui::notify;
use crate::ui::table::{Cell, write_row};

/// Prints each word with its misses, and then a summary on stderr.
pub fn run(vocabulary: &Vocabulary, output: &mut dyn Write) -> Result<()> {
    let tries = vocabulary.tries;
    let words: Vec<Word> = vocabulary.iter().collect();
    let played = Arc::new(AtomicUsize::new(0));
    let (counter, total) = (played.clone(), words.len());
    let message = move || format!("Played {} of {total} words", counter.load(Relaxed));
    let busy = vocabulary.view.progress.start(message);
    let games = play_all(&words, tries, &played);
    drop(busy);

    let mut misses = vec![0; words.len()];
    for &(id, count) in games.iter().flat_map(|games| &games.misses) {
        misses[id as usize] = count;
    }
    let mut output = BufWriter::new(output);
    for (word, misses) in words.iter().zip(&misses) {
        let cells = [Cell::Text(word.text.into()), Cell::Count(*misses as usize)];
        write_row(&mut output, vocabulary.view, &["answer", "misses"], &cells)?;
    }
    output.flush()?;

    let played = counted(words.len(), "word");
    let lost = misses.iter().filter(|&&misses| misses == tries).count();
    let mean = misses.iter().copied().map(f64::from).sum::<f64>() / words.len() as f64;
    let slowest = games
        .iter()
        .map(|games| games.slowest_move)
        .max()
        .unwrap_or_default()
        .as_secs_f64()
        * 1e3;
    notify(&format!(
        "played {played}, lost {lost}, mean misses {mean:.2}, slowest move {slowest:.1} ms"
    ));
    Ok(())
}

/// Each thread takes the words of one first board after another, the largest group first.
fn play_all<'a>(words: &'a [Word], tries: u32, played: &'a AtomicUsize) -> Vec<Games<'a>> {
    // A guess in the wrong script is free, so a player knows the script from the start.
    let first_board = |word: Word| (shape(word).collect::<Vec<_>>(), word.scripts());
    let mut boards = Vec::from_iter(grouped(words, 0..words.len() as u32, first_board));
    boards.sort_by_key(|(_, ids)| ids.len());
    let boards = Mutex::new(boards);
    let play = || {
        let mut games = Games {
            words,
            misses: Vec::new(),
            slowest_move: Duration::ZERO,
            played,
        };
        while let Some(((slots, _), ids)) = boards.lock().ok().and_then(|mut it| it.pop()) {
            games.play_out(&Position::new(slots, tries), ids);
        }
        games
    };
    let count = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|_| scope.spawn(play)));
        let finished = threads.into_iter().map(|thread| thread.join());
        finished
            .map(|games| games.expect("no game panics"))
            .collect()
    })
}

/// The games of one thread. A word is known by its index, as a `u32` to save memory.
struct Games<'a> {
    words: &'a [Word<'a>],
    /// Each word that has been played, and its misses.
    misses: Vec<(u32, u32)>,
    slowest_move: Duration,
    /// How many are over, for the thread that shows progress.
    played: &'a AtomicUsize,
}

impl Games<'_> {
    /// Plays all the words that fit `position` together, so that a move which
    /// many games share is worked out once.
    fn play_out(&mut self, position: &Position, ids: Vec<u32>) {
        let Some(key) = self.next_move(position, &ids) else {
            for &id in &ids {
                self.misses.push((id, position.misses.len() as u32));
            }
            self.played.fetch_add(ids.len(), Relaxed);
            return;
        };
        for (slots, family) in grouped(self.words, ids, |word| slots_of(key, word)) {
            self.play_out(&position.after(key, slots), family);
        }
    }

    /// `None` if the game is over.
    fn next_move(&mut self, position: &Position, ids: &[u32]) -> Option<char> {
        if position.is_over() {
            return None;
        }
        let started = Instant::now();
        let candidates: Vec<Word> = ids.iter().map(|&id| self.words[id as usize]).collect();
        let guess = best_guess(position, &candidates);
        self.slowest_move = self.slowest_move.max(started.elapsed());
        guess
    }
}

fn grouped<K: Eq + Hash>(
    words: &[Word],
    ids: impl IntoIterator<Item = u32>,
    key: impl Fn(Word) -> K,
) -> HashMap<K, Vec<u32>> {
    let mut groups: HashMap<K, Vec<u32>> = HashMap::new();
    for id in ids {
        groups.entry(key(words[id as usize])).or_default().push(id);
    }
    groups
}
