//! Whole screens, from a board and the size of a window.

use super::*;
use crate::game::guess::Guess;
use crate::game::{Game, Outcome};
use crate::referee::Setup;
use crate::ui::Device;
use crate::ui::line::{Colour, width};
use crate::ui::window::Size;
use crate::words::{Language, Puzzle};

/// The rows above the prompt, after the `guesses`, of which the last must be a miss.
fn screen(
    answer: &str,
    hint: &str,
    guesses: &str,
    language: Language,
    size: (usize, usize),
) -> String {
    let presentation = Presentation {
        device: Device::Terminal,
        renderer: Renderer::Drawn,
        locale: Locale(language),
        ..Presentation::default()
    };
    let view = View::new(presentation, Theme::default(), None);
    let mut game = Game::new(answer, 6).unwrap();
    for guess in guesses.split(' ') {
        game.guess(guess);
    }
    let setup = Setup {
        puzzle: Puzzle::new(answer, hint, ""),
        topic: Some("Animals"),
        ..Setup::bare(answer)
    };
    let referee = Referee::new(game, setup);
    let gallows = Gallows::default();
    let standing = view.say(Message::SoFar {
        won: &2,
        played: &3,
        score: &9,
    });
    let heading = Heading {
        standing,
        ..Heading::default()
    };
    let scene = Scene {
        gallows: &gallows,
        full_tries: 6,
        heading: &heading,
    };
    let feedback = Feedback::Guessed(Guess::Letter('z'), Outcome::Miss);
    let board = Board::new(&referee, scene, &feedback);
    let (columns, rows) = size;
    let lines = view.board(&board).rows(Size {
        columns,
        rows: rows - 1,
    });
    lines
        .iter()
        .map(|line| format!("\n{}", line.paint(Colour::Off).trim_end()))
        .collect()
}

fn otter(guesses: &str, size: (usize, usize)) -> String {
    screen(
        "otter",
        "Swims on its back",
        guesses,
        Language::default(),
        size,
    )
}

#[test]
fn a_roomy_window_has_the_large_figure_and_the_alphabet() {
    let expected = r"
      Hangman

        _____________
       |  ___________|        Won 2 of 3, score 9
       | | //      |          Topic: Animals
       | |//     .-'-.
       | |/     | o o |       . b c d e f g h i j k l m
       | |      | \_/ |       n o p q r s T u v w x y .
       | |       '-.-'
       | |         |          Missed: a z
       | |         |          Tries left: 4
       | |
      /| |\
      =====================

      Hint: Swims on its back

                       [ - ]  [ t ]  [ t ]  [ - ]  [ - ]

      No, there is no 'z'.";
    assert_eq!(otter("t a z", (80, 24)), expected);
}

#[test]
fn the_whole_board_fits_a_window_zoomed_for_a_projector() {
    let expected = "
Hangman
  +---+     Won 2 of 3, score 9
  |   |     Topic: Animals
  O   |     . b c d e f g h i j k l m
  |   |     n o p q r s T u v w x y .
      |
      |     Missed: a z
=========   Tries left: 4
Hint: Swims on its back
Word: - t t - -
No, there is no 'z'.";
    assert_eq!(otter("t a z", (40, 12)), expected);
}

#[test]
fn a_win_sets_the_figure_free_and_the_score_replaces_the_tries() {
    let expected = r"
Hangman
  +---+     Won 2 of 3, score 9
      |     Topic: Animals
      |     . b c d e f g h i j k l m
\O/   |     n o p q r s T u v w x y z
 |    |
/ \   |     Missed: a
=========   Score: 5
Hint: Swims on its back
Word: o t t e r";
    assert_eq!(otter("t a otter", (40, 12)), expected);
}

#[test]
fn the_smallest_window_keeps_a_long_phrase_its_hint_and_the_tries() {
    let expected = "
Tries left: 5
Hint: A saying about
rising before others
do, which is often...
Word: --e e---- ----
---e- --e ---- --- --e
-e---- ----e --e --ee-e";
    let phrase = "the early bird takes the worm but the second mouse the cheese";
    let hint = "A saying about rising before others do, which is often heard at breakfast";
    assert_eq!(
        screen(phrase, hint, "e z", Language::default(), (24, 8)),
        expected
    );
}

#[test]
fn spacing_goes_first_then_the_alphabet_the_title_and_the_figure() {
    let parts = |rows| {
        let screen = otter("t a z", (26, rows));
        ["\n\n", "b c d", "Hangman", "+---+"].map(|part| screen.contains(part))
    };
    let mut stages: Vec<[bool; 4]> = (8..=30).rev().map(parts).collect();
    stages.dedup();
    let expected: Vec<[bool; 4]> = (0..=4)
        .map(|gone| [0, 1, 2, 3].map(|part| part >= gone))
        .collect();
    assert_eq!(stages, expected);
}

#[test]
fn in_every_language_and_size_the_board_fits_and_keeps_what_matters() {
    let puzzles = [
        ("otter", "Swims on its back", "t a b c d z"),
        (
            "Global Thermonuclear War",
            "Last on the list, and the one not to pick",
            "z",
        ),
        ("東京タワー", "赤くて高い、日本でいちばん有名な塔", "z"),
    ];
    for language in Language::all() {
        for (answer, hint, guesses) in puzzles {
            for size in [
                (24, 8),
                (30, 10),
                (40, 12),
                (40, 24),
                (60, 18),
                (80, 8),
                (80, 24),
            ] {
                let screen = screen(answer, hint, guesses, language, size);
                assert!(screen.lines().skip(1).count() < size.1, "{screen}");
                assert!(screen.lines().all(|row| width(row) < size.0), "{screen}");
                let word = Locale(language).say(Message::Word);
                assert!(
                    screen.contains(&word) || screen.contains("[-]") || screen.contains("[ - ]"),
                    "{screen}"
                );
                for label in [Message::Hint, Message::TriesLeft] {
                    assert!(screen.contains(&Locale(language).say(label)), "{screen}");
                }
                if size == (40, 12) && answer == "otter" {
                    assert!(screen.contains("+---+"), "{screen}");
                }
            }
        }
    }
}
