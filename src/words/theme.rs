//! How a list presents itself: the `#key: value` lines of a word file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use clap::builder::styling::{AnsiColor, Style};

use crate::gallows::Gallows;
use crate::reader::{Notes, Setting, decode};
use crate::text::letter::is_combining;
use crate::text::spelling::Capitals;

/// The keys that [`Theme::set`] knows, for messages.
const SETTINGS: &str =
    "title, about, intro, countdown, blank, win, lose, color, gallows, input, capitals";

/// The most lines in an intro or a closing message.
const MAX_LINES: usize = 20;

/// How guesses are typed at a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum InputMode {
    #[default]
    Lines,
    Keys,
}

/// When a puzzle's hint is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum HintMode {
    #[default]
    Shown,
    Asked,
}

#[derive(Clone, Debug)]
pub struct Theme {
    /// In place of "Hangman".
    pub title: Option<String>,
    /// The subject, as `hangman themes` gives it.
    pub about: String,
    pub intro: Vec<String>,
    /// In place of "Tries left".
    pub countdown: Option<String>,
    /// The character for a hidden letter.
    pub blank: char,
    pub win: Vec<String>,
    pub lose: Vec<String>,
    pub accent: Style,
    pub figure: Figure,
    pub input: InputMode,
    pub hints: HintMode,
    /// Whether a test marks capitals, if the list says.
    pub capitals: Option<Capitals>,
}

/// A figure by name or file. It is loaded only if played, so that a flag can
/// stand in for one that has gone missing.
#[derive(Clone, Debug)]
pub enum Figure {
    BuiltIn(Gallows),
    File(PathBuf),
}

impl Figure {
    /// The built-in figure of that `name`, or else a file, looked for from `folder`.
    fn named(name: &Path, folder: &Path) -> Self {
        match Gallows::built_in(name) {
            Some(gallows) => Self::BuiltIn(gallows),
            None => Self::File(folder.join(name)),
        }
    }

    pub fn load(&self) -> Result<Gallows> {
        let path = match self {
            Self::BuiltIn(gallows) => return Ok(gallows.clone()),
            Self::File(path) => path,
        };
        let load = || -> Result<Gallows> {
            let bytes = decode::read_file(
                path,
                decode::FIGURE,
                "name a figure file, or classic, snowman or wargames",
            )?;
            Ok(decode::to_text(bytes, None)?.text.parse()?)
        };
        load().with_context(|| path.display().to_string())
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            title: None,
            about: String::new(),
            intro: Vec::new(),
            countdown: None,
            blank: '-',
            win: Vec::new(),
            lose: Vec::new(),
            accent: Style::new().bold(),
            figure: Figure::BuiltIn(Gallows::default()),
            input: InputMode::default(),
            hints: HintMode::default(),
            capitals: None,
        }
    }
}

impl Theme {
    /// The theme of a file in `folder` with these `settings`. Errors name the line.
    pub fn new(settings: &[Setting], folder: &Path, notes: &mut Notes) -> Result<Self> {
        let mut theme = Self::default();
        for Setting { line, key, value } in settings {
            if SETTINGS.split(", ").any(|known| known == key) {
                theme
                    .set(key, value, folder)
                    .with_context(|| format!("line {line}"))?;
                notes.remark(format!("line {line} is the setting #{key}"));
            } else if key != "format" {
                notes.remark(format!(
                    "line {line} is a comment: #{key} is none of {SETTINGS}"
                ));
            }
        }
        Ok(theme)
    }

    /// The figure to play with: the one that `--gallows` names, or else the theme's own.
    pub fn figure_or(&self, flag: Option<&Path>) -> Result<Figure> {
        if let Some(name) = flag {
            return Ok(Figure::named(name, Path::new("")));
        }
        if let Figure::File(path) = &self.figure {
            // A theme may come from anyone, and a device or a pipe could hang.
            let name = path.display();
            ensure!(
                path.is_file(),
                "{name}: the theme's #gallows is not a file; mend it, or give --gallows"
            );
        }
        Ok(self.figure.clone())
    }

    /// Applies a setting of a file in `folder`. The value must be clean text.
    fn set(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        let lines = match key {
            "intro" => &mut self.intro,
            "win" => &mut self.win,
            "lose" => &mut self.lose,
            _ => return self.set_value(key, value, folder),
        };
        ensure!(
            lines.len() < MAX_LINES,
            "use at most {MAX_LINES} #{key} lines"
        );
        lines.push(value.to_owned());
        Ok(())
    }

    /// Applies a setting that has one value, unlike those that gather lines.
    fn set_value(&mut self, key: &str, value: &str, folder: &Path) -> Result<()> {
        ensure!(
            !value.is_empty(),
            "#{key} has no value; give it one or remove the line"
        );
        match key {
            "title" => self.title = Some(value.to_owned()),
            "about" => self.about = value.to_owned(),
            "countdown" => self.countdown = Some(value.trim_end_matches(':').to_owned()),
            "blank" => self.blank = blank(value)?,
            "color" => self.accent = colour(value)?.on_default().bold(),
            "gallows" => self.figure = Figure::named(Path::new(value), folder),
            "input" => {
                let mode = InputMode::from_str(value, true).ok();
                self.input = mode.context("#input must be lines or keys")?;
            }
            "capitals" => {
                self.capitals = Some(match value.to_lowercase().as_str() {
                    "yes" => Capitals::Count,
                    "no" => Capitals::Ignored,
                    _ => bail!("#capitals must be yes or no"),
                });
            }
            _ => bail!("#{key} is not a setting; use one of {SETTINGS}"),
        }
        Ok(())
    }
}

fn blank(value: &str) -> Result<char> {
    match value.parse::<char>() {
        Ok(sign) if !sign.is_alphanumeric() && !is_combining(sign) => Ok(sign),
        _ => bail!("#blank must be one character that is no letter or digit, such as _"),
    }
}

/// Black and white are left out: one or the other is the background.
fn colour(name: &str) -> Result<AnsiColor> {
    Ok(match name.to_lowercase().as_str() {
        "red" => AnsiColor::Red,
        "green" => AnsiColor::Green,
        "yellow" => AnsiColor::Yellow,
        "blue" => AnsiColor::Blue,
        "magenta" => AnsiColor::Magenta,
        "cyan" => AnsiColor::Cyan,
        _ => bail!("#color must be red, green, yellow, blue, magenta or cyan"),
    })
}
