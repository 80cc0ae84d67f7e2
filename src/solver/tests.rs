//! The fast paths, checked against plain ones.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::text::letter::Accents;

const KEYS: &str = "abcdefg";

/// Words by where they have `key`.
fn families<'a>(words: &[&'a str], key: char) -> BTreeMap<Vec<usize>, Vec<&'a str>> {
    let mut families: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for word in words {
        let places = word.match_indices(key).map(|(place, _)| place).collect();
        families.entry(places).or_default().push(word);
    }
    families
}

/// The loss of each letter that tells words apart, with no cleverness at all.
fn brute_force(words: &[&str], tries: u32) -> BTreeMap<char, usize> {
    let loss =
        |(places, family): (Vec<usize>, Vec<&str>)| match tries - u32::from(places.is_empty()) {
            0 => family.len(),
            tries => brute_force(&family, tries).into_values().min().unwrap_or(0),
        };
    let splits = KEYS.chars().map(|key| (key, families(words, key)));
    let useful = splits.filter(|(_, families)| families.len() > 1);
    useful
        .map(|(key, families)| (key, families.into_iter().map(loss).sum()))
        .collect()
}

fn index_of(texts: &[&str]) -> Index {
    let words: Vec<_> = texts
        .iter()
        .map(|text| Word::new(text, Accents::Ignored))
        .collect();
    Index::new(&Position::new(vec![Slot::Blank; 3], 6), &words)
}

fn small_list() -> impl Strategy<Value = BTreeSet<String>> {
    prop::collection::btree_set("[a-g]{2}[ab]", 2..30)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_search_agrees_with_brute_force(list in small_list(), tries in 1..5u32) {
        let texts: Vec<_> = list.iter().map(String::as_str).collect();
        let (key, loss) = Search::new(&index_of(&texts), usize::MAX).best_move(tries).unwrap();
        let losses = brute_force(&texts, tries);
        prop_assert_eq!(Some(&loss), losses.values().min());
        prop_assert_eq!(loss, losses[&key]);
    }

    #[test]
    fn the_index_agrees_with_a_plain_scan(list in small_list()) {
        let texts: Vec<_> = list.iter().map(String::as_str).collect();
        let index = index_of(&texts);
        let mut set = index.ids();
        let mut indexed = BTreeMap::new();
        for choice in index.choices(&set) {
            let (missed, hit) = index.split(&mut set, choice);
            let names = |ids: &mut [_]| {
                BTreeSet::from_iter(ids.iter().map(|&id| texts[id as usize]))
            };
            let families = (names(missed), BTreeSet::from_iter(hit.map(names)));
            indexed.insert(index.key(choice.letter), families);
        }
        let splits = KEYS.chars().map(|key| (key, families(&texts, key)));
        let scanned = splits.filter(|(_, families)| families.len() > 1).map(|(key, mut families)| {
            let missed: BTreeSet<_> = families.remove(&vec![]).into_iter().flatten().collect();
            (key, (missed, families.into_values().map(BTreeSet::from_iter).collect()))
        });
        prop_assert_eq!(indexed, BTreeMap::from_iter(scanned));
    }
}
