//! Laying a board out. Only what is known at the start of a round decides where each
//! part goes, so nothing moves from the first guess to the result.
//!
//! ```text
//!   +---+    Topic: Animals      the figure, and the side: topic, keys, misses, tries
//!   |   |    Tries left: 4
//!       t   t                    the word
//!  ─── ─── ─── ─── ───
//!   Hint: Swims on its back      the hint, whose rows are kept for it
//! ```

use ratatui::layout::{Rect, Size};
use ratatui::symbols::border;
use ratatui::text::Span;
use ratatui::widgets::{Block, Clear, Padding, Widget};

use super::canvas::{
    Canvas, Look, ScreenLine, cells, indented, joined, screen_line, screen_style, take_rows,
    widest, wrap,
};
use super::figure::Picture;
use super::panel;
use super::tiles::{Lettering, Tiles};
use crate::game::RoundState;
use crate::ui::line::{Line, head, width};
use crate::ui::message::Message;
use crate::ui::page::Panel;
use crate::ui::view::Charset;

/// Between the figure and the side.
const GAP_COLUMNS: u16 = 3;

/// The side needs the first width beside the large figure, and the second beside any.
const ROOMY_SIDE_COLUMNS: u16 = 39;
const MIN_SIDE_COLUMNS: u16 = 18;

const ELLIPSIS: &str = "...";

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

pub struct Stage<'a> {
    /// The figure in one or two sizes, from the largest.
    pub figures: Vec<Picture>,
    pub topic: Option<Line>,
    pub keys: Vec<Key>,
    pub missed: Line,
    /// The line of the tries left, in forms from the longest.
    pub tries: Vec<ScreenLine>,
    pub word: Tiles<'a>,
    /// A hidden word keeps its rows.
    pub is_word_hidden: bool,
    pub hint: Option<Line>,
    /// The longest line that may come to stand in the hint's place.
    pub longest_hint: Option<Line>,
    /// What takes the place of the keys and the misses after the round.
    pub panel: Option<(&'a Panel, &'a RoundState)>,
}

/// A letter of the alphabet, three columns wide and one.
pub struct Key {
    pub wide: Span<'static>,
    pub narrow: Span<'static>,
}

/// A board that has been fitted to its room.
pub struct Arranged<'a> {
    figure: &'a [ScreenLine],
    side: Vec<ScreenLine>,
    side_column: u16,
    /// The word and the hint.
    lower: Vec<ScreenLine>,
    /// How many of the last rows of `lower` the news may cover, rather than the side.
    spare_rows: u16,
}

