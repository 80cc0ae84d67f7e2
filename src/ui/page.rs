//! Pages, as plain data. Each front end shows them in its own way.

use std::sync::LazyLock;

use jiff::civil::Date;

use super::line::Line;
use super::message::Message;
use super::view::View;
use crate::gallows::Gallows;
use crate::history::{Climb, DailyLog, Day, Totals};
use crate::referee::{Board, Feedback, Tile, TileState};
use crate::solver::{Contest, Position, Slot};
use crate::text::word::Word;
use crate::words::theme::{InputMode, Theme};

/// Stands between the parts of a standing. A narrow window drops the first of them.
pub const GAP: &str = "   ";

static PLAIN_THEME: LazyLock<Theme> = LazyLock::new(Theme::default);

/// All that is on show at one time, but for the question.
pub struct Page<'a> {
    pub theme: &'a Theme,
    pub header: Header,
    /// Said before the body, such as the rules of a game that is starting.
    pub preface: Vec<Line>,
    pub body: Body<'a>,
    /// Said after the body, such as when a word comes back.
    pub news: Vec<Line>,
    /// What the screen shows in a box on top of the body.
    pub help: Vec<Line>,
    pub panel: Panel,
}

/// What stands beside the figure after a round, in place of the alphabet.
#[derive(Default)]
pub struct Panel {
    pub contest: Option<Contest>,
    /// How the last seven daily words went. A day has nothing while its word is to come.
    pub week: Vec<(Date, Option<Day>)>,
    /// Such as the time to the next daily word.
    pub lines: Vec<Line>,
}

/// Which game a page belongs to, and how that stands. Any part may be empty.
#[derive(Clone, Default)]
pub struct Header {
    /// Such as "Practice". Only the screen shows it.
    pub game: String,
    /// In place of the name of the game, such as "Survival: word 3".
    pub title: String,
    /// Such as "Word 7 of 20".
    pub progress: String,
    /// Such as "Red 5, Blue 3".
    pub standing: String,
    pub leaving: Leaving,
    /// In the classic game with levels, how far the player has climbed.
    pub climb: Option<Climb>,
}

