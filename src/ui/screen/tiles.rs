//! The word as it stands on paper: a letter or a gap above each dash.

use clap::builder::styling::Style;

use super::canvas::{Look, ScreenLine, joined, span};
use crate::referee::{Tile, TileState};
use crate::text::letter::glyphs;
use crate::ui::line::{BAD, FAINT, GOOD, PLAIN, STRONG, width};
use crate::ui::sentences::blank_for;

pub struct Tiles<'a> {
    tiles: Vec<Tile>,
    /// What a hidden letter is where there are no dashes.
    blank: String,
    /// The width of the widest character, hidden or not, so that finding it moves nothing.
    glyph_columns: usize,
    /// The last of the numbers under the letters, for a player who answers by number.
    last_number: Option<usize>,
    pub look: Look<'a>,
}

/// The ways to write the word, from the roomiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    WideDashes,
    NarrowDashes,
    /// `- a - t e - -`
    Spaced,
    /// `-a-te--`
    Close,
}

impl<'a> Tiles<'a> {
    pub fn new(tiles: Vec<Tile>, answer: &str, look: Look<'a>) -> Self {
        let blank = blank_for(answer, look.theme).to_string();
        Self {
            glyph_columns: glyphs(answer)
                .chain([&*blank])
                .map(width)
                .fold(1, usize::max),
            tiles,
            blank,
            last_number: None,
            look,
        }
    }

    pub fn numbered(self) -> Self {
        let letters = self.tiles.iter().filter(|it| it.state != TileState::Sign);
        Self {
            last_number: Some(letters.count()),
            ..self
        }
    }

    /// Centred, and wrapped to so many `columns`, between words where it can be.
    pub fn rows(&self, lettering: Lettering, columns: usize) -> Vec<ScreenLine> {
        let digits = self.last_number.map_or(0, |last| last.to_string().len());
        let cell_columns = match lettering {
            Lettering::WideDashes => self.glyph_columns + 2,
            _ => self.glyph_columns,
        };
        let cell_columns = cell_columns.max(digits);
        let gap = usize::from(lettering != Lettering::Close);
        let has_dashes = matches!(lettering, Lettering::WideDashes | Lettering::NarrowDashes);

        let mut rows = Vec::new();
        let mut number = 0;
        for line in self.lines(((columns + gap) / (cell_columns + gap)).max(1)) {
            let [mut letters, mut dashes, mut numbers] = [const { Vec::new() }; 3];
            for tile in line {
                let (text, style) = self.letter(tile, has_dashes);
                letters.push(centred(text, style, cell_columns));
                let (dash, style) = self.dash(tile.state);
                dashes.push(self.look.sign(&dash.repeat(cell_columns), style).into());
                let mut label = String::new();
                if tile.state != TileState::Sign {
                    number += 1;
                    label = number.to_string();
                }
                numbers.push(centred(&label, FAINT, cell_columns));
            }
            rows.push(joined(letters, gap).centered());
            if has_dashes {
                rows.push(joined(dashes, gap).centered());
            }
            if self.last_number.is_some() {
                rows.push(joined(numbers, gap).centered());
            }
        }
        rows
    }

    /// Whether wide dashes would take at most two lines, and break no word.
    pub fn suit_wide_dashes(&self, columns: usize) -> bool {
        let per_line = (columns + 1) / (self.glyph_columns + 3);
        let mut words = self.tiles.split(|tile| tile.glyph == " ");
        words.all(|word| word.len() <= per_line) && self.lines(per_line).len() <= 2
    }

    fn letter<'t>(&'t self, tile: &'t Tile, has_dashes: bool) -> (&'t str, Style) {
        // A theme's `-` or `_` is the dash under it. Any other blank stands on one.
        let is_dash = has_dashes && matches!(self.look.theme.blank, '-' | '_');
        match tile.state {
            TileState::Hidden if is_dash => ("", PLAIN),
            TileState::Hidden => (&self.blank, self.look.scenery()),
            TileState::Sign | TileState::Found => (&tile.glyph, STRONG),
            TileState::JustFound => (&tile.glyph, GOOD.bold()),
            TileState::NeverFound => (&tile.glyph, BAD.bold()),
        }
    }

    /// Without colour, the dash tells what has become of its letter.
    fn dash(&self, state: TileState) -> (&'static str, Style) {
        match (state, self.look.has_colour()) {
            (TileState::Sign, _) => (" ", PLAIN),
            (TileState::Hidden, _) => ("─", self.look.scenery()),
            (TileState::Found, _) => ("─", FAINT),
            (TileState::JustFound, true) => ("─", GOOD),
            (TileState::JustFound, false) => ("═", GOOD),
            (TileState::NeverFound, true) => ("─", BAD),
            (TileState::NeverFound, false) => ("^", BAD),
        }
    }

    /// The tiles in lines of at most `per_line`, without the spaces between the lines.
    fn lines(&self, per_line: usize) -> Vec<&[Tile]> {
        let mut lines = Vec::new();
        let mut rest = &self.tiles[..];
        while rest.len() > per_line {
            let (end, next) = match rest[..=per_line].iter().rposition(|tile| tile.glyph == " ") {
                Some(space @ 1..) => (space, space + 1),
                _ => (per_line, per_line),
            };
            lines.push(&rest[..end]);
            rest = &rest[next..];
        }
        lines.push(rest);
        lines
    }
}

fn centred(text: &str, style: Style, columns: usize) -> ScreenLine {
    let spare = columns.saturating_sub(width(text));
    let spaces = |count| span(&" ".repeat(count), PLAIN);
    vec![
        spaces(spare / 2),
        span(text, style),
        spaces(spare.div_ceil(2)),
    ]
    .into()
}
