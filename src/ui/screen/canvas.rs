//! Putting our lines of text into ratatui's buffer.

use clap::builder::styling::{AnsiColor, Color as LineColor, Effects, Style as LineStyle};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use crate::ui::line::{Colour, Line, NBSP, SCENERY, head};
use crate::ui::view::View;
use crate::words::theme::Theme;

/// One row of the screen, in any number of styles.
pub type ScreenLine = ratatui::text::Line<'static>;

/// How a page looks, whatever is on it.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub view: View,
    pub theme: &'a Theme,
}

impl Look<'_> {
    /// The style of the gallows, and of all else that is only setting.
    pub fn scenery(self) -> LineStyle {
        match self.theme.accent.get_fg_color() {
            Some(colour) => colour.on_default(),
            None => SCENERY,
        }
    }

    /// Some of our own signs, such as `─`, in a form that the terminal has.
    pub fn sign(self, signs: &str, style: LineStyle) -> Span<'static> {
        span(&self.view.charset.sign(signs), style)
    }

    pub fn has_colour(self) -> bool {
        self.view.colour == Colour::On
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    /// The unbroken lines that are wider than the window, each with its first row.
    pub long_lines: Vec<(u16, Line)>,
}

impl Canvas<'_> {
    /// Draws `rows` from the top of an `area`. What has no room there is cut off.
    pub fn rows(&mut self, rows: &[ScreenLine], area: Rect) {
        for (row, area) in rows.iter().zip(area.rows()) {
            row.render(area, self.buffer);
        }
    }

    /// Draws `lines` from the top of an `area`, wrapped to its width. An unbroken line that
    /// is too long for that takes the whole window.
    pub fn text(&mut self, lines: &[Line], mut area: Rect) {
        let (window, columns) = (self.buffer.area, area.width);
        for line in lines.iter().flat_map(|line| line.fit(columns.into())) {
            let height = self.height_of(std::slice::from_ref(&line), area.width);
            let place = take_rows(&mut area, height);
            if line.width() <= place.width.into() || !line.is_unbroken() {
                self.rows(&[screen_line(&line)], place);
                continue;
            }
            let across = Rect::new(0, place.y, window.width, place.height);
            Clear.render(across, self.buffer);
            if height == 1 {
                self.rows(&[screen_line(&line).centered()], across);
                continue;
            }
            let text = line.plain();
            let mut rest = text.as_str();
            for row in across.rows() {
                let piece = head(rest, window.width.into());
                self.rows(&[span(piece, line.style).into()], row);
                rest = &rest[piece.len()..];
            }
            if place.height == height {
                self.long_lines.push((place.y, line));
            }
        }
    }

    /// The rows that [`Self::text`] takes for `lines`, in an area of so many `columns`.
    pub fn height_of(&self, lines: &[Line], columns: u16) -> u16 {
        let window_columns = usize::from(self.buffer.area.width.max(1));
        let rows = lines.iter().flat_map(|line| line.fit(columns.into()));
        cells(
            rows.map(|row| row.width().div_ceil(window_columns).max(1))
                .sum(),
        )
    }
}

/// A count of rows or columns, as ratatui measures them.
pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// Splits up to `count` rows off the top of an `area`.
pub fn take_rows(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect {
        height: count.min(area.height),
        ..*area
    };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

/// What is left of an `area` to the right of its first `count` columns.
pub fn indented(area: Rect, count: u16) -> Rect {
    let count = count.min(area.width);
    Rect::new(area.x + count, area.y, area.width - count, area.height)
}

/// The place for a block of this `size`: centred across an `area`, a little above its middle.
pub fn in_the_middle(size: Size, area: Rect) -> Rect {
    let mut area = indented(area, area.width.saturating_sub(size.width) / 2);
    let above = area.height.saturating_sub(size.height) / 3;
    take_rows(&mut area, above);
    area
}

pub fn widest(rows: &[ScreenLine]) -> u16 {
    cells(rows.iter().map(ScreenLine::width).max().unwrap_or(0))
}

pub fn screen_line(line: &Line) -> ScreenLine {
    vec![
        span(&line.label, LineStyle::new()),
        span(&line.text, line.style),
    ]
    .into()
}

/// The `lines`, wrapped to so many `columns`.
pub fn wrap<'a>(lines: impl IntoIterator<Item = &'a Line>, columns: u16) -> Vec<ScreenLine> {
    let rows = lines.into_iter().flat_map(|line| line.fit(columns.into()));
    rows.map(|row| screen_line(&row)).collect()
}

/// How much a row is needed. A low window does without the first kinds first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Note,
    Gap,
    Aside,
    Detail,
    Always,
}

/// The `rows`, less the kinds that have to go if they are to fit the `height`.
pub fn within(mut rows: Vec<(Need, ScreenLine)>, height: usize) -> Vec<ScreenLine> {
    for need in [Need::Note, Need::Gap, Need::Aside, Need::Detail] {
        if rows.len() > height {
            rows.retain(|(other, _)| *other != need);
        }
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

/// The `parts` in one row, with `gap` columns between them.
pub fn joined(parts: impl IntoIterator<Item = ScreenLine>, gap: usize) -> ScreenLine {
    let parts: Vec<Vec<Span>> = parts.into_iter().map(|part| part.spans).collect();
    parts.join(&Span::raw(" ".repeat(gap))).into()
}

pub fn span(text: &str, style: LineStyle) -> Span<'static> {
    Span::styled(text.replace(NBSP, " "), screen_style(style))
}

/// ratatui's form of the style that a [`Line`] has.
pub fn screen_style(style: LineStyle) -> Style {
    let mut converted = Style::new();
    if let Some(LineColor::Ansi(colour)) = style.get_fg_color() {
        converted = converted.fg(match colour {
            AnsiColor::Red => Color::Red,
            AnsiColor::Green => Color::Green,
            AnsiColor::Yellow => Color::Yellow,
            AnsiColor::Blue => Color::Blue,
            AnsiColor::Magenta => Color::Magenta,
            _ => Color::Cyan,
        });
    }
    for (effect, modifier) in [
        (Effects::BOLD, Modifier::BOLD),
        (Effects::DIMMED, Modifier::DIM),
        (Effects::INVERT, Modifier::REVERSED),
    ] {
        if style.get_effects().contains(effect) {
            converted = converted.add_modifier(modifier);
        }
    }
    converted
}
