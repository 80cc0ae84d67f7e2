//! The menu and its list of topics: a row for each choice, with a bar on the current one.

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, Look, ScreenLine, cells, in_the_middle, span, take_rows};
use crate::ui::line::{FAINT, PLAIN, STRONG, width};
use crate::ui::page::{Choice, ChoicesPage};

/// Between columns.
const GAP: &str = "  ";

/// The arrow before the current choice, which shows it without colour.
const POINTER: &str = "> ";

/// Choices that do not fit the `area` are shown a page at a time.
pub fn draw(page: &ChoicesPage, mut area: Rect, canvas: &mut Canvas, look: Look) {
    let (choices, height) = (page.choices, usize::from(area.height));
    let (mut rows, has_abouts) = rows(page, area.width.into(), look);
    // Choices with no number, such as "Continue", stand apart if there is room.
    let groups = choices.chunk_by(|a, b| a.number.is_some() == b.number.is_some());
    let per_page = height.saturating_sub(1).max(1);
    let mut status = Vec::new();
    if !has_abouts {
        status.push(choices[page.current].about.clone());
    }
    if choices.len() + groups.clone().count() <= height {
        let groups: Vec<Vec<_>> = groups.map(|it| rows.drain(..it.len()).collect()).collect();
        rows = groups.join(&ScreenLine::default());
    } else if choices.len() > per_page {
        let (number, count) = (
            page.current / per_page + 1,
            choices.len().div_ceil(per_page),
        );
        rows = rows
            .drain((number - 1) * per_page..)
            .take(per_page)
            .collect();
        rows.resize(per_page, ScreenLine::default());
        status.insert(0, format!("({number}/{count})"));
    }
    let place = take_rows(&mut area, cells(per_page));
    canvas.rows(
        &rows,
        in_the_middle(Size::new(place.width, cells(rows.len())), place),
    );
    canvas.rows(&[span(&status.join(" "), FAINT).into()], area);
}

/// A row for each choice, and whether those have room to say what it is.
fn rows(page: &ChoicesPage, columns: usize, look: Look) -> (Vec<ScreenLine>, bool) {
    let widest = |part: fn(&Choice) -> usize| page.choices.iter().map(part).max().unwrap_or(0);
    let digits = widest(|it| it.number.map_or(0, |number| number.to_string().len()));
    let name_columns = widest(|it| width(&it.name));
    let about_column = POINTER.len() + digits + name_columns + 2 * GAP.len();
    let has_abouts = about_column + widest(|it| width(&it.about)) <= columns;

    let row = |(index, choice): (usize, &Choice)| {
        let is_current = index == page.current;
        let pointer = if is_current { POINTER } else { "  " };
        let number = choice.number.map(|it| it.to_string()).unwrap_or_default();
        let padding = " ".repeat(name_columns - width(&choice.name));
        let about = if has_abouts {
            choice.about.as_str()
        } else {
            ""
        };
        let parts = [
            (
                format!("{pointer}{number:>digits$}{GAP}"),
                look.scenery().bold(),
            ),
            (choice.name.clone(), STRONG),
            (padding + GAP, PLAIN),
            (about.to_owned(), FAINT),
        ];
        if is_current {
            let text: String = parts.into_iter().map(|(text, _)| text).collect();
            let rest = " ".repeat(columns.saturating_sub(width(&text)));
            return span(&(text + &rest), look.scenery().invert()).into();
        }
        parts
            .iter()
            .map(|(text, style)| span(text, *style))
            .collect()
    };
    (
        page.choices.iter().enumerate().map(row).collect(),
        has_abouts,
    )
}
