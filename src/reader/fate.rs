//! What becomes of a row, and how to say why to the author of its list.

use crate::game::answer::Flaw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Play,
    PlayInDoubt(Doubt),
    LeaveOut(Why),
}

/// Why a row is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Why {
    Comment,
    Header,
    Heading,
    /// It is above a header, in a table of contents, or under a key such as "meta".
    Outside,
    #[cfg(feature = "documents")]
    Hidden,
    NoWord,
    MaybeHeader,
    MaybeHeading,
    Title,
    Notes,
    /// It is beside the tables or lists that have the words.
    Beside,
    NoAnswer,
    Flawed(Flaw),
    Overlong,
    Cloze,
}

/// Why a row that is played may not be what it seems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    MaybeTitle,
    Longer,
    NoHint,
    NoMarker,
    OtherScript,
    HoldsMore,
    OpenQuote,
}

impl Why {
    /// What the player is told that such rows are. `None` if there is no doubt about them.
    pub fn kind(self) -> Option<&'static str> {
        Some(match self {
            Self::Comment | Self::Header | Self::Heading | Self::Outside | Self::NoWord => {
                return None;
            }
            #[cfg(feature = "documents")]
            Self::Hidden => return None,
            Self::MaybeHeader => "a header",
            Self::MaybeHeading => "headings",
            Self::Title => "a title",
            Self::Notes | Self::Beside => "notes",
            Self::NoAnswer | Self::Flawed(_) | Self::Overlong | Self::Cloze => "no word to guess",
        })
    }

    /// To follow "is not played, as".
    pub fn reason(self) -> String {
        let reason = match self {
            Self::Comment => "it is a comment",
            Self::Header => "it names the columns",
            Self::Heading => "it is a heading",
            Self::Outside => "it is no part of the list",
            #[cfg(feature = "documents")]
            Self::Hidden => "it is hidden text",
            Self::NoWord => "it has no letters",
            Self::MaybeHeader => "it seems to name the columns",
            Self::MaybeHeading => "it seems to be a heading",
            Self::Title => "it seems to be a title",
            Self::Notes => "it seems to be a note",
            Self::Beside => "the words seem to be in another table or list",
            Self::NoAnswer => "it has nothing where the words are",
            Self::Flawed(flaw) => return format!("it has {flaw}"),
            Self::Overlong => "it has more than 64 KB",
            Self::Cloze => "it is a cloze card",
        };
        reason.to_owned()
    }
}

impl Doubt {
    /// To follow "is played, but".
    pub fn reason(self) -> &'static str {
        match self {
            Self::MaybeTitle => "it may be a title or a heading",
            Self::Longer => "it is longer than the others, and may be a note",
            Self::NoHint => "it has no hint, and the others do",
            Self::NoMarker => "it has no bullet or number, and the others do",
            Self::OtherScript => "it is in another alphabet than the others",
            Self::HoldsMore => "it may hold two words, or a word and its hint",
            Self::OpenQuote => "it has a quote that is never closed",
        }
    }
}
