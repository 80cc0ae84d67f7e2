//! Asking a person which columns of a file have the words and the hints.

use std::path::Path;

use crate::reader::{Columns, Preview};
use crate::referee::Command;
use crate::text::{flag, printable};
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::table::aligned;
use crate::ui::{Body, FRAME_COLUMNS, KeyHint, Page, Question, Renderer, Stop, Typing, Ui, View};
use crate::words::{Source, WordRequest};

/// The readings besides a column of words, by what is typed for each.
const OTHER_READINGS: [(&str, &str); 3] = [
    ("each", "each column is a category"),
    ("rows", "each row is a category"),
    ("all", "every cell is a word"),
];

/// Shows the top of the file, and asks.
pub fn ask(path: &Path, preview: &Preview, ui: &mut Ui) -> Result<Columns, Stop> {
    let name = printable(&path.display().to_string());
    let mut lines = vec![Line::text(format!("{name} starts like this:"))];
    lines.extend(table(preview, ui.view));
    lines.push(Line::text(
        "Which column has the words? Type its number, or:",
    ));
    for (answer, meaning) in OTHER_READINGS {
        lines.push(Line::item(format!("  {answer:<6}"), meaning));
    }
    let mut page = Page::new(String::new(), Body::Text(lines));

    let readings = OTHER_READINGS.map(|(answer, _)| answer);
    let likeliest = preview.word_columns.first();
    let words = match ask_for_column(&page, "Words", likeliest, &readings, preview, ui)? {
        Pick::Column(index) => index,
        Pick::Other("each") => return Ok(Columns::Each),
        Pick::Other("rows") => return Ok(Columns::Rows),
        Pick::Other(_) => return Ok(Columns::All),
    };
    if !ui.view.has_screen() {
        // The table is still in sight.
        page.body = Body::Text(Vec::new());
    }
    let likeliest = preview.word_columns.iter().find(|&&index| index != words);
    match ask_for_column(&page, "Hints, or none", likeliest, &["none"], preview, ui)? {
        Pick::Column(hints) => Ok(Columns::pair(words, Some(hints))),
        Pick::Other(_) => Ok(Columns::pair(words, None)),
    }
}

/// Says which flag skips the question next time, for a request that has its answer.
pub fn tip(request: &WordRequest) -> Option<String> {
    let Source::File { options, .. } = &request.source else {
        return None;
    };
    let columns = flag("columns", options.columns.as_ref())?;
    Some(format!("next time, skip the question with {columns}"))
}

/// The numbered columns side by side, or else a sentence for each.
fn table(preview: &Preview, view: View) -> Vec<Line> {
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
    let drawn = match (view.renderer, view.columns()) {
        (Renderer::Drawn, Some(columns)) => {
            aligned(&rows, columns.min(usize::from(FRAME_COLUMNS) + 1))
        }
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

enum Pick {
    Column(usize),
    Other(&'static str),
}

/// Asks until the answer is a column's number or one of the `others`. Enter gives
/// the `likeliest` column.
fn ask_for_column(
    page: &Page,
    subject: &str,
    likeliest: Option<&usize>,
    others: &[&'static str],
    preview: &Preview,
    ui: &mut Ui,
) -> Result<Pick, Stop> {
    let default = likeliest.map_or("none".to_owned(), |index| (index + 1).to_string());
    let question = Question {
        prompt: format!("{subject} [Enter for {default}]:"),
        // The menu plays this list, so there is none until the question is answered.
        footer: vec![KeyHint::command(&Command::Quit, ui.view)],
        ..Question::new(Message::GoOn, Typing::Line, ui.view)
    };
    let count = preview.column_count;
    ui.ask_until(page, &question, |response| {
        let answer = match response.into_line()?.trim() {
            "" => default.clone(),
            text => text.to_lowercase(),
        };
        if let Some(other) = others.iter().find(|&&other| other == answer) {
            return Ok(Pick::Other(other));
        }
        match answer.parse() {
            Ok(number) if (1..=count).contains(&number) => Ok(Pick::Column(number - 1)),
            _ => Err(format!("The columns go from 1 to {count}.")),
        }
    })
}
