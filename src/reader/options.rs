//! What the user has said about a file. Each flag replaces a stage's guess.

use std::fmt;
use std::str::FromStr;

use crate::text::{clean, flag};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    pub encoding: Option<Encoding>,
    /// A sheet, key or list of this name is read even if it would be left out.
    pub category: Option<String>,
}

impl Options {
    /// Whether each line is to be taken as it stands.
    pub fn is_verbatim(&self) -> bool {
        self.separator == Some(Separator::None)
    }

    /// Whether a flag says how rows are divided, after which none is left out by a guess.
    pub fn is_told(&self) -> bool {
        self.separator.is_some() || self.columns.is_some()
    }

    /// The flags that give the same reading again.
    pub fn flags(&self) -> Vec<String> {
        let flags = [
            flag("separator", self.separator.as_ref()),
            flag("columns", self.columns.as_ref()),
            flag("encoding", self.encoding.map(|it| it.0.name())),
        ];
        flags.into_iter().flatten().collect()
    }

    /// Whether `--category` names this part of a file.
    pub fn asks_for(&self, part: &str) -> bool {
        let folded = |name: &str| clean(name).to_lowercase();
        self.category
            .as_deref()
            .is_some_and(|name| folded(name) == folded(part))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or(
            "use a name such as utf-8, utf-16le, windows-1250 to windows-1258, iso-8859-2, \
             koi8-r, macintosh, shift_jis, euc-jp, euc-kr, gbk or big5",
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    None,
    /// Each answer has its hint on the next line.
    Newline,
    /// Never empty.
    Text(String),
}

/// As it is typed after `--separator`.
impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::Newline => "newline",
            Self::Text(text) if text == "\t" => "tab",
            Self::Text(text) if text == " " => "space",
            Self::Text(text) => text,
        })
    }
}

impl FromStr for Separator {
    type Err = &'static str;

    /// The names include those of Anki's `#separator:` line.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = match text.to_lowercase().as_str() {
            "" => return Err("give the text between an answer and its hint, or none"),
            "none" => return Ok(Self::None),
            "newline" | "\\n" | "\n" => return Ok(Self::Newline),
            "tab" | "\\t" => "\t",
            "space" => " ",
            "comma" => ",",
            "semicolon" => ";",
            "colon" => ":",
            "pipe" => "|",
            _ => text,
        };
        Ok(Self::Text(text.to_owned()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Columns {
    /// Every column is a category, named by its first cell.
    Each,
    /// Every row is a category, named by its first cell.
    Rows,
    /// Every cell is a puzzle.
    All,
    /// The answer, then perhaps the hint and the prompt. A gap leaves one out.
    Chosen([Option<Column>; 3]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Counted from 0, though typed from 1.
    Index(usize),
    /// In lower case.
    Name(String),
}

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(spec: &str) -> Result<Self, Self::Err> {
        const USAGE: &str =
            "use ANSWER[,HINT[,PROMPT]] by name or number (from 1), each, rows or all";
        let spec = clean(spec).to_lowercase();
        match spec.as_str() {
            "each" => return Ok(Self::Each),
            "rows" => return Ok(Self::Rows),
            "all" => return Ok(Self::All),
            _ => {}
        }
        let mut chosen = [None, None, None];
        for (role, name) in spec.split(',').map(str::trim).enumerate() {
            let column = match name.parse::<usize>() {
                Ok(0) => return Err(USAGE),
                Ok(number) => Some(Column::Index(number - 1)),
                Err(_) if name.is_empty() => None,
                Err(_) => Some(Column::Name(name.to_owned())),
            };
            *chosen.get_mut(role).ok_or(USAGE)? = column;
        }
        if chosen[0].is_none() {
            return Err(USAGE);
        }
        Ok(Self::Chosen(chosen))
    }
}

impl Columns {
    /// The answer and the hint, by their indices.
    pub fn pair(answer: usize, hint: Option<usize>) -> Self {
        Self::Chosen([Some(Column::Index(answer)), hint.map(Column::Index), None])
    }
}

/// As it is typed after `--columns`.
impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Each => f.write_str("each"),
            Self::Rows => f.write_str("rows"),
            Self::All => f.write_str("all"),
            Self::Chosen(chosen) => {
                let names = chosen.each_ref().map(|column| match column {
                    Some(Column::Index(index)) => (index + 1).to_string(),
                    Some(Column::Name(name)) => name.clone(),
                    None => String::new(),
                });
                f.write_str(names.join(",").trim_end_matches(','))
            }
        }
    }
}
