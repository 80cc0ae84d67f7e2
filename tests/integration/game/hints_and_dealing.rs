//! What plain `hangman` gives: hints, skips, fresh words and the daily word.

use std::collections::BTreeSet;

use crate::common::Home;

#[test]
fn a_built_in_hint_is_hidden_until_it_is_paid_for() {
    let home = Home::new();
    let run = home.run("--seed 1", "/hint\n/hint\n");
    assert_eq!(run.values("Tries left"), ["6", "5", "5"]);
    assert_eq!(run.values("Hint").len(), 2);
    assert_eq!(
        home.run("--seed 1 --hints shown", "").values("Hint"),
        run.values("Hint")[..1]
    );
    let last_try = home.run("--tries 1", "/hint\n");
    assert!(last_try.values("Hint").is_empty());
    assert!(last_try.values("Tries left") == ["1", "1"]);
}

#[test]
fn a_hint_that_is_shown_or_missing_costs_nothing() {
    let tries = |list, flags| {
        Home::with("w", list)
            .run(&format!("-w w {flags}"), "/hint\n")
            .values("Tries left")
    };
    assert_eq!(tries("ox | Pulls", ""), ["6", "6"]);
    assert_eq!(tries("ox | Pulls", "--hints asked"), ["6", "5"]);
    assert_eq!(tries("ox", "--hints asked"), ["6", "6"]);
    assert_eq!(tries("ox | Ox!", "--hints asked"), ["6", "6"]);
}

#[test]
fn a_skip_shows_the_answer_and_is_a_loss() {
    let home = Home::new();
    let run = home.run("--secret otter --rounds 2 --history h", "t\n/skip\notter\n");
    assert_eq!(
        [run.values("Answer"), run.values("Score")],
        [["otter"; 2], ["0", "6"]]
    );
    assert!(home.read("h").contains("otter\t6\t0\tlost"));
}

#[test]
fn with_a_record_new_words_come_first_and_then_the_oldest() {
    let home = Home::with("w", "ab\ncd\nef\ngh\nij\nkl\n");
    let deal = |flags: &str| {
        home.run(&format!("-w w --rounds 2 {flags}"), "/skip\n/skip\n")
            .values("Answer")
    };
    let seeded = deal("--seed 1");
    let runs = [(); 6].map(|()| deal("--history h"));
    assert_eq!(BTreeSet::from_iter(runs[..3].concat()).len(), 6);
    assert_eq!(runs[..3], runs[3..]);
    assert_eq!(deal("--seed 1 --history h"), seeded);
}

fn daily(home: &Home, flags: &str) -> String {
    home.run(&format!("--daily {flags}"), "/skip\n")
        .values("Answer")
        .remove(0)
}

/// If this fails, friends on different releases no longer get the same word.
#[test]
fn the_daily_word_is_pinned() {
    let days = [
        "2026-12-25",
        "2026-12-26",
        "2027-01-01",
        "1999-12-31",
        "2026-12-25 --theme animals",
    ];
    assert_eq!(
        days.map(|day| daily(&Home::new(), day)),
        ["cradle", "shoelace", "inspire", "borrow", "peacock"]
    );
}

#[test]
fn the_daily_word_goes_by_the_set_of_answers_and_none_returns_early() {
    let home = Home::with("a", "otter\nfox\nowl\nbadger\nhare\n");
    home.write(
        "b",
        r#"{"hare": "Runs", "Owl": "Hoots", "badger": "", "fox": "", "otter": "", "FOX": ""}"#,
    );
    let week = |list| {
        Vec::from_iter(
            (10..22).map(|day| daily(&home, &format!("2027-03-{day} -w {list}")).to_lowercase()),
        )
    };
    assert_eq!(week("a"), week("b"));
    assert!(
        week("a")
            .windows(5)
            .all(|days| BTreeSet::from_iter(days).len() == 5)
    );
}

#[test]
fn the_daily_round_ends_with_a_line_to_share_and_is_played_once() {
    let home = Home::with("w", "otter\n");
    let play = |input| home.run("-w w --daily 2026-12-25 --history h", input);
    assert!(play("t\n").values("Share").is_empty());
    assert!(
        play("t\nt\nz\n/reveal\notter\n")
            .stdout
            .ends_with("Score: 4\nShare: hangman 2026-12-25 4/6 +-?+ (--words w)\n")
    );
    let again = play("otter\n");
    assert!(again.values("Word").is_empty());
    assert!(
        again
            .stdout
            .ends_with("Score: 4\nShare: hangman 2026-12-25 4/6 +-?+ (--words w)\n")
    );
}

#[test]
fn a_theme_or_a_file_without_its_flag_gets_the_command_that_was_meant() {
    for (args, meant) in [
        ("animals", "--theme animals"),
        ("week3.csv", "--words week3.csv"),
        ("--tries 3 a.txt", "--words a.txt"),
        ("daily", "--daily"),
    ] {
        let run = Home::new().run(args, "");
        assert!(run.code == Some(2), "{run:?}");
        assert!(
            run.stderr.contains(&format!("hangman {meant}\n")),
            "{run:?}"
        );
    }
}

#[test]
fn short_help_fits_a_screen_and_long_help_has_the_rest() {
    let home = Home::new();
    for command in ["", "list", "solve", "stats"] {
        let mut command = home.command(&format!("{command} -h"));
        let help = crate::common::finish(command.env("COLUMNS", "80"), "").stdout;
        assert!((5..24).contains(&help.lines().count()), "{help}");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    }
    assert!(home.run("--help", "").stdout.contains(" -d "));
    assert!(
        home.run("--help --color always", "")
            .stdout
            .contains('\x1b')
    );
}

#[cfg(unix)]
mod at_a_terminal {
    use super::Home;
    use crate::common::terminal::Terminal;

    #[test]
    fn each_letter_is_on_one_line_and_a_win_is_said_once() {
        let home = Home::with("w", "otter\n");
        let mut terminal = Terminal::start(&home, "-w w --color never");
        terminal.expect_guess().press("t\ra\rtiger\r");
        terminal
            .expect("Missed: a, tiger\n")
            .expect("·  b  c  d")
            .expect("r  s [t] u  v");
        assert!(
            !terminal
                .press("otter\r")
                .expect("You won")
                .screen()
                .contains("Yes")
        );
        terminal.press("\r").expect("Won 1 of 1, score 4");
        Terminal::start(&home, "--secret їжак").expect("а  б  в  г  ґ  д");
        assert!(
            !Terminal::start(&home, "--secret 猫")
                .expect_guess()
                .screen()
                .contains("a  b  c")
        );
        Terminal::start(&home, "--evil")
            .expect("___________|")
            .expect("=========");
    }

    #[test]
    fn help_has_no_colour_when_told_so() {
        let output = |args| {
            let home = Home::new();
            let mut terminal = Terminal::start(&home, args);
            terminal.exit();
            terminal.output()
        };
        assert!(output("-h").contains('\x1b'));
        assert!(!output("-h --color never").contains('\x1b'));
    }
}
