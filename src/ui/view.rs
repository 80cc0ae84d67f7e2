//! Who is reading, and how text is put for them.

use std::io::{self, Write};

use super::line::{Colour, Line, fitted};
use super::locale::Locale;
use super::message::Message;
use super::output::{print, window_size, without_false_labels};
use super::progress::{Busy, Progress};

/// Settled once, from the flags and from what the streams are attached to.
/// The default is a plain pipe in English.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub device: Device,
    pub renderer: Renderer,
    pub colour: Colour,
    pub charset: Charset,
    /// Whether the terminal may be sent the escape code that copies a line.
    pub can_copy: bool,
    pub locale: Locale,
    pub progress: Progress,
}

/// Where output goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A script or a test, which gets no prompts, questions or delays.
    #[default]
    Pipe,
    /// A person's terminal, on which pages fill the window.
    Screen,
    /// A person's terminal that is only ever added to: a dumb one, or one that
    /// a screen reader is following.
    LineTerminal,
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

/// The signs that pages may be drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// Those that even the Linux and old Windows consoles have, such as `─ █ ■ · ↑`.
    #[default]
    Console,
    Ascii,
}

impl Charset {
    /// One of our own signs, or a row of them, in this set. Never give it a user's text.
    pub fn sign(self, signs: &str) -> String {
        let in_ascii = |sign| match sign {
            '─' => '-',
            '═' => '=',
            '■' | '█' => '#',
            '·' => '.',
            '↑' => '^',
            '↓' => 'v',
            '←' => '<',
            '→' => '>',
            other => other,
        };
        match self {
            Self::Console => signs.to_owned(),
            Self::Ascii => signs.chars().map(in_ascii).collect(),
        }
    }
}

impl View {
    /// Whether a person is there, rather than a script.
    pub fn has_person(self) -> bool {
        self.device != Device::Pipe
    }

    pub fn has_screen(self) -> bool {
        self.device == Device::Screen
    }

    /// The width of the window, if the output is one.
    pub fn columns(self) -> Option<usize> {
        self.has_person().then(|| window_size().width.into())
    }

    pub fn say(self, message: Message) -> String {
        self.locale.say(message)
    }

    pub fn line(self, message: Message) -> Line {
        Line::text(self.say(message))
    }

    pub fn labelled(self, label: Message, value: impl ToString) -> Line {
        self.with_label(&self.label_locale().say(label), value)
    }

    /// `Label: value`, with the colon as the language sets it.
    pub fn with_label(self, label: &str, value: impl ToString) -> Line {
        let label = self.label_locale().say(Message::Label { label: &label });
        Line::item(label + " ", value.to_string())
    }

    /// Scripts look for labels, so theirs are always English.
    pub(super) fn label_locale(self) -> Locale {
        match self.renderer {
            Renderer::Drawn | Renderer::Spoken => self.locale,
            Renderer::Plain | Renderer::Json => Locale::default(),
        }
    }

    /// Says "Thinking..." if the result is not dropped soon.
    pub fn thinking(self) -> Busy {
        self.progress.start(move || self.say(Message::Thinking))
    }

    /// Prints `lines`, wrapped if it is to a terminal.
    pub fn print(self, output: &mut dyn Write, lines: &[Line], colour: Colour) -> io::Result<()> {
        let lines = match self.columns() {
            Some(columns) => fitted(lines, columns),
            None => without_false_labels(lines),
        };
        print(output, &lines, colour)
    }
}
