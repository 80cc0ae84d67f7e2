//! A dictation: a numbered row for each answer, and "Hand it in".

use ratatui::layout::Rect;

use super::canvas::{Canvas, Look, ScreenLine, cells, indented, screen_line, span, take_rows};
use crate::ui::line::{FAINT, PLAIN};
use crate::ui::message::Message;
use crate::ui::page::Sheet;

const COLUMNS: u16 = 40;

/// The heading gives way before the sheet has fewer rows than this.
const MIN_ROWS: usize = 5;

/// A sheet that is too long for its `area` scrolls. Returns the place of the answer that is
/// being typed, which is for the caller to draw.
pub fn draw(sheet: Sheet, area: Rect, canvas: &mut Canvas, look: Look) -> Rect {
    let count = sheet.rows.len() + 1;
    let listen = screen_line(&look.view.line(Message::Listen));
    let heading = [ScreenLine::default(), listen, ScreenLine::default()];
    let mut area = indented(area, area.width.saturating_sub(COLUMNS) / 2);
    let spare_rows = usize::from(area.height).saturating_sub(count.min(MIN_ROWS));
    canvas.rows(
        &heading,
        take_rows(&mut area, cells(spare_rows.min(heading.len()))),
    );

    let (height, digits) = (usize::from(area.height), sheet.size.to_string().len());
    let first = sheet
        .current
        .saturating_sub(height / 2)
        .min(count.saturating_sub(height));
    let mut typing_row = Rect { height: 0, ..area };
    for (index, place) in (first..count).zip(area.rows()) {
        let (row, is_current) = (sheet.rows.get(index), index == sheet.current);
        let pointer = if is_current { '>' } else { ' ' };
        let number = row.map(|row| row.number.to_string()).unwrap_or_default();
        let mut parts = vec![span(
            &format!("{pointer} {number:>digits$}  "),
            look.scenery(),
        )];
        let hand_in = |style| span(&look.view.say(Message::HandIn), style);
        match row {
            None if is_current => parts.extend([hand_in(look.scenery().invert()), " ".into()]),
            None => parts.push(hand_in(FAINT)),
            Some(_) if is_current => {}
            Some(row) if row.answer.is_empty() => parts.push(look.sign("───", FAINT)),
            Some(row) => parts.push(span(&row.answer, PLAIN)),
        }
        let line = ScreenLine::from(parts);
        if is_current {
            typing_row = indented(place, cells(line.width()));
        }
        canvas.rows(&[line], place);
    }
    typing_row
}
