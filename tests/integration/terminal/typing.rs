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
