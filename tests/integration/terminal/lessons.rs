//! What a learner gets at a terminal: new words shown first, and right answers forgiven.

use crate::common::Home;
use crate::common::terminal::Terminal;

const WORDS: [&str; 12] = [
    "ant", "bee", "cod", "doe", "elk", "fox", "gnu", "hen", "ibis", "jay", "koi", "lark",
];

fn home() -> Home {
    let lines = WORDS
        .iter()
        .enumerate()
        .map(|(index, word)| format!("{word} | Number {index}.\n"));
    Home::with("w", lines.collect::<String>())
}

#[test]
fn new_words_are_shown_five_at_a_time_then_asked_in_another_order_and_do_not_move_up() {
    let home = home();
    let mut terminal = Terminal::start(&home, "-w w --practice");
    for (batch, shown) in WORDS[..10].chunks(5).enumerate() {
        let screen = terminal.expect("when you are ready").screen();
        let listed: Vec<&str> = WORDS
            .into_iter()
            .filter(|word| screen.contains(&format!(" {word} ")))
            .collect();
        assert_eq!(listed, shown);

        let mut asked = Vec::new();
        for number in 1..=5 {
            let heading = format!("Word {} of 10", batch * 5 + number);
            let screen = terminal
                .press("\r")
                .expect(&heading)
                .expect_guess()
                .screen();
            let index = (0..12)
                .find(|index| screen.contains(&format!("Number {index}.")))
                .unwrap();
            assert!(!screen.contains(WORDS[index]), "{screen}");
            asked.push(WORDS[index]);
            terminal
                .press(&format!("{}\r", WORDS[index]))
                .expect("You won!");
        }
        assert_ne!(asked, shown);
        terminal.press("\r");
    }
    terminal
        .expect("Still due: 0. New: 2.")
        .expect("Next due: 10 words");
    assert!(
        home.run("stats -w w --screen-reader", "")
            .stdout
            .contains("Box 1, 10 words.")
    );
}

#[test]
fn a_small_window_is_shown_only_as_many_words_as_fit() {
    let hint = "a long hint that takes up three rows of a narrow window, at the very least";
    let home = Home::with("w", WORDS.map(|word| format!("{word} | {hint}\n")).concat());
    let mut terminal = Terminal::start_with(&home, "-w w --practice", 20, &[]);
    let screen = terminal.expect("ready").screen();
    assert!(screen.contains(" ant "), "{screen}");
    assert!(!screen.contains(" elk "), "{screen}");
}

#[test]
fn a_right_answer_costs_nothing() {
    let home = Home::with(
        "w",
        "[A]\nsmall | petit\n[B]\nshort | petit\n(to) run | courir\n[C]\ncafé | Hot\n",
    );
    let start = |flags: &str| {
        let mut terminal = Terminal::start(&home, &format!("-w w {flags}"));
        terminal.expect_guess();
        terminal
    };
    for flags in ["", "--spell", "--screen-reader"] {
        let mut terminal = Terminal::start(&home, &format!("-w w --category A {flags}"));
        if flags == "--spell" {
            terminal.expect("cover it").press("\r");
        }
        terminal.press("short\r").expect("short is right too");
        terminal.press("small\r").expect("Score: 6");
        start(&format!("--max-length 3 {flags}"))
            .press("to run\r")
            .expect("Score: 6");
    }
    start("--category C")
        .press("cafe\r")
        .expect("Mind the spelling: café");
    let screen = start("--category C")
        .press("CAFÉ\r")
        .expect("Play again?")
        .screen();
    assert!(!screen.contains("Mind"), "{screen}");
    assert_eq!(
        home.run("-w w --category A", "short\nsmall\n")
            .values("Score"),
        ["6"]
    );
}

#[test]
fn leaving_a_spelling_test_keeps_its_mistakes_and_its_secret() {
    let home = Home::with("w", "separate | Apart\n");
    let leave_after = |typed: &str| {
        let mut terminal = Terminal::start(&home, "-w w --spell --history h");
        terminal
            .expect("Spell it")
            .press(typed)
            .press("/quit\r")
            .exit();
        terminal.screen()
    };
    assert!(!leave_after("").contains("separate"));
    assert!(leave_after("seperate\r").contains("counts as a loss"));
    let mistakes = home.run("stats --history h --by mistake", "").stdout;
    assert!(mistakes.ends_with("separate\tseperate\t1\n"), "{mistakes}");
}

#[test]
fn known_words_on_the_page_make_way_for_others() {
    let home = home();
    let mut terminal = Terminal::start(&home, "-w w --practice");
    terminal
        .expect("/know WORD")
        .press("/know bee doe\r")
        .expect(" gnu ");
    let screen = terminal.expect("ready").screen();
    assert!(
        screen.contains(" ant ") && !screen.contains(" bee "),
        "{screen}"
    );
    terminal
        .press("/know\r")
        .expect(" lark ")
        .press("\r")
        .expect("Word 1 of 5");
    terminal.press("/quit\r").expect("New: 5.");
}

#[test]
fn a_screen_reader_hears_new_and_missed_words_spelt_and_the_other_answers() {
    let home = Home::with("w", "Al's | His\nhis | His\n");
    let mut terminal = Terminal::start(&home, "-w w --practice --rounds 1 --screen-reader");
    terminal.expect("Al's: His. Spelt capital A, L, apostrophe, S.");
    terminal
        .press("\r/skip\r")
        .expect("Also right: his\nAnswer: Al's\nSpelt capital A");
}
