//! No key loses a round, a streak or a score.

use jiff::ToSpan;
use proptest::prelude::*;
use rustix::process::Signal;

use crate::common::terminal::Terminal;
use crate::common::{Home, RECORD, daily_history, today};

const LIST: &str = "otter | Swims\nheron | Wades\nnewt | Crawls\ntrout | Leaps\n";

const GAMES: [&str; 13] = [
    "--seed 1",
    "--seed 1 --evil",
    "-w w --daily 2026-12-25",
    "-w w --seed 1 --survival",
    "-w w --seed 1 --teams Red,Blue",
    "-w w --seed 1 --rounds all",
    "-w w --seed 1 --practice",
    "-w w --seed 1 --spell --rounds 3",
    "-w w --dictation",
    "--two-players",
    "--secret otter",
    "solve -w w",
    "challenge",
];

/// The screen after each move, and the record without its times and ids.
fn played(flags: &str, moves: &[(String, bool)]) -> (Vec<String>, Vec<String>) {
    let home = Home::with("w", LIST);
    home.write(RECORD, "");
    let mut terminal = Terminal::start(&home, flags);
    terminal.expect("HANGMAN");
    let mut screens = Vec::new();
    for (line, is_paused_after) in moves {
        if !terminal.press(line).press("\r").settle() {
            break;
        }
        if *is_paused_after && !terminal.screen().contains("closes the help") {
            terminal.press("\x1b").expect(">    Continue");
            terminal.press("\r").settle();
        }
        screens.push(terminal.screen());
    }
    terminal.press("\x04").exit();
    let cells = |row: &str| Vec::from_iter(row.split('\t').skip(1).take(7)).join(" ");
    (screens, home.read(RECORD).lines().map(cells).collect())
}

proptest! {
    #![proptest_config(crate::common::seeded(6))]

    #[test]
    fn a_pause_between_any_two_moves_changes_neither_the_screen_nor_the_result(
        moves in prop::collection::vec(("[eortzy]|y|5|otter|heron|/hint|/skip", any::<bool>()), 4..9)
    ) {
        let unpaused = Vec::from_iter(moves.iter().map(|(line, _)| (line.clone(), false)));
        for flags in GAMES {
            prop_assert_eq!(played(flags, &moves), played(flags, &unpaused), "{}", flags);
        }
    }
}

#[test]
fn each_choice_that_would_end_something_says_so() {
    let home = Home::with("w", LIST);
    for (flags, keys, cost) in [
        ("--survival", "", "Ends this run"),
        ("--teams A,B", "", "Ends this game"),
        ("--spell", "", "Leaves this test"),
        ("--daily --no-history", "z\r", "Counts this word as lost"),
    ] {
        let mut terminal = Terminal::start(&home, &format!("-w w {flags}"));
        let menu = terminal
            .expect_guess()
            .press(keys)
            .press("/menu\r")
            .expect("Esc back")
            .screen();
        // Every row but "Continue" and "My record".
        assert_eq!(menu.matches(cost).count(), 9, "{menu}");
    }
    let mut small = Terminal::start_in(&home, "--survival", (40, 12));
    small
        .expect_guess()
        .press("/menu\r\x1b[B")
        .expect("Ends this run");
}

