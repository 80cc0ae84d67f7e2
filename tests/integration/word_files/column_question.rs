//! At a terminal, the game asks about the columns that a file leaves open.

use crate::common::Home;
use crate::common::terminal::Terminal;

const THREE_LANGUAGES: &str = "dog,perro,chien\ncat,gato,chat\nfox,zorro,renard\nowl,búho,hibou\n";

fn start(text: &str) -> (Home, Terminal) {
    let home = Home::with("w.csv", text);
    let terminal = Terminal::start(&home, "-w w.csv --rounds 4");
    (home, terminal)
}

#[test]
fn it_shows_three_rows_asks_and_names_the_flag() {
    let (_home, mut terminal) = start(THREE_LANGUAGES);
    terminal.expect("Words [Enter for 1]:");
    let screen = terminal.text();
    assert!(
        screen.contains("\n1    2      3\ndog  perro  chien\n"),
        "{screen}"
    );
    assert!(!screen.contains("owl"), "{screen}");
    terminal.press("9\r").expect("The columns go from 1 to 3.");
    terminal.press("2\r").expect("Hints, or none");
    terminal.press("3\r").expect("--columns 2,3");
    terminal.expect("Tries left: 6");
}

#[test]
fn enter_takes_the_best_guess() {
    let (_home, mut terminal) = start(THREE_LANGUAGES);
    terminal
        .expect("Words [")
        .press("\r")
        .expect("Hints, or none");
    terminal.press("\r").expect("--columns 1,2");
}

#[test]
fn a_clear_file_is_not_asked_about() {
    let (_home, mut terminal) = start("dog,perro\ncat,gato\n");
    terminal.expect("Tries left: 6");
    assert!(!terminal.output().contains("Which column"));
}

#[test]
fn a_pipe_gets_the_preview_and_every_cure() {
    let run = Home::with("w.csv", THREE_LANGUAGES).run("-w w.csv", "1\n2\n");
    run.assert_error(&["perro", "renard", "--columns 1,2", "each", "rows", "all"]);
}
