//! Lines of output, and how they are fitted to a window and coloured.

use clap::builder::styling::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthChar;

use crate::text::letter::glyphs;
use crate::text::{printable, printable_as_spaced};

/// A no-break space, which keeps text on one row. Clean text never holds one.
pub const NBSP: &str = "\u{a0}";

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// For the gallows and all else that is only setting. It shows on light and dark backgrounds.
pub const SCENERY: Style = AnsiColor::Cyan.on_default();

/// One line of a page, before it is fitted to a window.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Such as `Hint: `. It is never coloured, and wrapped rows hang to its right.
    pub label: String,
    pub text: String,
    pub style: Style,
    overflow: Overflow,
}

/// What happens to a line that is wider than the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Overflow {
    /// It is wrapped between words.
    #[default]
    Wrap,
    /// It is cut off at the edge, as wrapping would scramble it.
    Cut,
    /// It is left for the terminal to fold, so that it can be copied in one piece.
    Unbroken,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    On,
    #[default]
    Off,
}

impl Line {
    pub fn blank() -> Self {
        Self::default()
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// A notice, which may quote a file name and so is made safe. Any command at its end gets
    /// a line of its own, to be copied in one piece.
    pub fn notice(text: &str) -> Vec<Self> {
        let start = text.find(": hangman ").map_or(text.len(), |at| at + 2);
        let (sentence, command) = text.split_at(start);
        // A flag stays on one row with its value, so that it can be copied too.
        let mut sentence = printable(sentence.trim_end());
        for flag in ["--columns ", "--separator ", "--category ", "--encoding "] {
            sentence = sentence.replace(flag, &flag.replace(' ', NBSP));
        }
        let command = Self::text(printable_as_spaced(command)).unbroken();
        let lines = [Self::text(sentence), command].map(|line| line.styled(FAINT));
        lines.into_iter().filter(|line| !line.is_blank()).collect()
    }

    /// `Label: text`. The space is there even when the text is empty, so that a
    /// script can always split at it.
    pub fn labelled(label: &str, text: impl ToString) -> Self {
        Self::item(format!("{label}: "), text.to_string())
    }

    /// An item of a list: `text`, after a `lead` such as a dash or an indent.
    pub fn item(lead: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            label: lead.into(),
            ..Self::text(text)
        }
    }

    /// A row of a picture or a table, which must not be wrapped.
    pub fn art(text: impl Into<String>) -> Self {
        Self {
            overflow: Overflow::Cut,
            ..Self::text(text)
        }
    }

    /// For a line that is to be copied, such as a command.
    pub fn unbroken(self) -> Self {
        Self {
            overflow: Overflow::Unbroken,
            ..self
        }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn is_blank(&self) -> bool {
        !self.is_art() && self.label.is_empty() && self.text.is_empty()
    }

    pub fn is_unbroken(&self) -> bool {
        self.overflow == Overflow::Unbroken
    }

    fn is_art(&self) -> bool {
        self.overflow == Overflow::Cut
    }

    /// The line when a typewriter has typed `count` characters. The rest are blank but
    /// keep their places, so that typing moves nothing.
    pub fn typed_to(&self, count: usize) -> Self {
        let shown = |(index, glyph): (usize, &str)| match glyph {
            _ if index < count || glyph == " " => glyph.to_owned(),
            _ => NBSP.repeat(width(glyph)),
        };
        Self {
            text: glyphs(&self.text).enumerate().map(shown).collect(),
            ..self.clone()
        }
    }

    /// The whole line, ready to print.
    pub fn paint(&self, colour: Colour) -> String {
        let (label, style) = (&self.label, self.style);
        let text = match self.overflow {
            Overflow::Unbroken => self.text.clone(),
            Overflow::Wrap | Overflow::Cut => self.text.replace(NBSP, " "),
        };
        match colour {
            Colour::On if !text.trim().is_empty() => format!("{label}{style}{text}{style:#}"),
            _ => format!("{label}{text}"),
        }
    }

    /// The label and the text, to be part of another line.
    pub fn plain(&self) -> String {
        self.label.clone() + &self.text
    }

    pub fn width(&self) -> usize {
        width(&self.label) + width(&self.text)
    }

    /// The line as one or more rows of at most `columns`.
    pub fn fit(&self, columns: usize) -> Vec<Self> {
        let columns = columns.max(1);
        if self.width() <= columns || self.is_unbroken() {
            return vec![self.clone()];
        }
        let row = |label: String, text: &str| Self {
            label,
            text: text.to_owned(),
            ..*self
        };
        if self.is_art() {
            return vec![row(String::new(), head(&self.text, columns))];
        }
        // Rows hang to the right of the label, unless that would leave them too narrow.
        let (label, text) = if width(&self.label) <= columns / 3 {
            (self.label.as_str(), self.text.clone())
        } else {
            ("", self.plain())
        };
        let options =
            Options::new(columns - width(label)).word_splitter(WordSplitter::NoHyphenation);
        let mut lead = label.to_owned();
        let mut rows = Vec::new();
        for piece in textwrap::wrap(&text, options) {
            rows.push(row(lead, piece.trim_end()));
            lead = " ".repeat(width(label));
        }
        rows
    }
}

/// The lines as rows of a window. The last column stays free, as terminals
/// differ in what they do on filling it.
pub fn fitted(lines: &[Line], columns: usize) -> Vec<Line> {
    let columns = columns.saturating_sub(1);
    lines.iter().flat_map(|line| line.fit(columns)).collect()
}

/// The start of `text` that fits in `columns`, but never less than a character.
pub fn head(text: &str, columns: usize) -> &str {
    let (mut used, mut end) = (0, 0);
    for glyph in glyphs(text) {
        used += width(glyph);
        if used > columns && end > 0 {
            break;
        }
        end += glyph.len();
    }
    &text[..end]
}

/// The columns that text takes in a terminal. Terminals do not join characters
/// as fonts do, so each is measured alone.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    text.chars().map(|c| c.width().unwrap_or(0)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(line: Line, columns: usize) -> Vec<String> {
        let rows = line.fit(columns);
        rows.iter().map(|row| row.paint(Colour::Off)).collect()
    }

    #[test]
    fn text_wraps_between_words_and_hangs_under_its_label() {
        let hint = Line::labelled("Hint", "Swims on its back in the river");
        assert_eq!(
            rows(hint, 24),
            ["Hint: Swims on its back", "      in the river"]
        );
    }

    #[test]
    fn tied_letters_stay_together_unless_they_cannot_fit() {
        let phrase = ["a b c", "d e f"].map(|word| word.replace(' ', NBSP));
        assert_eq!(rows(Line::text(phrase.join("   ")), 11), ["a b c", "d e f"]);
        assert_eq!(rows(Line::text(&phrase[0]), 4), ["a b", "c"]);
    }

    #[test]
    fn wide_characters_take_two_columns() {
        assert_eq!(rows(Line::text("안녕하세요"), 5), ["안녕", "하세", "요"]);
        assert_eq!(rows(Line::text("안녕"), 1), ["안", "녕"]);
    }

    #[test]
    fn art_is_cut_rather_than_wrapped() {
        assert_eq!(rows(Line::art("  +---+"), 4), ["  +-"]);
    }
}
