//! Asking a person which columns of a file have the words and the hints.

use std::io;
use std::path::Path;

use crate::reader::{Columns, Preview};
use crate::text::printable;
use crate::ui::console::InputKind;
use crate::ui::frame::Room;
use crate::ui::line::Line;
use crate::ui::table::aligned;
use crate::ui::{Next, Presentation, Renderer, Reply, Ui};

/// The readings besides a column of words, by what is typed for each.
const OTHER_READINGS: [(&str, &str); 3] = [
    ("each", "each column is a category"),
    ("rows", "each row is a category"),
    ("all", "every cell is a word"),
];

/// Shows the top of the file, asks, and says which flag skips the question next time.
pub fn ask(path: &Path, preview: &Preview, ui: &mut Ui) -> io::Result<Reply<Columns>> {
    let name = printable(&path.display().to_string());
    let mut lines = vec![Line::text(format!("{name} starts like this:"))];
    lines.extend(table(preview, ui.view.presentation));
    lines.push(Line::text(
        "Which column has the words? Type its number, or:",
    ));
    for (answer, meaning) in OTHER_READINGS {
        lines.push(Line::item(format!("  {answer:<6}"), meaning));
    }
    ui.show(ui.view.page(lines))?;

    let reply = ask_for_columns(preview, ui)?;
    if let Reply::Given(columns) = &reply {
        let tip = format!("next time, skip the question with --columns {columns}");
        ui.warn(&tip)?;
    }
    Ok(reply)
}

/// The numbered columns side by side, or else a sentence for each.
fn table(preview: &Preview, presentation: Presentation) -> Vec<Line> {
    let numbered = || (1..).zip(&preview.columns);
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (number, cells) in numbered() {
        rows.resize(cells.len() + 1, vec![String::new()]);
        for (row, cell) in rows
            .iter_mut()
            .zip([&number.to_string()].into_iter().chain(cells))
        {
            row.push(cell.clone());
        }
    }
    let drawn = match (presentation.renderer, presentation.columns()) {
        (Renderer::Drawn, Some(columns)) => aligned(&rows, columns.min(Room::USUAL_COLUMNS + 1)),
        _ => None,
    };
    let sentence = |(number, cells): (usize, &Vec<String>)| {
        Line::text(format!("Column {number}: {}.", cells.join(", ")))
    };
    let mut lines = drawn.unwrap_or_else(|| numbered().map(sentence).collect());
    if preview.column_count > preview.columns.len() {
        lines.push(Line::text(format!(
            "  and so on, to column {}",
            preview.column_count
        )));
    }
    lines
}

fn ask_for_columns(preview: &Preview, ui: &mut Ui) -> io::Result<Reply<Columns>> {
    let readings = OTHER_READINGS.map(|(answer, _)| answer);
    let likeliest = preview.word_columns.first();
    let words = match ask_for_column("Words", likeliest, &readings, preview, ui)? {
        Reply::Given(Answer::Column(index)) => index,
        Reply::Given(Answer::Other("each")) => return Ok(Reply::Given(Columns::Each)),
        Reply::Given(Answer::Other("rows")) => return Ok(Reply::Given(Columns::Rows)),
        Reply::Given(Answer::Other(_)) => return Ok(Reply::Given(Columns::All)),
        Reply::Left(next) => return Ok(Reply::Left(next)),
    };
    let likeliest = preview.word_columns.iter().find(|&&index| index != words);
    let reply = ask_for_column("Hints, or none", likeliest, &["none"], preview, ui)?;
    Ok(reply.map(|answer| match answer {
        Answer::Column(hints) => Columns::pair(words, Some(hints)),
        Answer::Other(_) => Columns::pair(words, None),
    }))
}

enum Answer {
    Column(usize),
    Other(&'static str),
}

/// Asks until the answer is a column's number or one of the `others`. Enter gives
/// the `likeliest` column.
fn ask_for_column(
    subject: &str,
    likeliest: Option<&usize>,
    others: &[&'static str],
    preview: &Preview,
    ui: &mut Ui,
) -> io::Result<Reply<Answer>> {
    let default = likeliest.map_or("none".to_owned(), |index| (index + 1).to_string());
    let mut question = ui
        .view
        .question(format!("{subject} [Enter for {default}]:"), InputKind::Line);
    // The menu plays this list, so there is none until the question is answered.
    question.footer.remove(0);
    let count = preview.column_count;
    loop {
        let answer = match ui.put(&question)? {
            Reply::Given(line) if line.trim().is_empty() => default.clone(),
            Reply::Given(line) => line.trim().to_lowercase(),
            Reply::Left(Next::Menu) => continue,
            Reply::Left(next) => return Ok(Reply::Left(next)),
        };
        if let Some(other) = others.iter().find(|&&other| other == answer) {
            return Ok(Reply::Given(Answer::Other(other)));
        }
        match answer.parse() {
            Ok(number) if (1..=count).contains(&number) => {
                return Ok(Reply::Given(Answer::Column(number - 1)));
            }
            _ => ui.complain(format!("The columns go from 1 to {count}."))?,
        }
    }
}
