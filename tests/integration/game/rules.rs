//! The rules, by scripted input through `play` and by `Game` itself.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Read};

use hangman::{Gallows, Game, Outcome, play};
use proptest::prelude::*;

use crate::{played, score};

fn last_word_line(secret: &str, input: &str) -> String {
    let output = played(secret, 6, input).1;
    crate::common::values(&output, "Word").pop().unwrap()
}

#[test]
fn the_last_try_can_win() {
    assert_eq!(score("otter", "a\nb\nc\nd\nf\no\nt\ne\nr\n"), Some(1));
}

#[test]
fn a_wrong_word_of_any_length_costs_one_try() {
    let long = "z".repeat(4096);
    assert_eq!(
        score("otter", format!("ox\ntiger\n{long}\r\notter\n")),
        Some(3)
    );
}

#[test]
fn a_line_past_four_kilobytes_is_one_invalid_guess() {
    for length in [4097, 4098, 4099, 100_000] {
        let (score, output) = played("otter", 6, "z".repeat(length) + "\notter\n");
        assert_eq!(score, Some(6));
        assert_eq!(crate::common::values(&output, "Tries left").len(), 3);
    }
}

#[test]
fn an_endless_line_is_an_error_and_not_a_hang() {
    let mut game = Game::new("otter", 6).unwrap();
    let endless = BufReader::new(io::repeat(b'a').take(u64::MAX));
    let error = play(&mut game, &Gallows::default(), endless, io::sink()).unwrap_err();
    assert!(error.to_string().contains("4 KB"));
}

#[test]
fn ending_or_quitting_early_has_no_score() {
    assert_eq!(score("otter", ""), None);
    assert_eq!(score("otter", "o\n/quit\notter\n"), None);
}

#[test]
fn play_reads_nothing_past_the_end_of_the_round() {
    let mut input = &b"otter\nnext\n"[..];
    let mut game = Game::new("otter", 6).unwrap();
    play(&mut game, &Gallows::default(), &mut input, io::sink()).unwrap();
    assert_eq!(input, b"next\n");
    assert_eq!(game.guess("z"), Outcome::Over);
    assert_eq!(game.score(), Some(6));
}

#[test]
fn reveal_shows_a_letter_for_a_try_but_never_the_last() {
    assert_eq!(last_word_line("otter", "o\n/reveal\n"), "o t t - -");
    assert_eq!(score("otter", "/reveal\notter\n"), Some(5));
    let (score, output) = played("otter", 2, "/reveal\n/reveal\n/reveal\n");
    assert_eq!(score, None);
    assert_eq!(
        crate::common::values(&output, "Tries left"),
        ["2", "1", "1", "1"]
    );
}

#[test]
fn the_piped_board_has_its_exact_form() {
    let output = played("otter", 6, "o\ne\na\ntiger\n").1;
    let end = r"No, it is not tiger.
  +---+
  |   |
  O   |
  |   |
      |
      |
=========
Word: o - - e -
Guessed: a e o
Missed: a tiger
Tries left: 4
The round was left unfinished.
Answer: otter
Score: none
";
    assert!(output.ends_with(end), "{output}");
}

#[test]
fn a_phrase_shows_its_signs_and_keeps_its_case() {
    assert_eq!(
        last_word_line("Ice cream!", "i\nc\n"),
        "I c -   c - - - - !"
    );
    assert_eq!(last_word_line("R2-D2", "d\n"), "_ 2 - D 2");
}

#[test]
fn a_phrase_wins_with_or_without_its_signs() {
    for guess in ["Ready, steady, go!", "ready steady go", "readysteadygo"] {
        assert_eq!(score("Ready, steady, go!", guess), Some(6));
    }
    assert_eq!(score("R2-D2", "r3d3\nr2d2\n"), Some(5));
    assert_eq!(score("R2-D2", "rd\n"), Some(6));
    assert_eq!(score("C++", "c++\n"), Some(6));
}

