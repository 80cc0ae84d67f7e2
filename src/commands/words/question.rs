//! Asking a person which columns of a file have the words and the hints.

use std::io::{self, BufRead, Write};
use std::path::Path;

use crate::reader::{Columns, Preview};
use crate::referee::Command;
use crate::text::printable;
use crate::ui::console::read_line;
use crate::ui::line::{Line, NBSP};
use crate::ui::locale::Locale;
use crate::ui::table::aligned;
use crate::ui::{Presentation, Renderer, commands};

/// The readings besides a column of words, by what is typed for each.
const OTHER_READINGS: [(&str, &str); 3] = [
    ("each", "each column is a category"),
    ("rows", "each row is a category"),
    ("all", "every cell is a word"),
];

/// Shows the top of the file, asks, and says which flag skips the question next
/// time. `None` if the person leaves instead.
pub fn ask(
    path: &Path,
    preview: &Preview,
    presentation: Presentation,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Option<Columns>> {
    let name = printable(&path.display().to_string());
    let mut lines = vec![Line::text(format!("{name} starts like this:"))];
    lines.extend(table(preview, presentation));
    lines.push(Line::text(
        "Which column has the words? Type its number, or:",
    ));
    for (answer, meaning) in OTHER_READINGS {
        lines.push(Line::item(format!("  {answer:<6}"), meaning));
    }
    presentation.print(output, &lines)?;

    let mut questioner = Questioner {
        preview,
        locale: presentation.locale,
        input,
        output,
    };
    let Some(columns) = questioner.columns()? else {
        writeln!(output)?;
        return Ok(None);
    };
    let tip = format!("Next time, skip this with --columns{NBSP}{columns}");
    presentation.print(output, &[Line::text(tip), Line::blank()])?;
    Ok(Some(columns))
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
        (Renderer::Drawn, Some(columns)) => aligned(&rows, columns),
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

struct Questioner<'a> {
    preview: &'a Preview,
    locale: Locale,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
}

impl Questioner<'_> {
    fn columns(&mut self) -> io::Result<Option<Columns>> {
        let default = &(self.preview.word_columns[0] + 1).to_string();
        let is_reading = |answer: &str| OTHER_READINGS.iter().any(|(known, _)| *known == answer);
        let Some(words) = self.ask("Words", default, is_reading)? else {
            return Ok(None);
        };
        let Some(words_column) = self.column_index(&words) else {
            return Ok(words.parse().ok());
        };

        let likeliest = self
            .preview
            .word_columns
            .iter()
            .find(|&&column| column != words_column);
        let default = likeliest.map_or("none".to_owned(), |column| (column + 1).to_string());
        let Some(hints) = self.ask("Hints, or none", &default, |answer| answer == "none")? else {
            return Ok(None);
        };
        Ok(Some(Columns::pair(words_column, self.column_index(&hints))))
    }

    /// Asks until the answer is a column's number or passes `is_allowed`.
    /// Enter gives the `default`.
    fn ask(
        &mut self,
        prompt: &str,
        default: &str,
        is_allowed: impl Fn(&str) -> bool,
    ) -> io::Result<Option<String>> {
        loop {
            write!(self.output, "{prompt} [Enter for {default}]: ")?;
            self.output.flush()?;
            let Some(line) = read_line(self.input)? else {
                return Ok(None);
            };
            let answer = line.trim().to_lowercase();
            match answer.as_str() {
                "" => return Ok(Some(default.to_owned())),
                other
                    if commands::named(other.trim_start_matches('/'), self.locale)
                        == Some(Command::Quit) =>
                {
                    return Ok(None);
                }
                other if is_allowed(other) || self.column_index(other).is_some() => {
                    return Ok(Some(answer));
                }
                _ => writeln!(
                    self.output,
                    "The columns go from 1 to {}.",
                    self.preview.column_count
                )?,
            }
        }
    }

    fn column_index(&self, number: &str) -> Option<usize> {
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        (index < self.preview.column_count).then_some(index)
    }
}
