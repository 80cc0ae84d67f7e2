//! What every format yields, and all that the rules see of a file.

use std::borrow::Cow;
use std::iter;

use super::fate::Why;
use super::notes::Notes;
use super::options::Separator;

/// The rules decide from so many rows that may be entries, or this many bytes.
const SAMPLE_ROWS: usize = 300;
const SAMPLE_BYTES: usize = 1 << 20;

/// Takes the blocks of a file, in order.
pub trait Sink {
    fn block(&mut self, block: Block);

    /// Names the sheet, key or part that the next rows stand under, and ends any deeper
    /// heading. The outermost has `depth` 0.
    fn heading(&mut self, depth: usize, name: &str);

    fn notes(&mut self) -> &mut Notes;

    /// Takes rows that are not played, for the reason given.
    fn leave_out(&mut self, unit: &str, why: Why, rows: &mut dyn Iterator<Item = Row>);
}

/// Rows that share their columns: a text file, a sheet, a list in JSON.
pub struct Block<'a> {
    /// What a row is called in messages, before its number: "line".
    pub unit: String,
    pub kind: Kind,
    pub header: Header,
    /// What divides each row's one text, if the file says.
    pub separator: Option<Separator>,
    pub has_html: bool,
    pub rows: Rows<'a>,
}

impl<'a> Block<'a> {
    pub fn new(unit: &str, kind: Kind, rows: impl Iterator<Item = Row<'a>> + 'a) -> Self {
        Self {
            unit: unit.to_owned(),
            kind,
            header: Header::Unknown,
            separator: None,
            has_html: false,
            rows: Rows::new(rows),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A person typed each row as one text.
    Lines,
    /// A person filled in cells.
    Cells,
    /// A program wrote every row: a front, a back, and perhaps more.
    Cards,
    /// Text beside the tables or cards that have the words. It may name the next of those.
    Beside,
}

/// What a format knows about the names of its columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Header {
    /// One of the first rows may have them.
    Unknown,
    /// As `Unknown`, in a kind of file that often has a header even over one column.
    Likely,
    /// The format has them apart from the rows. Any may be empty.
    Given(Vec<String>),
}

type Change<'a> = Box<dyn FnMut(&mut Row<'a>) + 'a>;

/// The first rows, to be looked at, and then the rest as a stream.
pub struct Rows<'a> {
    pub sample: Vec<Row<'a>>,
    rest: Option<Box<dyn Iterator<Item = Row<'a>> + 'a>>,
    /// What the sample has been through, and the rest has yet to. A list of them is
    /// quicker than a nest of iterators, each of which would copy the row.
    changes: Vec<Change<'a>>,
}

impl<'a> Rows<'a> {
    pub fn new(rows: impl Iterator<Item = Row<'a>> + 'a) -> Self {
        let rows = Self {
            sample: Vec::new(),
            rest: Some(Box::new(rows)),
            changes: Vec::new(),
        };
        rows.with_full_sample()
    }

    fn with_full_sample(mut self) -> Self {
        let size = |row: &Row| row.cells().map(|cell| cell.len() + 1).sum::<usize>();
        let mut entries = self.entries().count();
        let mut bytes: usize = self.sample.iter().map(size).sum();
        while entries < SAMPLE_ROWS
            && (bytes < SAMPLE_BYTES || entries < 2)
            && self.sample.len() < SAMPLE_BYTES
        {
            let Some(mut row) = self.rest.as_mut().and_then(Iterator::next) else {
                self.rest = None;
                break;
            };
            apply(&mut self.changes, &mut row);
            entries += usize::from(row.may_be_entry());
            bytes += size(&row);
            self.sample.push(row);
        }
        self
    }

    /// Whether the sample is all that there is.
    pub fn is_whole(&self) -> bool {
        self.rest.is_none()
    }

    /// Those rows of the sample that are no comments or headings.
    pub fn entries(&self) -> impl Iterator<Item = &Row<'a>> + Clone {
        self.sample.iter().filter(|row| row.may_be_entry())
    }

    pub fn stream(mut self) -> impl Iterator<Item = Row<'a>> {
        let rest = self.rest.into_iter().flatten().map(move |mut row| {
            apply(&mut self.changes, &mut row);
            row
        });
        self.sample.into_iter().chain(rest)
    }

    /// Visits all that [`stream`](Self::stream) would yield, without moving any.
    pub fn for_each(mut self, mut visit: impl FnMut(&Row<'a>)) {
        self.sample.iter().for_each(&mut visit);
        let Some(mut rest) = self.rest else { return };
        while let Some(row) = &mut rest.next() {
            apply(&mut self.changes, row);
            visit(row);
        }
    }

    /// The same rows, each after a `change`.
    pub fn changed(mut self, mut change: impl FnMut(&mut Row<'a>) + 'a) -> Self {
        self.sample.iter_mut().for_each(&mut change);
        self.changes.push(Box::new(change));
        self.with_full_sample()
    }
}

fn apply<'a>(changes: &mut [Change<'a>], row: &mut Row<'a>) {
    for change in changes {
        change(row);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    /// As an editor counts, from 1.
    pub number: u32,
    /// Whether a blank line or a rule stands above it.
    pub follows_gap: bool,
    pub indent: u8,
    pub style: Style,
    /// The first cell is kept apart, so that a dictionary's rows need no allocation.
    pub first: Cow<'a, str>,
    pub rest: Vec<Cow<'a, str>>,
}

/// What a row's own syntax says that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    /// It had a bullet or a number.
    Item,
    /// It has a quote that is never closed.
    OpenQuote,
    /// It starts with a `#` and no space, as a comment and a hashtag both may.
    Hashed,
    /// It was `[its text]`, which is the prompt of the rows under it.
    Section,
    /// It holds the depth, from 0.
    Heading(u8),
    Skipped(Why),
}

impl<'a> Row<'a> {
    pub fn line(number: u32, text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            number,
            first: text.into(),
            ..Self::default()
        }
    }

    pub fn of_cells(number: u32, cells: impl IntoIterator<Item = impl Into<Cow<'a, str>>>) -> Self {
        let mut row = Self::line(number, "");
        row.set_cells(cells.into_iter().map(Into::into));
        row
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn set_cells(&mut self, mut cells: impl Iterator<Item = Cow<'a, str>>) {
        self.first = cells.next().unwrap_or_default();
        self.rest = cells.collect();
    }

    pub fn may_be_entry(&self) -> bool {
        matches!(self.style, Style::Plain | Style::Item | Style::OpenQuote)
    }

    /// Empty beyond the last cell.
    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        iter::once(&self.first)
            .chain(&self.rest)
            .map(|cell| cell.trim())
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The text of its one filled cell.
    pub fn only_cell(&self) -> Option<&str> {
        let mut filled = self.filled();
        match (filled.next(), filled.next()) {
            (only, None) => only,
            _ => None,
        }
    }

    /// The row as a message quotes it.
    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" | ")
    }
}
