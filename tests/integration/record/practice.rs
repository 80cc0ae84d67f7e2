//! Practice that remembers, and the teacher's reports.

use crate::common::{Home, finish, history};

const PRACTICE: &str = "-w w --practice --history h";

fn home() -> Home {
    let home = Home::with("w", "new\nlost\nrests\nlate\nnewer\n");
    home.write(
        "h",
        history(
            "./w",
            [
                (9, "late", 6),
                (2, "rests", 6),
                (1, "lost", 0),
                (1, "lost", 6),
            ],
        ),
    );
    home
}

#[test]
fn due_words_come_first_then_new_ones_and_the_rest_wait() {
    let home = home();
    let run = home.run(
        &format!("{PRACTICE} --rounds all"),
        "lost\nlate\n/skip\nnewer\n",
    );
    assert!(
        run.stdout.starts_with("Due: 2. New: 2. Learned: 1.\n"),
        "{run:?}"
    );
    assert_eq!(run.values("Answer"), ["lost", "late", "new", "newer"]);
    let next = run
        .stdout
        .lines()
        .last()
        .unwrap()
        .strip_prefix("Next due: 2 words on ")
        .unwrap();
    let again = home.run(PRACTICE, "");
    assert_eq!(
        again.stdout,
        format!("Due: 0. New: 0. Learned: 4.\nNothing is due. Come back on {next}\n")
    );
}

#[test]
fn a_pipe_needs_a_history_and_plays_one_round_unless_told() {
    assert_eq!(home().run("-w w --practice", "").code, Some(2));
    let run = home().run(PRACTICE, "lost\nlate\n");
    assert_eq!(run.values("Answer"), ["lost"]);
    assert!(run.stdout.contains("Still due: 1. New: 2."));
}

#[test]
fn a_day_is_the_players_own_and_turns_at_four() {
    let home = Home::with("w", "ox\n");
    home.write("h", "hangman history 1\n2020-01-01T22:00:00Z\tox\t6\t0\tlost\n2020-01-02 05:00:00\tox\t6\t6\twon\n");
    let boxes = |zone| {
        finish(
            home.command("stats -w w --history h --json")
                .env("TZ", zone),
            "",
        )
        .stdout
    };
    assert!(boxes("UTC0").contains(r#""words_by_box":{"1":0,"2":1,"#));
    assert!(boxes("EST5").contains(r#""words_by_box":{"1":1,"2":0,"#));
}

#[cfg(unix)]
#[test]
fn a_person_gets_twenty_words_and_the_lost_ones_again() {
    use crate::common::terminal::Terminal;
    let backlog = Home::with(
        "h",
        history(
            "english",
            crate::common::english()[..30]
                .iter()
                .map(|&word| (2, word, 0)),
        ),
    );
    Terminal::start(&backlog, "--practice --history h").expect("Word 1 of 20");
    let home = home();
    let mut terminal = Terminal::start(&home, &format!("{PRACTICE} --rounds 1"));
    terminal
        .expect("Due: 2.")
        .expect_guess()
        .press("/skip\r\r")
        .expect("Try those again?");
    terminal
        .press("\rlost\r\r")
        .expect("Still due: 1.")
        .expect("Next due: 2 words");
}

#[test]
fn the_summary_names_the_words_that_rest_and_new_ones_take_their_place() {
    let home = Home::with("w", "hard\nnew\n");
    home.write(
        "h",
        history("./w", [4, 3, 2, 1].map(|days_ago| (days_ago, "hard", 0))),
    );
    let run = home.run(PRACTICE, "new\n");
    assert_eq!(run.values("Answer"), ["new"]);
    assert!(run.stdout.contains("rest for a week:\n  hard\n"), "{run:?}");
}

fn class() -> Home {
    let home = Home::with("w", "otter\n=sum\nfox\nowl\n");
    home.write(
        "ann",
        history("./w", [(1, "otter", 6), (1, "'=sum", 2), (1, "other", 0)]),
    );
    home.write("bo", history("./w", [(1, "Otter", 0), (1, "fox", 5)]));
    home
}

#[test]
fn several_records_are_totalled_and_tabled() {
    let stats = |flags| class().run(&format!("stats --history ann bo {flags}"), "");
    assert_eq!(
        [stats("").values("Played"), stats("").values("Won")],
        [["5"], ["3"]]
    );
    assert_eq!(
        stats("--by word -w w").stdout,
        "answer\trounds\tlosses\tmean tries lost\tright first time\n'=sum\t1\t0\t4.00\t0%\nfox\t1\t0\t1.00\t0%\notter\t2\t1\t3.00\t50%\nowl\t0\t0\t\t\n"
    );
    assert_eq!(
        stats("--by file").stdout,
        "file\trounds\tlosses\tmean tries lost\tright first time\nbo\t2\t1\t3.50\t0%\nann\t3\t1\t3.33\t33%\n"
    );
    assert!(stats("-w w").stdout.ends_with("Not played: 1\n  owl\n"));
    assert!(
        !stats("--by word --screen-reader")
            .stdout
            .contains(['#', '\t', '|'])
    );
}

#[test]
fn one_record_and_a_list_draw_the_boxes_for_someone_who_has_practised() {
    let home = class();
    let report = home.run("stats --history ann -w w", "").stdout;
    assert!(
        report.starts_with("Played: 2\n") && !report.contains("practis"),
        "{report}"
    );
    home.write("ann", home.read("ann").replace("classic", "practice"));
    let report = home.run("stats --history ann -w w", "").stdout;
    assert!(report.starts_with("Words in each box\n"), "{report}");
    assert!(
        report.contains("Days practised in a row: 1\n\nPlayed: 2\n"),
        "{report}"
    );
    let due = report.lines().filter(|line| line.starts_with("  20"));
    assert_eq!(
        String::from_iter(due.filter_map(|line| line.chars().last())),
        "1010000"
    );
    assert!(
        report.contains("box\n  1 |# 1\n  2 |# 1\n  3 | 0\n"),
        "{report}"
    );
}

#[test]
fn a_record_that_a_spreadsheet_saved_is_read_whole_and_stays_readable() {
    let text = include_str!("../../data/history-v1.tsv");
    let quote = |line: &str| {
        format!(
            "\"{}\"\n",
            line.replace('"', "\"\"").replace('\t', "\"\t\"")
        )
    };
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(unit))
    };
    let forms = [
        text.replace('\n', "\r").into(),
        String::from_iter(text.lines().map(quote)).into(),
        utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(text.trim_end(), u16::to_be_bytes),
    ];
    let after_a_round = |bytes: &[u8]| {
        let home = Home::with("h", bytes);
        assert_eq!(home.run("--secret été --history h", "/skip\n").stderr, "");
        assert!(std::fs::read(home.path("h")).unwrap().starts_with(bytes));
        let run = home.run("stats --history h --by word", "");
        (run.stdout, run.stderr)
    };
    let expected = after_a_round(text.as_bytes());
    assert!(expected.0.contains("été\t1\t1"));
    forms
        .iter()
        .for_each(|form| assert_eq!(after_a_round(form), expected));
}

#[cfg(unix)]
#[test]
fn new_folders_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.run("--secret ox --history a/b/h", "ox\n");
    let mode = |name| home.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("a"), mode("a/b")], [0o700; 2]);
}

