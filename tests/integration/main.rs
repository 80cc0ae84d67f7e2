//! Every integration test, in one binary. The five basic scenarios are here, and
//! `tests/README.md` says what each of the folders checks.

use clap::Parser;
use hangman::{Cli, Gallows, Game, play, run};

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

/// The score, and all that was printed. The round is played twice, and must go the same
/// way: through `play`, and through `run`, which is what `main` calls.
fn played(secret: &str, tries: u32, input: impl AsRef<[u8]>) -> (Option<u32>, String) {
    let mut game = Game::new(secret, tries).unwrap();
    let mut output = Vec::new();
    let score = play(&mut game, &Gallows::default(), input.as_ref(), &mut output).unwrap();

    let (secret, tries) = (format!("--secret={secret}"), format!("--tries={tries}"));
    let cli = Cli::parse_from(["hangman", &secret, &tries]);
    let mut output_of_run = Vec::new();
    assert_eq!(run(cli, input.as_ref(), &mut output_of_run).unwrap(), score);
    assert_eq!(output_of_run, output);
    (score, String::from_utf8(output).unwrap())
}

#[path = "../common/mod.rs"]
mod common;

mod command_line;
mod game;
mod record;
#[cfg(unix)]
mod terminal;
mod word_files;
