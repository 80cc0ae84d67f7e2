//! The frame: whole screens, what stays put, and what is left in the shell.

use crate::common::Home;
use crate::common::terminal::Terminal;

const OTTER: &str = "[Animals]\notter | Swims on its back\n";

fn screen_after(keys: &str, news: &str, size: (u16, u16)) -> String {
    let home = Home::with("w", OTTER);
    let mut terminal = Terminal::start_in(&home, "-w w --color never", size);
    terminal.expect_guess().press(keys).expect(news);
    terminal.wait_until("the cursor", |terminal| !terminal.cells().hide_cursor());
    format!("\n{}", terminal.screen())
}

#[test]
fn a_board_at_80_by_24() {
    let expected = r"
        HANGMAN
        ────────────────────────────────────────────────────────────────
          _____________
         |  ___________|         Animals
         | | //      |
         | |//     .-'-.         ·  b  c  d [e] f  g  h  i  j  k  l  m
         | |/     | o o |        n  o  p  q  r  s [t] u  v  w  x  y  z
         | |      | \_/ |
         | |       '-.-'         Missed: a, sea lion
         | |         |
         | |         |           Tries left: 4  ■ ■ ■ ■ · ·
         | |
        /| |\
        =====================

                                   t   t   e
                              ─── ═══ ═══ ─── ───
                            Hint: Swims on its back


        Yes, 't' is in it.
        Guess:
        ────────────────────────────────────────────────────────────────
        /reveal   /skip   /menu   /quit   ? for help
";
    assert_eq!(
        screen_after("e\ra\rsea lion\rt\r", "'t' is in it", (80, 24)),
        expected
    );
}

#[test]
fn a_board_in_a_window_zoomed_for_a_projector() {
    let expected = "
HANGMAN
  +---+     Animals
  |   |     · b c d e f g h i j k l m
  O   |     n o p q r s T u v w x y ·
  |   |     Missed: a z
      |     Tries left: 4  ■ ■ ■ ■ · ·
      |
=========
               - t t - -
        Hint: Swims on its back
No, there is no 'z'.
Guess (? for help):
";
    assert_eq!(screen_after("t\ra\rz\r", "no 'z'", (40, 12)), expected);
}

#[test]
fn a_lost_word_is_filled_in_where_it_stands() {
    let screen = screen_after("t\r/skip\r", "Play again?", (80, 24));
    let word = "o   t   t   e   r\n                              ^^^ ─── ─── ^^^ ^^^\n";
    assert!(screen.contains(word), "{screen}");
}

#[test]
fn nothing_moves_and_a_guess_rewrites_little() {
    let home = Home::with(
        "w",
        "Falken7s Maze | A hint that is long enough to take two rows, even in a wide window\n",
    );
    for size in [(120, 40), (80, 24), (40, 14)] {
        let mut terminal = Terminal::start_in(&home, "-w w --hints asked", size);
        let places = |terminal: &Terminal| {
            let screen = terminal.screen();
            let row_of = |part| screen.lines().position(|row| row.contains(part));
            (
                row_of("====="),
                row_of("7"),
                terminal.cells().cursor_position().0,
            )
        };
        let is_still = |terminal: &mut Terminal| !terminal.cells().hide_cursor();
        let first = places(terminal.expect_guess().wait_until("the cursor", is_still));
        for (guess, news) in [
            ("a", "'a'"),
            ("x", "'x'"),
            ("/hint", "Hint:"),
            ("e", "'e'"),
            ("y", "'y'"),
            ("q", "'q'"),
            ("j", "'j'"),
            ("w", "Play again"),
        ] {
            let before = terminal.transcript.len();
            terminal
                .press(&format!("{guess}\r"))
                .expect(news)
                .wait_until("the cursor", is_still);
            assert_eq!(places(&terminal), first, "{}", terminal.screen());
            assert!(
                terminal.transcript.len() - before < 1200,
                "{guess} {size:?}"
            );
        }
    }
}

