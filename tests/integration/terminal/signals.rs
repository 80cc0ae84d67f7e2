//! However the game is stopped or ended, the terminal is left as it was found.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::common::terminal::Terminal;
use crate::common::{Home, RECORD};

#[test]
fn every_way_of_leaving_restores_the_terminal() {
    let home = Home::new();
    let leave = |mode: &str, act: &dyn Fn(&mut Terminal)| {
        let mut terminal = Terminal::start(&home, &format!("--input {mode}"));
        assert!(!terminal.expect_guess().is_normal());
        act(&mut terminal);
        let status = terminal.exit();
        assert!(terminal.expect("Answer: ").is_normal());
        (status.code(), status.signal())
    };
    for (mode, keys) in [
        ("keys", "\x04"),
        ("keys", "/quit\r"),
        ("lines", "\x04"),
        ("lines", "/quit\r"),
    ] {
        assert_eq!(
            leave(mode, &|terminal| _ = terminal.press(keys)),
            (Some(0), None),
            "{keys:?}"
        );
    }
    assert_eq!(
        leave("keys", &|terminal| _ = terminal.press("\x03")),
        (None, Some(Signal::INT.as_raw()))
    );
    for signal in [Signal::TERM, Signal::HUP] {
        assert_eq!(
            leave("lines", &|terminal| terminal.signal(signal)),
            (None, Some(signal.as_raw()))
        );
    }
    assert!(
        !home.path(RECORD).exists(),
        "an unfinished round is not recorded"
    );
}

#[test]
fn an_error_restores_the_terminal() {
    // The record is read after the intro, by when the terminal has been changed.
    let home = Home::with(RECORD, "This is no history.\n");
    home.write("w", "#intro: Hello\nox\n");
    let mut terminal = Terminal::start(&home, "-w w --practice");
    assert!(!terminal.expect("Press Enter").is_normal());
    assert_eq!(terminal.press("\r").exit().code(), Some(1));
    assert!(terminal.expect("hangman history").is_normal());
}

#[test]
fn ctrl_d_before_the_first_board_still_leaves() {
    let home = Home::with("w", "otter\n".repeat(100_000));
    assert!(
        Terminal::start(&home, "-w w")
            .press("\x04")
            .exit()
            .success()
    );
}

#[test]
fn ctrl_z_hands_the_terminal_back_until_the_game_resumes() {
    let home = Home::new();
    let mut terminal = Terminal::in_shell(
        &home,
        "$0 --secret otter --input keys; echo paused; read line; fg",
    );
    terminal
        .expect("Press a letter")
        .press("t")
        .expect_word("- t t - -");
    assert!(terminal.press("\x1a").expect("paused").is_normal());
    terminal
        .press("\r")
        .wait_until("key mode", |terminal| !terminal.is_normal());
    terminal.press("o").expect_word("o t t - -");
    assert_eq!(terminal.screen().matches("Tries left").count(), 1);
}

/// The shell takes the terminal as soon as the script stops, so it must be restored by then.
#[test]
fn ctrl_z_and_fg_work_through_a_wrapper_script() {
    let home = Home::with("wrapper", "$1 --secret otter --input keys\necho over\n");
    for _ in 0..10 {
        let mut terminal = Terminal::in_shell(&home, "sh wrapper $0; echo paused; read line; fg");
        terminal
            .expect("Press a letter")
            .press("\x1a")
            .expect("paused");
        assert!(terminal.is_normal());
        terminal.press("\r").wait_until("the board", |terminal| {
            let output = terminal.output();
            output
                .split_once("paused")
                .is_some_and(|(_, later)| later.contains("wrapper") && later.contains("help"))
        });
        assert!(
            terminal
                .press("oter")
                .expect("Press Enter")
                .press("/quit\r")
                .expect("over")
                .is_normal()
        );
    }
}

#[test]
fn ctrl_z_with_no_shell_behind_the_game_plays_on() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter");
    terminal
        .expect_guess()
        .press("\x1a")
        .press("t\r")
        .expect_word("- t t - -");
}

#[test]
fn a_terminal_that_goes_away_ends_the_process() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "");
    terminal.expect("Guess").hang_up();
    assert_ne!(terminal.exit().code(), Some(101), "it must not panic");
}

#[test]
fn a_signal_is_heard_while_a_choice_from_the_menu_loads() {
    let home = Home::new();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::start(&home, "");
        terminal
            .expect("Guess")
            .press("/menu\r")
            .expect("The computer guesses");
        terminal.press("8\r").signal(signal);
        assert_eq!(terminal.exit().signal(), Some(signal.as_raw()));
        assert!(terminal.is_normal());
    }
}

#[test]
fn ctrl_c_just_after_a_key_ends_the_game_and_the_script_that_started_it() {
    let home = Home::with("wrapper", "$1 --secret otter --input keys\necho survived\n");
    let mut terminal = Terminal::in_shell(&home, "sh wrapper $0");
    terminal.expect("Press a letter").press("t\x03").exit();
    assert!(terminal.is_normal());
    assert!(!terminal.output().contains("survived"));
}

#[test]
fn after_ctrl_z_and_bg_an_intro_does_not_draw_over_the_shell() {
    let home = Home::with("w", format!("#intro: {}end\nox\n", "slow ".repeat(200)));
    let script = "$0 -w w; bg; sleep 0.5; echo waited; read line; fg";
    let mut terminal = Terminal::in_shell(&home, script);
    terminal.expect("slow").press("\x1a").expect("waited");
    assert!(terminal.is_normal() && !terminal.screen().contains("slow"));
    terminal.press("\r").expect("slow");
}

#[test]
fn half_an_escape_sequence_does_not_deafen_the_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "");
    terminal
        .expect_guess()
        .press("\x1b[")
        .pause()
        .signal(Signal::TERM);
    assert_eq!(terminal.exit().signal(), Some(Signal::TERM.as_raw()));
    assert!(terminal.is_normal());
}

#[test]
fn a_screen_reader_gets_its_last_lines_after_ctrl_c_and_ctrl_s_blocks_no_signal() {
    let home = Home::new();
    let start = || Terminal::start(&home, "--secret otter --screen-reader");
    let mut terminal = start();
    let status = terminal.expect_guess().pause().press("\x03").exit();
    assert_eq!(status.signal(), Some(Signal::INT.as_raw()));
    terminal.expect("Answer: otter");
    for keys in ["\x13", "\x13t\r"] {
        let mut terminal = start();
        terminal
            .expect_guess()
            .press(keys)
            .pause()
            .signal(Signal::TERM);
        assert_eq!(terminal.exit().signal(), Some(Signal::TERM.as_raw()));
    }
}
