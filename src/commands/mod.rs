//! One module for each thing that `hangman` can be asked to do.

mod generate;
mod list;
mod solve;
mod stats;

use std::io::{self, BufRead, ErrorKind, Write};

use anyhow::{Result, anyhow};

use crate::cli::Cli;
use crate::cli::settings::{Settings, Task};
use crate::modes;
use crate::text::printable;
use crate::ui::Ui;

/// Does what the command line asks, and returns the last round's score: `None`
/// if it was left unfinished, or none was played. Notices go to stderr. A closed
/// `output` ends the run quietly.
///
/// ```
/// use clap::Parser;
///
/// let cli = hangman::Cli::parse_from(["hangman", "--secret", "otter"]);
/// let score = hangman::run(cli, &b"z\notter\n"[..], std::io::sink())?;
/// assert_eq!(score, Some(5));
/// # Ok::<(), anyhow::Error>(())
/// ```
///
/// # Errors
///
/// A [`clap::Error`] if flags contradict each other. Any other error is one
/// line that is safe to print, such as why a file cannot be used.
pub fn run(cli: Cli, mut input: impl BufRead, mut output: impl Write) -> Result<Option<u32>> {
    let Settings { task, view } = Settings::new(cli)?;
    let (input, output) = (&mut input, &mut output);
    let mut score = None;
    let done = match task {
        Task::Play { first, home } => {
            let played = modes::run(*first, &home, &mut Ui::new(view, input, output));
            played.map(|last_score| score = last_score)
        }
        Task::Advise {
            solver,
            pattern,
            misses,
        } => solve::advise(&solver, &pattern, &misses, view, output),
        Task::SolveAll(solver) => solve::all(&solver, view, output),
        Task::List(settings) => list::puzzles(&settings, view, input, output),
        Task::Themes => list::themes(view, output),
        Task::Stats(settings) => stats::run(&settings, view, output),
        Task::Generate(target) => generate::run(target, output),
    };
    match done {
        Ok(()) => Ok(score),
        Err(error) if is_broken_pipe(&error) => Ok(None),
        Err(error) if error.is::<clap::Error>() => Err(error),
        Err(error) => Err(anyhow!(printable(&format!("{error:#}")))),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}