#[test]
fn the_daily_word_waits_however_it_is_left() {
    let leavings: [&dyn Fn(&mut Terminal); 5] = [
        &|terminal| _ = terminal.press("/quit\r"),
        &|terminal| _ = terminal.press("\x04"),
        &|terminal| _ = terminal.press("\x03"),
        &|terminal| {
            _ = terminal
                .press("/menu\r")
                .expect("will wait")
                .press("3\r/quit\r")
        },
        &|terminal| terminal.signal(Signal::HUP),
    ];
    for leave in leavings {
        let home = Home::with(RECORD, daily_history("./w", [(1, 1, 6)]));
        home.write("w", "otter | Swims\n");
        let mut terminal = Terminal::start(&home, "-w w --daily --hints asked");
        terminal
            .expect_guess()
            .press("z\r/hint\rtiger\rt\r")
            .expect_word("- t t - -");
        leave(&mut terminal);
        terminal.exit();
        assert!(!home.read(RECORD).contains("otter"));
        assert_eq!(home.run("stats", "").values("Daily streak"), ["1"]);
        assert_eq!(home.run("stats", "").values("Played"), ["1"]);

        let mut terminal = Terminal::start(&home, "-w w --daily --hints asked");
        terminal.expect_word("- t t - -").expect("Missed: z, tiger");
        terminal.expect("Tries left: 3").expect("Hint: Swims");
        terminal.press("/menu\r").expect("Paused. Streak: 1");
        terminal.press("\rotter\r").expect("Score: 3");
        assert_eq!(home.run("stats", "").values("Daily streak"), ["2"]);
    }
}

#[test]
fn neither_a_kill_nor_other_flags_give_a_try_back() {
    let home = Home::with("w", "otter\n");
    let mut terminal = Terminal::start(&home, "-w w --daily");
    terminal
        .expect_guess()
        .press("z\ry\r")
        .expect("Tries left: 4")
        .signal(Signal::KILL);
    terminal.exit();
    for flags in ["", "--tries 20", "--spell", "--strict-accents"] {
        let mut terminal = Terminal::start(&home, &format!("-w w --daily {flags}"));
        terminal.expect("Tries left: 4").expect("Missed: y z");
    }
}

#[test]
fn a_pipe_pauses_only_with_a_record_and_a_later_finish_is_caught_up() {
    let home = Home::with("w", "otter\n");
    let daily = format!("-w w --daily {}", today() - 1.day());
    assert_eq!(home.run(&daily, "z\n").values("Score"), ["0"]);

    let recorded = format!("{daily} --history h");
    let left = home.run(&recorded, "z\nt\n");
    assert_eq!(left.values("Score"), ["none"]);
    assert!(!left.stdout.contains("otter") && !home.read("h").contains("otter"));
    // It was begun on its own day.
    let yesterday = (today() - 1.day()).to_string();
    home.write(
        "h",
        home.read("h")
            .replace(&format!("{}T", today()), &format!("{yesterday}T")),
    );

    let finished = home.run(&recorded, "otter\n");
    assert_eq!(finished.values("Word")[0], "- t t - -");
    assert!(
        finished.values("Share")[0].contains("5/6 -++"),
        "{finished:?}"
    );
    assert_eq!(
        home.run("stats --history h", "").values("Daily streak"),
        ["0"]
    );
}

#[test]
fn the_record_page_says_that_playing_a_day_would_end_the_run() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--survival");
    terminal.expect_guess().press("/menu\r9\r");
    terminal.expect("Word of the day: Ends this run");
}

#[test]
fn a_stray_key_after_a_word_neither_ends_a_run_nor_is_a_guess() {
    let home = Home::with("w", "ab\nba\n");
    let mut terminal = Terminal::start(&home, "-w w --survival --input keys");
    terminal.expect_guess().press("ab").expect("Next word?");
    terminal.pause().press("n").expect("[Y/n] n");
    terminal.press("\x7fy\r").expect("word 2");
    terminal.expect("Tries left: 6");
}

#[test]
fn a_window_that_was_left_open_cannot_undo_a_daily_win() {
    let home = Home::with("w", "otter\n");
    let mut stale = Terminal::start(&home, "-w w --daily --history h");
    stale.expect_guess().press("z\r").expect("Tries left: 5");
    let run = home.run("-w w --daily --history h", "otter\n");
    assert_eq!(run.values("Score"), ["5"]);
    stale.press("/skip\r").expect("Streak: 1");
    let stats = home.run("stats --history h", "");
    assert_eq!(stats.values("Daily streak"), ["1"]);
}
