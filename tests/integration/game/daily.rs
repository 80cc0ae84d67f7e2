//! What the record means for the daily word. `hints_and_dealing.rs` pins the words themselves.

use jiff::{ToSpan, civil::Date};

use crate::common::{Home, daily_history, today};

fn date(days_ago: i64) -> Date {
    today() - days_ago.days()
}

/// A history of daily words, each played on its date: so many days ago, and the score.
fn daily_rounds(days: &[(i64, u32)]) -> String {
    daily_history("w", days.iter().map(|&(ago, score)| (ago, ago, score)))
}

#[test]
fn only_a_daily_round_of_that_date_and_list_uses_the_word_up() {
    let home = Home::with("a.txt", "otter\n");
    home.write("b.txt", "otter\n");
    let is_played = |flags: &str| {
        let run = home.run(&format!("{flags} --history h"), "otter\n");
        !run.values("Word").is_empty()
    };
    assert!(is_played("-w a.txt --rounds all"));
    assert!(is_played("-w a.txt --daily"));
    assert!(!is_played("-w a.txt --daily"));
    assert!(is_played("-w b.txt --daily"));
    assert!(is_played("-w a.txt --daily 2020-01-01"));
}

#[test]
fn the_streak_is_the_days_in_a_row_won_up_to_today_or_yesterday() {
    let streak = |days: &[(i64, u32)]| {
        let home = Home::with("h", daily_rounds(days));
        home.run("stats --history h", "")
            .values("Daily streak")
            .remove(0)
    };
    assert_eq!(streak(&[(3, 6), (1, 6), (0, 6)]), "2");
    assert_eq!(streak(&[(3, 0), (2, 6), (1, 6)]), "2");
    assert_eq!(streak(&[(1, 6), (0, 0)]), "0");
    assert_eq!(streak(&[(2, 6)]), "0");
}

#[test]
fn old_dates_played_in_one_sitting_make_no_streak() {
    let home = Home::with("w", "ox\n");
    for days_ago in [3, 2, 1, 0] {
        home.run(
            &format!("-w w --history h --daily {}", date(days_ago)),
            "ox\n",
        );
    }
    assert_eq!(
        home.run("stats --history h", "").values("Daily streak"),
        ["1"]
    );
}

#[test]
fn a_share_line_names_what_changed_the_word_or_the_rules() {
    for flags in [
        "--min-length 9",
        "--theme space",
        "--tries 9",
        "--category jobs",
        "--locale es",
        "--spell",
    ] {
        let run = Home::new().run(&format!("--daily 2026-12-25 {flags}"), "/skip\n");
        let named = flags.replace("--locale", "--language");
        assert!(run.values("Share")[0].contains(&named), "{run:?}");
    }
    let plain = Home::new().run("--daily 2026-12-25", "cradle\n");
    assert_eq!(plain.values("Share"), ["hangman 2026-12-25 6/6 +"]);
}

#[test]
fn a_share_line_has_the_tries_that_the_round_was_played_with() {
    let home = Home::with("face", ":)\n%\n:|\n%\n:(\n");
    for flags in ["--gallows face", "", "--tries 9"] {
        let run = home.run(
            &format!("--daily 2026-12-25 --history h {flags}"),
            "cradle\n",
        );
        assert_eq!(
            run.values("Share"),
            ["hangman 2026-12-25 2/2 + (--tries 2)"]
        );
    }
}

#[test]
fn the_hints_do_not_change_a_learners_daily_word() {
    let answer = |locale| {
        Home::new()
            .run(
                &format!("--daily 2026-12-25 --language es --locale {locale}"),
                "/skip\n",
            )
            .values("Answer")
    };
    for locale in ["fr", "it"] {
        assert_eq!(answer(locale), answer("en"));
    }
}

