//! The word as it stands on paper: a letter or a gap above each dash.

use clap::builder::styling::Style;

use super::row::Row;
use crate::ui::line::{FAINT, width};

/// One character of the word.
#[derive(Clone, Debug)]
pub struct Tile {
    /// Empty while it is hidden.
    pub text: String,
    pub style: Style,
    /// What its dash is drawn with, and in which style. A sign stands on a space.
    pub dash: (char, Style),
    /// Its place among the letters, for a player who answers by number.
    pub number: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Tiles {
    pub tiles: Vec<Tile>,
    /// What a hidden letter is where there are no dashes.
    pub blank: char,
    /// The width of the widest character, hidden or not, so that finding it moves nothing.
    pub glyph_columns: usize,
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

impl Tiles {
    /// Centred in so many `columns`, and wrapped between words where it can be.
    pub fn rows(&self, lettering: Lettering, columns: usize) -> Vec<Row> {
        let last_number = self.tiles.iter().rev().find_map(|tile| tile.number);
        let digits = last_number.map_or(0, |number| number.to_string().len());
        let padding = if lettering == Lettering::WideDashes {
            2
        } else {
            0
        };
        let cell = (self.glyph_columns + padding).max(digits);
        let gap = usize::from(lettering != Lettering::Close);
        let has_dashes = matches!(lettering, Lettering::WideDashes | Lettering::NarrowDashes);

        let mut rows = Vec::new();
        for line in self.lines(((columns + gap) / (cell + gap)).max(1)) {
            let left = columns.saturating_sub(line.len() * (cell + gap) - gap) / 2;
            let row_of = |part: &dyn Fn(&Tile) -> Row| {
                let cells: Vec<Row> = line.iter().map(|tile| part(tile).centred(cell)).collect();
                Row::spaced(left, cell + gap, &cells)
            };
            rows.push(row_of(&|tile| match tile.text.as_str() {
                "" if !has_dashes => Row::new(&self.blank.to_string(), tile.dash.1),
                text => Row::new(text, tile.style),
            }));
            if has_dashes {
                rows.push(row_of(&|tile| {
                    Row::new(&tile.dash.0.to_string().repeat(cell), tile.dash.1)
                }));
            }
            if last_number.is_some() {
                let number = |tile: &Tile| tile.number.map(|it| it.to_string()).unwrap_or_default();
                rows.push(row_of(&|tile| Row::new(&number(tile), FAINT)));
            }
        }
        rows
    }

    /// Whether wide dashes would take at most two lines, and break no word.
    pub fn suit_wide_dashes(&self, columns: usize) -> bool {
        let per_line = (columns + 1) / (self.glyph_columns + 3);
        let mut words = self.tiles.split(|tile| tile.text == " ");
        words.all(|word| word.len() <= per_line) && self.lines(per_line).len() <= 2
    }

    /// The tiles in lines of at most `per_line`, without the spaces between those.
    fn lines(&self, per_line: usize) -> Vec<&[Tile]> {
        let mut lines = Vec::new();
        let mut rest = &self.tiles[..];
        while rest.len() > per_line {
            let space = rest[..=per_line].iter().rposition(|tile| tile.text == " ");
            let end = space.filter(|&at| at > 0).unwrap_or(per_line);
            lines.push(&rest[..end]);
            rest = &rest[space.filter(|&at| at > 0).map_or(end, |at| at + 1)..];
        }
        lines.push(rest);
        lines
    }
}

/// The columns that the widest of some characters takes.
pub fn widest<'a>(glyphs: impl Iterator<Item = &'a str>) -> usize {
    glyphs.map(width).fold(1, usize::max)
}
