//! The parts of a board, for a player's round or the computer's. `stage` fits them to the window.

use super::canvas::{Look, ScreenLine, joined, screen_line, span};
use super::figure::{FigureState, Picture};
use super::stage::{Key, Stage};
use super::tiles::Tiles;
use crate::gallows::Gallows;
use crate::game::answer::abridged;
use crate::history::Rules;
use crate::referee::{Board, Feedback};
use crate::text::letter::Letter;
use crate::text::word::Word;
use crate::ui::line::{BAD, FAINT, GOOD, Line, PLAIN, STRONG};
use crate::ui::message::Message;
use crate::ui::page::{Body, Page, Panel, RoundPage, SolvingPage};
use crate::ui::sentences::with_spaces;
use crate::ui::view::View;

/// `None` for a `page` that has no board.
pub fn stage_of<'a>(page: &'a Page, look: Look<'a>) -> Option<Stage<'a>> {
    match &page.body {
        Body::Round(round) => Some(of_round(round, &page.panel, look)),
        Body::Solving(turn) => Some(of_solver(turn, look)),
        _ => None,
    }
}

/// What is said under the board.
pub fn news(page: &Page, round: &RoundPage, theme_lines: Vec<Line>, view: View) -> Vec<Line> {
    let board = &round.board;
    let Some(end) = &board.end else {
        let mut news = Vec::from_iter(view.feedback(&board.feedback));
        if matches!(board.feedback, Feedback::Start) && board.rules == Rules::Evil {
            news.push(view.line(Message::Evil));
        }
        return news;
    };
    let mut news = [theme_lines, view.result(page)].concat();
    // The word is whole on the board, so only an article is news.
    if let Some(form) = &end.taught_form
        && *form != board.state.answer
        && !matches!(board.feedback, Feedback::NearlyRight(..))
    {
        news.push(
            view.labelled(Message::Answer, form)
                .styled(page.theme.accent),
        );
    }
    news
}

pub fn solver_news(turn: &SolvingPage, view: View) -> Vec<Line> {
    let mut news = turn.remarks.clone();
    if turn.guess.is_some() {
        news.push(view.line(Message::HowToReply).styled(FAINT));
    }
    news
}

fn of_round<'a>(round: &'a RoundPage, panel: &'a Panel, look: Look<'a>) -> Stage<'a> {
    let (board, state, view) = (&round.board, &round.board.state, look.view);
    let figure = FigureState {
        tries_left: state.tries_left,
        full_tries: round.full_tries,
        is_won: state.is_won,
    };
    let is_hit = |key| {
        state
            .letters
            .contains(&key)
            .then(|| state.secret().holds(key))
    };
    let word = Tiles::new(board.tiles(), &state.answer, look);
    Stage {
        topic: view.topic(board).map(|line| line.styled(STRONG)),
        keys: keys(Word::new(board.alphabet, state.accents), is_hit, look),
        missed: view.labelled(Message::Missed, misses(board)).styled(BAD),
        is_word_hidden: board.hides_word(),
        hint: view.hint(board).or(view.meaning(board)),
        longest_hint: longest_hint(board, view),
        panel: (panel.contest.is_some() || !panel.week.is_empty()).then_some((panel, state)),
        ..bare_stage(round.gallows, figure, word, look)
    }
}

/// The word has a number under each letter, for the person to answer by.
fn of_solver<'a>(turn: &SolvingPage, look: Look<'a>) -> Stage<'a> {
    let (position, view) = (turn.position, look.view);
    let figure = FigureState {
        tries_left: position.tries_left,
        full_tries: turn.full_tries,
        is_won: position.is_solved(),
    };
    let is_hit = |key| {
        position
            .has_guessed(key)
            .then(|| !position.misses.contains(&key))
    };
    let guess = turn.guess.map(|key| view.labelled(Message::Guess, key));
    let word = Tiles::new(turn.tiles(), &position.shown(), look).numbered();
    Stage {
        topic: Some(guess.unwrap_or_default().styled(look.theme.accent)),
        keys: keys(turn.alphabet, is_hit, look),
        missed: view
            .labelled(Message::Missed, with_spaces(&position.misses))
            .styled(BAD),
        ..bare_stage(turn.gallows, figure, word, look)
    }
}

