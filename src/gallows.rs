//! The figure: frames in, one picture out. The art is in `words/figures`.

use std::borrow::Cow;
use std::error::Error;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::text::printable;

/// A built-in figure's name, and its art in two sizes.
macro_rules! figure {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../words/figures/", $name, ".txt")),
            include_str!(concat!("../words/figures/", $name, "-large.txt")),
        )
    };
}

/// The first is the default.
const BUILT_IN: [(&str, &str, &str); 3] =
    [figure!("classic"), figure!("snowman"), figure!("wargames")];

/// The line above the frame for a win, which comes after all others.
const WIN_HEADING: &str = "% win";

const TAB_COLUMNS: usize = 8;

/// The most tries that a game may have. With more, typing the alphabet would always win.
pub const MAX_TRIES: u32 = 26;

/// Draws the figure that grows with each miss.
///
/// The default is the classic gallows. Any other is parsed from frames
/// separated by a line that holds only `%`.
///
/// ```
/// let face: hangman::Gallows = ":)\n%\n:|\n%\n:(".parse()?;
/// assert_eq!(face.draw(1, 2), ":|");
/// # Ok::<(), hangman::InvalidGallows>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gallows {
    /// Two or more.
    frames: Vec<String>,
    /// What a screen shows after a win, in which the figure goes free.
    winning_frame: Option<String>,
    /// The art of the same figure for a roomy window. It is parsed only if needed.
    large_art: Option<&'static str>,
}

impl Gallows {
    /// The picture after `misses` in a game of `tries`, with no final newline.
    /// The frames are spread over the tries, and the last comes when none is left.
    pub fn draw(&self, misses: u32, tries: u32) -> &str {
        let last = self.frames.len() - 1;
        if misses >= tries {
            return &self.frames[last];
        }
        // Rounding up makes the first miss show, however many tries there are.
        let step = (u64::from(misses) * last as u64).div_ceil(u64::from(tries));
        &self.frames[(step as usize).min(last - 1)]
    }

    /// The same figure in the larger size that the built-in ones have.
    pub(crate) fn large(&self) -> Option<Self> {
        Some(Self::from_art(self.large_art?, None))
    }

    pub(crate) fn winning_frame(&self) -> Option<&str> {
        self.winning_frame.as_deref()
    }

    /// Every frame, from the first to the winning one.
    pub(crate) fn frames(&self) -> impl Iterator<Item = &str> {
        self.frames
            .iter()
            .chain(&self.winning_frame)
            .map(String::as_str)
    }

    /// The number of tries at which each miss draws one part.
    pub(crate) fn natural_tries(&self) -> u32 {
        (self.frames.len() as u32 - 1).min(MAX_TRIES)
    }

    pub(crate) fn built_in(name: &Path) -> Option<Self> {
        let (_, art, large_art) = BUILT_IN.into_iter().find(|(known, ..)| name == *known)?;
        Some(Self::from_art(art, Some(large_art)))
    }

    fn from_art(art: &str, large_art: Option<&'static str>) -> Self {
        let (frames, winning_frame) = split_frames(art);
        Self {
            frames,
            winning_frame,
            large_art,
        }
    }
}

impl Default for Gallows {
    fn default() -> Self {
        let (_, art, large_art) = BUILT_IN[0];
        Self::from_art(art, Some(large_art))
    }
}

impl FromStr for Gallows {
    type Err = InvalidGallows;

    fn from_str(art: &str) -> Result<Self, Self::Err> {
        let gallows = Self::from_art(art, None);
        if gallows.frames.len() < 2 {
            return Err(InvalidGallows);
        }
        Ok(gallows)
    }
}

/// The frames for misses, and the one for a win if there is one.
fn split_frames(art: &str) -> (Vec<String>, Option<String>) {
    let art = art.trim_start_matches('\u{feff}');
    let lines: Vec<Cow<str>> = art.lines().map(drawable).collect();
    let mut sections = lines.splitn(2, |line| line.trim().eq_ignore_ascii_case(WIN_HEADING));
    let mut next_frames = || {
        let frames = sections
            .next()
            .unwrap_or_default()
            .split(|line| line.trim() == "%");
        let mut frames: Vec<String> = frames.map(|frame| frame.join("\n")).collect();
        // An empty first frame is a blank slate, but a closing `%` starts nothing.
        frames.pop_if(|last| last.trim().is_empty());
        frames
    };
    (next_frames(), next_frames().into_iter().next())
}

/// A line of art without controls, its tabs expanded as an editor shows them.
fn drawable(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return Cow::Borrowed(line);
    }
    let mut drawn = String::new();
    for (index, piece) in line.split('\t').enumerate() {
        if index > 0 {
            drawn += &" ".repeat(TAB_COLUMNS - drawn.chars().count() % TAB_COLUMNS);
        }
        drawn += &printable(piece);
    }
    Cow::Owned(drawn)
}

/// The text of a figure has fewer than two frames.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidGallows;

impl fmt::Display for InvalidGallows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a figure needs two or more frames; put a line holding only % between them")
    }
}

impl Error for InvalidGallows {}