impl Stage<'_> {
    /// The width that it would like.
    pub fn columns(&self) -> u16 {
        self.figures[0]
            .columns
            .saturating_add(GAP_COLUMNS + ROOMY_SIDE_COLUMNS)
    }

    /// The largest figure and the roomiest lettering with which everything fits the `room`.
    pub fn arrange(&self, room: Size) -> Arranged<'_> {
        use Lettering::{Close, NarrowDashes, Spaced, WideDashes};
        let leaves = |side: u16| {
            move |it: &&Picture| it.columns.saturating_add(GAP_COLUMNS + side) <= room.width
        };
        let large = self.figures.first().filter(leaves(ROOMY_SIDE_COLUMNS));
        let small = self.figures.last().filter(leaves(MIN_SIDE_COLUMNS));
        let forms = [
            (large, WideDashes),
            (large, NarrowDashes),
            (small, WideDashes),
            (small, NarrowDashes),
            (small, Spaced),
        ];
        for (figure, lettering) in forms.into_iter().filter(|(figure, _)| figure.is_some()) {
            if lettering == WideDashes && !self.word.suit_wide_dashes(room.width.into()) {
                continue;
            }
            let mut arranged = self.arranged(figure, lettering, room.width);
            // In the last form, the news can go beside the figure.
            let news_rows = u16::from(lettering != Spaced);
            if arranged.height().saturating_add(news_rows) <= room.height {
                if arranged.height() + 2 <= room.height {
                    arranged.lower.insert(0, ScreenLine::default());
                }
                // A theme that writes on low blanks wants a row between them and the hint.
                if self.word.look.theme.blank == '_' && arranged.height() + 3 <= room.height {
                    let hint_row = arranged.lower.len() - self.hint_rows(room.width).len();
                    arranged.lower.insert(hint_row, ScreenLine::default());
                }
                return arranged;
            }
        }
        // With no figure, the side keeps only its last rows, and the hint its first.
        let mut arranged = self.arranged(None, Spaced, room.width);
        if arranged.lower.len() + 2 > room.height.into() {
            arranged = self.arranged(None, Close, room.width);
        }
        arranged
            .lower
            .truncate(usize::from(room.height).saturating_sub(1).max(1));
        let kept = usize::from(room.height)
            .saturating_sub(arranged.lower.len() + 1)
            .max(1);
        arranged
            .side
            .drain(..arranged.side.len().saturating_sub(kept));
        arranged
    }

    fn arranged<'s>(
        &self,
        figure: Option<&'s Picture>,
        lettering: Lettering,
        columns: u16,
    ) -> Arranged<'s> {
        let mut lower = self.word.rows(lettering, columns.into());
        if self.is_word_hidden {
            lower.fill(ScreenLine::default());
        }
        let hint = self.hint_rows(columns);
        let spare_rows = self.panel.map_or(0, |_| cells(hint.len()));
        lower.extend(hint);
        let side_column = figure.map_or(0, |figure| figure.columns + GAP_COLUMNS);
        let figure = figure.map_or(&[][..], |figure| &figure.rows);
        Arranged {
            figure,
            side: self.side(figure.len(), columns - side_column),
            side_column,
            lower,
            spare_rows,
        }
    }

    /// The rows beside a figure of this `height`. A tall one leaves room for gaps.
    fn side(&self, height: usize, columns: u16) -> Vec<ScreenLine> {
        let is_wide = height > 0 && columns >= ROOMY_SIDE_COLUMNS;
        let keys = match (height, is_wide) {
            (0, _) => Vec::new(),
            (_, true) => key_rows(self.keys.iter().map(|it| &it.wide), 0, columns / 3),
            (_, false) => key_rows(
                self.keys.iter().map(|it| &it.narrow),
                1,
                columns.div_ceil(2),
            ),
        };
        // A wide key has a margin of its own, and the text lines up with its letter.
        let margin = u16::from(is_wide);
        let columns = columns - margin;
        let topic = wrap(&self.topic, columns);
        let spare = height.saturating_sub(topic.len() + keys.len() + 2);
        // Without keys, the misses are all that shows what has been tried.
        let missed_rows = if keys.is_empty() {
            1 + spare.min(2)
        } else {
            1 + usize::from(spare > 4)
        };
        let mut counts = self.missed_rows(missed_rows, columns);
        let tries = self.tries.iter().find(|row| row.width() <= columns.into());
        counts.extend(tries.or(self.tries.last()).cloned());

        let with_margin = |row| joined([ScreenLine::default(), row], margin.into());
        let score = Vec::from_iter(counts.last().cloned());
        let panel_parts = [topic.clone(), score];
        let [topic, counts] =
            [topic, counts].map(|rows| rows.into_iter().map(with_margin).collect());
        let mut rows = Vec::new();
        for part in [topic, keys, counts] {
            if spare >= 4 && !part.is_empty() {
                rows.push(ScreenLine::default());
            }
            rows.extend(part);
        }
        let Some(panel) = self.panel else {
            return rows;
        };
        // It gets the rows that the round had, so that nothing moves.
        let height = height.max(rows.len());
        rows = panel::rows(panel, panel_parts, (columns, height), self.word.look);
        rows.resize(height, ScreenLine::default());
        rows.into_iter().map(with_margin).collect()
    }

    /// Exactly `count` rows. If the misses need more, the first of them give way.
    fn missed_rows(&self, count: usize, columns: u16) -> Vec<ScreenLine> {
        let mut line = self.missed.clone();
        let mut rest = self.missed.text.as_str();
        while line.fit(columns.into()).len() > count && !rest.is_empty() {
            rest = &rest[head(rest, 1).len()..];
            line.text = format!("{ELLIPSIS}{rest}");
        }
        let mut rows = wrap([&line], columns);
        rows.resize(count, ScreenLine::default());
        rows
    }

    /// As many rows as the longest hint takes, with the present one centred in them.
    fn hint_rows(&self, columns: u16) -> Vec<ScreenLine> {
        let count = wrap(&self.longest_hint, columns).len();
        let mut lines: Vec<Line> = self
            .hint
            .iter()
            .flat_map(|it| it.fit(columns.into()))
            .collect();
        if lines.len() > count
            && let Some(last) = lines[..count].last_mut()
        {
            let room = usize::from(columns).saturating_sub(width(&last.label) + ELLIPSIS.len());
            last.text = head(&last.text, room).to_owned() + ELLIPSIS;
        }
        lines.resize(count, Line::default());
        let rows: Vec<ScreenLine> = lines.iter().map(screen_line).collect();
        let indent = columns.saturating_sub(widest(&rows)) / 2;
        let indented = |row| joined([ScreenLine::default(), row], indent.into());
        rows.into_iter().map(indented).collect()
    }
}

