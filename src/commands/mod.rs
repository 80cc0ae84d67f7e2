//! One module for each thing that `hangman` can be asked to do.

mod generate;
mod list;
mod solve;
mod stats;
mod words;

use std::io::{self, BufRead, ErrorKind, Write};

use anyhow::{Result, anyhow};

use crate::cli::Cli;
use crate::cli::settings::{GameSettings, Settings, Task};
use crate::modes::{self, Sitting};
use crate::text::printable;
use crate::ui::Presentation;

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
    let settings = Settings::new(cli)?;
    match dispatch(&settings, &mut input, &mut output) {
        Ok(score) => Ok(score),
        Err(error) if is_broken_pipe(&error) => Ok(None),
        Err(error) if error.is::<clap::Error>() => Err(error),
        Err(error) => Err(anyhow!(printable(&format!("{error:#}")))),
    }
}

fn dispatch(
    settings: &Settings,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Option<u32>> {
    let presentation = settings.presentation;
    match &settings.task {
        Task::Game(settings) => return play(settings, presentation, input, output),
        Task::List { words, hints } => list::puzzles(words, *hints, presentation, output)?,
        Task::Themes => list::themes(presentation, output)?,
        Task::Solve(settings) => solve::run(settings, presentation, input, output)?,
        Task::Stats(settings) => stats::run(settings, presentation, output)?,
        Task::Generate(target) => generate::run(*target, output)?,
    }
    Ok(None)
}

/// Returns the score of the last round, or `None` if it was left unfinished.
fn play(
    settings: &GameSettings,
    presentation: Presentation,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Option<u32>> {
    let Some(words) = words::open_or_ask(&settings.words, presentation, input, output)? else {
        return Ok(None);
    };
    let mut sitting = Sitting::open(settings, presentation, &words, input, output)?;
    sitting.ui.announce(&words::notices(&words))?;
    let played = modes::run(&mut sitting);
    let score = sitting.close()?;
    played.map(|()| score)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}
