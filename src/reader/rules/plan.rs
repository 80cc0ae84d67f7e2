//! Taking a block through the rules, to a plan for reading each of its rows.

use anyhow::Result;

use super::clean::{self, Cleaner};
use super::columns::{Layout, Roles, Table};
use super::header::{self, Names};
use super::named::{front_and_back, named_columns};
use super::norm::{self, Context, Norm};
use super::separator::Width;
use super::sign::Sign;
use super::{lines, separator, side_by_side};
use crate::reader::block::{Block, Header, Kind, Row, Rows, Style};
use crate::reader::markup;
use crate::reader::names::are_a_header;
use crate::reader::notes::Notes;
use crate::reader::options::{Columns, Options, Separator};
use crate::reader::preview::{self, AmbiguousColumns, Preview};
use crate::reader::shape::{NEARLY_ALL, is_wordy, most, share};

pub struct BlockPlan {
    pub kind: Kind,
    /// Empty if there is no header.
    pub names: Vec<String>,
    pub has_sure_header: bool,
    pub layout: Layout,
    /// `None` where no row is judged by its neighbours.
    pub norm: Option<Norm>,
    /// Whether a flag says how to read it, so that no row may be left out by a guess.
    pub is_told: bool,
    /// If nearly every row of its sample is a lone answer, the number of the last of those.
    pub dictionary_from: Option<u32>,
    pub cleaner: Cleaner,
    /// Whether a category stands only in the first of its rows.
    pub carries_prompts: bool,
}

impl BlockPlan {
    /// The roles of the first list, if it goes by columns.
    pub fn roles(&self) -> Option<Roles> {
        match &self.layout {
            Layout::Roles(roles) => roles.first().copied(),
            Layout::EachColumn | Layout::EachRow | Layout::AllCells => None,
        }
    }

    /// Notes what the rows that a person wrote have in common.
    fn learn_from(
        &mut self,
        body: &[&Row],
        context: Context,
        options: &Options,
        notes: &mut Notes,
    ) {
        let Some(roles) = self.roles() else {
            if !self.is_told {
                self.norm = Some(Norm::of_cells(body));
            }
            return;
        };
        if let Some(prompt) = roles.prompt {
            self.carries_prompts = !most(body, |row| !row.cell(prompt).is_empty());
        }
        if roles.hint.is_none() && options.columns.is_none() {
            let mut answers: Vec<&str> = body.iter().map(|row| row.cell(roles.answer)).collect();
            answers.retain(|answer| !answer.ends_with(':'));
            self.cleaner.has_counts = clean::counts(&answers, notes);
            if norm::alternating_lines(body, roles.answer, notes) {
                return;
            }
        }
        if !roles.has_lists {
            self.norm = Some(Norm::new(body, roles, context));
        }
    }
}

/// The block's rows in cells, and the sign that divided them if they were typed.
fn into_cells<'a>(
    block: Block<'a>,
    options: &Options,
    notes: &mut Notes,
) -> (Rows<'a>, Option<Sign>) {
    let Block {
        mut rows,
        mut kind,
        header,
        separator: declared,
        ..
    } = block;
    let separator = options.separator.as_ref().or(declared.as_ref());
    let mut given = separator::given(separator);
    if kind == Kind::Beside {
        return (rows.changed(lines::comments_and_sections), None);
    }
    if kind == Kind::Cards {
        return match (declared.is_some(), given) {
            (true, Some(sign)) => (separator::split(rows, sign, Width::Any), None),
            _ => (rows, None),
        };
    }
    let is_ragged = matches!(
        options.columns,
        Some(Columns::All | Columns::Each | Columns::Rows)
    );
    let is_list =
        !is_ragged && !matches!(header, Header::Given(_)) && side_by_side::list_in_columns(&rows);
    if kind == Kind::Cells && is_list {
        (rows, kind) = (side_by_side::into_lines(rows), Kind::Lines);
    } else if kind == Kind::Cells && !is_ragged {
        rows = side_by_side::stacked_cells(rows);
    }
    rows = rows.changed(lines::comments_and_sections);
    if options.is_verbatim() {
        return (rows, None);
    }
    rows = lines::markdown(rows);
    if kind == Kind::Cells {
        return (rows, None);
    }

    if options.columns.is_none()
        && let Some(sign) = separator::list_on_one_line(&rows, given.as_ref(), notes)
    {
        (rows, given) = (separator::into_pieces(rows, sign), None);
    }
    if given.is_none()
        && let Some(sign) = side_by_side::typed_in_columns(&rows)
    {
        rows = side_by_side::in_order_of_numbers(separator::into_pieces(rows, sign).stream());
    }
    if options.is_told() {
        rows = lines::bullets_and_numbers(rows, &mut Notes::default());
    } else {
        rows = lines::heading_for_each_word(rows);
        rows = lines::bullets_and_numbers(rows, notes);
        rows = lines::indented_lines(rows);
    }
    if separator == Some(&Separator::Newline) {
        return (lines::in_pairs(rows), None);
    }
    // Whoever chooses columns has no doubt that there are some.
    let mut unheard = Notes::default();
    let notes = if options.columns.is_some() {
        &mut unheard
    } else {
        notes
    };
    let Some(sign) = given.or_else(|| separator::shared_sign(&rows, notes)) else {
        return (rows, None);
    };
    let width = if is_ragged { Width::Any } else { Width::Usual };
    (separator::split(rows, sign.clone(), width), Some(sign))
}

