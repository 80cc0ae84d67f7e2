//! Hunspell's `.dic`: a count, and then stems with their flags.

use crate::reader::block::{Block, Kind, Row, Sink, Style};
use crate::reader::fate::Why;
use crate::reader::options::Options;
use crate::reader::shape::most;

const LINES_TRIED: usize = 200;

/// False if the text is no such dictionary.
pub fn read(text: &str, extension: &str, options: &Options, sink: &mut dyn Sink) -> bool {
    let mut lines = text.lines().take(LINES_TRIED);
    let count = lines
        .clone()
        .next()
        .and_then(|line| line.split([' ', '\t']).find(|word| !word.is_empty()));
    let has_count = count.is_some_and(|count| count.parse::<u32>().is_ok())
        && !lines
            .clone()
            .skip(1)
            .any(|line| line.starts_with(char::is_numeric) && line.contains([' ', '\t']));
    // `AC/DC` and `km/h` have a slash too, but not between small letters and flags.
    let has_flags = |line: &str| {
        line.split_once('/').is_some_and(|(stem, flags)| {
            stem.ends_with(char::is_lowercase)
                && flags
                    .split_whitespace()
                    .next()
                    .is_some_and(|flags| !flags.contains(char::is_lowercase))
        })
    };
    let is_dictionary = most(lines.clone(), has_flags)
        || (has_count && (extension == "dic" || lines.any(has_flags)));
    if !is_dictionary || options.separator.is_some() {
        return false;
    }
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let rows = lines.map(|(number, line)| {
        let mut row = Row::line(number, line);
        if (has_count && number == 1) || line.starts_with(['#', '\t', ' ', '/']) {
            row.style = Style::Skipped(Why::Comment);
        } else if line.contains("\\/") {
            row.first = stem(&line.replace("\\/", "\0")).replace('\0', "/").into();
        } else {
            row.first = stem(line).into();
        }
        row
    });
    sink.notes().describe("a Hunspell dictionary");
    sink.block(Block::new("line", Kind::Cards, rows));
    true
}

/// Before the flags, and any field such as `po:noun`.
fn stem(line: &str) -> &str {
    let word = line.split(['/', '\t']).next().unwrap_or(line);
    let before_field = word
        .split_once(':')
        .and_then(|(before, _)| before.rsplit_once(' '));
    before_field.map_or(word, |(word, _)| word)
}
