//! One module for each thing that `hangman` can be asked to do.

mod generate;
mod list;
mod menu;
mod solve;
mod stats;
mod words;

use std::io::{self, BufRead, ErrorKind, Write};

use anyhow::{Result, anyhow};

use crate::cli::Cli;
use crate::cli::settings::{GameSettings, Settings, Task};
use crate::modes::{self, Sitting};
use crate::text::printable;
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::ui::{Ending, Presentation, Ui};
use words::OpenLists;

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
    match run_with_menu(&cli, &mut input, &mut output) {
        Ok(score) => Ok(score),
        Err(error) if is_broken_pipe(&error) => Ok(None),
        Err(error) if error.is::<clap::Error>() => Err(error),
        Err(error) => Err(anyhow!(printable(&format!("{error:#}")))),
    }
}

/// Runs the command line, and then whatever the player chooses from the menu.
fn run_with_menu(
    cli: &Cli,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Option<u32>> {
    let first = Settings::new(cli.clone())?;
    let mut lists = OpenLists::default();
    let (mut ending, mut score) = dispatch(&first, &mut lists, input, output)?;
    let (Ending::Menu, Task::Game(game)) = (ending, &first.task) else {
        return Ok(score);
    };
    while ending != Ending::Left {
        let mut ui = Ui::open(View::without_theme(first.presentation), input, output)?;
        if ending == Ending::Finished && !ui.offer(Message::BackToMenu)? {
            break;
        }
        let Some(args) = menu::choose(&mut ui, game)? else {
            break;
        };
        drop(ui);
        let chosen = Settings::new(cli.with_choice(&args)?)?;
        (ending, score) = dispatch(&chosen, &mut lists, input, output)?;
    }
    Ok(score)
}

/// Returns how it ended, and the score of the last round if that was finished.
fn dispatch(
    settings: &Settings,
    lists: &mut OpenLists,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<(Ending, Option<u32>)> {
    let presentation = settings.presentation;
    let mut ending = Ending::Finished;
    match &settings.task {
        Task::Game(settings) => return play(settings, lists, presentation, input, output),
        Task::Challenge => ending = modes::challenge::set(presentation, input, output)?,
        Task::Solve(settings) => ending = solve::run(settings, presentation, input, output)?,
        Task::List { words, hints } => list::puzzles(words, *hints, presentation, output)?,
        Task::Themes => list::themes(presentation, output)?,
        Task::Stats(settings) => stats::run(settings, presentation, output)?,
        Task::Generate(target) => generate::run(*target, output)?,
    }
    Ok((ending, None))
}

fn play(
    settings: &GameSettings,
    lists: &mut OpenLists,
    presentation: Presentation,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<(Ending, Option<u32>)> {
    let Some(words) = lists.get(&settings.words, presentation, input, output)? else {
        return Ok((Ending::Left, None));
    };
    let mut sitting = Sitting::open(settings, presentation, words, input, output)?;
    sitting.ui.announce(&words::notices(words))?;
    let played = modes::run(&mut sitting);
    // Whatever went wrong, the finished rounds are saved first.
    let closed = sitting.close()?;
    played?;
    Ok(closed)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}
