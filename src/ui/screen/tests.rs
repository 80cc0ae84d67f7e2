//! Each page against its whole expected screen, which is in `tests/data/screens`.
//! `REDRAW=1 cargo test` draws those again.

use std::panic::{self, AssertUnwindSafe};
use std::{env, fs};

use jiff::civil::date;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::Screen;
use super::frame::{self, Prompt};
use crate::game::Game;
use crate::history::calendar::Calendar;
use crate::history::{DailyLog, Day, Mode};
use crate::referee::{Board, Clues, Command, Feedback, Playable, Referee};
use crate::solver::{Contest, Position, Slot};
use crate::text::word::Word;
use crate::ui::keyboard::Editor;
use crate::ui::message::Message;
use crate::ui::page::{Choice, ChoicesPage, RecordPage, Sheet, SheetRow, SolvingPage, Standing};
use crate::ui::{Body, Charset, Device, Page, Question, Renderer, Scene, Typing, View};
use crate::words::english;
use crate::words::theme::{HintMode, InputMode};
use crate::{Gallows, Puzzle};

fn view() -> View {
    View {
        device: Device::Screen,
        renderer: Renderer::Drawn,
        ..View::default()
    }
}

/// Draws the `page` at 80 by 24, and in ASCII at 40 by 12. No smaller window may fail either.
#[track_caller]
fn assert_screens(name: &str, page: &Page, question: &Question) {
    let draw = |columns, rows, charset| {
        let view = View { charset, ..view() };
        let prompt = Prompt::new(question, &Editor::new(question), None, view);
        let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
        terminal
            .draw(|it| drop(frame::draw(it, page, &prompt, view)))
            .unwrap();
        terminal.backend().to_string()
    };
    for columns in [1, 2, 3, 7, 12, 30, 64] {
        for rows in 1..12 {
            draw(columns, rows, Charset::Console);
        }
    }
    let drawn = draw(80, 24, Charset::Console) + &draw(40, 12, Charset::Ascii);
    let path = format!(
        "{}/tests/data/screens/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    if env::var_os("REDRAW").is_some() {
        fs::write(&path, &drawn).unwrap();
    }
    let expected = fs::read_to_string(path).unwrap();
    assert!(
        drawn.lines().eq(expected.lines()),
        "{name} is now:\n{drawn}"
    );
}

fn board_after(guesses: &str) -> Board {
    let puzzle = Puzzle::new("otter", "Swims on its back", "Animals");
    let clues = Clues::new(puzzle, None, HintMode::Shown);
    let mut referee = Referee::new(Game::new("otter", 6).unwrap(), clues, Mode::Classic, "");
    let mut feedback = Feedback::Start;
    for guess in guesses.split(',') {
        feedback = referee.play(Command::Guess(guess.to_owned()));
    }
    referee.board(feedback)
}

#[test]
fn a_round_its_help_and_its_results() {
    let gallows = Gallows::default();
    let (scene, board) = (Scene::new(&gallows, 6), board_after("e,a,sea lion,t"));
    let mut page = scene.page(board.clone());
    assert_screens(
        "board",
        &page,
        &Question::for_a_guess(&board, InputMode::Lines, view()),
    );
    page.help = view().help(&board, InputMode::Lines);
    assert_screens("help", &page, &Question::to_close_help(view()));
    let go_on = Question::to_go_on(Message::GoOn, InputMode::Lines, view());
    assert_screens("won", &scene.page(board_after("a,otter")), &go_on);
    let mut result = scene.page(board_after("e,a,t,otter"));
    let board = result.board().unwrap();
    result.panel.contest = Contest::after(&board.state, english::words().chain(["otter"]));
    let days = [
        Day::Won,
        Day::Lost,
        Day::CaughtUp,
        Day::Missed,
        Day::Won,
        Day::Won,
        Day::Won,
    ];
    result.panel.week = (10..)
        .map(|day| date(2025, 3, day))
        .zip(days.map(Some))
        .collect();
    assert_screens("daily", &result, &go_on);
    assert_screens("lost", &scene.page(board_after("t,a,b,c,d,f,g")), &go_on);
}

#[test]
fn the_pages_around_a_round() {
    let question = Question::new(Message::MenuPrompt, Typing::Choice, view());
    let check = |name: &str, body| assert_screens(name, &Page::new(name.into(), body), &question);
    let text = [Message::ThinkOfWord, Message::ThinkOfPhrase].map(|it| view().line(it));
    check("text", Body::Text(text.into()));

    let choice = |number: usize| Choice {
        number: (number > 0).then_some(number),
        name: format!("Choice {number}"),
        about: "What it is, in more than a few words".to_owned(),
        is_adjustable: false,
    };
    let choices = &Vec::from_iter((0..12).map(choice));
    check(
        "choices",
        Body::Choices(ChoicesPage {
            choices,
            current: 10,
        }),
    );

    let answers = (1..).zip(["calendar", "", "guard", "hart", "", ""]);
    let rows = &Vec::from_iter(answers.map(|(number, answer)| SheetRow {
        number,
        answer: answer.to_owned(),
    }));
    let (size, current) = (rows.len(), 4);
    let entry = Question {
        prompt: String::new(),
        draft: "isla".to_owned(),
        ..question.clone()
    };
    let sheet = Page::new(
        String::new(),
        Body::Sheet(Sheet {
            rows,
            size,
            current,
        }),
    );
    assert_screens("sheet", &sheet, &entry);

    let standing = &Standing {
        daily: DailyLog::of(&[], &Calendar::local()),
        is_daily_paused: false,
        climb: Default::default(),
        best_run: 7,
        totals: Default::default(),
    };
    let current = date(2025, 3, 12);
    check("record", Body::Record(RecordPage { standing, current }));

    let (gallows, position) = (Gallows::default(), Position::new(vec![Slot::Blank; 3], 6));
    let position = position.after('a', 0b10).after('z', 0);
    check(
        "solving",
        Body::Solving(SolvingPage {
            gallows: &gallows,
            full_tries: 6,
            alphabet: Word::new("abcdefghijklmnopqrstuvwxyz", Default::default()),
            position: &position,
            candidates: 9,
            guess: Some('t'),
            is_first: false,
            remarks: Vec::new(),
        }),
    );
}

#[test]
fn a_panic_gives_the_shell_its_screen_back() {
    let mut output = Vec::new();
    let _ = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut screen = Screen::new(view(), &mut output);
        screen.is_open = true;
        panic!("in the middle of a round");
    }));
    assert!(output.ends_with(b"\x1b[?1049l"), "{output:?}");
}
