//! Laying a page out in the frame that all pages share. It is a pure function of the
//! page and the window, so a resize only calls it again.
//!
//! ```text
//! HANGMAN  Survival: word 3      Your best: 7     the header
//! ───────────────────────────────────────────
//!                                                 the body: some lines, or a drawing
//! Yes, 't' is in it.                              the news
//! Guess:                                          the prompt
//! ───────────────────────────────────────────
//! /hint   /skip   /menu   /quit                   the footer
//! ```

pub mod choices;
pub mod picture;
pub mod prompt;
pub mod row;
pub mod stage;
pub mod tiles;

use clap::builder::styling::Style;

use super::line::{FAINT, Line, fitted, width};
use super::window::Size;
use picture::Picture;
use prompt::Prompt;
use row::Row;

/// The frame fills a window of 80 by 24, and is centred in a larger one.
const USUAL: Size = Size {
    columns: 64,
    rows: 24,
};

/// A lower window does without the rules and the footer, and then without the header.
const ROWS_FOR_FOOTER: usize = 22;
const ROWS_FOR_HEADER: usize = 10;

/// What a question leaves free of its row: a space and one letter.
const TYPING_COLUMNS: usize = 2;

/// All that is on show at one time, but for the prompt.
#[derive(Default)]
pub struct Page {
    pub header: Header,
    /// The body, unless there is a drawing. A pipe and a screen reader get only these
    /// lines and the news.
    pub lines: Vec<Line>,
    /// Pictures to stand above the lines. The first that has room is shown.
    pub emblems: Vec<Picture>,
    pub drawing: Option<Box<dyn Drawing>>,
    /// What has just happened.
    pub news: Vec<Line>,
}

impl From<Vec<Line>> for Page {
    fn from(lines: Vec<Line>) -> Self {
        Self {
            lines,
            ..Self::default()
        }
    }
}

/// A body that lays itself out, such as a board.
pub trait Drawing {
    /// The rows from the header to the prompt, with the `news` among them.
    fn rows(&self, news: &[Line], room: Room) -> Vec<Row>;

    /// The width that it needs, if that may be more than the frame's.
    fn columns(&self) -> usize {
        0
    }
}

/// One body in several forms, from the roomiest. The first that fits is shown.
pub struct Forms(pub Vec<Vec<Row>>);

impl Drawing for Forms {
    fn rows(&self, news: &[Line], room: Room) -> Vec<Row> {
        let fits = |rows: &&Vec<Row>| {
            rows.len() <= room.max_rows && rows.iter().all(|row| row.width() <= room.columns)
        };
        let form = self
            .0
            .iter()
            .find(fits)
            .or(self.0.last())
            .into_iter()
            .flatten();
        let rows: Vec<Row> = form.map(|row| row.cut(room.columns)).collect();
        room.fill(in_the_middle(&rows, room), room.wrap(news))
    }
}

/// The space between the header and the prompt.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub columns: usize,
    /// The rows to fill, so that the prompt is in the same place on every page.
    pub usual_rows: usize,
    pub max_rows: usize,
    /// The width of the window, at which the terminal folds an unbroken line.
    pub window_columns: usize,
}

impl Room {
    pub const USUAL_COLUMNS: usize = USUAL.columns;

    /// The room in a `window`, under a header of one row.
    pub fn of(window: Size) -> Self {
        Page::default().room(window).0
    }

    /// The `body` with the `news` at the foot of the room. What has no room is cut off.
    pub fn fill(self, mut body: Vec<Row>, mut news: Vec<Row>) -> Vec<Row> {
        news.truncate(self.max_rows);
        let height = (body.len() + news.len()).clamp(self.usual_rows, self.max_rows);
        body.resize(height - news.len(), Row::default());
        body.extend(news);
        body
    }

    /// The `lines` as rows. An unbroken line is followed by the rows that it folds into.
    pub fn wrap(self, lines: &[Line]) -> Vec<Row> {
        let mut rows = Vec::new();
        for row in Row::wrap(lines, self.columns) {
            let folds = row.width() / self.window_columns;
            rows.push(row);
            rows.resize(rows.len() + folds, Row::default());
        }
        rows
    }
}

#[derive(Clone, Debug, Default)]
pub struct Header {
    /// "HANGMAN", or a theme's title. Without it there is no header.
    pub name: Line,
    /// Which game this is and how far it has got, such as "Practice" and "Word 3 of 20".
    pub game: Vec<String>,
    pub standing: String,
}

impl Header {
    /// Short of room, it drops the name of the game and then its own name. A standing that
    /// still does not fit has only the later rows, which a low window does without.
    fn rows(&self, columns: usize) -> Vec<Row> {
        const GAP: usize = 2;
        let name = Row::from(&self.name).and_spaces(GAP);
        let last_part = self.game.last().map_or("", String::as_str);
        let lefts = [
            name.clone().and(&self.game.join(" · "), Style::new()),
            name.and(last_part, Style::new()),
            Row::new(last_part, Style::new()),
        ];
        let widest_within = |room: usize| lefts.iter().find(|left| left.width() <= room).cloned();
        let standing = Line::text(&self.standing);
        if let Some(column) = columns.checked_sub(width(&self.standing))
            && let Some(left) = widest_within(column.saturating_sub(GAP))
        {
            return vec![left.and_at(column, &Row::from(&standing))];
        }
        let mut rows = vec![widest_within(columns).unwrap_or(lefts[2].cut(columns))];
        rows.extend(Row::wrap([&standing], columns));
        rows
    }
}

