//! Word documents. The words are in the tables or in the paragraphs, whichever has more.

mod body;
mod styles;

use anyhow::Result;

use super::archive::Archive;
use super::budget::Budget;
use crate::reader::block::{Block, Kind, Row, Sink, Style};
use crate::reader::fate::Why;
use crate::reader::options::Options;
use crate::reader::shape::{is_sentence, is_short, is_wordy};
use body::Part;
use styles::{ParagraphStyle, Styles};

pub fn read(
    mut archive: Archive,
    main_part: &str,
    options: &Options,
    sink: &mut dyn Sink,
) -> Result<()> {
    let styles_part = archive.related_part(main_part, "/styles")?;
    let styles =
        Styles::parse(&archive.text(styles_part.as_deref().unwrap_or("word/styles.xml"))?)?;
    let parts = body::parse(&archive.text(main_part)?, &styles, &mut Budget::default())?;
    sink.notes().describe("a Word document");

    let are_tables_played = has_words_in_tables(&parts);
    let (mut paragraphs, mut tables) = (0, 0);
    let mut rows = Vec::new();
    let mut follows_gap = false;
    for part in &parts {
        match part {
            Part::Paragraph(style, text) => {
                paragraphs += 1;
                let start = rows.len();
                rows.extend(rows_of(paragraphs, *style, text));
                if let Some(first) = rows.get_mut(start) {
                    first.follows_gap = follows_gap;
                }
                follows_gap = rows.len() == start;
                if are_tables_played {
                    sink.block(Block::new("paragraph", Kind::Beside, rows.drain(..)));
                }
            }
            Part::Table(grid) => {
                tables += 1;
                let name = format!("table {tables}");
                if are_tables_played {
                    grid.read(&format!("{name}, row"), sink);
                } else if options.asks_for(&name) {
                    grid.read_sheet(&name, sink);
                    sink.heading(0, "");
                } else {
                    sink.leave_out(&format!("{name}, row"), Why::Beside, &mut grid.rows());
                }
            }
        }
    }
    sink.block(Block::new("paragraph", Kind::Lines, rows.into_iter()));
    Ok(())
}

/// A list of several items outweighs a table that is no longer, such as a timetable
/// or a box for a name.
fn has_words_in_tables(parts: &[Part]) -> bool {
    const ITEM_WEIGHT: usize = 3;
    let (mut in_tables, mut in_paragraphs) = (0, 0);
    for part in parts {
        match part {
            Part::Table(grid) => {
                in_tables += grid
                    .texts()
                    .flat_map(str::lines)
                    .filter(|line| is_wordy(line) && !line.ends_with([':', '_']))
                    .count()
            }
            Part::Paragraph(ParagraphStyle::Item(_), text) if !is_sentence(text) => {
                in_paragraphs += ITEM_WEIGHT
            }
            Part::Paragraph(ParagraphStyle::Plain, text)
                if is_wordy(text) && (is_short(text) || text.contains(['–', '-', '\t'])) =>
            {
                in_paragraphs += 1
            }
            Part::Paragraph(..) => {}
        }
    }
    in_tables > in_paragraphs
}

/// A line break in an item starts its hint. Elsewhere it is as good as a new paragraph.
fn rows_of(number: u32, style: ParagraphStyle, text: &str) -> impl Iterator<Item = Row<'_>> {
    let (style, indent) = match style {
        ParagraphStyle::Plain => (Style::Plain, 0),
        ParagraphStyle::Item(depth) => (Style::Item, depth as u8),
        ParagraphStyle::Heading(level) => (Style::Heading(level.saturating_sub(1) as u8), 0),
        ParagraphStyle::Skipped(why) => (Style::Skipped(why), 0),
    };
    let lines = text.split(move |c| c == '\n' && style == Style::Plain);
    let lines =
        lines.filter(move |line| !line.trim().is_empty() || matches!(style, Style::Skipped(_)));
    lines.map(move |line| Row {
        style,
        indent,
        ..Row::of_cells(number, line.splitn(2, '\n'))
    })
}
