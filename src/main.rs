//! Parses the arguments, injects stdin and stdout, and turns errors into exit codes.
//!
//! For the classic game, read these next:
//!
//! 1. `play.rs`: the loop that draws a board, reads a line and plays it.
//! 2. `game/mod.rs`: `Game`, which owns the secret, the guesses and the tries.
//! 3. `gallows.rs`: `Gallows`, which draws the figure.
//!
//! The calls from here to that loop are `commands::run`, `session::run`,
//! `modes::classic::run`, `Sitting::play` and `play_round`. `lib.rs` maps the rest.

use std::io;
use std::process::ExitCode;

use hangman::Cli;

fn main() -> ExitCode {
    let cli = Cli::from_process();
    let input = io::stdin().lock();
    let output = io::stdout().lock();
    match hangman::run(cli, input, output) {
        Ok(_score) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    hangman::notify(&error.to_string());
    ExitCode::FAILURE
}
