//! What the record means for the daily word. `plain_game.rs` pins the words themselves.

use jiff::{Timestamp, ToSpan, tz::TimeZone};

use crate::common::Home;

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
    // The tests' zone is at about noon, and never past midnight of UTC's day.
    let today = TimeZone::UTC.to_datetime(Timestamp::now()).date();
    let streak = |days: &[(i64, &str)]| {
        let home = Home::with("w", "ox\n");
        for (days_ago, input) in days {
            home.run(
                &format!("-w w --history h --daily {}", today - days_ago.days()),
                input,
            );
        }
        home.run("stats --history h", "")
            .values("Daily streak")
            .remove(0)
    };
    let (win, loss) = ("ox\n", "/skip\n");
    assert_eq!(streak(&[(3, win), (1, win), (0, win)]), "2");
    assert_eq!(streak(&[(3, loss), (2, win), (1, win)]), "2");
    assert_eq!(streak(&[(1, win), (0, loss)]), "0");
    assert_eq!(streak(&[(2, win)]), "0");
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
            terminal.expect("Guess (").press(keys).exit();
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
        assert!(output.contains("counts as a loss"), "{output}");
        assert_eq!(output.contains("0/6 - (w.txt)"), mode != "--practice");
        assert_eq!(played, "2");
    }
}
