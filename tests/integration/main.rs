//! Every integration test, in one binary. The five basic scenarios are here, and
//! `tests/README.md` says what each of the modules below them checks.

use hangman::{Gallows, Game, play};

#[test]
fn letters_win_in_any_case_with_space_around_them() {
    assert_eq!(score("otter", "o\n T \ne\r\n\tR"), Some(6));
}

#[test]
fn the_whole_word_wins() {
    assert_eq!(score("otter", "a\n OTTER \n"), Some(5));
}

#[test]
fn the_sixth_miss_loses() {
    assert_eq!(score("otter", "a\nb\nc\nd\nf\n"), None);
    assert_eq!(score("otter", "a\nb\nc\nd\nf\ng\notter\n"), Some(0));
}

#[test]
fn repeats_cost_nothing() {
    assert_eq!(score("otter", "a\nA\nt\nt\ntiger\nTIGER\notter\n"), Some(4));
}

#[test]
fn invalid_input_costs_nothing_and_reaches_no_terminal() {
    let input = b"\n7\n!\na!\nt1ger\n\x1b[A\n\x1bOP\n\xff\xfe\nti\xffger\n/nope\n?\notter\n";
    let (score, output) = played("otter", 6, input);
    assert_eq!(score, Some(6));
    assert_eq!(output.matches("not a letter or a word").count(), 9);
    assert!(!output.contains('\x1b'));
}

/// The score of a six-try game, with `input` as its stdin.
fn score(secret: &str, input: impl AsRef<[u8]>) -> Option<u32> {
    played(secret, 6, input).0
}

/// The score, and all that was printed.
fn played(secret: &str, tries: u32, input: impl AsRef<[u8]>) -> (Option<u32>, String) {
    let mut game = Game::new(secret, tries).unwrap();
    let mut output = Vec::new();
    let score = play(&mut game, &Gallows::default(), input.as_ref(), &mut output).unwrap();
    (score, String::from_utf8(output).unwrap())
}

#[path = "../common/mod.rs"]
mod common;

mod bad_files;
#[cfg(unix)]
mod board;
mod bots;
mod built_in;
mod categories;
mod challenge;
mod cli;
#[cfg(unix)]
mod column_question;
mod commands;
mod daily;
#[cfg(feature = "documents")]
mod documents;
mod fairness;
mod figure;
mod history;
mod history_files;
#[cfg(windows)]
mod in_use;
mod languages;
#[cfg(unix)]
mod lessons;
mod literals;
#[cfg(unix)]
mod menu;
mod nothing_lost;
mod notices;
#[cfg(unix)]
mod one_game;
#[cfg(unix)]
mod picture;
mod plain_game;
mod practice;
mod rules;
#[cfg(unix)]
mod signals;
mod solver;
mod spelling;
mod survival;
mod teams;
#[cfg(unix)]
mod terminal;
mod two_players;
#[cfg(unix)]
mod typing;
mod word_file_cases;
mod word_file_properties;
mod word_files;
