//! The frame that all pages share. It is a pure function of the page and the window.
//!
//! ```text
//! HANGMAN  Survival: word 3      Your best: 7     the header
//! ───────────────────────────────────────────
//!                                                 the body
//! Yes, 't' is in it.                              the news
//! Guess:                                          the prompt
//! ───────────────────────────────────────────
//! /hint   /skip   Esc menu   ? help               the footer
//! ```

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::canvas::{
    Canvas, Look, ScreenLine, cells, in_the_middle, joined, span, take_rows, wrap,
};
use super::{choices, record, round, sheet};
use crate::history::Level;
use crate::text::letter::glyph_count;
use crate::ui::keyboard::Editor;
use crate::ui::line::{FAINT, Line, PLAIN, STRONG, head, width};
use crate::ui::message::Message;
use crate::ui::output::window_size;
use crate::ui::page::{Body, GAP, Header, Page};
use crate::ui::question::{KeyHint, Question, Typing};
use crate::ui::view::View;

/// The frame is as high as a window of 80 by 24, and is centred in a larger one.
pub const FRAME_COLUMNS: u16 = 64;
const FRAME_ROWS: u16 = 24;

/// A lower window does without the rules and the footer, and then without the header.
const ROWS_FOR_FOOTER: u16 = 22;
const ROWS_FOR_HEADER: u16 = 10;

/// What a question leaves free of its row: a space and one letter.
const TYPING_COLUMNS: usize = 2;

/// What changes while a page waits for its answer.
#[derive(Default)]
pub struct Prompt {
    question: Option<Question>,
    /// What has been typed, on either side of the cursor.
    before: String,
    after: String,
    /// What is said to the last response, such as a complaint. It stands in place of the news.
    reply: Option<Line>,
    /// How many characters of the theme's lines the typewriter has typed, until it is done.
    typewritten: Option<usize>,
}

impl Prompt {
    pub fn new(question: &Question, editor: &Editor, reply: Option<&Line>, view: View) -> Self {
        let mut question = question.clone();
        if question.typing == Typing::GuessByKey && editor.is_line_open() {
            question.prompt = view.say(Message::WordPrompt);
            question.aside = None;
        }
        let (before, after) = editor.text_around_cursor();
        Self {
            question: Some(question),
            before,
            after,
            reply: reply.cloned(),
            typewritten: None,
        }
    }

    pub fn while_typing(count: usize) -> Self {
        Self {
            typewritten: Some(count),
            ..Self::default()
        }
    }
}

/// Draws a page. Returns the lines that are too long for the window and must not be broken,
/// each with its first row.
pub fn draw(frame: &mut Frame, page: &Page, prompt: &Prompt, view: View) -> Vec<(u16, Line)> {
    let (window, theme) = (frame.area(), page.theme);
    let look = Look { view, theme };
    let mut canvas = Canvas {
        buffer: frame.buffer_mut(),
        long_lines: Vec::new(),
    };
    let stage = round::stage_of(page, look);
    let wanted_columns = stage.as_ref().map_or(0, |stage| stage.columns());
    let columns = columns_within(window.width, wanted_columns);
    let (above, below) = borders(
        &page.header,
        prompt,
        Size::new(columns, window.height),
        look,
    );
    let border_rows = cells(above.len() + 1 + below.len());
    let room = Size::new(columns, window.height.saturating_sub(border_rows));

    // All but the last row of a long question join the news, so that the prompt stays put.
    let (text, mut news) = text_and_news(page, prompt, view);
    news.extend(question_rows(prompt, !below.is_empty(), columns));
    let label = news.pop().unwrap_or_default().text;
    let news_rows = canvas.height_of(&news, columns);

    let board = stage.as_ref().map(|stage| stage.arrange(room));
    let wanted_rows = match &board {
        Some(board) => board.height() + 1,
        None => canvas.height_of(&text, columns).saturating_add(news_rows),
    };
    let rows = wanted_rows
        .saturating_add(border_rows)
        .max(FRAME_ROWS)
        .min(window.height);
    let (left, top) = ((window.width - columns) / 2, (window.height - rows) / 2);
    let mut area = Rect::new(left, top, columns, rows);
    canvas.rows(&above, take_rows(&mut area, cells(above.len())));
    let mut body = take_rows(&mut area, rows.saturating_sub(border_rows));

    let mut typing_row = take_rows(&mut area, 1);
    if let Some(board) = board {
        board.draw(&news, &page.help, body, &mut canvas, look);
    } else {
        let free_rows = body.height.saturating_sub(news_rows);
        let free = take_rows(&mut body, free_rows);
        match &page.body {
            Body::Choices(page) => choices::draw(page, free, &mut canvas, look),
            Body::Record(page) => record::draw(page, free, &mut canvas, look),
            Body::Sheet(page) => typing_row = sheet::draw(*page, free, &mut canvas, look),
            _ => draw_text(text, free, &mut canvas),
        }
        canvas.text(&news, body);
    }

    let (before, after) = typed_row(&label, prompt, typing_row.width.into());
    let cursor = (typing_row.x + cells(width(&before)), typing_row.y);
    canvas.rows(&[span(&(before + &after), PLAIN).into()], typing_row);
    canvas.rows(&below, area);
    if !look.has_colour() {
        for cell in &mut canvas.buffer.content {
            cell.fg = Color::Reset;
        }
    }
    let long_lines = canvas.long_lines;
    frame.set_cursor_position(cursor);
    long_lines
}

