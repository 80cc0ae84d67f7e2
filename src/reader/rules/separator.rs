//! From typed lines to cells.

use std::borrow::Cow;
use std::collections::HashSet;
use std::iter;

use super::sign::{PAIR_SIGNS, Sign};
use crate::reader::block::{Row, Rows, Style};
use crate::reader::markup::MARKUP_CHANGE;
use crate::reader::names;
use crate::reader::notes::{Notes, quoted};
use crate::reader::options::Separator;
use crate::reader::shape::{
    BRACKETS, NEARLY_ALL, has_marker, is_bare_word, is_in_capitals, is_part_of_speech, is_sentence,
    is_short, is_wordy, most, share, share_under_titles, without_ending, word_count,
};

/// Every sign that is tried, in ranks. A later rank must split clearly more lines to win.
static RANKS: [&[Sign]; 4] = [
    &[Sign::column("\t"), Sign::column("|")],
    &[
        Sign::Dash,
        Sign::Colon,
        Sign::Text("="),
        Sign::Text(" / "),
        Sign::column(";"),
        Sign::column("；"),
        Sign::TightComma,
        Sign::column("，"),
        Sign::column("،"),
    ],
    &[Sign::PartOfSpeech, Sign::Script, Sign::Gap, MARKUP],
    &[LOOSE_COMMA],
];

/// Any comma, even with a space after it.
const LOOSE_COMMA: Sign = Sign::column(",");

const MARKUP: Sign = Sign::Text(MARKUP_CHANGE);

/// A header is among the first so many rows.
pub const TOP_ROWS: usize = 10;

/// The most cells that a spreadsheet's row has.
pub const MAX_CELLS: usize = 1 << 14;

/// A sign is looked for in so much of a line.
const LINE_BYTES: usize = 2000;

impl From<&str> for Sign {
    fn from(text: &str) -> Self {
        if text == " " {
            Self::Space
        } else {
            Self::Column(text.to_owned().into())
        }
    }
}

/// The sign that a flag or the file itself has given.
pub fn given(separator: Option<&Separator>) -> Option<Sign> {
    match separator? {
        Separator::Text(text) => Some(text.as_str().into()),
        Separator::None | Separator::Newline => None,
    }
}

/// The start of each line of the sample that may hold a word and its hint.
pub fn lines<'r>(rows: &'r Rows) -> Vec<&'r str> {
    // Around a list's bullets, other lines are prose.
    let has_items = share(rows.entries(), |row| row.style == Style::Item) > 1.0 / 3.0;
    rows.entries()
        .filter(|row| row.rest.is_empty() && (row.style == Style::Item || !has_items))
        .map(|row| &row.first[..row.first.floor_char_boundary(LINE_BYTES)])
        .filter(|line| is_wordy(line))
        .collect()
}

/// How well a sign divides the first lines.
struct Trial {
    sign: &'static Sign,
    rank: usize,
    is_in_header: bool,
    /// Where it is, in each line that it divides.
    places: Vec<usize>,
}

impl Trial {
    /// `None` unless it is in a known header or on at least half of the lines. A tab or
    /// a bar counts even on one line, and a comma must be on more than half.
    fn of(sign: &'static Sign, rank: usize, lines: &[&str]) -> Option<Self> {
        let is_loose_comma = *sign == LOOSE_COMMA;
        let place_in = |line: &&str| {
            let is_punctuation = is_sentence(line.trim()) || without_ending(line) != *line;
            if is_loose_comma && is_punctuation {
                return None;
            }
            sign.place_in(line)
        };
        let places: Vec<Option<usize>> = lines.iter().map(place_in).collect();
        let share = share_under_titles(&places, Option::is_some);
        // A comma that only some lines have, and after several words, is part of a phrase.
        let follows_words = |line: &&str| word_count(line.split(',').next().unwrap_or(line)) > 1;
        let is_prose = is_loose_comma && share < NEARLY_ALL && most(lines, follows_words);
        let is_shared = (share > 0.5 && !is_prose)
            || (share == 0.5 && !is_loose_comma && *sign != Sign::TightComma);
        let is_in_header = sign.is_for_columns()
            && lines
                .iter()
                .take(TOP_ROWS)
                .any(|line| is_header(line, sign));
        let places: Vec<usize> = places.into_iter().flatten().collect();
        let counts = !places.is_empty() && (is_shared || is_in_header || rank == 0);
        counts.then_some(Self {
            sign,
            rank,
            is_in_header,
            places,
        })
    }
}

fn is_header(line: &str, sign: &Sign) -> bool {
    let cells: Vec<Cow<str>> = sign.cells(line, MAX_CELLS).collect();
    names::are_a_header(cells.iter().map(AsRef::as_ref))
}

