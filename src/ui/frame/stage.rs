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

use super::picture::Picture;
use super::row::{Row, side_by_side};
use super::tiles::{Lettering, Tiles};
use super::{Drawing, Room};
use crate::ui::line::{Line, fitted, head, width};

/// Between the figure and the side.
const GAP_COLUMNS: usize = 3;

/// The side needs the first width beside the large figure, and the second beside any.
const ROOMY_SIDE_COLUMNS: usize = 39;
const MIN_SIDE_COLUMNS: usize = 18;

const ELLIPSIS: &str = "...";

pub struct Stage {
    /// The figure in one or two sizes, from the largest.
    pub figures: Vec<Picture>,
    pub topic: Option<Line>,
    /// The alphabet, with three columns to a key and with one.
    pub wide_keys: Vec<Row>,
    pub narrow_keys: Vec<Row>,
    pub missed: Line,
    /// The line of the tries left, in forms from the longest.
    pub tries: Vec<Row>,
    pub word: Tiles,
    /// A hidden word keeps its rows.
    pub is_word_hidden: bool,
    pub hint: Option<Line>,
    /// The longest line that may come to stand in the hint's place.
    pub longest_hint: Option<Line>,
}

impl Drawing for Stage {
    fn rows(&self, news: &[Line], room: Room) -> Vec<Row> {
        let hint_rows = Row::wrap(&self.longest_hint, room.columns).len();
        let (figure, lettering) = self.form(hint_rows, room);
        let mut word = self.word.rows(lettering, room.columns);
        if self.is_word_hidden {
            word.fill(Row::default());
        }

        // In the smallest windows the side keeps only its last rows, and the hint its first.
        let side_column = figure.map_or(0, |figure| figure.columns + GAP_COLUMNS);
        let mut side = self.side(figure, room.columns - side_column);
        let figure_rows = figure.map_or(&[][..], |figure| &figure.rows);
        let spare = room.max_rows.saturating_sub(word.len());
        let hint_rows = hint_rows.min(spare.saturating_sub(1));
        if figure.is_none() {
            let kept = spare.saturating_sub(hint_rows + 1).max(1);
            side.drain(..side.len().saturating_sub(kept));
        }
        let top_rows = figure_rows.len().max(side.len());
        let mut lower = [word, self.hint(hint_rows, room.columns)].concat();
        if top_rows + lower.len() + 2 <= room.max_rows {
            lower.insert(0, Row::default());
        }

        // News that has no room under the word goes at the side, or else over the figure.
        let taken = top_rows + lower.len();
        let mut below = room.wrap(news);
        let mut top = side_by_side(figure_rows, side_column, &side);
        let free = match room.usual_rows {
            0 => usize::MAX,
            usual => usual
                .max(taken + 1)
                .min(room.max_rows)
                .saturating_sub(taken),
        };
        if below.len() > free && top_rows > free.max(1) {
            let beside = Row::wrap(news, room.columns - side_column);
            top = match top_rows.checked_sub(beside.len()) {
                Some(spare) if spare >= side.len() => {
                    side.resize(spare, Row::default());
                    side_by_side(figure_rows, side_column, &[side, beside].concat())
                }
                Some(spare) => {
                    // The tries are its last row, and the last to give way.
                    let kept = side.split_off(side.len() - spare);
                    side_by_side(figure_rows, side_column, &[kept, beside].concat())
                }
                None => below.clone(),
            };
            top.resize(top_rows, Row::default());
            below.clear();
        }
        below.truncate(free);
        room.fill([top, lower].concat(), below)
    }

    fn columns(&self) -> usize {
        self.figures[0].columns + GAP_COLUMNS + ROOMY_SIDE_COLUMNS
    }
}