/// The rows that `block` comes to, with its header and all above that marked as skipped.
/// `last_names` are those of the header before, which a table of the same shape may go by.
pub fn plan<'a>(
    block: Block<'a>,
    options: &Options,
    last_names: &[String],
    notes: &mut Notes,
) -> (Rows<'a>, Result<BlockPlan>) {
    let (kind, has_html, header) = (block.kind, block.has_html, block.header.clone());
    let (mut rows, sign) = into_cells(block, options, notes);
    if rows.sample.iter().any(|row| !row.rest.is_empty()) {
        rows = rows.changed(clean::blank_cells);
        if !options.is_told() && !matches!(header, Header::Given(_)) {
            rows = side_by_side::numbered_side_by_side(rows);
        }
    }
    let is_judged = matches!(kind, Kind::Lines | Kind::Cells) && !options.is_verbatim();
    let top: Vec<Row> = rows.entries().take(preview::ROWS).cloned().collect();
    let mut names = match header {
        Header::Given(names) => Names::sure(names),
        _ if !is_judged => Names::default(),
        _ if sign.as_ref().is_some_and(Sign::is_for_columns) => {
            header::take(&mut rows, &Header::Likely, options)
        }
        _ => header::take(&mut rows, &header, options),
    };
    let body: Vec<&Row> = rows
        .entries()
        .filter(|row| row.cells().any(is_wordy))
        .collect();
    let is_as_wide = most(&body, |row| row.cells().count() == last_names.len());
    if names.cells.is_empty() && is_as_wide && are_a_header(last_names.iter().map(String::as_str)) {
        names = Names::sure(last_names.to_vec());
    }

    let is_bar = sign == Some(Sign::column("|"));
    let table = Table::new(&body);
    let layout = match &options.columns {
        _ if kind == Kind::Beside => Ok(Layout::AllCells),
        Some(columns) => table.chosen(columns, &names.cells),
        None if let Some(layout) = named_columns(&table, &names, options) => {
            table.name_unused_text(&layout, &names.cells, notes);
            Ok(layout)
        }
        None if kind == Kind::Cards => Ok(front_and_back(&table, &names.cells)),
        None => table.unnamed_columns(notes).map_err(|word_columns| {
            let preview = Preview::new(&top, word_columns);
            AmbiguousColumns {
                preview,
                is_typed: kind == Kind::Lines,
            }
            .into()
        }),
    };
    let layout = match layout {
        Ok(layout) => layout,
        Err(error) => return (rows, Err(error)),
    };

    let has_html = has_html || body.iter().any(|row| row.cells().any(markup::has_html));
    let context = Context {
        are_hints_optional: names.is_sure || is_bar,
        has_headings: rows
            .sample
            .iter()
            .any(|row| matches!(row.style, Style::Heading(1..) | Style::Section)),
        is_whole: rows.is_whole(),
    };
    let mut plan = BlockPlan {
        has_sure_header: names.is_sure && !names.cells.is_empty(),
        names: names.cells,
        layout,
        kind,
        norm: None,
        is_told: options.is_told(),
        dictionary_from: None,
        cleaner: Cleaner {
            is_verbatim: options.is_verbatim(),
            has_html: has_html && !options.is_verbatim(),
            has_counts: false,
        },
        carries_prompts: false,
    };
    if is_judged && !body.is_empty() {
        plan.learn_from(&body, context, options, notes);
    }
    let has_bare_words = share(&body, |row| {
        row.rest.is_empty() && row.style == Style::Plain
    }) >= NEARLY_ALL;
    let has_index = plan.norm.as_ref().is_some_and(|it| it.has_index_letters);
    if has_bare_words && !has_index && plan.roles() == Some(Roles::default()) {
        plan.dictionary_from = rows.sample.last().map(|row| row.number);
    }
    (rows, Ok(plan))
}
