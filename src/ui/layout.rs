//! Fitting a page to a window. It is a pure function of the two, so a resize only
//! calls it again.
//!
//! ```text
//! Hangman                        the title
//!   +---+    Topic: Animals      the figure, and the lines at its side
//!   |   |    Tries left: 4
//! Word: - t t - -                the lines, with the word in tiles if there is room
//! ```

use super::line::{Line, NBSP, Priority, Span, head, width};
use super::picture::Picture;
use super::window::Size;

/// Between the figure and the lines at its side.
const GAP_COLUMNS: usize = 3;

/// With less room than this, the lines go under the figure instead of beside it.
const MIN_SIDE_COLUMNS: usize = 18;

/// A large figure is drawn only if it leaves this much room at its side.
const ROOMY_SIDE_COLUMNS: usize = 34;

/// In a wider window, a board is centred.
pub const BOARD_COLUMNS: usize = 68;

/// A phrase that needs more rows of tiles is easier to read without them.
const MAX_TILE_ROWS: usize = 2;

const ELLIPSIS: &str = "...";

/// The least priority that each try at a layout keeps. The last keeps all that can
/// be cut short instead.
const CUTOFFS: [Priority; 10] = [
    Priority::Spacing,
    Priority::Alphabet,
    Priority::Title,
    Priority::Aside,
    Priority::Figure,
    Priority::Hits,
    Priority::Heading,
    Priority::Misses,
    Priority::Topic,
    Priority::Feedback,
];

/// All that is on show at one time, but for the prompt. Only a board at a
/// terminal has more than `lines`.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: Vec<Line>,
    pub figure: Option<Picture>,
    pub large_figure: Option<Picture>,
    pub side: Vec<Line>,
    pub lines: Vec<Line>,
    /// Larger forms of the line with the word, the widest first.
    pub tiles: Vec<Line>,
}

impl From<Vec<Line>> for Page {
    fn from(lines: Vec<Line>) -> Self {
        Self {
            lines,
            ..Self::default()
        }
    }
}

impl Page {
    /// How far a board stands from the left, in a window of so many `columns`.
    pub fn indent(&self, columns: usize) -> usize {
        match &self.figure {
            Some(figure) => {
                columns.saturating_sub(
                    BOARD_COLUMNS.max(figure.columns + GAP_COLUMNS + ROOMY_SIDE_COLUMNS),
                ) / 2
            }
            None => 0,
        }
    }

    /// The page as rows that fit in `size`. The last column stays free, as
    /// terminals differ in what they do on filling it.
    pub fn rows(&self, size: Size) -> Vec<Line> {
        let indent = self.indent(size.columns);
        let columns = size.columns.saturating_sub(2 * indent + 1).max(1);
        let mut rows = self
            .roomy_rows(columns, size.rows)
            .unwrap_or_else(|| self.tight_rows(columns, size.rows));
        for row in rows.iter_mut().filter(|row| indent > 0 && row.width() > 0) {
            row.margin.insert(0, spaces(indent));
        }
        rows
    }

    /// With the largest figure and the word in tiles, if the window has room.
    fn roomy_rows(&self, columns: usize, height: usize) -> Option<Vec<Line>> {
        let figure = self.large_figure.as_ref().or(self.figure.as_ref())?;
        if figure.columns + GAP_COLUMNS + ROOMY_SIDE_COLUMNS > columns {
            return None;
        }
        let page = self.with_tiles(columns);
        let tries = [Priority::Spacing, Priority::Alphabet].into_iter();
        tries
            .map(|cutoff| page.arrange(Some(figure), cutoff, columns))
            .find(|rows| rows.len() <= height)
    }

    /// The text of the page, with the widest tiles that break no word, if any do, in the
    /// middle of their rows.
    fn with_tiles(&self, columns: usize) -> Self {
        let mut page = Self {
            title: self.title.clone(),
            side: self.side.clone(),
            ..Self::from(self.lines.clone())
        };
        let fits = |tiles: &&Line| {
            tiles.text.split(' ').all(|word| width(word) <= columns)
                && tiles.fit(columns).len() <= MAX_TILE_ROWS
        };
        if let Some(tiles) = self.tiles.iter().find(fits)
            && let Some(at) = page
                .lines
                .iter()
                .position(|line| line.priority == Priority::Word)
        {
            let mut rows = tiles.fit(columns);
            for row in &mut rows {
                row.margin = vec![spaces((columns - row.width()) / 2)];
            }
            page.lines.splice(at..=at, rows);
        }
        page
    }

