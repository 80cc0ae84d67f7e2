//! Hunspell's `.dic`: a count, and then stems with their flags.

use crate::reader::block::{Block, Kind, Row, Sink, Style};
use crate::reader::fate::Why;

const LINES_TRIED: usize = 200;

/// False unless the file has two of a count at its top, flags, and the `extension` "dic".
pub fn read(text: &str, extension: &str, sink: &mut dyn Sink) -> bool {
    let mut lines = text.lines().take(LINES_TRIED);
    let count = lines.next().and_then(|line| line.split_whitespace().next());
    let has_count = count.is_some_and(|count| count.parse::<u32>().is_ok())
        && !lines
            .clone()
            .any(|line| line.starts_with(char::is_numeric) && line.contains([' ', '\t']));
    // `AC/DC`, `km/h` and `cat/猫` have a slash too, but not between small letters and flags.
    let has_flags = lines.any(|line| {
        let (stem, rest) = line.split_once('/').unwrap_or_default();
        let flags = rest.split_whitespace().next().unwrap_or("-");
        stem.ends_with(char::is_lowercase)
            && flags.is_ascii()
            && !flags.contains(char::is_lowercase)
    });
    let signs = [has_count, has_flags, extension == "dic"];
    if signs.into_iter().filter(|&sign| sign).count() < 2 {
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
