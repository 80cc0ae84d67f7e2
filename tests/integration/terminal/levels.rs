//! The classic game climbs with the player, against the computer.

use jiff::ToSpan;

use crate::common::terminal::Terminal;
use crate::common::{Home, RECORD, daily_history, english, history, today};

/// With a try for each letter, typing the alphabet wins any word.
const SURE: &str = "--tries 26 --input keys";

fn win(terminal: &mut Terminal) -> &mut Terminal {
    terminal.expect("Press a letter");
    for letter in "etaoinshrdlcumwfgypbvkjxqz".chars() {
        terminal.press(&letter.to_string()).settle();
        if terminal.screen().contains("Play again?") {
            break;
        }
    }
    terminal
}

fn last_row(home: &Home) -> Vec<String> {
    let record = home.read(RECORD);
    record
        .lines()
        .last()
        .unwrap()
        .split('\t')
        .map(str::to_owned)
        .collect()
}

/// A record whose last round was a first win at `level`.
fn at_level(level: u8) -> Home {
    let row = history("english", [(1, "ox", 6)]);
    Home::with(
        RECORD,
        row.replace("\t\t\t\t\t\t\n", &format!("\t\t\t{level}\t\t\t\n")),
    )
}

#[test]
fn two_wins_go_up_and_a_skip_goes_down_and_the_record_keeps_the_level() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, SURE);
    win(terminal.expect("Level 1  · ·")).expect("One more win for level 2.");
    terminal
        .expect("Level 1  ■ ·")
        .expect("Streak: 1")
        .pause()
        .press(" ");
    win(&mut terminal)
        .expect("Up to level 2!")
        .expect("Streak: 2");
    assert_eq!(last_row(&home)[12], "1");
    assert_eq!(home.run("stats", "").values("Level"), ["2"]);
    assert!(
        home.run("stats --json", "")
            .stdout
            .ends_with("\"level\":2}\n")
    );

    let mut terminal = Terminal::start(&home, "");
    terminal
        .expect("Level 2  · ·")
        .press("/skip\r")
        .expect("Back to level 1.");
    assert!(!terminal.screen().contains("Streak"));
    assert_eq!(last_row(&home)[12], "2");
}

#[test]
fn level_four_has_tricky_words_and_level_five_no_topic_in_any_language() {
    let home = at_level(4);
    let mut terminal = Terminal::start(&home, "");
    terminal
        .expect("Level 4")
        .expect("Topic: ")
        .press("/skip\r")
        .expect("Play again?");
    let row = last_row(&home);
    assert!(
        row[5] == "tricky" && !english().contains(&row[1].as_str()),
        "{row:?}"
    );

    for (flags, prompt) in [
        ("", "Guess"),
        ("--locale es", "ayuda"),
        ("--screen-reader", "Guess"),
    ] {
        let lines_above = |level| {
            let home = at_level(level);
            let mut terminal = Terminal::start(&home, flags);
            terminal
                .expect(&format!("el {level}"))
                .expect(prompt)
                .screen()
        };
        let has_topic = |screen: String| {
            screen.contains("Topic: ")
                || screen.lines().nth(3).unwrap().contains(char::is_uppercase)
                    && flags.contains("es")
        };
        // A language's topic is kept back from the few words that it would give away.
        assert!((0..6).any(|_| has_topic(lines_above(3))), "{flags}");
        assert!(!has_topic(lines_above(5)), "{flags}");
    }
}

#[test]
fn left_and_right_on_the_menu_choose_a_level() {
    let home = at_level(2);
    let mut terminal = Terminal::start(&home, "");
    terminal
        .expect("Level 2")
        .press("/menu\r\x1b[B")
        .expect("< Level 2 >")
        .expect("← → level");
    terminal
        .press("\x1b[C\x1b[C\x1b[C\x1b[C\x1b[D")
        .expect("< Level 4 >");
    terminal.press("\r").expect("HANGMAN  Level 4  · ·");

    let mut spoken = Terminal::start(&home, "--screen-reader");
    spoken
        .type_lines("/menu\r>\r1\r")
        .expect("Hangman\nLevel 3");
}

#[test]
fn named_words_a_seed_and_a_pipe_have_no_levels() {
    let home = at_level(4);
    home.write("w", "otter\n");
    for flags in [
        "--seed 1",
        "--difficulty easy",
        "--category jobs",
        "--max-length 9",
        "--theme tricky",
        "--language en",
        "-w w",
        "--evil",
    ] {
        let mut terminal = Terminal::start(&home, flags);
        let screen = terminal
            .expect_guess()
            .press("/skip\r")
            .expect("Play again?")
            .screen();
        assert!(
            !screen.contains("evel ") && last_row(&home)[12].is_empty(),
            "{screen}"
        );
    }
    home.run(&format!("--history {RECORD}"), "/skip\n");
    assert_eq!(home.run("stats", "").values("Level"), ["4"]);
}