    fn tight_rows(&self, columns: usize, height: usize) -> Vec<Line> {
        for cutoff in CUTOFFS {
            let figure = self
                .figure
                .as_ref()
                .filter(|figure| figure.columns <= columns);
            let rows = self.arrange(figure, cutoff, columns);
            if rows.len() <= height {
                return rows;
            }
        }
        self.cut_short(columns, height)
    }

    /// Lays out all that has at least the priority `cutoff`, in however many rows.
    fn arrange(&self, figure: Option<&Picture>, cutoff: Priority, columns: usize) -> Vec<Line> {
        let mut rows = wrap(&self.title, cutoff, columns);
        match figure {
            Some(figure) if cutoff <= Priority::Figure => {
                rows.extend(self.figure_and_side(figure, cutoff, columns));
            }
            _ => rows.extend(wrap(&self.side, cutoff, columns)),
        }
        rows.extend(wrap(&self.lines, cutoff, columns));
        rows.dedup_by(|a, b| is_spacing(a) && is_spacing(b));
        rows
    }

    fn figure_and_side(&self, figure: &Picture, cutoff: Priority, columns: usize) -> Vec<Line> {
        let indent = figure.columns + GAP_COLUMNS;
        let room = columns.saturating_sub(indent);
        if room < MIN_SIDE_COLUMNS {
            let mut rows = beside(figure, Vec::new(), indent);
            rows.extend(wrap(&self.side, cutoff, columns));
            return rows;
        }
        // Spacing at the side is free, as long as the figure is taller.
        let mut side = wrap(&self.side, Priority::Spacing, room);
        side.retain(|row| is_spacing(row) || row.priority >= cutoff);
        side.dedup_by(|a, b| is_spacing(a) && is_spacing(b));
        while side.len() > figure.rows.len()
            && let Some(gap) = side.iter().position(is_spacing)
        {
            side.remove(gap);
        }
        beside(figure, side, indent)
    }

    /// The last resort, for a page whose essentials overflow the window.
    fn cut_short(&self, columns: usize, height: usize) -> Vec<Line> {
        let mut rows = self.arrange(None, Priority::Feedback, columns);
        while rows.len() > height
            && let Some(last) = rows
                .iter()
                .rposition(|row| row.priority == Priority::Feedback)
        {
            rows.remove(last);
        }
        if rows.len() > height {
            rows = self
                .with_close_letters()
                .arrange(None, Priority::Hint, columns);
        }
        let is_hint = |row: &Line| row.priority == Priority::Hint;
        while rows.len() > height
            && let Some(last) = rows.windows(2).rposition(|two| two.iter().all(is_hint))
        {
            rows.remove(last + 1);
            let row = &mut rows[last];
            let room = columns.saturating_sub(width(&row.label) + ELLIPSIS.len());
            row.text = head(&row.text, room).to_owned() + ELLIPSIS;
        }
        // Rows that scrolled off the top could never be redrawn.
        rows.split_off(rows.len().saturating_sub(height))
    }

    /// The same page with `-tt--` for `- t t - -`.
    fn with_close_letters(&self) -> Self {
        let mut page = self.clone();
        for line in &mut page.lines {
            if line.priority == Priority::Word {
                line.text = line.text.replace(NBSP, "").replace("   ", " ");
            }
        }
        page
    }
}

fn spaces(count: usize) -> Span {
    Span {
        text: " ".repeat(count),
        ..Span::default()
    }
}

fn is_spacing(line: &Line) -> bool {
    line.priority == Priority::Spacing
}

fn wrap(lines: &[Line], cutoff: Priority, columns: usize) -> Vec<Line> {
    let kept = lines.iter().filter(|line| line.priority >= cutoff);
    kept.flat_map(|line| line.fit(columns)).collect()
}

/// The rows of the `figure`, each with a row of the `side` from column `indent` on.
fn beside(figure: &Picture, mut side: Vec<Line>, indent: usize) -> Vec<Line> {
    side.resize(side.len().max(figure.rows.len()), Line::default());
    for (index, row) in side.iter_mut().enumerate() {
        let mut margin = figure.rows.get(index).cloned().unwrap_or_default();
        if !row.is_blank() {
            let used: usize = margin.iter().map(|span| width(&span.text)).sum();
            margin.push(spaces(indent - used));
        }
        row.margin = margin;
        row.priority = Priority::Figure;
    }
    side
}
