//! How to present output, going by the flags, the streams and the environment.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{Args, ColorChoice, ValueHint};

use super::words::language_parser;
use crate::text::system;
use crate::ui::line::Colour;
use crate::ui::locale::Locale;
use crate::ui::progress::Progress;
use crate::ui::{Charset, Device, Renderer, View};
use crate::words::Language;
use crate::words::theme::InputMode;

// They are global, so that an alias such as `hangman --screen-reader` suits every command.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// The figure: classic, snowman, wargames or a file of frames
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    #[arg(global = true, hide_short_help = true)]
    pub gallows: Option<PathBuf>,

    /// The language that you read [default: at a terminal, the system's]
    ///
    /// This sets the language of the board, and of the hints under --language. It also picks
    /// the words of a game, unless you give a list or a --seed.
    /// To learn another language, use --language.
    #[arg(long, value_name = "CODE", ignore_case = true, value_parser = language_parser())]
    #[arg(global = true, hide_short_help = true)]
    locale: Option<Language>,

    /// When to use colour. "auto" follows NO_COLOR, CLICOLOR_FORCE, CLICOLOR and TERM
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(global = true, hide_short_help = true)]
    color: ColorChoice,

    /// Use short sentences, with no drawing or animation
    #[arg(long, global = true, hide_short_help = true)]
    screen_reader: bool,

    /// Guess by typing a line and Enter, or with each key press
    #[arg(long, value_name = "MODE", global = true, hide_short_help = true)]
    pub input: Option<InputMode>,

    /// Print one JSON object for each board or row, and nothing else
    #[arg(long, global = true, hide_short_help = true)]
    #[arg(conflicts_with_all = ["screen_reader", "input"])]
    pub json: bool,
}

/// Which of the streams are terminals, and what the environment says of them. The
/// default is for streams that a test injects, which never are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terminals {
    pub stdin: bool,
    stdout: bool,
    stderr: bool,
    is_dumb: bool,
    colour_wish: ColorChoice,
}

impl Terminals {
    pub fn of_process() -> Self {
        Self {
            stdin: io::stdin().is_terminal(),
            stdout: io::stdout().is_terminal(),
            stderr: io::stderr().is_terminal(),
            is_dumb: env::var_os("TERM").is_some_and(|term| term == "dumb")
                || !obeys_escape_codes(),
            colour_wish: colour_wish(),
        }
    }

    /// A person is playing only if both the input and the output are a terminal.
    pub fn have_a_player(self) -> bool {
        self.stdin && self.stdout
    }
}

/// A Windows console has to be asked to obey escape codes. An old one cannot, and Wine's
/// agrees and then prints them, which shows by the cursor moving.
#[cfg(windows)]
fn obeys_escape_codes() -> bool {
    use crossterm::{ansi_support, cursor, execute, style::Print};
    let (true, Ok(before)) = (io::stdout().is_terminal(), cursor::position()) else {
        return true;
    };
    if !ansi_support::supports_ansi() || execute!(io::stdout(), Print("\x1b[m")).is_err() {
        return false;
    }
    let has_moved = cursor::position().is_ok_and(|after| after != before);
    if has_moved {
        let _ = execute!(io::stdout(), Print("\x08 \x08".repeat(3)));
    }
    !has_moved
}

#[cfg(not(windows))]
fn obeys_escape_codes() -> bool {
    true
}

/// The variables count in the same order as they do for clap's help.
fn colour_wish() -> ColorChoice {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("NO_COLOR") {
        ColorChoice::Never
    } else if is_set("CLICOLOR_FORCE") {
        ColorChoice::Always
    } else if env::var_os("CLICOLOR").is_some_and(|value| value == "0") {
        ColorChoice::Never
    } else {
        ColorChoice::Auto
    }
}

impl DisplayArgs {
    /// A report reads no input, so only its output has to be a terminal.
    pub fn for_report(&self, terminals: Terminals) -> View {
        self.for_play(Terminals {
            stdin: true,
            ..terminals
        })
    }

    pub fn for_play(&self, terminals: Terminals) -> View {
        // JSON is for a script, even if someone is trying it out at a terminal.
        let has_person = terminals.have_a_player() && !self.json;
        let takes_escape_codes = terminals.stdout && !terminals.is_dumb && !self.screen_reader;
        View {
            device: match (has_person, takes_escape_codes) {
                (false, _) => Device::Pipe,
                (true, true) => Device::Screen,
                (true, false) => Device::LineTerminal,
            },
            renderer: if self.json {
                Renderer::Json
            } else if self.screen_reader {
                Renderer::Spoken
            } else if has_person {
                Renderer::Drawn
            } else {
                Renderer::Plain
            },
            colour: match self.colour_choice(terminals) {
                ColorChoice::Always => Colour::On,
                ColorChoice::Auto if takes_escape_codes => Colour::On,
                ColorChoice::Auto | ColorChoice::Never => Colour::Off,
            },
            // Only a person gets the system's language: a script's output is the same everywhere.
            locale: match self.locale {
                Some(language) => Locale(language),
                None if has_person => Locale::of_user(),
                None => Locale::default(),
            },
            can_copy: has_person && !terminals.is_dumb,
            charset: if has_person && !system::has_narrow_box_signs() {
                Charset::Ascii
            } else {
                Charset::Console
            },
            progress: if terminals.stderr {
                Progress::Shown
            } else {
                Progress::Hidden
            },
        }
    }

    /// A flag says more than a variable does.
    fn colour_choice(&self, terminals: Terminals) -> ColorChoice {
        if self.json {
            ColorChoice::Never
        } else if self.color == ColorChoice::Auto && !self.screen_reader {
            terminals.colour_wish
        } else {
            self.color
        }
    }
}
