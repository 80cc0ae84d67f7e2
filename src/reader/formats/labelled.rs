//! Cards whose parts have labels, as typed or in YAML: `Word: otter`, and then `Hint: Swims`.

use std::iter;

use super::markdown::beside_the_words;
use crate::reader::block::{Block, Header, Kind, Row, Sink};
use crate::reader::names::{self, Meaning};
use crate::reader::shape::{after_marker, is_short, is_wordy};

/// The labels come from so many lines, of at most so many bytes.
const TOP_LINES: usize = 200;
const LINE_BYTES: usize = 2000;

/// What may stand between the parts of a card that is all on one line.
const SIGNS: [&str; 5] = ["|", "\t", " - ", ";", ","];

const MAX_PARTS: usize = 8;

struct Part<'a> {
    /// In lower case.
    label: String,
    text: &'a str,
}

/// False unless most lines have labels that come again, and those are names of columns.
pub fn read(text: &str, sink: &mut dyn Sink) -> bool {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| is_wordy(line));
    let top = lines.clone().take(TOP_LINES);
    let Some(labels) = labels(top.map(|(_, line)| &line[..line.floor_char_boundary(LINE_BYTES)]))
    else {
        return false;
    };
    sink.notes().describe("cards with labels");
    let column = |part: &Part| labels.iter().position(|label| *label == part.label);
    let first_column = |line: &str| column(parts(line).first()?);
    let mut lines = lines.peekable();
    while let Some(&(number, line)) = lines.peek() {
        if first_column(line).is_none() {
            beside_the_words(number, line, sink);
            lines.next();
            continue;
        }
        let rows = iter::from_fn(|| {
            let &(number, _) = lines.peek()?;
            let (mut cells, mut last) = (vec![""; labels.len()], None);
            // A card ends where its labels stop following their usual order.
            while let Some((_, line)) = lines.next_if(|(_, line)| first_column(line) > last) {
                for part in parts(line) {
                    if let Some(column) = column(&part) {
                        cells[column] = part.text;
                        last = last.max(Some(column));
                    }
                }
            }
            last.map(|_| Row::of_cells(number, cells))
        });
        sink.block(Block {
            header: Header::Given(labels.clone()),
            ..Block::new("line", Kind::Cells, rows)
        });
    }
    true
}

/// Those that come again, in their first order.
fn labels<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<Vec<String>> {
    let all: Vec<String> = lines
        .clone()
        .flat_map(parts)
        .map(|part| part.label)
        .collect();
    let count = |label: &String| all.iter().filter(|other| *other == label).count();
    let mut labels = Vec::new();
    for label in &all {
        if count(label) > 1 && !labels.contains(label) {
            labels.push(label.clone());
        }
    }
    let uses: usize = labels.iter().map(count).sum();
    let is_telling =
        |label: &String| matches!(names::meaning(label), Some(Meaning::Answer | Meaning::Hint));
    let are_known =
        labels.iter().any(is_telling) || names::are_a_header(labels.iter().map(String::as_str));
    // Beside "B:", an "A:" is only the first of several choices.
    let has_choices = labels.iter().any(|label| label == "b");
    (are_known && !has_choices && labels.len() > 1 && 2 * uses > lines.count()).then_some(labels)
}

fn parts(line: &str) -> Vec<Part<'_>> {
    let line = after_marker(line.trim()).unwrap_or(line);
    let side_by_side = |sign: &&str| {
        let parts: Vec<Part> = line
            .splitn(MAX_PARTS, sign)
            .map(part)
            .collect::<Option<_>>()?;
        (parts.len() > 1).then_some(parts)
    };
    SIGNS
        .iter()
        .find_map(side_by_side)
        .unwrap_or_else(|| Vec::from_iter(part(line)))
}

/// Without any emphasis or number of the label, and without YAML's quotes.
fn part(text: &str) -> Option<Part<'_>> {
    let (label, text) = text.split_once([':', '：'])?;
    let label = label.trim_matches(|c: char| c.is_numeric() || "* \t".contains(c));
    let text = text.trim_start_matches('*').trim();
    let unquoted = ['"', '\''].iter().find_map(|&quote| {
        text.strip_prefix(quote)?
            .strip_suffix(quote)
            .filter(|inside| !inside.contains(quote))
    });
    let label = match label {
        "Q" | "q" => "question".to_owned(),
        "A" | "a" => "answer".to_owned(),
        _ => label.to_lowercase(),
    };
    let is_label = is_short(&label) && label.starts_with(char::is_alphabetic);
    let text = unquoted.unwrap_or(text);
    (is_label && !text.is_empty()).then_some(Part { label, text })
}