#[test]
fn latin_answers_can_be_won_on_an_a_to_z_keyboard() {
    let answers = [
        "Straße",
        "cœur",
        "łódź",
        "smørrebrød",
        "Iğdır",
        "İzmir",
        "Þór",
        "Hawaiʻi",
    ];
    let typed = [
        "strasse",
        "coeur",
        "lodz",
        "smorrebrod",
        "igdir",
        "izmir",
        "thor",
        "hawaii",
    ];
    for (answer, typed) in answers.iter().zip(typed) {
        assert_eq!(score(answer, typed), Some(6), "{answer}");
        assert_eq!(
            score(answer, crate::common::letter_by_letter(typed)),
            Some(6),
            "{answer}"
        );
    }
    assert_eq!(last_word_line("Èté", "e\n"), "È - é");
}

#[test]
fn every_script_can_be_won_by_its_own_letters() {
    for answer in [
        "Выдра",
        "Οδός",
        "İzmir",
        "שָׁלוֹם",
        "안녕",
        "हिन्दी",
        "น้ำแข็ง",
        "می‌روم",
    ] {
        for typed in [
            answer.to_owned(),
            answer.to_uppercase(),
            answer.to_lowercase(),
        ] {
            assert_eq!(score(answer, &typed), Some(6), "{typed}");
            assert_eq!(
                score(answer, crate::common::letter_by_letter(&typed)),
                Some(6),
                "{typed}"
            );
        }
    }
}

#[test]
fn letters_that_only_look_alike_stay_apart() {
    assert_eq!(last_word_line("йети", "и\n"), "- - - и");
    assert_eq!(last_word_line("σοφός", "σ\n"), "σ - - - ς");
    assert_eq!(last_word_line("हिन्दी", "ह\n"), "हि - -");
    assert_eq!(score("कम", "काम\nकम\n"), Some(5));
}

#[test]
fn a_game_needs_a_letter_and_a_try() {
    let error = |secret: &str, tries| Game::new(secret, tries).unwrap_err().to_string();
    assert_eq!(error("1984", 6), "the secret has no letter to guess");
    assert_eq!(
        error(&"é".repeat(101), 6),
        "the secret has more than 100 characters"
    );
    assert_eq!(error("otter", 0), "a game needs at least one try");
    assert!(Game::new(&"é".repeat(100), 1).is_ok());
}

/// The rules for plain words, said as briefly as they can be.
fn model(secret: &str, tries: u32, guesses: &[String]) -> Option<u32> {
    let mut tried = BTreeSet::new();
    let mut left = tries;
    for guess in guesses.iter().map(|guess| guess.trim().to_lowercase()) {
        let is_valid = guess.starts_with(char::is_alphabetic);
        let is_right = guess == secret || guess.len() == 1 && secret.contains(&guess);
        left -= u32::from(is_valid && tried.insert(guess.clone()) && !is_right);
        if left == 0 || guess == secret || secret.chars().all(|c| tried.contains(&c.to_string())) {
            return Some(left);
        }
    }
    None
}

proptest! {
    #![proptest_config(crate::common::seeded(512))]

    #[test]
    fn random_games_agree_with_the_model(
        secret in "[a-d]{1,4}",
        tries in 1..8u32,
        guesses in prop::collection::vec(" ?([a-hA-H]|[a-c]{2,3}|[0-9!]?) ?", 0..20),
    ) {
        let input = guesses.join("\n");
        prop_assert_eq!(played(&secret, tries, input).0, model(&secret, tries, &guesses));
    }

    #[test]
    fn any_accepted_answer_is_winnable(secret in r"\PC{1,8}|[\p{Latin}\p{M} ]{1,8}") {
        if let Ok(mut game) = Game::new(&secret, 1) {
            let shown = crate::common::values(&played(&secret, 1, "").1, "Answer").remove(0);
            prop_assert_eq!(game.guess(&shown), Outcome::Hit);
            prop_assert!(game.is_won());
            let score = played(&secret, 26, crate::common::letter_by_letter(&shown)).0;
            prop_assert!(score > Some(0));
        }
    }

    #[test]
    fn any_latin_answer_is_winnable_with_a_to_z(secret in r"\p{Latin}{1,8}") {
        if Game::new(&secret, 1).is_ok() {
            let alphabet = crate::common::letter_by_letter(crate::common::ALPHABET);
            prop_assert!(played(&secret, 26, alphabet).0 > Some(0));
        }
    }
}
