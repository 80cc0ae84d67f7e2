//! Getting escape codes obeyed on Windows, whose console has to be asked first.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

use crossterm::style::{Color, ResetColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{Command, ansi_support, cursor};

/// In the order of their codes.
const COLOURS: [Color; 6] = [
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
];

/// Writes text that may hold escape codes. Where the console does not know them,
/// as under Wine, each becomes a call instead.
pub fn write(output: &mut dyn Write, text: &str) -> io::Result<()> {
    if !text.contains('\x1b') || takes_codes(output) {
        return output.write_all(text.as_bytes());
    }
    let mut pieces = text.split("\x1b[");
    output.write_all(pieces.next().unwrap_or_default().as_bytes())?;
    for piece in pieces {
        // A code ends with its first letter.
        let (code, rest) = piece.split_at(piece.find(char::is_alphabetic).map_or(0, |at| at + 1));
        output.flush()?;
        call(code)?;
        output.write_all(rest.as_bytes())?;
    }
    Ok(())
}

/// Only a console can be called. A file, or a window that has none, takes codes as they are.
fn takes_codes(output: &mut dyn Write) -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    *ANSWER.get_or_init(|| !io::stdout().is_terminal() || turn_codes_on(output).unwrap_or(true))
}

/// Returns whether it worked. A console may agree and then print the codes, which
/// moves the cursor.
fn turn_codes_on(output: &mut dyn Write) -> io::Result<bool> {
    let before = cursor::position()?;
    if !ansi_support::supports_ansi() {
        return Ok(false);
    }
    output.write_all(b"\x1b[m").and_then(|()| output.flush())?;
    let is_unmoved = cursor::position()? == before;
    if !is_unmoved {
        output.write_all(b"\x08\x08\x08   \x08\x08\x08")?;
    }
    Ok(is_unmoved)
}

/// Does what an escape code says. `code` is the part after `ESC [`.
fn call(code: &str) -> io::Result<()> {
    let parameters = code.trim_end_matches(char::is_alphabetic).split(';');
    let numbers: Vec<u16> = parameters.filter_map(|it| it.parse().ok()).collect();
    match (code, &numbers[..]) {
        ("2J", _) => Clear(ClearType::All).execute_winapi(),
        ("K", _) => Clear(ClearType::UntilNewLine).execute_winapi(),
        ("?25l", _) => cursor::Hide.execute_winapi(),
        ("?25h", _) => cursor::Show.execute_winapi(),
        ("0m", _) => ResetColor.execute_winapi(),
        ("2m", _) => SetForegroundColor(Color::DarkGrey).execute_winapi(),
        (_, &[row, column]) if code.ends_with('H') => {
            cursor::MoveTo(column.saturating_sub(1), row.saturating_sub(1)).execute_winapi()
        }
        (_, &[colour @ 31..=36]) => {
            SetForegroundColor(COLOURS[usize::from(colour - 31)]).execute_winapi()
        }
        // Bold has no call of its own, and such a console has only the one screen.
        _ => Ok(()),
    }
}
