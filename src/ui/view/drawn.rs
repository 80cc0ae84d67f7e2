//! The board for a person's eye. `frame` fits it to the window.

use clap::builder::styling::Style;

use super::board::with_spaces;
use super::{BAD, Board, GOOD, Heading, View};
use crate::gallows::Gallows;
use crate::game::answer::abridged;
use crate::game::guess::Guess;
use crate::game::{Game, Outcome, Turn};
use crate::referee::{Feedback, Referee};
use crate::text::letter::{Letter, glyphs};
use crate::text::word::{Symbol, Word};
use crate::ui::frame::Page;
use crate::ui::frame::picture::{Palette, Picture};
use crate::ui::frame::row::Row;
use crate::ui::frame::stage::Stage;
use crate::ui::frame::tiles::{Tile, Tiles, widest};
use crate::ui::line::{Colour, FAINT, Line, STRONG};
use crate::ui::message::Message;
use crate::words::Flashcard;

/// How the tries stand, which decides the figure's frame and colour.
#[derive(Clone, Copy)]
pub struct Plight {
    pub tries_left: u32,
    pub full_tries: u32,
    /// Whether the word has been found.
    pub is_free: bool,
}

impl Plight {
    pub fn of(board: &Board) -> Self {
        Self {
            tries_left: board.referee.game().remaining_tries(),
            full_tries: board.scene.full_tries,
            is_free: board.referee.game().is_won(),
        }
    }
}

/// What has become of a letter of the word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Hidden,
    Found,
    JustFound,
    /// It was never found, and is filled in.
    Missing,
}

impl View {
    pub(super) fn drawn_board(&self, board: &Board) -> Page {
        let (referee, game) = (board.referee, board.referee.game());
        let mut stage = Stage {
            topic: self.topic_line(referee).map(|line| line.styled(STRONG)),
            missed: self
                .labelled(Message::Missed, misses(game, referee.alphabet()))
                .styled(BAD),
            is_word_hidden: referee.hides_word() && !referee.has_ended(),
            hint: self.hint_line(referee).or(self.meaning_line(referee)),
            longest_hint: self.longest_hint(referee),
            ..self.stage(board.scene.gallows, Plight::of(board), self.word(board))
        };
        if game.takes_letters() {
            let is_hit = |key| {
                game.guessed_letters()
                    .contains(&key)
                    .then(|| game.secret().holds(key))
            };
            self.add_keys(
                &mut stage,
                Word::new(referee.alphabet(), game.secret().accents),
                is_hit,
            );
        }
        let mut page = self.headed_page(board.scene.heading);
        page.drawing = Some(Box::new(stage));
        if !game.is_over() {
            page.news = self.feedback_lines(board);
        }
        if matches!(board.feedback, Feedback::Start) && page.news.is_empty() {
            page.news.extend(self.evil_line(referee));
        }
        page
    }

    /// A hint that is not shown from the start may come as the word's meaning instead.
    fn longest_hint(&self, referee: &Referee) -> Option<Line> {
        let hint = referee.puzzle().hint()?;
        let as_hint = self.labelled(Message::Hint, hint);
        if referee.hint().is_some() && !referee.has_hint_to_sell() {
            return Some(as_hint);
        }
        [as_hint, self.labelled(Message::Meaning, hint)]
            .into_iter()
            .max_by_key(Line::width)
    }

    /// The figure in each size that it has, from the largest.
    pub fn figures(&self, gallows: &Gallows, plight: Plight) -> Vec<Picture> {
        let Plight {
            tries_left,
            full_tries,
            is_free,
        } = plight;
        let palette = Palette {
            scenery: self.scenery(),
            figure: match tries_left {
                _ if is_free => GOOD.bold(),
                0 | 1 => BAD.bold(),
                _ => STRONG,
            },
        };
        let picture = |gallows: &Gallows| {
            let frame = match gallows.winning_frame() {
                Some(frame) if is_free => frame,
                _ => gallows.draw(full_tries - tries_left, full_tries),
            };
            Picture::new(frame, gallows, palette)
        };
        gallows
            .large()
            .iter()
            .chain([gallows])
            .map(picture)
            .collect()
    }

