//! A dictation at a terminal is a sheet, and a test gives nothing of its list away.

use rustix::process::Signal;

use crate::common::Home;
use crate::common::terminal::Terminal;

const LIST: &str = "calendar\nisland\nguard\n";
const DICTATION: &str = "-w w --dictation --history h";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

/// The `right`, `words` and `missed` of each test.
fn marks(home: &Home) -> Vec<String> {
    let book = home.run("stats --history h --by test", "").stdout;
    let cells = |row: &str| Vec::from_iter(row.split('\t'))[3..6].join("|");
    book.lines().skip(1).map(cells).collect()
}

#[test]
fn a_missed_word_is_left_empty_and_filled_in_later() {
    let home = Home::with("w", LIST);
    let mut terminal = Terminal::start(&home, DICTATION);
    terminal
        .expect("0 of 3 answered")
        .press("calender\r\rguard\r");
    terminal.expect("1  calender\n2  ───\n3  guard\n>    Hand it in");
    terminal.press("extra\r").expect("no more words");
    terminal.press(&format!("{UP}{UP}island{UP}\x7f\x7far{DOWN}"));
    terminal
        .expect("1  calendar\n> 2  island")
        .expect("3 of 3 answered");
    terminal.press("\r\r\r").expect("Right first time: 3 of 3");
    assert_eq!(marks(&home), ["3|3|"]);
}

#[test]
fn the_sheet_outlasts_the_menu_leaving_and_a_kill_but_not_handing_in() {
    let home = Home::with("w", LIST);
    let mut terminal = Terminal::start(&home, DICTATION);
    terminal
        .expect("Listen")
        .press("calender\risl")
        .expect("> 2  isl");
    terminal.press("\x1b").expect("Continue").press("\r");
    terminal.expect("> 2  isl").press("and\r/quit\r").exit();
    let output = terminal.output();
    assert!(
        output.contains("not handed in") && !output.contains("calendar"),
        "{output}"
    );

    let mut terminal = Terminal::start(&home, DICTATION);
    terminal.expect("1  calender\n2  island\n> 3").press("g\r");
    terminal.expect(">    Hand it in").signal(Signal::KILL);
    assert_eq!(marks(&home), ["1|3|calendar (calender); guard (g)"]);

    let mut terminal = Terminal::start(&home, DICTATION);
    terminal
        .expect(">    Hand it in")
        .press(&format!("{UP}\x7f\r\r"));
    terminal.expect("Right first time: 1 of 3");
    Terminal::start(&home, DICTATION).expect("0 of 3 answered");
    assert_eq!(marks(&home), ["1|3|calendar (calender); guard", "0|3|"]);
}

#[test]
fn two_windows_on_one_test_each_keep_the_mark_that_they_show() {
    let home = Home::with("w", LIST);
    let mut first = Terminal::start(&home, DICTATION);
    first.expect("Listen");
    let mut second = Terminal::start(&home, DICTATION);
    second.expect("Listen").press("calendar\risland\rguard\r");
    second.expect(">    Hand it in");
    first.press("\r\r\r\r").expect("Right first time: 0 of 3");
    second.press("\r").expect("Right first time: 3 of 3");
    assert_eq!(marks(&home), ["0|3|calendar; island; guard", "3|3|"]);
}

#[test]
fn a_test_that_is_taken_up_again_offers_the_words_that_were_missed_before() {
    let home = Home::with("w", "quite | Rather\nisland | Isle\n");
    let test = "-w w --spell --rounds all --history h";
    home.run(test, "/skip\n");
    let mut terminal = Terminal::start(&home, test);
    terminal.expect("Word 2 of 2").press("/skip\r");
    terminal.expect("Press Enter").press("y\r");
    terminal.expect("Try those again?");
    terminal.expect("quite").expect("island");
}

#[test]
fn a_misspelling_that_is_the_name_of_a_command_is_marked() {
    let home = Home::with("w", "quite | Rather\n");
    let mut terminal = Terminal::start(&home, "-w w --spell --rounds 1 --history h");
    terminal
        .expect("Rather")
        .press("quit\r")
        .expect("goes wrong");
    assert_eq!(marks(&home), ["0|1|quite (quit)"]);
}

#[test]
fn a_pipe_goes_on_after_the_answers_of_a_sheet() {
    let home = Home::with("w", LIST);
    let mut terminal = Terminal::start(&home, DICTATION);
    terminal.expect("Listen").press("calendar\r/quit\r").exit();
    let rest = home.run(DICTATION, "island\nguard\n");
    assert!(rest.stdout.starts_with("Word 2 of 3"), "{rest:?}");
    assert_eq!(marks(&home), ["3|3|"]);
}

#[test]
fn a_screen_reader_goes_back_by_a_command() {
    let home = Home::with("w", LIST);
    let mut terminal = Terminal::start(&home, &format!("{DICTATION} --screen-reader"));
    terminal
        .type_lines("calendar\r\rguard\r/back\r")
        .expect("guard. Spelt G, U, A, R, D.");
    terminal
        .type_lines("/back\risland\r\r\r")
        .expect("Right first time: 3 of 3");
}

#[test]
fn a_test_shows_nothing_of_its_list() {
    let home = Home::with("doubt", "Our river words\n1. Monday\n2. island\n3. guard\n");
    home.write(
        "unclear",
        "dog,perro,chien\ncat,gato,chat\nfox,zorro,renard\n",
    );
    for flag in ["--spell", "--dictation"] {
        let mut terminal = Terminal::start(&home, &format!("-w doubt {flag}"));
        terminal
            .expect("doubt: 3 words")
            .expect("Capital letters count.");
        terminal.press("/quit\r").exit();
        assert!(!terminal.output().contains("hangman list"));

        let mut terminal = Terminal::start(&home, &format!("-w unclear {flag}"));
        assert_eq!(terminal.exit().code(), Some(1));
        let output = terminal.output();
        assert!(
            output.contains("call your teacher") && !output.contains("perro"),
            "{output}"
        );
    }
}

#[test]
fn list_numbers_its_words_for_the_teacher() {
    let home = Home::with("w", LIST);
    Terminal::start(&home, "list -w w").expect("1  calendar\n2  island\n3  guard");
}
