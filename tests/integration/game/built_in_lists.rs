//! The lists and themes in `words/`.

use std::collections::BTreeSet;
use std::fs;

use crate::common::{ALPHABET, Home};
use hangman::Game;

const THEMES: [&str; 7] = [
    "animals",
    "countries",
    "kids",
    "sayings",
    "space",
    "tricky",
    "wargames",
];

/// Each puzzle's answer, hint and prompt.
fn puzzles(theme: &str) -> Vec<[String; 3]> {
    let listing = Home::new().run(&format!("list --theme {theme}"), "").stdout;
    let fields = |line: &str| Vec::from_iter(line.split('\t').map(str::to_owned)).try_into();
    listing
        .lines()
        .map(|line| fields(line).expect("a hint and a prompt"))
        .collect()
}

#[test]
fn the_english_list_is_thousands_of_distinct_plain_words() {
    let listing = Home::new().run("list", "").stdout;
    assert!(listing.lines().eq(crate::common::english()));
    let home = Home::with("w", include_str!("../../../words/english.txt"));
    assert_eq!(home.run("list -w w --hints asked", "").stdout, listing);
    assert_eq!(
        home.run("list -w w", "").stdout,
        home.run("list --hints shown", "").stdout
    );
    assert!(BTreeSet::from_iter(listing.lines()).len() >= 2000);
    for word in listing.lines() {
        assert!((4..=12).contains(&word.len()), "{word}");
        assert!(word.chars().all(|c| ALPHABET.contains(c)), "{word}");
    }
}

#[test]
fn every_english_word_has_a_short_hint_of_its_own_that_does_not_hold_it() {
    let listing = Home::new()
        .run("list --hints shown", "")
        .stdout
        .to_lowercase();
    let mut hints = BTreeSet::new();
    for line in listing.lines() {
        let (word, hint) = line.split_once('\t').expect(line);
        assert!(hints.insert(hint), "{line}");
        assert!(!hint.contains(word), "{line}");
        assert!(hint.chars().count() <= 60, "{line}");
    }
}

#[test]
fn every_line_of_a_theme_is_a_distinct_puzzle() {
    let sizes = Home::new().run("themes", "").stdout;
    assert_eq!(sizes.lines().position(str::is_empty), Some(THEMES.len()));
    for (theme, size) in THEMES.into_iter().zip(sizes.lines()) {
        let text = fs::read_to_string(format!("{}/words/{theme}.txt", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
        let count = puzzles(theme).len();
        assert_eq!(count, text.matches(" | ").count(), "{theme}");
        assert!(
            count >= if theme == "wargames" { 40 } else { 60 },
            "{theme}"
        );
        assert!(size.starts_with(theme), "{size}");
        assert!(size.contains(&format!(" {count} puzzles. ")), "{size}");
    }
}

#[test]
fn no_hint_or_prompt_contains_its_answer() {
    for [answer, hint, prompt] in THEMES.into_iter().flat_map(puzzles) {
        assert!(
            !format!("{hint} {prompt}")
                .to_lowercase()
                .contains(&answer.to_lowercase()),
            "{answer}"
        );
    }
}

#[test]
fn every_built_in_puzzle_is_won_with_a_to_z() {
    let themed = THEMES
        .into_iter()
        .flat_map(puzzles)
        .map(|[answer, ..]| answer);
    for answer in themed.chain(crate::common::english().into_iter().map(str::to_owned)) {
        let mut game = Game::new(&answer, 26).unwrap();
        for letter in ALPHABET.chars() {
            game.guess(&letter.to_string());
        }
        assert!(game.is_won(), "{answer}");
    }
}

#[test]
fn wargames_asks_its_kinds_of_question() {
    let prompts: BTreeSet<_> = puzzles("wargames")
        .into_iter()
        .map(|[.., prompt]| prompt)
        .collect();
    assert!(prompts.len() >= 4);
    for prompt in [
        "Complete the phrase",
        "Name the character",
        "Name the actor",
    ] {
        assert!(prompts.contains(prompt), "{prompt}");
    }
}

#[test]
fn kids_has_short_words_and_a_snowman() {
    assert!(
        puzzles("kids")
            .iter()
            .all(|[answer, ..]| (3..=5).contains(&answer.len()))
    );
    let lost = Home::new().run("--theme kids --tries 1", "xyzzy\n").stdout;
    assert!(lost.contains("(o.o)"));
    assert!(!lost.contains("+---+"));
}

#[test]
fn every_english_word_has_one_topic_and_no_topic_is_wide() {
    let topics = crate::common::topics();
    let mut english = crate::common::english();
    assert!((40..=70).contains(&topics.len()));
    for (topic, words) in &topics {
        assert!(words.len() * 20 <= english.len(), "{topic}");
        let name = topic.to_lowercase();
        assert!(
            !words.iter().any(|word| name.contains(word)),
            "{topic} gives a word away"
        );
    }
    let mut sorted: Vec<&str> = topics.into_iter().flat_map(|(_, words)| words).collect();
    sorted.sort_unstable();
    english.sort_unstable();
    assert_eq!(sorted, english);
}

#[test]
fn a_topic_of_the_english_list_can_be_chosen_as_a_category() {
    let (_, mut jobs) = crate::common::topics()
        .into_iter()
        .find(|(topic, _)| *topic == "Jobs")
        .unwrap();
    let listing = Home::new().run("list --category jobs", "").stdout;
    let mut listed: Vec<&str> = listing
        .lines()
        .filter_map(|line| line.split('\t').next())
        .collect();
    jobs.sort_unstable();
    listed.sort_unstable();
    assert_eq!(listed, jobs);
    Home::new()
        .run("--category zebra", "")
        .assert_error(&["choose from", "Jobs"]);
}

#[test]
fn the_tricky_words_and_the_sayings_are_many_and_new_with_short_clues_of_their_own() {
    let english = BTreeSet::from_iter(crate::common::english());
    for (theme, least) in [("tricky", 600), ("sayings", 300)] {
        let puzzles = puzzles(theme);
        let hints = BTreeSet::from_iter(puzzles.iter().map(|[_, hint, _]| hint));
        assert!(
            puzzles.len() >= least && hints.len() == puzzles.len(),
            "{theme}"
        );
        for [answer, hint, _] in &puzzles {
            assert!(
                !english.contains(answer.as_str()) && hint.len() <= 60,
                "{answer}"
            );
        }
    }
}

#[test]
fn each_miss_in_wargames_lowers_defcon_and_launches_a_missile() {
    let run = Home::new().run("--theme wargames --secret ox", "a\nb\nc\nd\ne\nf\n");
    let boards: Vec<&str> = run.stdout.split("Tries left").collect();
    for (misses, board) in boards.iter().enumerate().take(6).skip(1) {
        assert!(board.contains(&format!("DEFCON {}", 6 - misses)), "{board}");
        assert_eq!(board.matches('*').count(), misses, "{board}");
    }
    assert!(boards[6].contains("NOBODY WINS") && !run.stdout.contains("+---+"));
}
