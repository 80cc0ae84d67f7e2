//! Finding the entries that are not puzzles of their own.

use std::collections::HashMap;
use std::hash::Hash;
use std::thread;

use crate::reader::{Entries, Id};
use crate::text::answer_hash::{AnswerHash, AnswerMap};

/// With `'s` these are words of their own, not possessives.
const CONTRACTED: &str = "it let that he she there here what who where how when why";

/// No board has room for more hints than this, and a file may have millions.
const MAX_REPEATS: usize = 100;

/// The entries that are puzzles.
#[derive(Debug, Default)]
pub struct Distinct {
    /// In file order.
    pub ids: Vec<Id>,
    /// A puzzle, and a later entry that repeats its answer with a hint. Sorted.
    pub more_hints: Vec<(Id, Id)>,
    /// The entries whose answer has come before. Some are puzzles all the same.
    pub repeats: Vec<Id>,
    /// The entries that were dropped as possessives of others.
    pub possessives: Vec<Id>,
}

impl Distinct {
    /// The later entries that repeat the answer of puzzle `id`, and have a hint.
    pub fn repeats_with_hints(&self, id: Id) -> Vec<Id> {
        let start = self.more_hints.partition_point(|&(puzzle, _)| puzzle < id);
        let pairs = self.more_hints[start..]
            .iter()
            .take_while(|&&(puzzle, _)| puzzle == id);
        pairs.take(MAX_REPEATS).map(|&(_, repeat)| repeat).collect()
    }

    /// For each entry that only gives a puzzle another hint, that puzzle.
    pub fn joined(&self) -> HashMap<Id, Id> {
        self.more_hints
            .iter()
            .map(|&(puzzle, repeat)| (repeat, puzzle))
            .collect()
    }

    /// Makes a puzzle of each repeat with a hint of its own, and a `form` that no earlier one has.
    pub fn split<T: Eq + Hash>(&mut self, entries: &Entries, form: impl Fn(Id) -> T) {
        let mut merged = Vec::new();
        for repeats in self.more_hints.chunk_by(|a, b| a.0 == b.0) {
            let first = repeats[0].0;
            let mut puzzles = HashMap::from([(form(first), first)]);
            for &(_, repeat) in repeats {
                let has_own_hint = ![entries.hint(repeat), ""].contains(&entries.hint(first));
                let if_new = if has_own_hint { repeat } else { first };
                match *puzzles.entry(form(repeat)).or_insert(if_new) {
                    new if new == repeat => self.ids.push(new),
                    puzzle => merged.push((puzzle, repeat)),
                }
            }
        }
        merged.sort_unstable();
        self.more_hints = merged;
        self.ids.sort_unstable();
    }
}

/// Whether `otter's` is dropped where `otter` is listed, as in a dictionary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Possessives {
    #[default]
    Dropped,
    Kept,
}

/// The first of `ids` to list each answer.
///
/// A dictionary has millions of answers and few repeats. So a [`Sieve`] first rules
/// out most answers, and only the rest go into a map.
pub fn distinct(entries: &Entries, mut ids: Vec<Id>, rule: Possessives) -> Distinct {
    let hash_of = |id: Id| AnswerHash::of(entries.answers.get(id));
    let mut possessives = match rule {
        Possessives::Dropped => possessives_among(entries, &ids),
        Possessives::Kept => Vec::new(),
    };

    let short_hashes = map_on_two_threads(&ids, |id| hash_of(id).0 as u32);
    // Counting an owner as a repeat gets it into the map, to be looked for there.
    let owners = possessives.iter().map(|(_, owner)| owner.0 as u32);
    let sieve = Sieve::new(short_hashes.iter().copied().chain(owners), ids.len());
    let mut may_repeat =
        map_on_two_threads(&short_hashes, |hash| sieve.may_repeat(hash)).into_iter();

    let mut first_entry = AnswerMap::default();
    let (mut repeats, mut more_hints) = (Vec::new(), Vec::new());
    // `retain` visits `ids` in order, so each takes its own flag from `may_repeat`.
    ids.retain(|&id| {
        if may_repeat.next() == Some(false) {
            return true;
        }
        let first = *first_entry.entry(hash_of(id)).or_insert(id);
        if first != id {
            repeats.push(id);
            if !entries.hints.get(id).is_empty() {
                more_hints.push((first, id));
            }
        }
        first == id
    });
    more_hints.sort_unstable();

    possessives.retain(|(_, owner)| first_entry.contains_key(owner));
    let possessives: Vec<Id> = possessives.into_iter().map(|(id, _)| id).collect();
    ids.retain(|id| possessives.binary_search(id).is_err());
    Distinct {
        ids,
        more_hints,
        repeats,
        possessives,
    }
}

/// Each entry that ends in `'s` and has no hint of its own, with the hash of the word before that.
fn possessives_among(entries: &Entries, ids: &[Id]) -> Vec<(Id, AnswerHash)> {
    let with_owner = |&id: &Id| Some((id, AnswerHash::of(owner(entries.answers.get(id))?)));
    let possessives = ids.iter().filter_map(with_owner);
    possessives
        .filter(|&(id, _)| entries.hints.get(id).is_empty())
        .collect()
}

/// `otter` from `otter's`.
fn owner(answer: &str) -> Option<&str> {
    let owner = answer.strip_suffix(['s', 'S'])?.strip_suffix(['\'', '’'])?;
    let is_contraction = CONTRACTED
        .split(' ')
        .any(|word| word.eq_ignore_ascii_case(owner));
    (!is_contraction).then_some(owner)
}

/// Maps `items`, half of them on another thread if there are enough to be worth it.
fn map_on_two_threads<T: Clone + Default + Send>(
    items: &[u32],
    map: impl Fn(u32) -> T + Sync,
) -> Vec<T> {
    const MIN_ITEMS_TO_SHARE: usize = 1 << 16;
    let fill = |items: &[u32], results: &mut [T]| {
        for (&item, result) in items.iter().zip(results) {
            *result = map(item);
        }
    };
    let mut results = vec![T::default(); items.len()];
    if items.len() < MIN_ITEMS_TO_SHARE {
        fill(items, &mut results);
        return results;
    }
    let half = items.len() / 2;
    let (first_results, second_results) = results.split_at_mut(half);
    thread::scope(|scope| {
        scope.spawn(|| fill(&items[..half], first_results));
        fill(&items[half..], second_results);
    });
    results
}

/// Shows that most hashes come only once, in so little memory that it stays in
/// the processor's cache. A set of four million would miss it at every insert.
struct Sieve(Vec<SeenBits>);

/// For each of 32 classes of hash, a bit that says if one came, and one if another did.
#[derive(Clone, Copy, Default)]
struct SeenBits {
    once: u32,
    twice: u32,
}

impl Sieve {
    fn new(hashes: impl Iterator<Item = u32>, count: usize) -> Self {
        let mut sieve = Self(vec![SeenBits::default(); (count / 4).next_power_of_two()]);
        for hash in hashes {
            let (index, bit) = sieve.class(hash);
            let block = &mut sieve.0[index];
            block.twice |= block.once & bit;
            block.once |= bit;
        }
        sieve
    }

    /// The block and the bit in it that stand for `hash`.
    fn class(&self, hash: u32) -> (usize, u32) {
        ((hash / 32) as usize & (self.0.len() - 1), 1 << (hash % 32))
    }

    fn may_repeat(&self, hash: u32) -> bool {
        let (index, bit) = self.class(hash);
        self.0[index].twice & bit != 0
    }
}
