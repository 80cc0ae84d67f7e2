//! Any other lines: a list or a table, typed or exported.

use std::iter;

use super::lines::{Lines, TextLine};
use super::outline::{Item, Outline};
use super::separator;
use super::splitter::Splitter;
use crate::reader::classify::announces;
use crate::reader::classify::wording::is_label;
use crate::reader::diagnostics::{Fix, Skip};
use crate::reader::options::{Options, Separator};
use crate::reader::shape::{is_wordy, most, share, unmarked};
use crate::reader::table::{Cell, Fact, Header, Markup, Row, Sink, Table, TableKind};

/// A line of more items than this is no phrase with commas.
const MAX_ITEMS_IN_A_PHRASE: usize = 3;

/// In lines that alternate, headings are fewer than this. More are words with colons.
const MAX_HEADING_SHARE: f64 = 0.4;

pub fn read<'a>(lines: &Lines<'a>, options: &Options, sink: &mut dyn Sink) {
    if options.separator == Some(Separator::Newline) {
        sink.diagnostics()
            .describe("each hint on the line under its answer");
        sink.table(lines.table(TableKind::Pairs, in_pairs(lines)));
        return;
    }
    let mut sample = &lines.sample[..];
    let mut told = options.separator.as_ref().map(Splitter::from);
    let mut lines_to_skip = 0;
    if let Some((first, rest)) = sample.split_first()
        && let Some(splitter) = excel_separator(first.text)
        && !options.is_verbatim()
    {
        sink.diagnostics()
            .skip(&lines.unit, first.place.number, Skip::Comment);
        told = told.or(Some(splitter));
        sample = rest;
        lines_to_skip = 1;
    }
    let told = told.or_else(|| declared_separator(lines));
    let outline = if options.is_verbatim() {
        Outline::default()
    } else {
        Outline::of(sample)
    };
    let texts = outline.texts(sample);
    // Above a list with bullets, `# Animals` is a heading rather than a comment.
    let lines = &if outline.is_marked {
        lines.as_markdown()
    } else {
        lines.clone()
    };
    let items = outline.items(lines.iter().skip(lines_to_skip));

    if let [only] = texts[..]
        && options.columns.is_none()
        && !outline.is_nested()
        && let Some(splitter) = separator::of_one_line(only, told.as_ref())
    {
        if told.is_none() && splitter.split(only).nth(MAX_ITEMS_IN_A_PHRASE).is_none() {
            sink.diagnostics().warn(
                "its one line was split into words. To keep it whole",
                Fix::separator("none"),
            );
        }
        sink.diagnostics()
            .describe(format!("answers split at {splitter}"));
        let rows = items.flat_map(|item| row_for_each_cell(item.line, &splitter));
        sink.table(Table {
            header: Header::Absent,
            ..lines.table(TableKind::List, rows)
        });
        return;
    }

    let splitter = match told {
        Some(told) => told,
        None if options.columns.is_some() => separator::likeliest(&texts),
        None => separator::shared(&texts, sink.diagnostics()),
    };
    let kind = table_kind(&splitter, &texts);
    sink.diagnostics().describe(match kind {
        TableKind::List => "one answer a line".to_owned(),
        _ => format!("a table split at {splitter}"),
    });
    if outline.is_marked {
        sink.diagnostics().describe("numbers or bullets removed");
    }
    let to_row = |Item { line, notes }: Item<'a>| {
        let mut row = line.into_row(|text| splitter.cells(text));
        if !notes.is_empty() {
            row.cells.push(Cell::new(notes.join("; ")));
        }
        row
    };
    let is_flat_list =
        kind == TableKind::List && !outline.is_marked && !outline.is_nested() && lines_to_skip == 0;
    let mut table = if is_flat_list {
        lines.table(kind, outline.items(lines.iter_in_blocks()).map(to_row))
    } else {
        lines.table(kind, items.map(to_row))
    };
    if !options.is_verbatim() && most(&texts, |text| text.starts_with(['*', '_', '`'])) {
        table.markup = Markup::Markdown;
    }
    sink.table(table);
}

/// Each two lines as a row. A title or a heading stands alone, so that it does
/// not shift the pairs under it.
fn in_pairs<'a>(lines: &Lines<'a>) -> impl Iterator<Item = Row<'a>> + use<'a> {
    let are_labels_rare = share(&lines.sample, |line| is_label(line.text)) < MAX_HEADING_SHARE;
    let are_lines_spaced = most(lines.sample.iter().skip(1).step_by(2), |line| {
        line.gap.blank_lines > 0
    }) && most(lines.sample.iter().skip(2).step_by(2), |line| {
        line.gap.blank_lines > 0
    });
    let mut lines = lines.iter().peekable();
    let mut has_pairs = false;
    iter::from_fn(move || {
        let mut line = lines.next()?;
        let is_heading = if is_label(line.text) {
            are_labels_rare
        } else {
            !has_pairs && announces(line.text)
        };
        if line.is_ordinary() && is_heading {
            line.fact = Fact::Leads;
        }
        Some(line.into_row(|answer| {
            let is_hint = |next: &TextLine| {
                next.is_ordinary() && (are_lines_spaced || next.gap.blank_lines == 0)
            };
            let hint = if line.is_ordinary() {
                lines.next_if(is_hint)
            } else {
                None
            };
            has_pairs |= hint.is_some();
            let cell = |text| Cell::new(unmarked(text).trim_start_matches(':').trim());
            vec![cell(answer), cell(hint.map_or(line.note, |hint| hint.text))]
        }))
    })
}

/// Anki's `#separator:` line.
pub fn declared_separator(lines: &Lines) -> Option<Splitter> {
    let (_, value) = lines
        .settings_at_top()
        .find(|(key, _)| key.eq_ignore_ascii_case("separator"))?;
    Some(Splitter::from(&value.trim_matches(' ').parse().ok()?))
}

/// Excel's `sep=` line.
fn excel_separator(line: &str) -> Option<Splitter> {
    let separator = line.trim_matches(['"', ' ']).strip_prefix("sep=")?;
    separator.chars().next().map(Splitter::of)
}

fn table_kind(splitter: &Splitter, sample: &[&str]) -> TableKind {
    // Programs also put a colon or a gap between a word and its count.
    let has_only_one_word = |line: &&str| {
        splitter
            .split(line)
            .filter(|cell| is_wordy(&cell.text))
            .count()
            < 2
    };
    if (splitter.is_one_of(":") || *splitter == Splitter::WideSpace)
        && most(sample, has_only_one_word)
    {
        return TableKind::Exported;
    }
    splitter.table_kind()
}

fn row_for_each_cell<'a>(line: TextLine<'a>, splitter: &Splitter) -> impl Iterator<Item = Row<'a>> {
    let is_list = matches!(line.fact, Fact::None | Fact::ListItem);
    let splitter = if is_list { splitter } else { &Splitter::Whole };
    let cells = splitter
        .split(line.text)
        .filter(|cell| !cell.text.is_empty());
    cells.map(move |cell| line.into_row(|_| vec![cell]))
}
