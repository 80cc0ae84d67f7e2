//! The README's picture, which is drawn from the screen of a real round.

use std::{env, fs};

use vt100::{Cell, Color, Screen};

use crate::common::terminal::Terminal;
use crate::common::{Home, RECORD, history};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/round.svg");

/// Sizes in pixels.
const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 18;
const BORDER: usize = 18;

const COLUMNS: u16 = 66;

#[test]
fn the_readme_shows_the_game_as_it_is() {
    // Words that have been played are dealt last, so at level 4 this record leaves only one.
    let tricky = Home::new().run("list --theme tricky", "").stdout;
    let answers = tricky.lines().filter_map(|line| line.split('\t').next());
    let others = answers.filter(|&answer| answer != "kumquat");
    let played = history("tricky", others.map(|answer| (1, answer, 6)));
    let earlier = played.trim_end_matches(['\t', '\n']);
    let home = Home::with(RECORD, format!("{earlier}\t\t\t4\t\t\t\n"));
    let mut terminal = Terminal::start_with(&home, "", COLUMNS, &[]);
    terminal.expect_guess();
    terminal.press("e\ra\rt\ri\ro\ru\r/hint\rm\r");
    terminal
        .expect("Yes, 'm' is in it.\nGuess:")
        .expect_prompt("Guess");

    let picture = svg(terminal.cells());
    if env::var_os("REDRAW").is_some() {
        fs::write(PICTURE, &picture).unwrap();
    }
    let saved = fs::read_to_string(PICTURE).unwrap();
    assert!(
        saved.lines().eq(picture.lines()),
        "tests/round.svg is stale. To draw it again, run: REDRAW=1 cargo test readme"
    );
}

fn svg(screen: &Screen) -> String {
    let rows = screen.size().0.get();
    let width = usize::from(COLUMNS) * CELL_WIDTH + 2 * BORDER;
    let height = usize::from(rows) * CELL_HEIGHT + 2 * BORDER;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="15">
<title>A round of hangman</title>
<rect width="100%" height="100%" rx="8" fill="#1c1f26"/>
"##
    );
    for row in 0..rows {
        let cells: Vec<&Cell> = (0..COLUMNS)
            .filter_map(|column| screen.cell(row, column))
            .collect();
        let baseline = BORDER + usize::from(row + 1) * CELL_HEIGHT - 4;
        let mut column = 0;
        // Each word is placed by itself, so that the columns line up in any font.
        for run in cells.chunk_by(|left, right| look(left) == look(right)) {
            if let Some(look) = look(run[0]) {
                let left = BORDER + column * CELL_WIDTH;
                let text: String = run.iter().map(|cell| cell.contents()).collect();
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                let length = run.len() * CELL_WIDTH;
                let mut look = look;
                if run[0].inverse() {
                    let (x, y, width) = (
                        left - CELL_WIDTH,
                        baseline + 4 - CELL_HEIGHT,
                        length + 2 * CELL_WIDTH,
                    );
                    svg += &format!(
                        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{CELL_HEIGHT}\" {look}/>\n"
                    );
                    look = "fill=\"#1c1f26\"".to_owned();
                }
                svg += &format!(
                    "<text x=\"{left}\" y=\"{baseline}\" textLength=\"{length}\" {look}>{text}</text>\n"
                );
            }
            column += run.len();
        }
    }
    svg + "</svg>\n"
}

/// The attributes of a cell's text, or `None` if it is empty.
fn look(cell: &Cell) -> Option<String> {
    if cell.contents().trim().is_empty() {
        return None;
    }
    let colour = match cell.fgcolor() {
        Color::Default => "#dfe2e8",
        Color::Idx(1) => "#f2777a",
        Color::Idx(2) => "#8fd18a",
        Color::Idx(6) => "#66cccc",
        other => panic!("the picture has no colour for {other:?}"),
    };
    let weight = if cell.bold() {
        " font-weight=\"bold\""
    } else if cell.dim() {
        " opacity=\"0.5\""
    } else {
        ""
    };
    Some(format!("fill=\"{colour}\"{weight}"))
}
