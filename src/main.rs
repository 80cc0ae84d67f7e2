//! Parses the arguments, injects stdin and stdout, and turns errors into exit codes.
//!
//! For the classic game, read these next:
//!
//! 1. `play.rs`: the loop that shows a board, reads a guess and plays it.
//! 2. `game/mod.rs`: `Game`, which owns the secret, the guesses and the tries.
//! 3. `gallows.rs`: `Gallows`, which draws the figure.
//!
//! A guess takes this way from here, and `lib.rs` maps the rest:
//!
//! ```text
//! main → run → modes::run → Session::play → classic::run → Sitting::play
//!      → play_round → Referee::play → Game::guess
//! ```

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
