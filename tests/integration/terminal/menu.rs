//! The menu, its topics, and "My record".

use jiff::ToSpan;

use crate::common::terminal::Terminal;
use crate::common::{Home, daily_history, today};

fn at_the_menu(home: &Home, flags: &str) -> Terminal {
    let mut terminal = Terminal::start(home, flags);
    terminal.expect("?").type_lines("/menu\r").expect("9 ");
    terminal
}

#[test]
fn each_choice_goes_where_it_says_and_esc_leads_back() {
    let home = Home::new();
    let mut terminal = at_the_menu(&home, "");
    for (typed, first_words) in [
        ("1", "Topic: "),
        ("word", "Daily word for"),
        ("SURV", "Tries carry over."),
        ("topic", "WarGames"),
        ("cheats", "Evil mode"),
        ("two players", "Secret:"),
        ("friend", "for your friend"),
        ("8", "Letters:"),
        ("my", "Survival best: 0"),
        ("sports", "Topic: Sports"),
    ] {
        terminal.press(&format!("{typed}\r")).expect(first_words);
        terminal.press("\x1b").expect("HANGMAN  Menu");
    }
    assert!(terminal.press("/quit\r").exit().success());
    assert!(terminal.is_normal());
}

#[test]
fn anything_else_gets_a_message() {
    let home = Home::new();
    let mut terminal = at_the_menu(&home, "");
    for wrong in ["0", "10", "n", "nonsense", "?", "/hint"] {
        terminal
            .press("the c\r")
            .expect("Which one? 5 The computer cheats, 8 The computer guesses");
        terminal
            .press(&format!("{wrong}\r"))
            .expect("a number from 1 to 9");
    }
}

#[test]
fn the_arrow_keys_move_a_bar_and_enter_takes_its_row() {
    let home = Home::new();
    let mut terminal = at_the_menu(&home, "");
    terminal.expect(">    Continue");
    terminal
        .press("\x1b[B\x1b[B\x1b[B\x1b[B\x1b[A")
        .expect("> 3  Survival");
    let row = terminal
        .screen()
        .lines()
        .position(|row| row.contains("> 3"));
    let cell = terminal.cells().cell(row.unwrap() as u16, 70).unwrap();
    assert!(cell.inverse(), "the bar reaches across the frame");
    terminal.press("\r").expect("Survival: word 1");

    terminal.press("/menu\r9\r").expect("Survival best");
    let date = today() - 8.days();
    terminal
        .press("\x1b[A\x1b[D")
        .expect(&format!(">{:>2}·", date.day()));
    terminal
        .press("\r")
        .expect(&format!("Daily word for {date}"));
}

#[test]
fn a_choice_keeps_the_list_and_the_record_and_the_score_goes_on() {
    let home = Home::with("w", "ox | Pulls a plough\n");
    let mut terminal = Terminal::start(&home, "-w w --history h");
    terminal
        .expect_guess()
        .press("ox\rm\r")
        .expect("HANGMAN  Menu");
    terminal
        .press("3\r")
        .expect("Survival: word 1")
        .expect_word("- -");
    terminal.press("ox\r\r").expect("Words found: 1");
    terminal.press("n\r").expect("One pool of tries. Best: 1");
    terminal
        .press("6\rowl\r\rowl\rn\r")
        .expect("The turns were not equal");
    terminal
        .press("\r1\r")
        .expect("Won 1 of 1, score 6")
        .expect("Pulls a plough");
    assert!(terminal.press("/quit\r").exit().success());
    terminal.expect("Share: 1 word: hangman --survival --words w --seed");
    assert_eq!(home.run("stats --history h", "").values("Played"), ["3"]);
}

#[test]
fn a_list_is_read_and_asked_about_only_once() {
    let home = Home::with("w", "dog,perro,chien\ncat,gatto,chatte\n");
    let mut terminal = Terminal::start(&home, "-w w");
    terminal.expect("Words [").press("1\r2\r").expect_guess();
    home.write("w", "");
    terminal
        .press("/menu\r3\r")
        .expect("Survival: word 1")
        .expect_word("- - -");
}