/// A board with only its figure, its tries and its `word`.
fn bare_stage<'a>(gallows: &Gallows, state: FigureState, word: Tiles<'a>, look: Look) -> Stage<'a> {
    Stage {
        figures: Picture::in_each_size(gallows, state, look),
        topic: None,
        keys: Vec::new(),
        missed: Line::default(),
        tries: tries(state, look),
        word,
        is_word_hidden: false,
        hint: None,
        longest_hint: None,
        panel: None,
    }
}

/// The longest line that may come to stand under the word: the hint, or the word's meaning.
fn longest_hint(board: &Board, view: View) -> Option<Line> {
    if board.whole_hint.is_empty() {
        return None;
    }
    let lines = [Message::Hint, Message::Meaning].map(|it| view.labelled(it, &board.whole_hint));
    let was_shown_from_the_start = board.hint.is_some() && !board.state.has_bought_hint();
    let possible = if was_shown_from_the_start { 1 } else { 2 };
    lines.into_iter().take(possible).max_by_key(Line::width)
}

/// "Tries left: 4  ■ ■ ■ ■ · ·", and shorter forms of that.
fn tries(state: FigureState, look: Look) -> Vec<ScreenLine> {
    let (left, view) = (state.tries_left, look.view);
    let (count, style) = match left {
        // The score is the tries left, so it takes their place.
        _ if state.is_won => (
            view.labelled(Message::Score, left).styled(GOOD.bold()),
            GOOD,
        ),
        0 | 1 => (view.countdown(look.theme, left).styled(BAD.bold()), BAD),
        _ => (view.countdown(look.theme, left).styled(STRONG), GOOD),
    };
    let mut forms = Vec::new();
    for (full, empty) in [("■ ", "· "), ("■", "·")] {
        let spent = empty.repeat((state.full_tries - left) as usize);
        let pips = vec![
            look.sign(&full.repeat(left as usize), style),
            look.sign(spent.trim_end(), FAINT),
        ];
        forms.push(joined([screen_line(&count), pips.into()], 2));
    }
    forms.push(screen_line(&count));
    if !state.is_won {
        // A theme's own label may leave no room for the number.
        let usual = view.labelled(Message::TriesLeft, left);
        forms.push(screen_line(&usual.styled(count.style)));
    }
    if left == 1 && !state.is_won {
        let warning = ScreenLine::from(span(&view.say(Message::LastTry), BAD.bold()));
        let warned = forms
            .iter()
            .map(|form| joined([form.clone(), warning.clone()], 2));
        forms = warned.chain(forms.clone()).collect();
    }
    forms
}

/// A key for each letter of the `alphabet`. `is_hit` says whether a letter was a hit, or
/// gives `None` if it is untried.
fn keys(alphabet: Word, is_hit: impl Fn(char) -> Option<bool>, look: Look) -> Vec<Key> {
    let mut letters: Vec<char> = alphabet.letters().map(Letter::key).collect();
    letters.dedup();
    let key = |letter: char| {
        let in_style = |style| Key {
            wide: span(&format!(" {letter} "), style),
            narrow: span(&letter.to_string(), style),
        };
        match (is_hit(letter), look.has_colour()) {
            (None, _) => in_style(PLAIN),
            (Some(true), true) => in_style(GOOD.invert()),
            (Some(false), true) => in_style(BAD.bold()),
            (Some(true), false) => Key {
                wide: span(&format!("[{letter}]"), PLAIN),
                narrow: span(&as_hit(letter, alphabet.text).to_string(), PLAIN),
            },
            (Some(false), false) => Key {
                wide: look.sign(" · ", PLAIN),
                narrow: look.sign("·", PLAIN),
            },
        }
    };
    letters.into_iter().map(key).collect()
}

/// A capital, or a plus in a script that has none.
fn as_hit(key: char, alphabet: &str) -> char {
    match key.to_uppercase().next() {
        Some('I') if key == 'i' && alphabet.contains('ı') => 'İ',
        Some(capital) if capital != key => capital,
        _ => '+',
    }
}

/// The wrong letters in the order of the alphabet, so that `ñ` follows `n`, and then
/// the wrong words as they were typed.
fn misses(board: &Board) -> String {
    let mut letters = Vec::from_iter(board.state.missed_letters());
    letters.sort_by_key(|&key| board.alphabet.find(key).unwrap_or(usize::MAX));
    let mut parts: Vec<String> = board.state.missed_words().map(abridged).collect();
    if !letters.is_empty() {
        parts.insert(0, with_spaces(letters));
    }
    parts.join(", ")
}
