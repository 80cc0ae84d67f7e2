//! Writing lines to a pipe or a terminal, and notices to stderr.

use std::io::{self, IsTerminal, Write};

use ratatui::layout::Size;

use super::line::{Colour, Line, fitted};

/// Every label that a script may look for.
const SCRIPT_LABELS: [&str; 15] = [
    "Prompt",
    "Hint",
    "Word",
    "Guessed",
    "Missed",
    "Tries left",
    "Answer",
    "Score",
    "Share",
    "Words found",
    "Your best",
    "Guess",
    "Candidates",
    "Played",
    "Won",
];

/// Text from a word file could start with `Score:` and so fool a script. This
/// takes the colon out of any such line.
pub fn without_false_labels(lines: &[Line]) -> Vec<Line> {
    let mut lines = lines.to_vec();
    for line in &mut lines {
        if line.label.trim().is_empty()
            && let Some((start, _)) = line.text.split_once(':')
            && SCRIPT_LABELS.contains(&start.trim())
        {
            line.text = line.text.replacen(':', " -", 1);
        }
    }
    lines
}

/// Writes lines in one piece and flushes them, so that a bot can answer.
pub fn print(output: &mut dyn Write, lines: &[Line], colour: Colour) -> io::Result<()> {
    let text: String = lines.iter().map(|line| line.paint(colour) + "\n").collect();
    output.write_all(text.as_bytes())?;
    output.flush()
}

/// Writes one line to stderr, wrapped between words if that is a terminal. It may
/// quote a file name, so it is made safe.
pub fn notify(message: &str) {
    let mut lines = Line::notice(&format!("hangman: {message}"));
    if io::stderr().is_terminal() {
        lines = fitted(&lines, window_size().width.into());
    } else {
        let texts = lines.iter().map(|line| line.paint(Colour::Off));
        lines = vec![Line::text(Vec::from_iter(texts).join(" ")).unbroken()];
    }
    // If stderr is closed there is nobody left to tell.
    let _ = print(&mut io::stderr(), &lines, Colour::Off);
}

/// The size of the terminal's window. A serial line reports none, and is taken for 80 by 24.
pub fn window_size() -> Size {
    // crossterm's `size` runs `tput` where the system gives no answer, and that is slow.
    #[cfg(unix)]
    let reported = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
    #[cfg(windows)]
    let reported = crossterm::terminal::size();
    match reported {
        Ok((columns @ 1.., rows @ 1..)) => Size::new(columns, rows),
        _ => Size::new(80, 24),
    }
}