/// What a choice from the menu would do to the game that is waiting.
#[derive(Clone, Copy, Default)]
pub enum Leaving {
    /// At most the round is given up.
    #[default]
    Usual,
    /// The round will wait.
    Pauses,
    /// Something longer than a round ends, as this message says.
    Ends(Message<'static>),
}

pub enum Body<'a> {
    Text(Vec<Line>),
    /// The theme's greeting.
    Intro,
    Round(Box<RoundPage<'a>>),
    Solving(SolvingPage<'a>),
    Choices(ChoicesPage<'a>),
    Record(RecordPage<'a>),
    Sheet(Sheet<'a>),
}

impl<'a> Page<'a> {
    /// A page with no theme, under the name of a `game`.
    pub fn new(game: String, body: Body<'a>) -> Self {
        Self {
            theme: &PLAIN_THEME,
            header: Header {
                game,
                ..Header::default()
            },
            preface: Vec::new(),
            body,
            news: Vec::new(),
            help: Vec::new(),
            panel: Panel::default(),
        }
    }

    pub fn board(&self) -> Option<&Board> {
        match &self.body {
            Body::Round(round) => Some(&round.board),
            _ => None,
        }
    }

    /// The line that the player may want to send to someone, if their terminal can copy.
    pub(super) fn line_to_copy(&self, view: View) -> Option<&Line> {
        if !view.can_copy {
            return None;
        }
        let text = match &self.body {
            Body::Text(lines) => &lines[..],
            _ => &[],
        };
        text.iter()
            .chain(&self.news)
            .find(|line| line.is_unbroken())
    }

    pub(super) fn input_mode(&self) -> InputMode {
        match &self.body {
            Body::Round(round) => round.input_mode,
            _ => InputMode::Lines,
        }
    }

    /// What the theme says on this page: its greeting, or its words for a win or a loss.
    pub(super) fn theme_lines(&self) -> Vec<Line> {
        let lines = match (&self.body, self.board().and_then(|it| it.state.score())) {
            (Body::Intro, _) => &self.theme.intro,
            (_, Some(0)) => &self.theme.lose,
            (_, Some(_)) => &self.theme.win,
            (_, None) => return Vec::new(),
        };
        let line = |text| Line::text(text).styled(self.theme.accent);
        lines.iter().map(line).collect()
    }
}

/// What stays the same around each board of a round.
pub struct Scene<'a> {
    pub theme: &'a Theme,
    pub gallows: &'a Gallows,
    /// The tries of an untouched figure. A round of survival may start with fewer.
    pub full_tries: u32,
    pub input_mode: InputMode,
    pub header: Header,
    /// Said before the first board.
    pub preface: Vec<Line>,
}

impl<'a> Scene<'a> {
    pub fn new(gallows: &'a Gallows, full_tries: u32) -> Self {
        Self {
            theme: &PLAIN_THEME,
            gallows,
            full_tries,
            input_mode: InputMode::Lines,
            header: Header::default(),
            preface: Vec::new(),
        }
    }

    pub fn page(&self, board: Board) -> Page<'a> {
        Page {
            theme: self.theme,
            header: self.header.clone(),
            preface: match board.feedback {
                Feedback::Start => self.preface.clone(),
                _ => Vec::new(),
            },
            body: Body::Round(Box::new(RoundPage {
                board,
                gallows: self.gallows,
                full_tries: self.full_tries,
                input_mode: self.input_mode,
            })),
            news: Vec::new(),
            help: Vec::new(),
            panel: Panel::default(),
        }
    }
}

pub struct RoundPage<'a> {
    pub board: Board,
    pub gallows: &'a Gallows,
    pub full_tries: u32,
    pub input_mode: InputMode,
}

/// One turn of the game in which the computer guesses.
pub struct SolvingPage<'a> {
    pub gallows: &'a Gallows,
    pub full_tries: u32,
    pub alphabet: Word<'a>,
    pub position: &'a Position,
    /// How many known words fit.
    pub candidates: usize,
    pub guess: Option<char>,
    /// Whether the player has yet to reply to any guess.
    pub is_first: bool,
    /// What the computer says, such as who has won.
    pub remarks: Vec<Line>,
}

impl SolvingPage<'_> {
    pub(super) fn tiles(&self) -> Vec<Tile> {
        let tile = |slot: &Slot| Tile {
            glyph: String::from_iter(slot.shown()),
            state: match slot {
                Slot::Sign(_) => TileState::Sign,
                Slot::Blank => TileState::Hidden,
                _ if self.position.is_solved() => TileState::JustFound,
                _ => TileState::Found,
            },
        };
        self.position.slots.iter().map(tile).collect()
    }
}

pub struct ChoicesPage<'a> {
    pub choices: &'a [Choice],
    /// The index of the choice that Enter takes.
    pub current: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// What can be typed for it, besides its name.
    pub number: Option<usize>,
    pub name: String,
    /// What it is or how it stands, in a few words.
    pub about: String,
    /// Whether Left and Right change it.
    pub is_adjustable: bool,
}

impl Choice {
    /// "3 Survival".
    pub fn label(&self) -> String {
        match self.number {
            Some(number) => format!("{number} {}", self.name),
            None => self.name.clone(),
        }
    }
}

/// A dictation's numbered answers.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub rows: &'a [SheetRow],
    /// The words of the whole test.
    pub size: usize,
    /// The index of the row that is being typed. "Hand it in" comes after the last.
    pub current: usize,
}

pub struct SheetRow {
    pub number: usize,
    pub answer: String,
}

/// "My record": a month of daily words, their scores, and the player's bests.
pub struct RecordPage<'a> {
    pub standing: &'a Standing,
    /// The day that Enter plays. Its month is shown.
    pub current: Date,
}

pub struct Standing {
    pub daily: DailyLog,
    /// Whether today's word has been begun.
    pub is_daily_paused: bool,
    /// The most words found in survival.
    pub best_run: usize,
    pub climb: Climb,
    pub totals: Totals,
}

/// What each kind of day is called.
pub(super) const DAY_NAMES: [(Day, Message); 4] = [
    (Day::Won, Message::DayWon),
    (Day::Lost, Message::DayLost),
    (Day::CaughtUp, Message::DayCaughtUp),
    (Day::Missed, Message::DayMissed),
];