/// Twenty words that the computer cannot tell apart without missing: `bat`, `cat` and so on.
fn rhymes(count: usize) -> Home {
    let words = "bcdefghijklmnopqrsuvwxyz".chars().take(count);
    Home::with(
        "w",
        String::from_iter(words.map(|first| format!("{first}at | {first}{first}\n"))),
    )
}

#[test]
fn the_computer_plays_the_same_word_unless_too_few_fit_the_blanks() {
    let home = rhymes(20);
    let answers = home
        .run("-w w --seed 1 --rounds 2", "/skip\n/skip\n")
        .values("Answer");
    let misses = home.run("solve --all -w w", "").stdout;
    let misses = misses
        .lines()
        .find_map(|line| line.strip_prefix(&answers[0]))
        .unwrap()
        .trim();
    assert_ne!(misses, "0");

    let mut terminal = Terminal::start(&home, "-w w --seed 1");
    terminal
        .expect_guess()
        .press(&format!("{}\r", answers[0]))
        .expect("beat the computer!");
    let screen = terminal.expect("You 1, computer 0").screen();
    let row = screen
        .lines()
        .find(|row| row.contains("The computer"))
        .unwrap();
    assert!(row.contains(&format!(" {misses} miss")), "{screen}");

    let mut spoken = Terminal::start(&home, "-w w --seed 1 --screen-reader");
    spoken
        .type_lines(&format!("{}\r", answers[0]))
        .expect("The computer: A, T, ");

    let home = rhymes(19);
    let mut terminal = Terminal::start(&home, "-w w");
    let screen = terminal
        .expect_guess()
        .press("/skip\r")
        .expect("Play again?")
        .screen();
    assert!(!screen.contains("omputer"), "{screen}");
}

#[test]
fn an_evil_round_shows_some_of_the_words_that_it_went_through() {
    let home = rhymes(20);
    let mut terminal = Terminal::start(&home, "-w w --evil --seed 1");
    terminal
        .expect_guess()
        .press("b\rc\rd\re\rf\r/skip\r")
        .expect("On the way it was: ");
    assert!(!terminal.screen().contains("The computer   "));
}

#[test]
fn the_daily_result_copies_its_line_and_catches_a_day_up() {
    let home = Home::with(RECORD, daily_history("english", [(2, 2, 6), (1, 1, 6)]));
    let answer = home.run("--daily", "/skip\n").values("Answer").remove(0);
    let mut terminal = Terminal::start(&home, "--daily");
    terminal.expect_guess().press(&format!("xyzzy\r{answer}\r"));
    let line = format!("hangman {} 5/6 x■", today());
    for part in ["The computer", "Streak: 3   Best: 3", "Next word in", &line] {
        terminal.expect(part);
    }
    terminal.press("c").expect("Copied").expect(&line);
    let code = format!(
        "\x1b]52;c;{}",
        data_encoding::BASE64.encode(line.as_bytes())
    );
    assert!(terminal.output().contains(&code));

    let [played, missed] = [1, 3].map(|days| today() - days.days());
    terminal
        .pause()
        .press(&format!("{}\r", played.day()))
        .expect("not a day that you missed");
    terminal
        .press(&format!("{}\r", missed.day()))
        .expect(&format!("Daily word for {missed}"));
    terminal
        .press("/skip\r")
        .expect(&format!("{:>2}x", missed.day()))
        .finish();
    terminal.expect(&line);

    let mut again = Terminal::start(&home, "--daily");
    again
        .expect("already played")
        .expect("The computer")
        .expect(&line);
}

#[test]
fn a_run_ends_on_its_words_and_its_best_and_offers_another() {
    let home = Home::with("w", "ox\nelk\n");
    let answers = home
        .run("-w w --survival --seed 1", "/skip\n")
        .values("Answer");
    let mut terminal = Terminal::start(&home, "-w w --survival --seed 1");
    terminal
        .expect_guess()
        .press(&format!("{}\r\r/skip\r\r", answers[0]));
    terminal
        .expect(&format!("Found: {}\nNot found: ", answers[0]))
        .expect("new best");
    terminal
        .expect("c copy")
        .expect("Another run?")
        .press("\r")
        .expect("Survival: word 1");
}
