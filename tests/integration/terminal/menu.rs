//! The menu between rounds.

use crate::common::Home;
use crate::common::terminal::Terminal;

/// At the menu, after one round.
fn at_the_menu(home: &Home, flags: &str, columns: u16) -> Terminal {
    let mut terminal = Terminal::start_with(home, flags, columns, &[]);
    terminal.expect("?").press("/skip\r").expect("(m");
    terminal.press("m\r").expect("8 ");
    terminal
}

#[test]
fn each_choice_goes_where_it_says() {
    for (number, first_words) in [
        (1, "Daily word for"),
        (2, "Survival: word 1"),
        (4, "Evil mode"),
        (5, "Secret:"),
        (6, "for your friend"),
        (7, "Letters:"),
        (8, "Played: 1"),
    ] {
        let home = Home::new();
        let mut terminal = at_the_menu(&home, "", 80);
        terminal.press(&format!("{number}\r")).expect(first_words);
    }
}

#[test]
fn a_choice_keeps_the_list_and_the_record_and_leads_back_to_the_menu_and_the_game() {
    let home = Home::with("w", "ox | Pulls a plough\n");
    let mut terminal = at_the_menu(&home, "-w w --history h", 80);
    terminal
        .press("3\r")
        .expect("Enter to go back")
        .press("\r2\r");
    terminal.expect("Survival: word 1").expect_word("- -");
    terminal.press("/skip\r").expect("Back to the menu?");
    terminal.press("y\r").expect("Enter to play on");
    terminal.press("99\rnonsense\r\r").expect("Pulls a plough");
    assert!(terminal.expect("Guess (").press("\x04").exit().success());
    assert_eq!(home.run("stats --history h", "").values("Played"), ["2"]);
}

#[test]
fn a_list_is_read_and_asked_about_only_once() {
    let home = Home::with("w", "dog,perro,chien\ncat,gatto,chatte\n");
    let mut terminal = Terminal::start(&home, "-w w");
    terminal.expect("Words [").press("1\r2\r");
    terminal.expect("Guess (").press("/skip\r").expect("(m");
    home.write("w", "");
    terminal.press("m\r").expect("8 ").press("2\r");
    terminal.expect("Survival: word 1").expect_word("- - -");
}

#[test]
fn topics_and_themes_are_those_of_the_players_language() {
    let home = Home::new();
    let mut english = at_the_menu(&home, "", 80);
    english.press("3\r").expect("wargames").expect("Bedtime");
    let mut spanish = at_the_menu(&home, "--locale es", 80);
    let screen = spanish.press("3\r").expect(" 2 Animales").screen();
    assert!(!screen.contains("wargames"), "{screen}");
    spanish.press("2\r");
    spanish.expect("=========");
}

#[test]
fn a_screen_reader_and_a_narrow_window_get_every_choice() {
    let home = Home::new();
    at_the_menu(&home, "--screen-reader", 80).expect("2 Survival\n");
    at_the_menu(&home, "", 40).expect("8 My record");
}

#[test]
fn the_command_opens_it_too_and_leaving_it_ends_the_game() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "");
    terminal
        .expect("Guess (")
        .press("/skip\r/menu\r")
        .expect("Word of the day");
    assert!(terminal.press("/quit\r").exit().success());
    assert!(terminal.is_normal());
}

#[test]
fn leaving_at_once_prints_no_tally() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "");
    terminal.expect("Guess (").press("\x04").exit();
    assert!(!terminal.output().contains("Won 0"));
}
