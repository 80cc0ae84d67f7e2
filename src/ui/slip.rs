//! Slips of the fingers: what a person types by mistake, and a script would mean as a guess.

use std::ops::Range;

use super::commands;
use super::locale::Locale;
use super::message::Message;
use super::view::View;
use crate::game::RoundState;
use crate::game::matcher::{Match, Matcher, runs_of_words};
use crate::history::Rules;
use crate::referee::{Board, Command};
use crate::text::clean;
use crate::text::letter::{Letter, fold_case, glyph_count, glyphs, is_letter};
use crate::text::word::{Symbol, Word, letters_of};

/// What a person may type for a letter that they do not know, besides `_`, a dash or a dot.
const BLANKS: [char; 3] = ['*', '?', '#'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A doubled key, two keys, or letters with spaces between. It holds the first letter.
    Letters(String),
    /// A command without its slash, or behind another sign.
    Command(Command),
    /// A word with blanks left in it.
    Blanks,
    /// A paste of several lines.
    Lines,
}

impl Slip {
    /// `None` if the line looks like no slip, or may well be meant.
    pub fn find(line: &str, board: &Board, locale: Locale) -> Option<Self> {
        if line.trim().contains('\n') {
            return Some(Self::Lines);
        }
        let (text, state) = (&clean(line), &board.state);
        let typed = Word::new(text, state.accents);
        let is_right = Matcher::of(typed).match_in(state.secret()) != Match::Nothing;
        if is_right || glyph_count(text) < 2 || text.starts_with('/') {
            return None;
        }
        let folded: String = text.chars().map(fold_case).collect();
        let is_spelling = board.rules == Rules::Spelling;
        let name = folded.trim_start_matches(|c: char| !c.is_alphanumeric());
        if let Some(command) = commands::named(name, locale) {
            // Whoever types "help" at a word of four letters wants help, except in spelling.
            // There "quit" may also be a try at "quite".
            let is_like = fits_the_board(text, state) || state.answer.starts_with(name);
            let may_be_spelling = is_spelling && name == folded && is_like;
            return (board.allows(&command) && !may_be_spelling).then_some(Self::Command(command));
        }
        if has_blanks(text, state) {
            return Some(Self::Blanks);
        }
        // In spelling, a letter is no more use alone than doubled.
        let first = glyphs(&folded)
            .next()
            .filter(|it| it.starts_with(is_letter))?;
        (!is_spelling && is_loose_letters(&folded, state)).then(|| Self::Letters(first.to_owned()))
    }

    /// What to type instead.
    pub fn advice(&self, view: View) -> String {
        match self {
            Self::Letters(letter) => view.say(Message::OneLetter { letter }),
            Self::Command(command) => view.say(Message::TypeCommand {
                command: &commands::typed(command, view.locale),
            }),
            Self::Blanks => view.say(Message::BlanksLeft),
            Self::Lines => view.say(Message::SeveralLines),
        }
    }
}

/// Whether `text` is some letters that were each meant as a guess.
fn is_loose_letters(text: &str, state: &RoundState) -> bool {
    let pieces: Vec<&str> = text.split([' ', ',']).filter(|it| !it.is_empty()).collect();
    let is_spaced = pieces.len() > 1 && pieces.iter().all(|piece| glyph_count(piece) == 1);
    let is_doubled = glyphs(text).all(|glyph| text.starts_with(glyph));
    if is_spaced || is_doubled {
        return !fits_the_board(text, state);
    }
    let is_pair = glyph_count(text) == 2 && letters_of(text).count() == 2;
    is_pair && !words_of(state).iter().any(|word| word.len() == 2)
}

/// Whether `text` has a sign that stands for a letter. Any word may have a dash or a dot, so
/// then it must be a copy of the board with some of its letters found.
fn has_blanks(text: &str, state: &RoundState) -> bool {
    let symbols = state.secret().symbols();
    let typed = Word::new(text, state.accents).symbols();
    let pairs: Vec<(Symbol, Symbol)> = symbols.zip(typed).collect();
    let is_blank_for = |signs: &[char], pair: &(Symbol, Symbol)| match pair {
        (Symbol::Letter(_), Symbol::Sign(sign)) => signs.contains(sign),
        _ => false,
    };
    let is_found = |real: &Symbol| real.letter().is_some_and(|it| !state.is_hidden(it));
    let mut found = pairs.iter().filter(|(real, _)| is_found(real)).peekable();
    let is_copy = found.peek().is_some() && found.all(|(real, typed)| real == typed);
    let is_as_long = glyph_count(text) == glyph_count(&state.answer);
    let has = |signs: &[char]| is_as_long && pairs.iter().any(|pair| is_blank_for(signs, pair));
    (text.contains('_') && !state.answer.contains('_'))
        || has(&BLANKS)
        || (is_copy && has(&['-', '.']))
}

/// The letters of each run of whole words in the answer.
fn words_of(state: &RoundState) -> Vec<Vec<Letter>> {
    let symbols: Vec<Symbol> = state.secret().symbols().collect();
    let letters = |run: Range<usize>| symbols[run].iter().filter_map(|it| it.letter()).collect();
    runs_of_words(state.secret())
        .into_iter()
        .map(letters)
        .collect()
}

/// Whether clean `text` could be the secret or some of its words, going only by
/// what the board shows.
fn fits_the_board(text: &str, state: &RoundState) -> bool {
    let typed: Vec<Letter> = Word::new(text, state.accents).letters().collect();
    // Under a blank may be any letter that has not been guessed.
    let fits = |(&real, &typed): (&Letter, &Letter)| {
        real.key() == typed.key() || (state.is_hidden(real) && state.is_hidden(typed))
    };
    let is_like =
        |real: &Vec<Letter>| real.len() == typed.len() && real.iter().zip(&typed).all(fits);
    words_of(state).iter().any(is_like)
}
