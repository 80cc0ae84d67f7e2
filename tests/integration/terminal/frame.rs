//! The frame: what stays put, what is redrawn, and what is left in the shell.

use crate::common::Home;
use crate::common::terminal::Terminal;

const OTTER: &str = "[Animals]\notter | Swims on its back\n";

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
        let first = places(terminal.expect_guess().expect_prompt("Guess"));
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
                .expect_prompt(if guess == "w" { "Play again" } else { "Guess" });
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
            terminal.press(&format!("{guess}\r?x/skip\r"));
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
        let tour = "?xe\r/skip\rm\r4\r\r/menu\r9\r\r/menu\r3\r/skip\r\rn\r7\rotter\r\r/quit\r";
        for line in tour.split_inclusive('\r') {
            terminal.press(line).settle();
        }
        assert!(terminal.exit().success(), "{size:?}");
    }
}

#[test]
fn leaving_gives_the_shell_its_screen_back_with_a_few_lines() {
    let home = Home::with("w", OTTER);
    for keys in ["n\r", "\x03", "\x04"] {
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
    terminal.wait_until(&command, |it| {
        it.cells().contents().contains(command.trim_end())
    });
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

#[test]
fn help_opens_at_once_and_any_key_closes_it_at_no_cost() {
    let home = Home::with("w", OTTER);
    let mut terminal = Terminal::start(&home, "-w w --input keys");
    let board = terminal.expect_guess().press("t").expect("'t'").screen();
    for key in ["z", "\x1b", "\x1b[B"] {
        terminal
            .press("?")
            .expect("┌ Help ─")
            .expect("Any key closes");
        terminal.press(key).expect_guess().expect("Tries left: 6");
    }
    let without_news = board.replace("        Yes, 't' is in it.", "");
    assert_eq!(
        terminal.expect_prompt("Press a letter").screen(),
        without_news
    );
}

#[test]
fn ctrl_l_draws_the_page_again_and_ctrl_s_stops_nothing() {
    let home = Home::with("w", OTTER);
    let mut terminal = Terminal::start(&home, "-w w");
    terminal.expect_guess().scribble("\x1b[2J\x1b[Hrubbish");
    assert!(
        !terminal
            .press("\x0c")
            .expect_guess()
            .screen()
            .contains("rubbish")
    );
    terminal.press("\x13t\r").expect_word("- t t - -");
}

#[test]
fn a_locale_that_cannot_draw_our_signs_gets_ascii() {
    let home = Home::with("w", OTTER);
    for locale in [
        "C",
        "en_US.ISO-8859-1",
        "ja_JP.UTF-8",
        "zh_TW.UTF-8",
        "ko_KR.UTF-8",
    ] {
        let mut terminal = Terminal::start_with(&home, "-w w", 80, &[("LC_ALL", locale)]);
        terminal
            .expect("--- --- ---")
            .press("z\r?")
            .expect("+ Help -");
        terminal
            .press("x/menu\r")
            .expect("Continue")
            .press("9\r")
            .expect("Mo");
        assert!(terminal.output().is_ascii(), "{locale}");
    }
}

#[test]
fn a_small_window_gives_up_a_themes_long_label_before_the_tries() {
    let home = Home::new();
    let mut terminal = Terminal::start_in(&home, "--theme wargames --seed 1", (40, 12));
    terminal.expect("Press Enter").press("\r");
    terminal.expect("Tries left: 6");
}
