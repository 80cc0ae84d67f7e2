//! Starting up as a real process: its arguments, with a tip for a forgotten flag,
//! and what its streams are attached to.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process;

use clap::error::{ContextKind, ErrorKind};
use clap::{ColorChoice, Command, CommandFactory, FromArgMatches, ValueEnum};

use super::Cli;
use super::display::Terminals;
use crate::text::{for_shell, printable};
use crate::words::Language;
use crate::words::built_in::THEMES;

impl Cli {
    /// This process's arguments, for play on its own stdin and stdout, which may
    /// be a terminal. Exits after `--help`, `--version` or a usage error.
    pub fn from_process() -> Self {
        #[cfg(unix)]
        survive_the_file_size_limit();
        let args = arguments();
        let mut command = Self::command().color(color_flag(&args).unwrap_or_default());
        let parsed = command
            .try_get_matches_from_mut(&args)
            .and_then(|mut matches| Self::from_arg_matches_mut(&mut matches));
        let mut cli = match parsed {
            Ok(cli) => cli,
            Err(error) if error.use_stderr() => exit_with_usage_error(&error, &command),
            Err(help) => help.exit(),
        };
        cli.terminals = Terminals::of_process();
        #[cfg(windows)]
        cli.fall_back_without_a_console();
        cli
    }

    /// Git Bash's window passes for a terminal, but may have no console to send keys.
    /// Whole lines still arrive, as they do through a pipe.
    #[cfg(windows)]
    fn fall_back_without_a_console(&mut self) {
        use crossterm::tty::IsTty;
        if self.terminals.have_a_player() && !io::stdin().is_tty() {
            self.terminals.stdin = false;
            if self.command.is_none() {
                crate::ui::notify(
                    "this window passes on only whole lines, so type each guess and press Enter; \
                     for the full game, run: winpty hangman",
                );
            }
        }
    }
}

/// The shells of Windows leave a wildcard such as `class/*.tsv` for the program to expand.
#[cfg(windows)]
fn arguments() -> Vec<OsString> {
    wild::args_os().collect()
}

#[cfg(not(windows))]
fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// A write past `ulimit -f` kills the process, unless its signal has a handler.
/// With one, the write is a mere error.
#[cfg(unix)]
fn survive_the_file_size_limit() {
    use std::sync::{Arc, atomic::AtomicBool};
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::<AtomicBool>::default());
}

/// The value of `--color`. Help is printed while parsing, so this is needed before that.
fn color_flag(args: &[OsString]) -> Option<ColorChoice> {
    let mut args = args.iter().filter_map(|arg| arg.to_str());
    let value = match args.find_map(|arg| arg.strip_prefix("--color"))? {
        "" => args.next()?,
        joined => joined.strip_prefix('=')?,
    };
    ColorChoice::from_str(value, false).ok()
}

fn exit_with_usage_error(error: &clap::Error, command: &Command) -> ! {
    let message = if let Some(word) = stray_word(error)
        && let Some(flag) = flag_meant_by(&word, command)
    {
        format!(
            "error: unexpected argument '{word}'\n\n  tip: did you mean: hangman {flag}\n\n\
             For more information, try '--help'."
        )
    } else {
        error.to_string()
    };
    // The message quotes the argument at fault, control characters and all.
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    process::exit(error.exit_code())
}

/// The argument that clap could not place, if that is what the `error` is about.
fn stray_word(error: &clap::Error) -> Option<String> {
    let context = match error.kind() {
        ErrorKind::InvalidSubcommand | ErrorKind::ArgumentConflict => {
            ContextKind::InvalidSubcommand
        }
        ErrorKind::UnknownArgument => ContextKind::InvalidArg,
        _ => return None,
    };
    error.get(context).map(ToString::to_string)
}

/// `--theme space` for `space`, `--daily` for `daily`, and so on.
fn flag_meant_by(word: &str, command: &Command) -> Option<String> {
    let path = Path::new(word);
    if word.starts_with('-') || command.find_subcommand(word).is_some() {
        None
    } else if THEMES
        .iter()
        .any(|(name, _)| name.eq_ignore_ascii_case(word))
    {
        Some(format!("--theme {word}"))
    } else if Language::all().any(|language| language.code() == word) {
        Some(format!("--language {word}"))
    } else if command
        .get_arguments()
        .any(|arg| arg.get_long() == Some(word))
    {
        Some(format!("--{word}"))
    } else if path.is_file() || path.extension().is_some() {
        Some(format!("--words {}", for_shell(word)))
    } else {
        None
    }
}