impl Arranged<'_> {
    pub fn height(&self) -> u16 {
        cells(self.top_rows() + self.lower.len())
    }

    fn top_rows(&self) -> usize {
        self.figure.len().max(self.side.len())
    }

    pub fn draw(&self, news: &[Line], help: &[Line], area: Rect, canvas: &mut Canvas, look: Look) {
        let mut free = area;
        let top = take_rows(&mut free, cells(self.top_rows()));
        let side = indented(top, self.side_column);
        canvas.rows(self.figure, top);
        canvas.rows(&self.side, side);
        let lower = take_rows(&mut free, cells(self.lower.len()));
        canvas.rows(&self.lower, lower);
        let spare_rows = self.spare_rows.min(lower.height);

        // News that has no room under the word goes at the side, or else over the figure.
        let news_rows = canvas.height_of(news, area.width);
        let rows_beside = canvas.height_of(news, side.width);
        if news_rows > free.height && news_rows <= free.height + spare_rows {
            free.y -= spare_rows;
            free.height += spare_rows;
            Clear.render(free, canvas.buffer);
        }
        if news_rows <= free.height || top.height <= free.height.max(1) {
            let spare = free.height.saturating_sub(news_rows);
            take_rows(&mut free, spare);
            canvas.text(news, free);
        } else if rows_beside <= side.height {
            // The tries are the side's last row, and the last to give way.
            let mut side = side;
            Clear.render(side, canvas.buffer);
            let spare = side.height - rows_beside;
            let kept = &self.side[self.side.len().saturating_sub(spare.into())..];
            canvas.rows(kept, take_rows(&mut side, spare));
            canvas.text(news, side);
        } else {
            Clear.render(top, canvas.buffer);
            canvas.text(news, top);
        }
        if !help.is_empty() {
            let is_roomy = side.width >= ROOMY_SIDE_COLUMNS;
            let place = indented(area, if is_roomy { self.side_column } else { 0 });
            draw_help(help, place, canvas, look);
        }
    }
}

/// A box at the top of the `area`. Short of room it drops its first lines, as the commands
/// come last.
fn draw_help(mut lines: &[Line], mut area: Rect, canvas: &mut Canvas, look: Look) {
    let block = Block::bordered()
        .border_set(match look.view.charset {
            Charset::Console => border::PLAIN,
            Charset::Ascii => ASCII_BORDER,
        })
        .border_style(screen_style(look.scenery()))
        .title(format!(" {} ", look.view.say(Message::HelpTitle)))
        .padding(Padding::horizontal(1));
    let room = block.inner(area);
    while lines.len() > 1 && canvas.height_of(lines, room.width.max(1)) > room.height {
        lines = &lines[1..];
    }
    let area = take_rows(&mut area, canvas.height_of(lines, room.width.max(1)) + 2);
    let inner = block.inner(area);
    Clear.render(area, canvas.buffer);
    block.render(area, canvas.buffer);
    canvas.text(lines, inner);
}

/// The `keys` in as few even rows as hold them, with `gap` columns between them.
fn key_rows<'a>(
    keys: impl Iterator<Item = &'a Span<'static>>,
    gap: usize,
    most_in_a_row: u16,
) -> Vec<ScreenLine> {
    let keys: Vec<ScreenLine> = keys.map(|key| key.clone().into()).collect();
    let row_count = keys.len().div_ceil(most_in_a_row.max(1).into()).max(1);
    let rows = keys.chunks(keys.len().div_ceil(row_count).max(1));
    rows.map(|keys| joined(keys.to_vec(), gap)).collect()
}