/// Whether a page of text could show all of these `lines`, and two rows of news.
pub fn has_room_for(lines: &[Line]) -> bool {
    let window = window_size();
    let border_rows = match window.height {
        ROWS_FOR_FOOTER.. => 5,
        ROWS_FOR_HEADER.. => 2,
        _ => 1,
    };
    let lines = lines.iter().filter(|line| !line.is_blank());
    wrap(lines, columns_within(window.width, 0)).len() + 2 + border_rows <= window.height.into()
}

/// The frame's width. The last column stays free, as terminals differ on filling it.
fn columns_within(window_columns: u16, wanted: u16) -> u16 {
    FRAME_COLUMNS.max(wanted).min(window_columns - 1).max(1)
}

/// The rows above the body and those below the prompt, in a frame of this `size`.
fn borders(
    header: &Header,
    prompt: &Prompt,
    size: Size,
    look: Look,
) -> (Vec<ScreenLine>, Vec<ScreenLine>) {
    let mut above = header_rows(header, size.width, look);
    if size.height < ROWS_FOR_FOOTER {
        above.truncate(usize::from(size.height >= ROWS_FOR_HEADER));
        return (above, Vec::new());
    }
    let rule = ScreenLine::from(look.sign(&"─".repeat(size.width.into()), FAINT));
    above.push(rule.clone());
    let hints = prompt.question.as_ref().map_or(&[][..], |it| &it.footer);
    (above, vec![rule, footer(hints, size.width.into())])
}

/// Short of room, the header drops the name of the game, and then that of the program.
/// A standing that still does not fit gets rows of its own.
fn header_rows(header: &Header, columns: u16, look: Look) -> Vec<ScreenLine> {
    const SPACE: usize = 2;
    let name = look.theme.title.clone();
    let name = name.unwrap_or_else(|| look.view.say(Message::Title).to_uppercase());
    let name = ScreenLine::from(span(&name, look.scenery().bold()));
    let game = match header.title.as_str() {
        "" => header.game.as_str(),
        title => title,
    };
    let pips = match header.climb {
        Some(climb) if climb.level < Level::TOP && climb.is_halfway => "  ■ ·",
        Some(climb) if climb.level < Level::TOP => "  · ·",
        _ => "",
    };
    let game = game.to_owned() + &look.view.charset.sign(pips);
    let mut parts = vec![game.as_str(), &header.progress];
    parts.retain(|part| !part.is_empty());
    let plain = |text: &str| ScreenLine::from(span(text, PLAIN));
    let (all, last) = (
        parts.join(&look.view.charset.sign(" · ")),
        parts.pop().unwrap_or(""),
    );
    let lefts = [
        joined([name.clone(), plain(&all)], SPACE),
        joined([name, plain(last)], SPACE),
        plain(last),
    ];
    let widest_within = |room: usize| lefts.iter().find(|left| left.width() <= room).cloned();
    let parts: Vec<&str> = header.standing.split(GAP).collect();
    for standing in (0..parts.len()).map(|first| parts[first..].join(GAP)) {
        if let Some(room) = usize::from(columns).checked_sub(width(&standing))
            && let Some(left) = widest_within(room.saturating_sub(SPACE))
        {
            let gap = room - left.width();
            return vec![joined([left, plain(&standing)], gap)];
        }
    }
    let mut rows = vec![widest_within(columns.into()).unwrap_or(plain(last))];
    rows.extend(wrap([&Line::text(&header.standing)], columns));
    rows
}