#[test]
fn topics_and_themes_are_those_of_the_players_language() {
    let home = Home::new();
    let mut english = at_the_menu(&home, "");
    let first_page = english
        .press("4\r")
        .expect("1  WarGames")
        .expect("(1/5)")
        .screen();
    for name in [
        "Tricky words",
        "Sayings",
        "Animals",
        "snowman",
        "Sports",
        "Music",
    ] {
        assert_eq!(first_page.matches(name).count(), 1, "{first_page}");
    }
    english.press("anim\r").expect("Which one? 4 Animals, ");
    english.press("\x1b[A").expect("> 74  Words of praise");
    english.press("warg\r").expect("Greetings");

    let mut spanish = at_the_menu(&home, "--locale es --seed 1");
    let screen = spanish.press("4\r").expect("18  ").screen();
    assert!(
        !screen.contains("WarGames") && screen.contains("18 ") && !screen.contains("19 "),
        "{screen}"
    );
    spanish
        .press("anim\r")
        .expect("=========")
        // If the word is `animal`, its topic is kept back until the round is over.
        .press("/skip\r")
        .expect("Animales");
    spanish
        .press("/menu\r4\r1\r")
        .expect("~~~~~~~~~")
        .expect("ñ");
}

#[test]
fn a_screen_reader_hears_the_menu_and_the_topics_only_if_it_asks() {
    let home = Home::new();
    let mut terminal = at_the_menu(&home, "--screen-reader");
    terminal.expect("3 Survival: One pool of tries\n");
    terminal
        .type_lines("4\r")
        .expect("Type a name, or ? to hear");
    // With its number, as the first board may have had this topic.
    assert!(!terminal.output().contains("74 Words of praise"));
    terminal.press("?\r").expect("74 Words of praise");
}

#[test]
fn every_choice_fits_and_says_what_it_is_in_every_language() {
    let home = Home::with("h", daily_history("english", [(1, 1, 6)]));
    for code in "en es fr de it pt nl sv pl ru tr uk".split(' ') {
        let screen = at_the_menu(&home, &format!("--locale {code} --history h")).text();
        let rows = screen
            .lines()
            .filter(|row| row.starts_with(char::is_numeric));
        assert_eq!(
            rows.filter(|row| row[3..].contains("  ")).count(),
            9,
            "{screen}"
        );
    }
    let mut small = Terminal::start_in(&home, "", (40, 12));
    small
        .expect_guess()
        .press("/menu\r")
        .expect("1  Classic")
        .press("\x1b[A")
        .expect("9  My record");
}

#[test]
fn the_record_tells_the_days_apart_without_colour_and_plays_a_missed_one() {
    // The 10th to the 13th of last month, which are in the past on any day.
    let first = (today() - 1.month()).first_of_month();
    let ago = |day: i64| i64::from((today() - first).get_days()) + 1 - day;
    let rounds = [
        (ago(10), ago(10), 4),
        (ago(11), ago(11), 0),
        (ago(12), ago(13), 4),
    ];
    let home = Home::with("h", daily_history("english", rounds));
    let mut terminal = at_the_menu(&home, "--history h --color never");
    terminal.press("9\r<\r");
    for part in [
        "10+",
        "11x",
        "12~",
        "13·",
        "4 ██ 2",
        "0 █ 1",
        "Streak: 0   Best: 1",
        "Played: 3   Won: 67%",
    ] {
        terminal.expect(part);
    }
    terminal.press("11\r").expect("not a day that you missed");
    terminal
        .press("13\r")
        .expect(&format!("Daily word for {}", first + 12.days()));

    let mut spoken = at_the_menu(&home, "--history h --screen-reader");
    spoken
        .type_lines("9\r<\r")
        .expect("Won: 10\nLost: 11\nCaught up: 12\nMissed: 1, 2,");
}

#[test]
fn the_menu_gives_nothing_of_a_test_away() {
    let home = Home::with("w", "qwxz | First\nzxwq | Second\n");
    let mut terminal = Terminal::start(&home, "-w w --dictation");
    terminal.expect("> 1").press("oops\r").expect("> 2");
    terminal.press("/menu\r").expect("9  My record");
    terminal.press("\r").settle();
    terminal.expect("> 2").press("\x1b").expect("9  My record");
    terminal
        .press("1\r")
        .expect("Topic: ")
        .press("/quit\r")
        .exit();
    let output = terminal.output();
    assert!(
        !output.contains("qwxz") && !output.contains("Right first"),
        "{output}"
    );
}

#[test]
fn a_learner_chooses_among_the_topics_of_the_course() {
    let home = Home::new();
    let mut terminal = at_the_menu(&home, "--language es");
    terminal
        .press("animals\r")
        .expect("Hint: ")
        .press("/skip\r")
        .expect("Play again?");
    terminal.press("/quit\r").exit();
    let (screen, course) = (
        terminal.screen(),
        home.run("list --language es --category animals", ""),
    );
    let mut words = course
        .stdout
        .lines()
        .map(|line| line.split('\t').next().unwrap());
    assert!(
        words.any(|word| screen.replace(" (f.)", "").contains(&format!(" {word}\n"))),
        "{screen}"
    );
}