impl Stage {
    /// The largest figure and the roomiest lettering with which everything fits.
    fn form(&self, hint_rows: usize, room: Room) -> (Option<&Picture>, Lettering) {
        use Lettering::{Close, NarrowDashes, Spaced, WideDashes};
        let (large, small) = (self.figures.first(), self.figures.last());
        let large =
            large.filter(|it| it.columns + GAP_COLUMNS + ROOMY_SIDE_COLUMNS <= room.columns);
        let small = small.filter(|it| it.columns + GAP_COLUMNS + MIN_SIDE_COLUMNS <= room.columns);
        let fits = |&(figure, lettering): &(Option<&Picture>, Lettering)| {
            let top_rows = match figure {
                Some(figure) => {
                    let side = self.side(Some(figure), room.columns - figure.columns - GAP_COLUMNS);
                    figure.rows.len().max(side.len())
                }
                None => 1,
            };
            // Beside a figure, the news can do without a row of its own.
            let news_rows = usize::from(lettering != Spaced || figure.is_none());
            let word_rows = self.word.rows(lettering, room.columns).len();
            (lettering != WideDashes || self.word.suit_wide_dashes(room.columns))
                && top_rows + word_rows + hint_rows + news_rows <= room.max_rows
        };
        let forms = [
            (large, WideDashes),
            (large, NarrowDashes),
            (small, WideDashes),
            (small, NarrowDashes),
            (small, Spaced),
        ];
        let mut with_figure = forms.into_iter().filter(|(figure, _)| figure.is_some());
        let without = Some((None, Spaced)).filter(fits);
        with_figure.find(fits).or(without).unwrap_or((None, Close))
    }

    /// The rows beside a `figure`. A tall one leaves room for gaps between the parts.
    fn side(&self, figure: Option<&Picture>, columns: usize) -> Vec<Row> {
        let is_wide = figure.is_some() && columns >= ROOMY_SIDE_COLUMNS;
        let keys = match is_wide {
            _ if figure.is_none() => Vec::new(),
            true => key_rows(&self.wide_keys, 3, columns),
            false => key_rows(&self.narrow_keys, 2, columns + 1),
        };
        // A wide key has a margin of its own, and the text lines up with its letter.
        let margin = usize::from(is_wide);
        let columns = columns - margin;
        let topic = Row::wrap(&self.topic, columns);
        let height = figure.map_or(0, |figure| figure.rows.len());
        let spare = height.saturating_sub(topic.len() + keys.len() + 2);
        // Without keys, the misses are all that shows what has been tried.
        let missed_rows = match keys.is_empty() {
            true => 1 + spare.min(2),
            false => 1 + usize::from(spare > 4),
        };
        let missed = self.missed(missed_rows, columns);
        let tries = self.tries.iter().find(|row| row.width() <= columns);
        let tries = tries.or(self.tries.last()).map(|row| row.cut(columns));

        let text = |rows: Vec<Row>| rows.iter().map(|row| row.indented(margin)).collect();
        let counts: Vec<Row> = text(missed.into_iter().chain(tries).collect());
        let parts = [text(topic), keys, counts]
            .into_iter()
            .filter(|part| !part.is_empty());
        let has_gaps = spare >= 4;
        let gap = vec![Row::default(); usize::from(has_gaps)];
        parts
            .flat_map(|part| [gap.clone(), part].concat())
            .collect()
    }

    /// Just so many rows. If the misses need more, the first of them give way.
    fn missed(&self, rows: usize, columns: usize) -> Vec<Row> {
        let mut line = self.missed.clone();
        let mut rest = self.missed.text.as_str();
        while line.fit(columns).len() > rows && !rest.is_empty() {
            rest = &rest[head(rest, 1).len()..];
            line.text = format!("{ELLIPSIS}{rest}");
        }
        let mut wrapped = Row::wrap([&line], columns);
        wrapped.resize(rows, Row::default());
        wrapped
    }

    /// Just so many rows, centred. A hint that needs more is cut short.
    fn hint(&self, rows: usize, columns: usize) -> Vec<Row> {
        let mut lines = fitted(self.hint.as_slice(), columns + 1);
        if lines.len() > rows
            && let Some(last) = lines[..rows].last_mut()
        {
            let room = columns.saturating_sub(width(&last.label) + ELLIPSIS.len());
            last.text = head(&last.text, room).to_owned() + ELLIPSIS;
        }
        lines.resize(rows, Line::default());
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        let indent = columns.saturating_sub(widest) / 2;
        lines
            .iter()
            .map(|line| Row::from(line).indented(indent))
            .collect()
    }
}

/// The `keys` in as few even rows as hold them, each key `pitch` columns after the last.
fn key_rows(keys: &[Row], pitch: usize, columns: usize) -> Vec<Row> {
    let row_count = keys.len().div_ceil((columns / pitch).max(1)).max(1);
    keys.chunks(keys.len().div_ceil(row_count).max(1))
        .map(|keys| Row::spaced(0, pitch, keys))
        .collect()
}
