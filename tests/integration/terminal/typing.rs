//! Slips, the line editor and pasting, on a pseudo-terminal.

use std::fs::File;

use crate::common::Home;
use crate::common::terminal::Terminal;

#[test]
fn a_slip_is_free_unless_it_may_be_meant() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter");
    for (slip, advice) in [
        ("ee", "just e"),
        ("a e", "just a"),
        ("help", "type ?"),
        ("EXIT", "type /quit"),
    ] {
        terminal
            .expect_guess()
            .press(slip)
            .press("\r")
            .expect(advice)
            .expect("Tries left: 6");
    }
    terminal.press("o t t e r\r").expect("Score: 6");
    Terminal::start(&home, "--secret help")
        .expect_guess()
        .press("help\r")
        .expect("Score: 6");
    let mut terminal = Terminal::start(&home, "--secret kelp");
    terminal
        .expect_guess()
        .press("help\r")
        .expect("type ?")
        .expect("Tries left: 6");
    terminal.press("h e l p\r").expect("Tries left: 5");
    assert_eq!(
        home.run("--secret otter", "ee\n").values("Tries left"),
        ["6", "5"]
    );
}

#[test]
fn a_line_can_be_edited_anywhere() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter");
    terminal
        .expect_guess()
        .press("one two \x17")
        .expect(": one\n");
    terminal
        .press("\x15น้ำ้\x7f\x7f\x7f\x7fxter")
        .expect(": xter\n");
    terminal
        .press("\x1b[H\x1b[3~o\x1b[Ct\x1b[F!\x1b[D\x1b[3~")
        .expect(": otter\n");
    terminal.press("\r").expect("Score: 6");
}

#[test]
fn a_screen_reader_has_the_terminals_own_line_editing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter --screen-reader");
    assert!(terminal.expect_guess().is_normal());
    terminal.press("one\x15ottex\x7fr\r").expect("Score: 6");
}

#[test]
fn a_paste_in_key_mode_opens_the_line() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter --input keys");
    terminal
        .expect("Press a letter")
        .press("\x1b[200~tiger\r\x1b[201~")
        .expect("back): tiger");
    terminal
        .press("\r")
        .expect("Missed: tiger\n")
        .expect("Tries left: 5");
    terminal.press("\x04").exit();
    let output = terminal.output();
    assert!(output.contains("\x1b[?2004h"));
    assert!(output.rfind("\x1b[?2004l") > output.rfind("\x1b[?2004h"));
}

#[test]
fn ctrl_c_is_heard_while_the_history_is_locked() {
    let home = Home::with("h", "");
    let holder = File::open(home.path("h")).unwrap();
    holder.lock().unwrap();
    let mut terminal = Terminal::start(&home, "--secret ox --history h");
    terminal
        .expect_guess()
        .press("ox\r")
        .expect("Score: 6")
        .press("\x03");
    terminal.expect("could not be recorded");
    assert_eq!(
        (terminal.exit().code(), home.read("h")),
        (None, String::new())
    );
}

#[test]
fn a_limit_on_file_sizes_is_an_error_and_no_signal() {
    let home = Home::new();
    let mut terminal = Terminal::in_shell(&home, "ulimit -f 0; $0 --secret ox --history h");
    assert_eq!(terminal.expect("too large").exit().code(), Some(1));
}

#[test]
fn more_slips_are_free_but_a_wrong_word_of_three_letters_is_not() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret lantern");
    terminal.expect_guess().press("n\r");
    for (slip, advice) in [
        ("ae", "just a"),
        ("lan_ern", "Fill in the blanks"),
        ("\\skip", "type /skip"),
        ("lan-ern", "Fill in the blanks"),
        ("／hint", "type /hint"),
        ("\x1b[200~one\rtwo\rthree\r\x1b[201~", "several lines"),
    ] {
        terminal
            .press(slip)
            .press("\r")
            .expect(advice)
            .expect("Tries left: 6");
    }
    terminal.press("cat\r").expect("Tries left: 5");
    terminal.press("tea-cup\r").expect("Tries left: 4");

    let mut terminal = Terminal::start(&home, "--secret ox");
    terminal
        .expect_guess()
        .press("ae\r")
        .expect("Tries left: 5");
    for input in ["lines", "keys"] {
        let flags = format!("--secret їжак --locale uk --input {input}");
        let mut terminal = Terminal::start(&home, &flags);
        terminal
            .expect(": 6")
            .press(".підказка\r")
            .expect(" /підказка")
            .expect(": 6");
    }
    let piped = home.run("--secret lantern", "ae\nlan_ern\n\\skip\n");
    assert_eq!(piped.values("Tries left"), ["6", "5", "4", "3"]);
}

#[test]
fn lines_pasted_into_a_plain_terminal_cost_nothing() {
    let home = Home::new();
    for (flags, term) in [
        ("--screen-reader", "xterm"),
        ("--screen-reader --input keys", "xterm"),
        ("", "dumb"),
    ] {
        for paste in ["one\rtwo\rsix\rten\rfew\rall\r", "one\rtwo"] {
            let args = format!("--secret lantern {flags}");
            let mut terminal = Terminal::start_with(&home, &args, 80, &[("TERM", term)]);
            terminal.expect_guess().press(paste).expect("several lines");
            terminal
                .expect_prompt("")
                .press("/skip\r")
                .expect("Score: 0");
            assert!(!terminal.output().contains("No"), "{}", terminal.screen());
        }
    }
}

#[test]
fn the_mark_comes_before_a_failure_to_record_and_a_retry_leaves_no_warning() {
    let home = Home::with("w", "otter | Swims\n");
    home.write("h", "");
    let holder = File::open(home.path("h")).unwrap();
    holder.lock().unwrap();
    let mut terminal = Terminal::start(&home, "-w w --spell --rounds 1 --history h");
    terminal
        .expect_guess()
        .press("/skip\r")
        .expect("Press Enter")
        .press("y\r");
    terminal
        .expect("Right first time: 0 of 1")
        .expect("Try those again?");
    terminal.press("n\r").expect("now? [Y/n]");
    holder.unlock().unwrap();
    assert!(terminal.press("y\r").exit().success());
    let shell = terminal.expect("Right first time: 0 of 1").screen();
    assert!(!shell.contains("recorded"), "{shell}");
    assert_eq!(home.run("stats --history h", "").values("Played"), ["1"]);
}