#[test]
fn only_a_win_with_no_try_lost_and_the_right_article_is_learning() {
    let learned = |input: &str| {
        let home = Home::new();
        let flags = "--language es --category animals --practice --history h";
        assert_eq!(home.run(flags, input).values("Answer"), ["gato"]);
        home.run(flags, "").stdout.contains("Learned: 1.")
    };
    assert!(learned("gato\n"));
    assert!(learned("el gato\n"));
    assert!(!learned("perro\ngato\n"));
    assert!(!learned("la gato\n"));
}

#[test]
fn a_known_word_goes_to_the_top_box_and_uses_up_no_round() {
    let home = Home::with("w", "ab\ncd\nef\n");
    let run = home.run(PRACTICE, "/know\nz\n/know\nef\n");
    assert_eq!(run.values("Score"), ["none", "none", "6"]);
    let report = home.run("stats -w w --history h", "");
    assert!(report.stdout.contains("5 |## 2"), "{report:?}");
    assert_eq!([report.values("Played"), report.values("Won")], [["1"]; 2]);
    assert_eq!(
        home.run("--secret ox", "/know\nox\n").values("Score"),
        ["6"]
    );
}

#[test]
fn one_mistake_keeps_a_word_in_its_box_and_more_or_a_reveal_send_it_back() {
    for (input, news) in [
        ("schön\n", "in 21 days."),
        ("schoen\n", "in 21 days."),
        ("schon\n", "in 7 days (one mistake)."),
        ("schöñ\n", "in 7 days (one mistake)."),
        ("z\nschön\n", "in 7 days (one mistake)."),
        ("z\ny\nschön\n", "tomorrow (more than one mistake)."),
        ("z\nschon\n", "tomorrow (more than one mistake)."),
        ("/reveal\nschön\n", "tomorrow (a letter was revealed)."),
        ("/skip\n", "tomorrow (not found)."),
    ] {
        let home = Home::with("h", history("./w", [(30, "schön", 6), (20, "schön", 6)]));
        home.write("w", "schön\n");
        let run = home.run(PRACTICE, input);
        assert!(
            run.stdout.contains(&format!("Comes back {news}\n")),
            "{run:?}"
        );
        let learned = if news.starts_with("in") {
            "Learned: 1"
        } else {
            "Learned: 0"
        };
        assert!(home.run(PRACTICE, "").stdout.contains(learned), "{input}");
    }
}