    /// A board with only its figure, its tries and its `word`.
    pub(super) fn stage(&self, gallows: &Gallows, plight: Plight, word: Tiles) -> Stage {
        Stage {
            figures: self.figures(gallows, plight),
            topic: None,
            wide_keys: Vec::new(),
            narrow_keys: Vec::new(),
            missed: Line::default(),
            tries: self.tries_rows(plight),
            word,
            is_word_hidden: false,
            hint: None,
            longest_hint: None,
        }
    }

    /// "Tries left: 4  ■ ■ ■ ■ · ·", and shorter forms of that.
    fn tries_rows(&self, plight: Plight) -> Vec<Row> {
        let left = plight.tries_left;
        let (line, style) = match left {
            // The score is the tries left, so it takes their place.
            _ if plight.is_free => (
                self.labelled(Message::Score, left).styled(GOOD.bold()),
                GOOD,
            ),
            0 | 1 => (self.countdown_line(left).styled(BAD.bold()), BAD),
            _ => (self.countdown_line(left).styled(STRONG), GOOD),
        };
        let count = Row::from(&line);
        let mut forms = Vec::new();
        for (full, empty) in [("■ ", "· "), ("■", "·")] {
            let spent = empty.repeat((plight.full_tries - left) as usize);
            let pips = count
                .clone()
                .and_spaces(2)
                .and(&full.repeat(left as usize), style);
            forms.push(pips.and(spent.trim_end(), FAINT));
        }
        forms.push(count);
        if left == 1 && !plight.is_free {
            let warning = self.say(Message::LastTry);
            let warned = forms
                .iter()
                .map(|form| form.clone().and_spaces(2).and(&warning, BAD.bold()));
            forms = warned.chain(forms.clone()).collect();
        }
        forms
    }

    /// Gives the `stage` a key for each letter of the `alphabet`. `is_hit` says of a
    /// letter whether it was a hit, or `None` if it is untried.
    pub(super) fn add_keys(
        &self,
        stage: &mut Stage,
        alphabet: Word,
        is_hit: impl Fn(char) -> Option<bool>,
    ) {
        let mut keys: Vec<char> = alphabet.letters().map(Letter::key).collect();
        keys.dedup();
        for key in keys {
            let (wide, narrow, style) = match (is_hit(key), self.presentation.colour) {
                (None, _) => (format!(" {key} "), key, Style::new()),
                (Some(true), Colour::On) => (format!(" {key} "), key, GOOD.invert()),
                (Some(false), Colour::On) => (format!(" {key} "), key, BAD.dimmed()),
                (Some(true), Colour::Off) => (format!("[{key}]"), as_hit(key, alphabet.text), GOOD),
                (Some(false), Colour::Off) => (" · ".to_owned(), '·', BAD),
            };
            stage.wide_keys.push(Row::new(&wide, style));
            stage.narrow_keys.push(Row::new(&narrow.to_string(), style));
        }
    }

    fn word(&self, board: &Board) -> Tiles {
        let (referee, game) = (board.referee, board.referee.game());
        let last_key = match board.feedback {
            Feedback::Guessed(Guess::Letter(key), Outcome::Hit) | Feedback::Revealed(key) => {
                Some(*key)
            }
            _ => None,
        };
        let tile = |((symbol, glyph), shown): ((Symbol, &str), Option<&str>)| {
            let sight = match shown {
                None if referee.answer().is_some() => Sight::Missing,
                None => Sight::Hidden,
                Some(_) if game.is_won() => Sight::JustFound,
                Some(_) if last_key.is_some_and(|key| symbol.answers_to(key)) => Sight::JustFound,
                Some(_) => Sight::Found,
            };
            self.tile(glyph, symbol.is_letter().then_some(sight))
        };
        self.tiles(
            game.secret()
                .glyphs()
                .zip(game.pattern())
                .map(tile)
                .collect(),
            game.answer(),
        )
    }

