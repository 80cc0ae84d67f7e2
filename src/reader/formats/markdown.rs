//! Markdown's tables, and its front matter. Its lists are typed text like any other.

use std::iter;

use crate::reader::block::{Block, Header, Kind, Row, Sink, Style};
use crate::reader::fate::Why;

/// A table starts within so many lines, and front matter ends within so many.
const TOP_LINES: usize = 200;

/// False if the text has no table.
pub fn read(text: &str, sink: &mut dyn Sink) -> bool {
    if !text.lines().take(TOP_LINES).any(is_under_header) {
        return false;
    }
    sink.notes().describe("tables in Markdown");
    let mut lines = (1..).zip(text.lines()).peekable();
    while let Some((number, line)) = lines.next() {
        if lines.next_if(|(_, next)| is_under_header(next)).is_some() {
            sink.leave_out(
                "line",
                Why::Header,
                &mut iter::once(Row::of_cells(number, cells(line))),
            );
            let rows = iter::from_fn(|| lines.next_if(|(_, line)| line.contains('|')));
            let block = Block::new(
                "line",
                Kind::Cells,
                rows.map(|(number, line)| match line.strip_prefix('#') {
                    Some(_) => Row::line(number, line).styled(Style::Skipped(Why::Comment)),
                    None => Row::of_cells(number, cells(line)),
                }),
            );
            sink.block(Block {
                header: Header::Given(cells(line).collect()),
                ..block
            });
        } else if line.contains(char::is_alphanumeric) {
            beside_the_words(number, line, sink);
        }
    }
    true
}

/// Takes a line between tables or cards. In Markdown even one `#` and a space make a heading.
pub fn beside_the_words(number: u32, line: &str, sink: &mut dyn Sink) {
    let row = match line.strip_prefix("# ") {
        Some(title) => Row::line(number, title).styled(Style::Heading(0)),
        None => Row::line(number, line),
    };
    sink.block(Block::new("line", Kind::Beside, iter::once(row)));
}

/// `|---|:--|`
fn is_under_header(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

fn cells(line: &str) -> impl Iterator<Item = String> + use<> {
    let line = line.trim().replace("\\|", "\0");
    let line = line.strip_prefix('|').unwrap_or(&line);
    let cells = line.strip_suffix('|').unwrap_or(line).splitn(1 << 14, '|');
    cells
        .map(|cell| cell.trim().replace('\0', "|"))
        .collect::<Vec<_>>()
        .into_iter()
}

/// How many lines the `key: value` block at the top has, with its two rules.
pub fn front_matter_lines(text: &str) -> u32 {
    let Some(rest) = text.strip_prefix("---\n") else {
        return 0;
    };
    let is_field = |line: &&str| line.contains(':') || line.starts_with(' ');
    let fields = rest.lines().take(TOP_LINES).take_while(is_field).count();
    let has_title = rest.lines().take(fields).any(|line| {
        line.starts_with("title:") || line.starts_with("layout:") || line.starts_with("tags:")
    });
    if has_title && rest.lines().nth(fields) == Some("---") {
        fields as u32 + 2
    } else {
        0
    }
}