#[test]
fn in_every_language_and_size_the_word_the_hint_and_the_tries_are_in_sight() {
    let home = Home::with(
        "A",
        "the early bird takes the worm but the second mouse the cheese | XX saying about \
         rising before others do, which is often heard at breakfast\n",
    );
    home.write("B", "東京タワー | XX赤くて高い、日本でいちばん有名な塔\n");
    let sizes = [
        (24, 8),
        (30, 10),
        (40, 12),
        (40, 24),
        (60, 18),
        (80, 8),
        (80, 24),
    ];
    let codes = "en es fr de it pt nl sv pl ru tr uk".split(' ');
    for (code, size) in codes.zip(sizes.into_iter().cycle()) {
        for (file, guess, found) in [("A", "b", "b"), ("B", "京", "京")] {
            let flags = format!("-w {file} --locale {code} --tries 23");
            let mut terminal = Terminal::start_in(&home, &flags, size);
            terminal.expect("XX").expect(": 23");
            let count = terminal.screen().matches(found).count();
            terminal.press(&format!("{guess}\r?\r/skip\r"));
            terminal
                .expect("]")
                .wait_until(found, |it| it.screen().matches(found).count() > count);
        }
    }
}

#[test]
fn no_window_is_too_small_to_leave() {
    let home = Home::new();
    for size in [(1, 1), (2, 2), (5, 3), (12, 30), (200, 1)] {
        let mut terminal = Terminal::start_in(&home, "", size);
        terminal.wait_until("a page", |terminal| !terminal.transcript.is_empty());
        let tour = "?\re\r/skip\rm\r4\r\r/menu\r9\r\r3\r/skip\r\r\r7\rotter\r\r/quit\r";
        for line in tour.split_inclusive('\r') {
            let before = terminal.transcript.len();
            terminal
                .press(line)
                .wait_until(line, |it| it.transcript.len() > before);
        }
        assert!(terminal.exit().success(), "{size:?}");
    }
}

#[test]
fn leaving_gives_the_shell_its_screen_back_with_a_few_lines() {
    let home = Home::with("w", OTTER);
    for keys in ["n\r", "\x03", "\x04", "\x1b"] {
        let mut terminal = Terminal::start(&home, "-w w");
        terminal
            .expect_guess()
            .press("z\rotter\r")
            .expect("Play again?");
        terminal.press(keys).exit();
        assert_eq!(
            terminal.screen().trim_end(),
            "$ earlier command\nAnswer: otter\nScore: 5\nWon 1 of 1 round, total score 5."
        );
    }
}

#[test]
fn a_covered_word_is_not_left_in_the_shell() {
    let home = Home::with("w", "separate\n");
    let mut terminal = Terminal::start(&home, "-w w --spell --rounds all");
    terminal.expect("separate").press("\x03").exit();
    assert_eq!(
        terminal.screen().trim_end(),
        "$ earlier command\nRight first time: 0 of 1\nNot answered: 1"
    );
}

#[test]
fn a_line_to_share_is_folded_by_the_terminal_and_never_broken() {
    let home = Home::new();
    let command = home
        .run("challenge", "otter\nSwims on its back in rivers\n")
        .stdout;
    let mut terminal = Terminal::start_in(&home, "challenge", (40, 12));
    terminal
        .expect("Secret:")
        .press("otter\rSwims on its back in rivers\r");
    terminal.expect("Press Enter");
    assert!(terminal.cells().contents().contains(command.trim_end()));
    terminal.finish();
    assert!(terminal.cells().contents().contains(command.trim_end()));
}

#[test]
fn in_a_small_window_a_long_message_leaves_the_tries_in_sight() {
    let home = Home::new();
    let mut terminal = Terminal::start_in(&home, "--survival --locale uk", (40, 12));
    terminal.expect("Твій хід").expect("спроб: 6");
}

#[test]
fn the_header_of_a_test_has_its_mark() {
    let home = Home::with("w", "otter | Swims\n");
    let mut terminal = Terminal::start(&home, "-w w --spell");
    terminal
        .expect("Swims")
        .press("oter\rotter\r")
        .expect("Play again?");
    let screen = terminal.screen();
    assert!(
        screen
            .lines()
            .next()
            .unwrap()
            .ends_with("Right first time: 0 of 1"),
        "{screen}"
    );
}