/// The sign of a known header, or else the one that divides most lines. Of those that
/// divide about as many, the first in rank wins, and then the earliest in the line.
pub fn shared_sign(rows: &Rows, notes: &mut Notes) -> Option<Sign> {
    let lines = lines(rows);
    let ranked = RANKS
        .iter()
        .zip(0..)
        .flat_map(|(signs, rank)| signs.iter().zip(iter::repeat(rank)));
    let mut trials =
        Vec::from_iter(ranked.filter_map(|(sign, rank)| Trial::of(sign, rank, &lines)));
    // Where only the markup changes, a word may just have had its article in bold.
    trials.retain(|trial| *trial.sign != MARKUP || !has_repeated_part(&lines));
    let is_plain = |line: &&str| !is_line(line) && Sign::Script.find(line).is_none();
    let others = lines.iter().filter(|line| !is_plain(line));
    if trials.is_empty() && share(others, |line| is_gloss(line)) == 1.0 {
        return Some(Sign::Script);
    } else if trials.is_empty() {
        unsure_sign(&lines, notes);
    }
    let most_lines = trials.iter().map(|trial| trial.places.len()).max()? as f64;
    trials
        .retain(|trial| trial.is_in_header || trial.places.len() as f64 >= NEARLY_ALL * most_lines);
    let mean_place = |trial: &Trial| trial.places.iter().sum::<usize>() / trial.places.len();
    let best = trials
        .iter()
        .min_by_key(|trial| (!trial.is_in_header, trial.rank, mean_place(trial)))?;
    let is_comma =
        *best.sign == LOOSE_COMMA && !best.is_in_header && usual_width(rows, best.sign) == 2;
    if is_comma || *best.sign == MARKUP {
        let example = quoted(lines.iter().find(|line| best.sign.find(line).is_some())?);
        let sign = if is_comma {
            "comma"
        } else {
            "change of emphasis"
        };
        notes.doubt_layout(format!("what follows the {sign} in {example} is taken for a hint, but it may belong to the word"));
    }
    Some(best.sign.clone())
}

/// A word, and then its meaning in another script. `витамин C` and `USB-кабель` are one word each.
fn is_gloss(line: &str) -> bool {
    Sign::Script.find(line).is_some_and(|at| {
        let is_word = |text: &str| !is_in_capitals(text) && text.len() > 'α'.len_utf8();
        !["", "-"].contains(&&line[at.clone()])
            && is_word(&line[..at.start])
            && is_word(&line[at.end..])
    })
}

fn has_repeated_part(lines: &[&str]) -> bool {
    let parts = Vec::from_iter(lines.iter().flat_map(|line| line.split(MARKUP_CHANGE)));
    (HashSet::<&&str>::from_iter(&parts).len() as f64) < NEARLY_ALL * parts.len() as f64
}

/// How many cells a row may have.
#[derive(Clone, Copy)]
pub enum Width {
    /// Any more than the other rows have are part of the last.
    Usual,
    Any,
}

/// Divides each line at the `sign`. A typed pair may have another sign than the rest.
pub fn split<'a>(rows: Rows<'a>, sign: Sign, width: Width) -> Rows<'a> {
    let width = match width {
        Width::Usual => usual_width(&rows, &sign),
        Width::Any => MAX_CELLS,
    };
    // A bracket as the sign takes its partner too.
    let is_sign = |open: char| sign == Sign::from(open.to_string().as_str());
    let partner = BRACKETS
        .iter()
        .find(|(open, _)| is_sign(*open))
        .map(|&(_, close)| close);
    let mut has_begun = false;
    rows.changed(move |row| {
        if !(row.may_be_entry() || row.style == Style::Hashed) || !row.rest.is_empty() {
            return;
        }
        let has_sign = sign.find(&row.first).is_some();
        // Above the list, a line such as "Name: Ann" is no pair.
        has_begun |= has_sign;
        let may_have_other = has_begun && !has_sign && !sign.is_for_columns();
        let other = PAIR_SIGNS
            .iter()
            .find(|other| may_have_other && other.place_in(&row.first).is_some());
        let script = (may_have_other && is_gloss(&row.first)).then_some(&Sign::Script);
        let mut sign = other.or(script).unwrap_or(&sign);
        // A row that is short of cells has a stray space after one of its commas.
        let loose_comma = LOOSE_COMMA;
        if *sign == Sign::TightComma
            && has_begun
            && sign.cells(&row.first, width).count() < width
            && loose_comma.cells(&row.first, MAX_CELLS).count() == width
            && !is_sentence(&row.first)
        {
            sign = &loose_comma;
        }
        if let Some(close) = partner
            && has_sign
        {
            row.first = row.first.replace(close, "").into();
        }
        match std::mem::take(&mut row.first) {
            Cow::Borrowed(line) => row.set_cells(sign.cells(line, width)),
            Cow::Owned(line) => row.set_cells(
                sign.cells(&line, width)
                    .map(|cell| cell.into_owned().into()),
            ),
        }
    })
}