    pub(super) fn tiles(&self, tiles: Vec<Tile>, answer: &str) -> Tiles {
        let blank = self.blank_for(answer);
        let glyph_columns = widest(glyphs(answer).chain([blank.to_string().as_str()]));
        Tiles {
            tiles,
            blank,
            glyph_columns,
        }
    }

    /// The tile of a letter in some `sight`, or of a sign if there is none.
    pub(super) fn tile(&self, glyph: &str, sight: Option<Sight>) -> Tile {
        // A theme's `_` is a dash itself. Any other blank stands on one.
        let (blank, dash) = match self.theme.blank {
            '-' => (String::new(), '─'),
            '_' => (String::new(), '_'),
            other => (other.to_string(), '─'),
        };
        let (text, style, dash) = match (sight, self.presentation.colour) {
            (None, _) => (glyph, STRONG, (' ', Style::new())),
            (Some(Sight::Hidden), _) => (&*blank, self.scenery(), (dash, self.scenery())),
            (Some(Sight::Found), _) => (glyph, STRONG, (dash, FAINT)),
            (Some(Sight::JustFound), Colour::On) => (glyph, GOOD.bold(), (dash, GOOD)),
            (Some(Sight::JustFound), Colour::Off) => (glyph, GOOD, ('═', GOOD)),
            (Some(Sight::Missing), Colour::On) => (glyph, BAD.bold(), (dash, BAD)),
            (Some(Sight::Missing), Colour::Off) => (glyph, BAD, ('^', BAD)),
        };
        Tile {
            text: text.to_owned(),
            style,
            dash,
            number: None,
        }
    }

    /// The page on which a word is looked at, before it is covered and spelt.
    pub fn word_page(&self, word: &str, heading: &Heading) -> Page {
        let mut page = self.headed_page(heading);
        let word = self.words_to_learn(&[Flashcard::bare(word)]).remove(0);
        page.lines = vec![self.line(Message::LookAtWord), Line::blank(), word];
        page
    }

    /// What the shell is left with after a round: the answer first, if it may be shown.
    pub fn parting_lines(&self, referee: &Referee) -> Vec<Line> {
        let game = referee.game();
        let mut lines = Vec::from_iter(referee.taught_form().map(|word| self.answer_line(&word)));
        if game.is_over() && referee.was_left() {
            lines.push(self.line(Message::LeftAsLoss));
        } else if game.is_over() {
            lines.push(self.score_line(game));
        } else if lines.is_empty() {
            lines.push(self.line(Message::Unfinished));
        }
        lines
    }
}

/// The wrong letters in the order of the `alphabet`, so that `ñ` follows `n`, and then
/// the wrong words as they were typed.
fn misses(game: &Game, alphabet: &str) -> String {
    let (mut letters, mut words) = (Vec::new(), Vec::new());
    for turn in game.turns() {
        match turn {
            Turn::Miss(Guess::Letter(key)) => letters.push(*key),
            Turn::Miss(Guess::Word(word)) => words.push(abridged(word)),
            _ => {}
        }
    }
    letters.sort_by_key(|&key| (alphabet.find(key).unwrap_or(usize::MAX), key));
    if !letters.is_empty() {
        words.insert(0, with_spaces(letters));
    }
    words.join(", ")
}

/// A capital, or a plus in a script that has none.
fn as_hit(key: char, alphabet: &str) -> char {
    match key.to_uppercase().next() {
        Some('I') if key == 'i' && alphabet.contains('ı') => 'İ',
        Some(capital) if capital != key => capital,
        _ => '+',
    }
}
