//! Typed text, CSV and Anki's export: a row for each line.

use std::iter;

use anyhow::{Result, ensure};
use memchr::{memchr, memchr_iter};

use super::{hunspell, labelled, markdown};
use crate::reader::block::{Block, Header, Kind, Row, Sink, Style};
use crate::reader::fate::Why;
use crate::reader::options::{Options, Separator};
use crate::reader::shape::is_one_of;
use crate::text::clean;

const ANKI_KEYS: &str = "separator html columns tags deck notetype guid";

/// The most settings that are kept, and the most that one may have.
const MAX_SETTINGS: usize = 1000;
const MAX_SETTING_BYTES: usize = 64 << 10;

/// What may stand between the cells of a CSV file.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// A `#key: value` line.
pub struct Setting {
    pub line: u32,
    /// In lower case.
    pub key: String,
    /// Clean text.
    pub value: String,
}

pub fn read(
    text: &str,
    extension: &str,
    options: &Options,
    sink: &mut dyn Sink,
) -> Result<Vec<Setting>> {
    let settings = settings(text)?;
    let has_own_syntax = options.separator.is_none()
        && ((options.columns.is_none() && hunspell::read(text, extension, sink))
            || markdown::read(text, sink)
            || labelled::read(text, sink));
    if has_own_syntax {
        return Ok(settings);
    }
    let mut block = Block::new("line", Kind::Lines, rows(text, options));
    if is_one_of(extension, "csv tsv") {
        block.header = Header::Likely;
    }
    if !options.is_verbatim() {
        obey_declarations(text, &mut block);
    }
    sink.block(block);
    Ok(settings)
}

/// `#key: value`, with no space in or before the key.
fn as_setting(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    (!key.is_empty() && key.chars().all(char::is_alphabetic) && !is_one_of(key, ANKI_KEYS))
        .then_some((key, value))
}

pub fn settings(text: &str) -> Result<Vec<Setting>> {
    let mut settings = Vec::new();
    let (mut line, mut counted_to) = (1, 0);
    for at in memchr_iter(b'#', text.as_bytes()).filter(|&at| at == 0 || text[..at].ends_with('\n'))
    {
        line += memchr_iter(b'\n', &text.as_bytes()[counted_to..at]).count() as u32;
        counted_to = at;
        if let Some((key, value)) = as_setting(first_line(&text[at..]))
            && settings.len() < MAX_SETTINGS
        {
            ensure!(
                value.len() <= MAX_SETTING_BYTES,
                "line {line}: more than 64 KB; shorten it"
            );
            settings.push(Setting {
                line,
                key: key.to_lowercase(),
                value: clean(value).into_owned(),
            });
        }
    }
    Ok(settings)
}

/// Excel's `sep=` line, and the lines at the top of Anki's export.
fn obey_declarations(text: &str, block: &mut Block) {
    if let Some(sign) = first_line(text).strip_prefix("sep=") {
        block.separator = sign.parse().ok();
        block.rows.sample[0].style = Style::Skipped(Why::Comment);
    }
    let top = text
        .lines()
        .map_while(|line| line.strip_prefix('#')?.split_once(':'));
    let (mut names, mut special) = (Vec::new(), Vec::new());
    let mut count = 0;
    for (key, value) in top.take(block.rows.sample.len()) {
        let column = value
            .trim()
            .parse::<u8>()
            .ok()
            .and_then(|number| number.checked_sub(1));
        match (key.strip_suffix(" column"), key, column.map(usize::from)) {
            (Some("deck"), _, Some(column)) => special.push((column, "deck")),
            (Some(_), _, Some(column)) => special.push((column, "id")),
            (_, "separator", _) if value.trim().is_empty() => block.separator = value.parse().ok(),
            (_, "separator", _) => block.separator = value.trim().parse().ok(),
            (_, "html", _) => block.has_html = value.trim().eq_ignore_ascii_case("true"),
            (_, "columns", _) => names = value.split(DELIMITERS).map(str::to_owned).collect(),
            (_, "tags" | "deck" | "notetype", _) => {}
            _ => break,
        }
        count += 1;
    }
    if count > 0 {
        block.kind = Kind::Cards;
        block.rows.sample.retain(|row| row.number > count);
        // As in Anki, it is the first of these that the first card has.
        let first_card = text
            .lines()
            .find(|line| !line.is_empty() && !line.starts_with('#'))
            .unwrap_or_default();
        let found = ["\t", "|", ";", ":", ","]
            .into_iter()
            .find(|sign| first_card.contains(sign));
        block
            .separator
            .get_or_insert(Separator::Text(found.unwrap_or("\t").to_owned()));
        for (column, name) in special {
            names.resize(names.len().max(column + 1), String::new());
            name.clone_into(&mut names[column]);
        }
        block.header = Header::Given(names);
    }
}

