//! What was left out or is in doubt. `hangman list` gives all of it, and the game
//! gives the doubts before play.

use std::collections::BTreeMap;

use crate::game::answer::Flaw;
use crate::text::{clean, counted};

/// How many rows of each kind are named by `hangman list`, and quoted in a notice.
const MAX_NAMED: usize = 1000;
const MAX_QUOTED: usize = 3;
const MAX_QUOTED_CHARS: usize = 32;

/// How many doubts about whole parts of a file are said before play.
const MAX_DOUBTS_SAID: usize = 4;

/// Why a row is not simply played. Those up to `NoWord` are settled by syntax or by a
/// known header, and the rest are doubts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Why {
    Comment,
    Header,
    Heading,
    Outside,
    #[cfg(feature = "documents")]
    Hidden,
    NoWord,
    MaybeHeader,
    MaybeHeading,
    Unlike,
    NoAnswer,
    Flawed(Flaw),
    Overlong,
    Cloze,
    PlayedUnlike,
    PlayedWhole,
    PlayedOpenQuote,
}

impl Why {
    fn reason(self) -> String {
        let reason = match self {
            Self::Comment => "a comment",
            Self::Header => "a header",
            Self::Heading => "a heading",
            Self::Outside => "outside the list",
            #[cfg(feature = "documents")]
            Self::Hidden => "hidden text",
            Self::NoWord => "no word",
            Self::MaybeHeader => "taken for a header",
            Self::MaybeHeading => "taken for a heading",
            Self::Unlike | Self::PlayedUnlike => "unlike the rest",
            Self::NoAnswer => "no answer",
            Self::Flawed(flaw) => return flaw.to_string(),
            Self::Overlong => "more than 64 KB",
            Self::Cloze => "a cloze card",
            Self::PlayedWhole => "more than a word",
            Self::PlayedOpenQuote => "a quote left open",
        };
        reason.to_owned()
    }

    fn verb(self) -> &'static str {
        if self >= Self::PlayedUnlike {
            "played"
        } else {
            "skipped"
        }
    }
}

/// The rows that have one `Why`.
#[derive(Default)]
struct Group {
    count: usize,
    quotes: Vec<String>,
    /// For the first of them.
    cure: String,
}

#[derive(Default)]
pub struct Notes {
    /// How the file was read, in a few phrases.
    description: Vec<String>,
    /// What the rows are called, as each kind first comes.
    units: Vec<String>,
    /// Each with the index of its unit and its number, to be put in order.
    lines: Vec<(usize, u32, String)>,
    groups: BTreeMap<Why, Group>,
    doubts: Vec<String>,
}

impl Notes {
    /// A file of many parts is described by its first.
    pub fn describe(&mut self, phrase: impl Into<String>) {
        const MAX_PHRASES: usize = 3;
        let phrase = phrase.into();
        if self.description.len() < MAX_PHRASES && !self.description.contains(&phrase) {
            self.description.push(phrase);
        }
    }

    /// Notes a row with this `text`. The `cure` is a sentence that may follow
    /// "Otherwise", and may be empty.
    pub fn row(&mut self, unit: &str, number: u32, why: Why, text: &str, cure: &str) {
        let group = self.groups.entry(why).or_default();
        group.count += 1;
        if group.count == 1 {
            cure.clone_into(&mut group.cure);
        }
        if group.count <= MAX_QUOTED {
            group
                .quotes
                .push(format!("{} ({unit} {number})", quoted(text)));
        }
        if group.count <= MAX_NAMED {
            self.remark(unit, number, &format!("{}: {}", why.verb(), why.reason()));
        }
    }

    /// Says something of a row, to `hangman list` alone.
    pub fn remark(&mut self, unit: &str, number: u32, remark: &str) {
        let known = self.units.iter().position(|known| known == unit);
        let index = known.unwrap_or(self.units.len());
        if known.is_none() {
            self.units.push(unit.to_owned());
        }
        self.lines
            .push((index, number, format!("{unit} {number} {remark}")));
    }

    /// Says that a sheet, a key or a table is left out, to `hangman list` alone.
    pub fn part(&mut self, remark: String) {
        if self.lines.len() < MAX_NAMED {
            self.lines.push((usize::MAX, 0, remark));
        }
    }

    /// A doubt about more than one row. It quotes the text, says what was done, and gives a cure.
    pub fn doubt(&mut self, notice: String) {
        if self.doubts.len() < MAX_NAMED && !self.doubts.contains(&notice) {
            self.doubts.push(notice);
        }
    }

    /// What is said before play, a line each.
    pub fn notices(&self) -> Vec<String> {
        let mut notices: Vec<String> = self.doubts.iter().take(MAX_DOUBTS_SAID).cloned().collect();
        if self.doubts.len() > notices.len() {
            notices.push(format!(
                "hangman list names {} more",
                self.doubts.len() - notices.len()
            ));
        }
        notices.extend(self.notices_of_rows());
        notices
    }

    fn notices_of_rows(&self) -> impl Iterator<Item = String> {
        self.groups.range(Why::MaybeHeader..).map(
            |(
                why,
                Group {
                    count,
                    quotes,
                    cure,
                },
            )| {
                let mut quotes = quotes.join(", ");
                if *count > MAX_QUOTED {
                    quotes += &format!(" and {} more", count - MAX_QUOTED);
                }
                let lines = counted(count, "line");
                let otherwise = if cure.is_empty() { "" } else { ". Otherwise " };
                format!(
                    "{} {lines} ({}): {quotes}. \
                     If that is no word, put # before it{otherwise}{cure}",
                    why.verb(),
                    why.reason()
                )
            },
        )
    }

    /// Why a file has no words, as far as its rows show.
    pub fn first_reason(&self) -> Option<String> {
        let of_rows = || self.lines.first().map(|(.., line)| line.clone());
        self.notices().into_iter().next().or_else(of_rows)
    }

    /// All that `hangman list` says after so many puzzles, a line each.
    pub fn account(&self, puzzles: usize) -> Vec<String> {
        let mut account = vec![format!(
            "{}; {}",
            self.description.join("; "),
            counted(puzzles, "puzzle")
        )];
        let mut lines: Vec<_> = self.lines.iter().collect();
        lines.sort_by_key(|&&(unit, number, _)| (unit, number));
        account.extend(lines.into_iter().map(|(.., line)| line.clone()));
        for (why, group) in &self.groups {
            if group.count > MAX_NAMED {
                account.push(format!(
                    "{} more {}: {}",
                    group.count - MAX_NAMED,
                    why.verb(),
                    why.reason()
                ));
            }
        }
        account.extend(self.doubts.iter().cloned().chain(self.notices_of_rows()));
        account
    }
}

/// The start of some text, made safe and in quotes.
pub fn quoted(text: &str) -> String {
    let start = clean(&text[..text.floor_char_boundary(8 * MAX_QUOTED_CHARS)]);
    match start.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("\"{}...\"", &start[..end]),
        None => format!("\"{start}\""),
    }
}
