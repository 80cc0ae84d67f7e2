//! What a person gets that a pipe does not: meanings, the winning frame.

use crate::common::Home;
use crate::common::terminal::Terminal;

/// The daily word of that date is "cradle".
const CRADLE: &str = "--daily 2026-12-25 --no-history";

#[test]
fn an_english_word_has_a_topic_unless_the_game_is_meant_to_be_hard() {
    let home = Home::new();
    Terminal::start(&home, CRADLE).expect("Topic: Bedtime");
    Terminal::start(&home, &format!("{CRADLE} --screen-reader")).expect("Topic: Bedtime");
    for args in ["--evil", "--difficulty hard", "--secret cradle"] {
        let screen = Terminal::start(&home, args).expect_guess().screen();
        assert!(!screen.contains("Topic"), "{screen}");
    }
    assert_eq!(home.run(CRADLE, "").values("Prompt"), ["Bedtime"]);
}

#[test]
fn the_result_gives_the_meaning_unless_the_hint_was_shown() {
    let home = Home::new();
    for flags in ["", "--screen-reader"] {
        let result = |keys| {
            let mut terminal = Terminal::start(&home, &format!("{CRADLE} {flags}"));
            terminal
                .expect_guess()
                .type_lines(keys)
                .expect("Score: ")
                .screen()
        };
        assert!(result("cradle\r").contains("Meaning: Baby's bed that rocks"));
        assert!(!result("/hint\rcradle\r").contains("Meaning"));
    }
    Terminal::start(&home, "--evil")
        .expect_guess()
        .press("/skip\r")
        .expect("Meaning: ");
}

#[test]
fn a_figure_file_may_have_a_winning_frame_which_adds_no_try() {
    let home = Home::with("face", "(o_o)\n%\n(>_<)\n%\n(x_x)\n% win\n(^_^)\n");
    let args = "--secret ox --gallows face";
    let mut terminal = Terminal::start(&home, args);
    terminal
        .expect("Tries left: 2")
        .press("z\r")
        .expect("Last try!");
    terminal.press("ox\r").expect("(^_^)");
    assert!(!home.run(args, "ox\n").stdout.contains("(^_^)"));
}

#[test]
fn the_board_follows_the_window() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, CRADLE);
    terminal.expect("a  b  c  d").expect_guess().resize(12, 40);
    terminal.expect("+---+").expect_guess().resize(24, 80);
    terminal.expect("___________|").expect_guess();
    assert_eq!(terminal.screen().matches("Tries left").count(), 1);
}

#[test]
fn two_players_get_a_verdict_after_equal_turns() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--two-players --rounds 2");
    terminal
        .expect("Secret:")
        .press("ox\r\rox\r\relk\r\rz\relk\r\r");
    terminal.expect("Player 2 wins, 6 to 5.");
}

#[test]
fn a_paste_of_many_lines_is_one_line_of_input() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter");
    terminal.expect_guess().press("\x1b[200~a\rb\rc\r\x1b[201~");
    terminal.expect("Guess: a b c").expect("Tries left: 6");
    assert!(terminal.output().contains("\x1b[?2004h"));
}

#[test]
fn spoken_help_does_not_repeat_the_title() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter --screen-reader");
    terminal
        .expect_guess()
        .type_lines("?\rt\r")
        .expect("T is letter");
    assert_eq!(terminal.output().matches("Hangman").count(), 1);
}

#[test]
fn the_solver_talks_of_neither_files_nor_candidates() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "solve");
    terminal.expect("Letters:").press("5\r").expect("Where is");
    assert!(!terminal.output().contains("using"));
    assert!(!terminal.output().contains("Candidates"));
}

#[test]
fn a_screen_reader_hears_the_solvers_instructions_once_and_each_guess_once() {
    let home = Home::with("w", "cat\ncot\n");
    let mut terminal = Terminal::start(&home, "solve -w w --screen-reader");
    terminal
        .expect("Letters:")
        .type_lines("3\r1\r")
        .expect("C, 2 blanks");
    terminal.press("\x04").exit();
    let output = terminal.output();
    assert_eq!(output.matches("Type its positions").count(), 1);
    assert!(!output.contains("Guess:"), "{output}");
}