#[inline]
fn first_line(text: &str) -> &str {
    &text[..memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// A row for each line that is not blank, a rule, a fence or a setting.
fn rows<'a>(text: &'a str, options: &Options) -> impl Iterator<Item = Row<'a>> + use<'a> {
    let has_syntax = !options.is_verbatim();
    let has_quotes = has_syntax && text.contains('"');
    let front_matter = markdown::front_matter_lines(text);
    let (mut rest, mut number) = (text, 0);
    iter::from_fn(move || {
        let mut follows_gap = false;
        while !rest.is_empty() {
            let mut line = first_line(rest);
            number += 1;
            let mut row = Row {
                follows_gap,
                ..Row::line(number, line)
            };
            if has_quotes {
                match quoted_cells(rest, line.len()) {
                    Some(end) => line = &rest[..end],
                    None => row.style = Style::OpenQuote,
                }
                number += line.matches('\n').count() as u32;
                row.first = line.into();
            }
            rest = rest.get(line.len() + 1..).unwrap_or_default();
            if !line.starts_with(char::is_alphabetic) {
                let text = line.trim_start();
                if text.is_empty() || (has_syntax && (is_rule(text) || text.starts_with("```"))) {
                    follows_gap = true;
                    continue;
                }
                if as_setting(line).is_some() {
                    continue;
                }
                row.indent = (line.len() - text.len()).try_into().unwrap_or(u8::MAX);
            }
            if has_syntax && number < front_matter {
                row.style = Style::Skipped(Why::Comment);
            } else if has_syntax
                && (follows_gap || number == 1)
                && is_underlined(line, first_line(rest))
            {
                row.style = Style::Heading(1);
            }
            return Some(row);
        }
        None
    })
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|c| "-=_*~+ ".contains(c))
}

/// A rule that is clearly shorter only parts two words, and one under a table's
/// first row ends its header.
fn is_underlined(line: &str, next: &str) -> bool {
    next.starts_with(['-', '='])
        && is_rule(next)
        && next.len() + 1 >= line.chars().count()
        && !line.contains(['\t', '|'])
        && !line.contains("  ")
}

/// Where the row ends that starts `text`, whose first line ends at `end`: a quoted cell may
/// run over several. `None` if a quote is left open, or would swallow whole rows.
fn quoted_cells(text: &str, mut end: usize) -> Option<usize> {
    let mut at = 0;
    while let Some(offset) = text[at..end].find('"') {
        let before = text[..at + offset].trim_end_matches(' ');
        at += offset + 1;
        if !before.is_empty() && !before.ends_with(DELIMITERS) {
            continue;
        }
        let opened = at;
        at += text[at..].find('"')? + 1;
        while text[at..].starts_with('"') {
            at += text[at + 1..].find('"')? + 2;
        }
        if at <= end {
            continue;
        }
        let delimiter = before
            .chars()
            .next_back()
            .or(text[at..].chars().next())
            .filter(|c| DELIMITERS.contains(c))?;
        let mut swallowed = text[opened..at].lines().skip(1);
        let are_rows = swallowed.clone().count() > 1
            && swallowed.all(|line| {
                line.split_once(delimiter)
                    .is_some_and(|(_, after)| !after.starts_with(' '))
            });
        if are_rows || !(text[at..].is_empty() || text[at..].starts_with([delimiter, '\n'])) {
            return None;
        }
        end = at + first_line(&text[at..]).len();
    }
    Some(end)
}