/// A whole window.
pub struct Frame {
    pub rows: Vec<Row>,
    /// The cursor's row and column, from 0.
    pub cursor: (usize, usize),
}

impl Page {
    pub fn framed(&self, prompt: &Prompt, window: Size) -> Frame {
        let (room, mut rows) = self.room(window);
        let has_footer = window.rows >= ROWS_FOR_FOOTER;
        let mut label = prompt.label_with_aside();
        if has_footer || width(&label) + TYPING_COLUMNS > room.columns {
            label.clone_from(&prompt.label);
        }
        // All but the last row of a long question join the news, so the prompt stays put.
        let mut news = self.news.clone();
        news.extend(Line::text(&label).fit(room.columns.saturating_sub(TYPING_COLUMNS).max(1)));
        label = news.pop().unwrap_or_default().text;
        rows.extend(self.body(&news, room));

        let (before, after) = prompt.fit(&label, room.columns);
        let prompt_row = rows.len();
        rows.push(Row::new(&(before.clone() + &after), Style::new()));
        if has_footer {
            rows.extend([rule(room.columns), prompt.footer_row(room.columns)]);
        }

        let top = window.rows.saturating_sub(rows.len()) / 2;
        let left = (window.columns - room.columns) / 2;
        let mut centred = vec![Row::default(); top];
        for row in rows {
            // Only an unbroken line is wider than the frame.
            centred.push(row.indented(left.min(window.columns.saturating_sub(row.width()) / 2)));
        }
        Frame {
            rows: centred,
            cursor: (top + prompt_row, left + width(&before)),
        }
    }

    /// Whether the `room` can show all its lines, and two rows of news.
    pub fn fits(&self, room: Room) -> bool {
        let lines = self.lines.iter().filter(|line| !line.is_blank());
        Row::wrap(lines, room.columns).len() + 2 <= room.max_rows
    }

    /// The page for a terminal that is only ever added to, which has no frame to fill.
    pub fn scrolled(&self, columns: usize) -> Vec<Row> {
        if self.header.name.is_blank() {
            let lines = fitted(&[&self.lines[..], &self.news].concat(), columns);
            return lines.iter().map(Row::from).collect();
        }
        let rows = usize::MAX;
        let room = Room {
            usual_rows: 0,
            ..self.room(Size { columns, rows }).0
        };
        [self.header.rows(room.columns), self.body(&self.news, room)].concat()
    }

    /// The room for the body, and the rows above it.
    fn room(&self, window: Size) -> (Room, Vec<Row>) {
        let needed = self.drawing.as_ref().map_or(0, |drawing| drawing.columns());
        // The last column stays free, as terminals differ in what they do on filling it.
        let columns = USUAL.columns.max(needed).min(window.columns - 1).max(1);
        let mut above = Vec::new();
        let mut rows_below = 1;
        if window.rows >= ROWS_FOR_HEADER {
            above = self.header.rows(columns);
            above.truncate(1);
        }
        if window.rows >= ROWS_FOR_FOOTER {
            above = self.header.rows(columns);
            above.push(rule(columns));
            rows_below += 2;
        }
        let taken = above.len() + rows_below;
        let room = Room {
            columns,
            usual_rows: window.rows.min(USUAL.rows).saturating_sub(taken),
            max_rows: window.rows.saturating_sub(taken),
            window_columns: window.columns,
        };
        (room, above)
    }

    fn body(&self, news: &[Line], room: Room) -> Vec<Row> {
        if let Some(drawing) = &self.drawing {
            return drawing.rows(news, room);
        }
        let (mut rows, news) = (room.wrap(&self.lines), room.wrap(news));
        let free = room.max_rows.saturating_sub(news.len());
        if rows.len() > free {
            let lines: Vec<Line> = self
                .lines
                .iter()
                .filter(|it| !it.is_blank())
                .cloned()
                .collect();
            rows = room.wrap(&lines);
        }
        if rows.len() > free {
            rows.truncate(free.saturating_sub(1));
            rows.push(Row::new("...", FAINT));
        }
        let spare = room.usual_rows.saturating_sub(rows.len() + news.len());
        let mut block = Vec::new();
        if let Some(emblem) = self
            .emblems
            .iter()
            .find(|it| it.rows.len() < spare && it.columns <= room.columns)
        {
            let indent = (room.columns - emblem.columns) / 2;
            block.extend(emblem.rows.iter().map(|row| row.indented(indent)));
            block.push(Row::default());
        }
        block.extend(centred(&rows, room));
        room.fill(lowered(block, room), news)
    }
}

/// A block of `rows`, centred across the `room` and a little above its middle.
pub fn in_the_middle(rows: &[Row], room: Room) -> Vec<Row> {
    lowered(centred(rows, room), room)
}

fn centred(rows: &[Row], room: Room) -> Vec<Row> {
    let widths = rows.iter().map(Row::width);
    let widest = widths
        .filter(|&width| width <= room.columns)
        .max()
        .unwrap_or(0);
    let indent = |row: &Row| room.columns.saturating_sub(widest.max(row.width())) / 2;
    rows.iter().map(|row| row.indented(indent(row))).collect()
}

fn lowered(rows: Vec<Row>, room: Room) -> Vec<Row> {
    let above = vec![Row::default(); room.usual_rows.saturating_sub(rows.len()) / 3];
    [above, rows].concat()
}

fn rule(columns: usize) -> Row {
    Row::new(&"─".repeat(columns), FAINT)
}