#[test]
fn a_word_that_was_played_early_can_be_played_on_its_day() {
    let early = daily_rounds(&[(1, 6)])
        .replace(&format!("daily {}", date(1)), &format!("daily {}", date(0)));
    let home = Home::with("h", early.replace("\tw\t", "\t./w\t"));
    home.write("w", "ox\n");
    let is_played = || {
        !home
            .run("-w w --daily --history h", "ox\n")
            .values("Word")
            .is_empty()
    };
    assert_eq!([is_played(), is_played()], [true, false]);
}

#[test]
fn a_date_that_is_none_gets_an_example() {
    let run = Home::new().run("--daily mañana", "");
    assert_eq!(run.code, Some(2));
    assert!(
        run.stderr.contains("give a date such as 2026-12-25"),
        "{run:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_person_gets_the_result_in_words_the_streak_and_the_time_to_the_next_word() {
    use crate::common::terminal::Terminal;

    for flags in ["", "--screen-reader"] {
        let home = Home::with("h", daily_rounds(&[(7, 6), (6, 6), (5, 6), (1, 6)]));
        home.write("w", "ox\n");
        let mut terminal = Terminal::start(&home, &format!("-w w --daily --history h {flags}"));
        terminal.expect_guess().type_lines("o\rz\rx\r").finish();
        terminal
            .expect(if flags.is_empty() {
                "\n\nShare: hangman 20"
            } else {
                "won with 5 tries left"
            })
            .expect("Streak: 2 days. Best: 3.")
            .expect("Next word in 1");
        assert_eq!(terminal.output().contains(" 5/6 ■x■"), flags.is_empty());
    }
}

#[cfg(unix)]
#[test]
fn leaving_never_shows_a_daily_or_practice_answer_for_free() {
    use crate::common::terminal::Terminal;

    for mode in ["--daily", "--practice", "--daily --screen-reader"] {
        let home = Home::with("w.txt", "otter | Swims\n");
        home.write("h", crate::common::history("w.txt", [(2, "otter", 0)]));
        let leave = |keys| {
            let mut terminal =
                Terminal::start(&home, &format!("-w w.txt --hints asked --history h {mode}"));
            terminal.expect_guess().type_lines(keys).exit();
            (
                terminal.output(),
                home.run("stats --history h", "").values("Played").remove(0),
            )
        };
        let (output, played) = leave("t\r/quit\r");
        assert!(!output.contains("otter"), "{output}");
        assert!(!output.contains("Swims"), "{output}");
        assert_eq!(played, "1");

        let (output, played) = leave("z\r\x04");
        let (said, rounds) = match mode {
            "--practice" => ("counts as a loss", "2"),
            _ => ("will wait", "1"),
        };
        assert!(output.contains(said), "{output}");
        assert_eq!(output.contains("otter"), mode == "--practice");
        assert_eq!(played, rounds);
    }
}

#[test]
fn only_the_first_daily_word_of_a_date_counts_for_the_streak() {
    for (inputs, streak) in [(["/skip\n", "ox\n"], "0"), (["ox\n", "/skip\n"], "2")] {
        let home = Home::with("h", daily_rounds(&[(1, 6)]));
        for (list, input) in ["a", "b"].into_iter().zip(inputs) {
            home.write(list, "ox\n");
            home.run(&format!("-w {list} --daily --history h"), input);
        }
        assert_eq!(
            home.run("stats --history h", "").values("Daily streak"),
            [streak]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_loss_says_how_long_the_streak_was() {
    let home = Home::with("h", daily_rounds(&[(2, 6), (1, 6)]));
    let mut terminal = crate::common::terminal::Terminal::start(&home, "--daily --history h");
    terminal.expect_guess().press("/skip\r").finish();
    terminal.expect("That ends a streak of 2 days.");

    let mut again =
        crate::common::terminal::Terminal::start(&home, "--daily --theme kids --history h");
    again.expect_guess().press("/skip\r").finish();
    assert!(!again.expect("Next").output().contains("ends a streak"));
}