/// As many of the `hints` as fit, counting from the last.
fn footer(hints: &[KeyHint], columns: usize) -> ScreenLine {
    let entry = |hint: &KeyHint| {
        let action = format!(" {}", hint.action);
        vec![span(&hint.key, STRONG), span(action.trim_end(), FAINT)].into()
    };
    let tails = (0..hints.len()).map(|start| &hints[start..]);
    let mut forms = tails.flat_map(|tail| [3, 2].map(|gap| joined(tail.iter().map(entry), gap)));
    forms
        .find(|form| form.width() <= columns)
        .unwrap_or_default()
}

/// The body, if that is text, and the lines that go under the body.
fn text_and_news(page: &Page, prompt: &Prompt, view: View) -> (Vec<Line>, Vec<Line>) {
    let mut theme_lines = page.theme_lines();
    if let Some(mut count) = prompt.typewritten {
        for line in &mut theme_lines {
            let length = glyph_count(&line.text);
            *line = line.typed_to(count);
            count = count.saturating_sub(length);
        }
    }
    let (text, news) = match &page.body {
        Body::Text(lines) => (lines.clone(), Vec::new()),
        Body::Intro => (theme_lines, Vec::new()),
        Body::Round(round) => (Vec::new(), round::news(page, round, theme_lines, view)),
        Body::Solving(turn) => (Vec::new(), round::solver_news(turn, view)),
        Body::Choices(_) | Body::Record(_) | Body::Sheet(_) => Default::default(),
    };
    match &prompt.reply {
        None => (text, [&page.preface[..], &news, &page.news].concat()),
        Some(reply) => {
            let to_copy = page.news.iter().filter(|line| line.is_unbroken());
            (text, to_copy.chain([reply]).cloned().collect())
        }
    }
}

/// The question, wrapped. Without a footer it names one tip, if that fits in its row.
fn question_rows(prompt: &Prompt, has_footer: bool, columns: u16) -> Vec<Line> {
    let Some(question) = &prompt.question else {
        return vec![Line::blank()];
    };
    let room = usize::from(columns).saturating_sub(TYPING_COLUMNS).max(1);
    let mut label = question.prompt_with_aside();
    if has_footer || width(&label) > room {
        label.clone_from(&question.prompt);
    }
    Line::text(label).fit(room)
}

/// The `label` and what has been typed, on either side of the cursor. If that is too long
/// for the row, its start gives way.
fn typed_row(label: &str, prompt: &Prompt, columns: usize) -> (String, String) {
    let mut before = match label {
        "" => prompt.before.clone(),
        _ => format!("{label} {}", prompt.before),
    };
    // Text after the cursor is sure of only a quarter of the row.
    let wanted = width(&before) + width(&prompt.after).min(columns / 4);
    if wanted > columns {
        before.drain(..head(&before, wanted - columns + 1).len());
    }
    (before, prompt.after.clone())
}

/// Short of room, text loses its blank lines, and then its end.
fn draw_text(mut lines: Vec<Line>, mut area: Rect, canvas: &mut Canvas) {
    if canvas.height_of(&lines, area.width) > area.height {
        lines.retain(|line| !line.is_blank());
    }
    let height = canvas.height_of(&lines, area.width);
    let widths = wrap(&lines, area.width)
        .into_iter()
        .map(|row| cells(row.width()));
    let widest = widths
        .filter(|&width| width <= area.width)
        .max()
        .unwrap_or(0);
    // The lines are wrapped first, as their place is narrower than the area.
    let rows: Vec<Line> = lines
        .iter()
        .flat_map(|it| it.fit(area.width.into()))
        .collect();
    area = in_the_middle(Size::new(widest, height), area);
    if height > area.height {
        let kept_rows = area.height.saturating_sub(1);
        canvas.text(&rows, take_rows(&mut area, kept_rows));
        canvas.rows(&[span("...", FAINT).into()], area);
    } else {
        canvas.text(&rows, area);
    }
}