/// A comma or a semicolon may be part of a hint, but other signs always divide.
fn usual_width(rows: &Rows, sign: &Sign) -> usize {
    if *sign != Sign::TightComma && ![",", ";", "，"].map(Sign::column).contains(sign) {
        return MAX_CELLS;
    }
    let width = |line| sign.cells(line, MAX_CELLS).count();
    let mut widths: Vec<usize> = lines(rows).into_iter().map(width).collect();
    widths.retain(|&width| width > 1);
    let Some(&first) = widths.first() else {
        return 2;
    };
    widths.sort_unstable();
    let median = widths[(widths.len() - 1) / 2];
    // The first row may be a header with more names than most rows fill.
    if *sign == LOOSE_COMMA {
        median
    } else {
        median.max(first)
    }
}

/// A file of one line is a list if it has short items, or is too long to be a phrase.
/// This is the sign between those.
pub fn list_on_one_line(rows: &Rows, given: Option<&Sign>, notes: &mut Notes) -> Option<Sign> {
    /// With fewer items, or fewer words, the line may well be one phrase.
    const SURE_ITEMS: usize = 4;
    const SURE_WORDS: usize = 15;
    let (&[line], 1) = (&lines(rows)[..], rows.entries().count()) else {
        return None;
    };
    if let Some(sign) = given {
        return sign.cells(line, MAX_CELLS).nth(2).and(Some(sign.clone()));
    }
    let example = quoted(line);
    let signs = [";", "\t", ",", "、", "，"].map(Sign::from);
    if let Some(sign) = signs.into_iter().find(|sign| has_short_items(line, sign)) {
        if sign.cells(line, MAX_CELLS).nth(SURE_ITEMS - 1).is_none() {
            notes.doubt_layout(format!(
                "{example} is read as a list, but it may be one phrase"
            ));
        }
        return Some(sign);
    }
    if word_count(line) <= SURE_ITEMS || is_line(line) || line.contains(['.', ',', '|', '\t']) {
        return None;
    }
    if word_count(line) < SURE_WORDS {
        notes.doubt_layout(format!(
            "{example} is played as one phrase, but it may be a list of words"
        ));
        return None;
    }
    Some(Sign::Space)
}

fn has_short_items(line: &str, sign: &Sign) -> bool {
    let items: Vec<Cow<str>> = sign
        .cells(line, MAX_CELLS)
        .filter(|item| !item.is_empty())
        .collect();
    let is_word_and_hint = match &items[..] {
        [] | [_] => return false,
        [_, _] => *sign == Sign::column("\t") || items.iter().any(|item| word_count(item) > 1),
        [first, ..] => is_line(first) && !items.iter().all(|item| is_line(item)),
    };
    !is_word_and_hint
        && !items.iter().all(|item| names::meaning(item).is_some())
        && most(&items, |item| is_short(item))
        && !is_sentence(line.trim())
}

/// A row for each piece of each line. They are made one at a time, as there may be millions.
pub fn into_pieces(rows: Rows<'_>, sign: Sign) -> Rows<'_> {
    Rows::new(rows.stream().flat_map(move |row| {
        let (sign, mut start) = (sign.clone(), Some(0));
        iter::from_fn(move || {
            let rest = &row.first[start?..];
            let found = if row.may_be_entry() {
                sign.find(rest)
            } else {
                None
            };
            start = start
                .zip(found.as_ref())
                .map(|(start, found)| start + found.end);
            let piece = &rest[..found.map_or(rest.len(), |found| found.start)];
            let piece = sign.cells(piece, 1).next()?.into_owned();
            let piece = Row::line(row.number, piece);
            Some(match row.style {
                // A quote at either end of the whole is taken off later.
                _ if row.may_be_entry() => piece,
                style => piece.styled(style),
            })
        })
    }))
}

/// Whether a cell is a whole line of a typed list: "otter: swims" or "3. otter".
pub fn is_line(cell: &str) -> bool {
    has_marker(cell) || PAIR_SIGNS.iter().any(|sign| sign.place_in(cell).is_some())
}

/// Names lines that seem to hold more than a word, as `dog-perro` does, if most lines do.
fn unsure_sign(lines: &[&str], notes: &mut Notes) {
    const SIGNS: [&str; 11] = [
        "-", "/", "(", "?", "  ", "\u{3000}", "] ", ". ", ">", "≠", " •",
    ];
    const MIN_LETTERS: usize = 3;
    /// A phrase of so many words would have a little one among them.
    const MIN_WORDS: usize = 7;
    let is_pair = |(word, hint): (&str, &str)| {
        word.len().min(hint.len()) >= MIN_LETTERS && is_wordy(hint) && !is_part_of_speech(hint)
    };
    let is_long = |word: &str| word.len() >= MIN_LETTERS && is_bare_word(word);
    let holds_more = |line: &&str| {
        let is_at = |sign: &&str| line.split_once(sign).is_some_and(is_pair);
        SIGNS.iter().any(is_at)
            || (is_at(&", ") && !is_sentence(line))
            || (word_count(line) >= MIN_WORDS && line.split_whitespace().all(is_long))
    };
    if lines.len() > 1 && share(lines, holds_more) > 2.0 / 3.0 {
        let example = quoted(lines.iter().copied().find(holds_more).unwrap_or_default());
        notes.doubt_layout(format!("{example} and its like are played as one word each, but they may hold a hint or several words"));
    }
}
