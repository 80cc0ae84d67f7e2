//! Where pages are shown and questions answered: what a pipe and a terminal share.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::thread;
use std::time::Duration;

use super::frame::Page;
use super::line::{Colour, Line, NBSP, fitted};
use super::next::{Next, Reply};
use super::window::window_size;
use crate::text::printable;

/// The longest line that is read as a guess or an answer.
pub const MAX_LINE_BYTES: usize = 4 << 10;

/// Stands for a line that is too long. No guess or answer may hold this character.
pub const UNREADABLE_LINE: &str = "\u{fffd}";

/// How much of one overlong line is skipped before it is taken to be endless.
const ENDLESS_LINE_BYTES: u64 = 1 << 30;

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

/// Where output goes, and so who reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A script or a test, which gets no prompts, questions or delays.
    #[default]
    Pipe,
    /// A person's terminal, where pages are drawn in a frame on the alternate screen.
    Terminal,
    /// A person's terminal that is only ever added to: a dumb one, or one that
    /// a screen reader is following.
    ScrollingTerminal,
}

/// How the answer to a question is typed. Each kind arrives as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// Text, then Enter.
    Line,
    /// Like a line, but never shown.
    Secret,
    /// A single key at once, or Enter and then a line.
    Keys,
    /// Any key, which arrives as its character or as an empty line. A slash starts a command.
    AnyKey,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub kind: InputKind,
    pub prompt: String,
    /// With [`InputKind::Keys`], the prompt after Enter has opened a line.
    pub line_prompt: String,
    /// The commands that work here, the most needed last.
    pub footer: Vec<String>,
    /// What the prompt says in brackets, where there is no footer.
    pub aside: Option<String>,
}

/// Shows pages to whoever is playing, and gets their answers.
///
/// A terminal draws each page over the last. A pipe just writes them in turn,
/// which is what the provided methods do.
pub trait Console {
    /// Adds lines to the news of the current page.
    fn add(&mut self, lines: &[Line]) -> io::Result<()>;

    /// Asks under the page, and waits for a line.
    fn ask(&mut self, question: &Question) -> io::Result<Reply>;

    /// Starts a new page.
    fn show(&mut self, page: Page) -> io::Result<()> {
        self.add(&[page.lines, page.news].concat())
    }

    /// Changes the page that is on show. A pipe's has gone.
    fn amend(&mut self, _change: &mut dyn FnMut(&mut Page)) -> io::Result<()> {
        Ok(())
    }

    /// Sets the lines that a frame leaves under the command when it goes.
    fn set_parting(&mut self, _lines: Vec<Line>) {}

    /// Adds lines as a typewriter would.
    fn type_out(&mut self, lines: &[Line]) -> io::Result<()> {
        self.add(lines)
    }

    /// Takes the current page out of sight.
    fn cover(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// For a moment, takes an Enter on an empty line for a bounce of the last one.
    fn ignore_a_quick_enter(&mut self) {}

    /// Writes a notice to stderr without spoiling the page.
    fn warn(&mut self, message: &str) {
        notify(message);
    }

    /// Lets time pass. Returns false, and at once, if the player leaves.
    fn wait(&mut self, duration: Duration) -> bool {
        thread::sleep(duration);
        true
    }
}

/// The console of a script or a test: lines out and lines in, with no prompts.
pub struct Pipe<'a> {
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
    pub colour: Colour,
}

impl Console for Pipe<'_> {
    fn add(&mut self, lines: &[Line]) -> io::Result<()> {
        print(self.output, &without_false_labels(lines), self.colour)
    }

    fn ask(&mut self, _: &Question) -> io::Result<Reply> {
        Ok(read_line(self.input)?.map_or(Reply::Left(Next::Quit), Reply::Given))
    }
}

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
    write(output, &text)?;
    output.flush()
}

/// Writes text that may hold escape codes.
pub fn write(output: &mut dyn Write, text: &str) -> io::Result<()> {
    #[cfg(windows)]
    return super::escape_codes::write(output, text);
    #[cfg(not(windows))]
    output.write_all(text.as_bytes())
}

/// Writes one line to stderr, wrapped between words if that is a terminal. It may
/// quote a file name, so it is made safe.
pub fn notify(message: &str) {
    // A flag stays on one row with its value, so that it can be copied.
    let mut text = printable(message);
    for flag in ["--columns ", "--separator ", "--category ", "--encoding "] {
        text = text.replace(flag, &flag.replace(' ', NBSP));
    }
    let mut lines = vec![Line::text(format!("hangman: {text}"))];
    if io::stderr().is_terminal() {
        lines = fitted(&lines, window_size().columns);
    }
    // If stderr is closed there is nobody left to tell.
    let _ = print(&mut io::stderr(), &lines, Colour::Off);
}

/// The next line without its end, read in bounded memory. Bytes that are not
/// UTF-8 come back as U+FFFD, and an overlong line as [`UNREADABLE_LINE`].
fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let room = (MAX_LINE_BYTES + "\r\n".len()) as u64;
    if input.take(room).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    // PowerShell starts what it pipes with a byte-order mark.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    if line.len() <= MAX_LINE_BYTES {
        return Ok(Some(String::from_utf8_lossy(line).into_owned()));
    }
    if !bytes.ends_with(b"\n") {
        skip_rest_of_line(input)?;
    }
    Ok(Some(UNREADABLE_LINE.to_owned()))
}

fn skip_rest_of_line(input: &mut dyn BufRead) -> io::Result<()> {
    let mut rest = input.take(ENDLESS_LINE_BYTES);
    rest.skip_until(b'\n')?;
    if rest.limit() == 0 {
        let message = "the input has a line with no end; a line may be at most 4 KB";
        return Err(io::Error::new(ErrorKind::InvalidData, message));
    }
    Ok(())
}
