//! How output is presented: where it goes, and in what form.

use std::io::{self, Write};

use super::console::{Device, print, without_false_labels};
use super::line::{Colour, Line, fitted};
use super::locale::Locale;
use super::progress::Progress;
use super::window::window_size;

/// Settled once, from the flags and from what the streams are attached to.
/// The default is a plain pipe in English.
#[derive(Clone, Copy, Debug, Default)]
pub struct Presentation {
    pub device: Device,
    pub renderer: Renderer,
    pub colour: Colour,
    pub locale: Locale,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Renderer {
    /// Laid out for a person's eye, to fit the window.
    Drawn,
    /// Labelled lines and tab-separated rows, for a script.
    #[default]
    Plain,
    /// Short sentences and no drawing, for a screen reader.
    Spoken,
    /// One object to a line, and nothing else.
    Json,
}

impl Presentation {
    /// Whether a person is there, rather than a script.
    pub fn has_person(self) -> bool {
        self.device != Device::Pipe
    }

    /// The width of the window, if the output is one.
    pub fn columns(self) -> Option<usize> {
        self.has_person().then(|| window_size().columns)
    }

    /// Prints a report, wrapped if it is to a terminal.
    pub fn print(self, output: &mut dyn Write, lines: &[Line]) -> io::Result<()> {
        let lines = match self.columns() {
            Some(columns) => fitted(lines, columns),
            None => without_false_labels(lines),
        };
        print(output, &lines, Colour::Off)
    }
}
