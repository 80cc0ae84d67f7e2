//! Which words each of the five levels deals, in the classic game and in survival.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::built_in::{SAYINGS, TRICKY, puzzles_of_theme};
use super::deck::Deck;
use super::difficulty::Scale;
use super::request::{WordRequest, Words};
use crate::history::{Level, Origin, Round};
use crate::reader::Id;
use crate::rng::SeededRng;

static TRICKY_WORDS: LazyLock<Words> = LazyLock::new(|| whole("tricky", TRICKY));
static SAYING_WORDS: LazyLock<Words> = LazyLock::new(|| whole("sayings", SAYINGS));

/// A part of a list: from one sixtieth to another, counting from the easiest word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pool(List, usize, usize);

const WHOLE: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum List {
    /// The list that is being played. In English it has the everyday words.
    Own,
    Tricky,
    Sayings,
}

/// For each level of the English words, its pools and how often each is dealt from.
/// `tests/README.md` has the rates at which simulated players win them.
const ENGLISH: [&[(Pool, usize)]; Level::COUNT] = [
    &[(Pool(List::Own, 0, 20), 1)],
    &[
        (Pool(List::Own, 20, 40), 6),
        (Pool(List::Sayings, 0, WHOLE), 1),
    ],
    &[
        (Pool(List::Own, 40, WHOLE), 6),
        (Pool(List::Sayings, 0, WHOLE), 1),
    ],
    &[(Pool(List::Tricky, 0, WHOLE), 1)],
    &[
        (Pool(List::Tricky, 40, WHOLE), 2),
        (Pool(List::Own, 57, WHOLE), 1),
    ],
];

/// Deals the words of any level, and none twice.
pub struct Ladder<'a> {
    own: &'a Words,
    is_english: bool,
    /// Each list's scale and each pool's deck, made when first needed. A deck has the whole
    /// list, and the words of other pools are passed over.
    scales: HashMap<List, Scale>,
    decks: HashMap<Pool, Deck<'a>>,
    /// Pools overlap, so a deck cannot tell by itself what has been dealt.
    dealt: Vec<(List, Id)>,
    rng: SeededRng,
}

impl<'a> Ladder<'a> {
    /// `own` are the words that were opened for the `request`.
    pub fn new(own: &'a Words, request: &WordRequest, rng: SeededRng) -> Self {
        Self {
            own,
            is_english: *request == WordRequest::default(),
            scales: HashMap::new(),
            decks: HashMap::new(),
            dealt: Vec::new(),
            rng,
        }
    }

    /// A puzzle of this `level`, and its list. The answers of the `earlier` rounds come last.
    /// When a level has run out, the nearest other stands in. `None` once all have.
    pub fn deal(&mut self, level: Level, earlier: &[Round]) -> Option<(&'a Words, Id)> {
        let mut levels: Vec<Level> = Level::all().rev().collect();
        levels.sort_by_key(|other| other.number().abs_diff(level.number()));
        levels.into_iter().find_map(|level| {
            let pool = self.pool_for(level);
            self.deal_from(pool, earlier)
        })
    }

    /// Any other list than the English one has a fifth of its words at each level.
    fn pool_for(&mut self, level: Level) -> Pool {
        let index = usize::from(level.number() - 1);
        if !self.is_english {
            let share = WHOLE / Level::COUNT;
            return Pool(List::Own, index * share, (index + 1) * share);
        }
        let lots = ENGLISH[index]
            .iter()
            .flat_map(|&(pool, count)| vec![pool; count]);
        let lots: Vec<Pool> = lots.collect();
        lots[self.rng.below(lots.len())]
    }

    fn deal_from(&mut self, pool: Pool, earlier: &[Round]) -> Option<(&'a Words, Id)> {
        let Pool(list, from, to) = pool;
        let words = match list {
            List::Own => self.own,
            List::Tricky => &TRICKY_WORDS,
            List::Sayings => &SAYING_WORDS,
        };
        let new_scale = || Scale::new(&words.list, &words.ids);
        let scale = self.scales.entry(list).or_insert_with(new_scale);
        let new_deck = || Deck::new(words, words.ids.clone(), earlier, self.rng.fork());
        let deck = self.decks.entry(pool).or_insert_with(new_deck);
        while deck.has_new() {
            let id = deck.deal();
            let is_in_pool = (from..to).contains(&scale.part_of(&words.list, id, WHOLE));
            if is_in_pool && !self.dealt.contains(&(list, id)) {
                self.dealt.push((list, id));
                return Some((words, id));
            }
        }
        None
    }
}

fn whole(name: &str, text: &str) -> Words {
    let list = puzzles_of_theme(name, text);
    Words {
        ids: list.ids().to_vec(),
        origin: Origin {
            list: name.to_owned(),
            ..Origin::default()
        },
        list,
    }
}
