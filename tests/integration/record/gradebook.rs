//! A spelling test is one thing: the pupil's closing line and the gradebook agree.

use jiff::ToSpan;

use crate::common::{Bot, Home, today, values};

const LIST: &str = "[Week 1]\nfriend | Pal\nisland | Isle\nbecause | Since\n\
    [Week 2]\nSie | You\nsie | She\nfriend | Pal\n";

const WEEK_1: &str = "-w w.txt --category 1 --history h";

/// The rows of a table, without its header.
fn rows(home: &Home, flags: &str) -> Vec<String> {
    let table = home.run(&format!("stats {flags}"), "").stdout;
    table
        .lines()
        .skip(1)
        .map(|row| row.replace('\t', "|"))
        .collect()
}

/// The gradebook from `right` to `unanswered`.
fn marks(home: &Home) -> Vec<String> {
    let from_right = |row: &String| Vec::from_iter(row.split('|'))[3..8].join("|");
    rows(home, "--history h --by test")
        .iter()
        .map(from_right)
        .collect()
}

/// Spells so many words rightly and leaves. Returns the hints that came, and the mark.
fn sit(home: &Home, flags: &str, answers: usize) -> (Vec<String>, String) {
    let mut bot = Bot::start(&mut home.command(flags));
    let mut hints = Vec::new();
    loop {
        let text = bot.read_to(&["Hint:", "Right first time:"]);
        if let Some(mark) = values(&text, "Right first time").pop() {
            return (hints, mark);
        }
        let hint = values(&text, "Hint").remove(0);
        let entry = LIST.lines().find(|line| line.ends_with(&hint)).unwrap();
        hints.push(hint);
        let word = entry.split(' ').next().unwrap();
        bot.say(if hints.len() > answers { "/quit" } else { word });
        bot.read_to(&["Score:"]);
    }
}

#[test]
fn a_game_never_stands_in_for_a_test() {
    for (warm_up, test, mark, row) in [
        (
            "friend\n",
            "freind\nfriend\n",
            "0 of 1",
            "0|1|friend (freind)||0",
        ),
        ("z\nfriend\n", "friend\n", "1 of 1", "1|1|||0"),
    ] {
        let home = Home::with("w", "friend | Pal\n");
        home.run("-w w --history h", warm_up);
        assert!(marks(&home).is_empty());
        let run = home.run("-w w --history h --spell", test);
        assert_eq!(run.values("Right first time"), [mark]);
        assert_eq!(marks(&home), [row]);
        let share = if mark == "1 of 1" { "|100%" } else { "|0%" };
        for table in ["word", "file"] {
            assert!(rows(&home, &format!("--history h --by {table}"))[0].ends_with(share));
        }
    }
}

#[test]
fn an_unanswered_word_is_not_right_and_starting_again_goes_on_with_it() {
    let home = Home::with("w.txt", LIST);
    let test = format!("{WEEK_1} --spell --rounds all");
    assert_eq!(sit(&home, &test, 0).1, "0 of 3");
    assert_eq!(marks(&home), ["0|3||Week 1|3"]);
    let (first, mark) = sit(&home, &test, 1);
    assert_eq!(mark, "1 of 3");
    assert_eq!(rows(&home, "--history h --by file"), ["h|1|3|33%"]);
    let (rest, mark) = sit(&home, &test, 9);
    assert_eq!(
        (rest.len(), &rest[0], mark.as_str()),
        (2, &first[1], "3 of 3")
    );
    assert_eq!(marks(&home), ["3|3||Week 1|0"]);
}

#[test]
fn starting_again_swaps_no_word_for_another() {
    let home = Home::with("w.txt", LIST);
    let test = "-w w.txt --history h --spell --rounds 2";
    let (asked, _) = sit(&home, test, 1);
    for _ in 0..5 {
        assert_eq!(sit(&home, test, 0).0, asked[1..]);
    }
    assert_eq!(sit(&home, test, 1).1, "2 of 2");
    assert_eq!(marks(&home), ["2|2|||0"]);
}

#[test]
fn json_has_null_for_a_test_with_no_category_or_missed_word() {
    let home = Home::with("w", "otter\n");
    home.run("-w w --dictation --history h", "otter\n");
    let row = home.run("stats --history h --by test --json", "").stdout;
    assert!(row.contains(r#""missed":null,"category":null"#), "{row}");
}

#[test]
fn each_category_is_a_test_and_each_card_has_its_own_mark() {
    let home = Home::with("w.txt", LIST);
    for week in ["1", "2", "Week-2"] {
        let flags = format!("-w w.txt --history h --spell --rounds all --category {week}");
        assert_eq!(sit(&home, &flags, 9).1, "3 of 3");
    }
    assert_eq!(
        marks(&home),
        ["3|3||Week 1|0", "3|3||Week 2|0", "3|3||Week 2|0"]
    );
    assert_eq!(rows(&home, &format!("{WEEK_1} --by test")).len(), 1);
    assert_eq!(
        home.run("stats --history h --by word", "")
            .stdout
            .replace('\t', "|"),
        "answer|right|asked|right first time\nSie|1|1|100%\nbecause|1|1|100%\n\
         friend|2|2|100%\nisland|1|1|100%\nsie|1|1|100%\n"
    );
}

#[test]
fn every_card_of_a_language_is_marked() {
    let home = Home::new();
    let cards = home.run("list --language es", "").stdout.lines().count();
    let run = home.run(
        "--language es --dictation --history h",
        &"/skip\n".repeat(cards),
    );
    assert_eq!(run.values("Right first time"), [format!("0 of {cards}")]);
    assert!(run.values("Not answered").is_empty());
    assert_eq!(rows(&home, "--history h --by word").len(), cards);
}

#[test]
fn a_dictation_asks_in_order_takes_one_answer_and_tells_nothing_until_the_end() {
    let home = Home::with("w.txt", LIST);
    let dictation = format!("{WEEK_1} --dictation");
    assert_eq!(
        home.run(&dictation, "freind\n").stdout,
        "Word 1 of 3\nWord 2 of 3\nRight first time: 0 of 3\nNot answered: 2\n\
         Words to practise:\n  - friend: Pal\n"
    );
    let rest = home
        .run(&dictation, "/hint\n/reveal\n\nisland\nbecause\n")
        .stdout;
    assert!(rest.starts_with("Word 2 of 3\n"), "{rest}");
    assert!(
        rest.contains("Word 3 of 3\nRight first time: 2 of 3\n"),
        "{rest}"
    );
    assert!(!rest.contains("Isle"), "{rest}");
    let retake = home.run(&dictation, "friend\nisland\nbecause\n");
    assert_eq!(retake.values("Right first time"), ["3 of 3"]);
    assert_eq!(
        marks(&home),
        ["2|3|friend (freind)|Week 1|0", "3|3||Week 1|0"]
    );
    assert_eq!(rows(&home, "--history h --by file"), ["h|2|3|67%"]);
    assert_eq!(
        home.run("-w w.txt --dictation --json --rounds 1", "friend\n")
            .stdout,
        "{\"status\":\"playing\",\"prompt\":\"Word 1 of 1\"}\n"
    );
}

#[test]
fn a_test_waits_for_seven_days() {
    for (days, expected) in [
        (6, &["2|2|||0"][..]),
        (8, &["1|2|||1", "0|2|friend (island)||1"]),
    ] {
        let home = Home::with("w", "friend\nisland\n");
        home.run("-w w --dictation --history h", "friend\n");
        let date = |days: i64| format!("\n{}T", today() - days.days());
        home.write("h", home.read("h").replace(&date(0), &date(days)));
        home.run("-w w --dictation --history h", "island\n");
        assert_eq!(marks(&home), expected);
    }
}

#[test]
fn a_pupil_has_a_cell_for_each_test_with_the_first_attempt() {
    let home = Home::with("wk2/w.txt", "friend\nisland\n");
    home.write("wk3/w.txt", "guard\nheart\n");
    for (flags, answers) in [
        ("wk2/w.txt --history ann", "friend\niland\n"),
        ("wk2/w.txt --history ann", "friend\nisland\n"),
        ("wk3/w.txt --history ann", "guard\nheart\n"),
        ("wk3/w.txt --history bo", "gard\nhart\n"),
        ("wk2/w.txt --history bo --rounds 1", "friend\n"),
    ] {
        home.run(&format!("--dictation -w {flags}"), answers);
    }
    assert_eq!(
        home.run("stats --history ann bo --by pupil", "").stdout,
        "pupil\tw.txt dictation 2\tw.txt dictation 2 (2)\tw.txt dictation 1\n\
         ann\t1\t2\t\nbo\t\t0\t1\n"
    );
}

#[test]
fn a_test_that_was_only_opened_is_an_absence() {
    let home = Home::with("w", "friend\nisland\n");
    home.run("-w w --dictation --history h", "");
    assert_eq!(rows(&home, "--history h --by pupil"), ["h|"]);
    let date = |days: i64| format!("\n{}T", today() - days.days());
    home.write("h", home.read("h").replace(&date(0), &date(8)));
    home.run("-w w --dictation --history h", "friend\nisland\n");
    assert_eq!(marks(&home), ["0|2|||2", "2|2|||0"]);
    assert_eq!(rows(&home, "--history h --by pupil"), ["h|2"]);
    assert_eq!(rows(&home, "--history h --by file"), ["h|2|2|100%"]);
}

#[test]
fn a_retake_under_a_clock_that_is_ahead_is_still_the_second_attempt() {
    let home = Home::with("w", "friend\n");
    home.run("-w w --dictation --history h", "freind\n");
    let first = home.read("h");
    home.run("-w w --dictation --history h", "friend\n");
    let retake = home.read("h")[first.len()..].replace(&today().to_string(), "2999-01-01");
    home.write("h", first + &retake);
    assert_eq!(rows(&home, "--history h --by pupil"), ["h|0"]);
}

#[test]
fn a_list_keeps_its_tests_when_it_is_mended_but_not_those_of_its_namesake() {
    let home = Home::with("wk2/w.txt", "cat\ndog\nfoxx\n");
    home.write("wk3/w.txt", "cat\nowl\nhen\n");
    home.run("-w wk2/w.txt --dictation --history h", "cat\ndog\nfox\n");
    home.run("-w wk3/w.txt --dictation --history h", "cat\nowl\nhen\n");
    home.write("wk2/w.txt", "cat\ndog\nfox\n");
    assert_eq!(rows(&home, "--history h --by pupil -w wk2/w.txt"), ["h|2"]);
    assert_eq!(rows(&home, "--history h --by pupil -w wk3/w.txt"), ["h|3"]);
}

#[test]
fn a_test_in_an_older_record_has_the_size_that_was_played() {
    let home = Home::with("h", include_str!("../../data/history-v3.tsv"));
    assert_eq!(marks(&home), ["0|1|separate (seperate)||0"]);
    home.write("h", include_str!("../../data/history-v4.tsv"));
    assert_eq!(
        marks(&home),
        ["1|3|friend (freind)|Week 1|1", "0|2|Sie (sie)|Week 2|1"]
    );
}

#[cfg(unix)]
#[test]
fn nothing_of_a_word_shows_before_the_first_answer_unless_it_has_no_clue() {
    use crate::common::terminal::Terminal;

    let home = Home::with(
        "w",
        "[A]\ncouldn't | Was unable\n[B]\nrabbit | double letters\n[C]\nkitten | double letters\n",
    );
    for flags in ["", "--screen-reader", "--hints asked"] {
        let mut terminal = Terminal::start(&home, &format!("-w w --spell --category A {flags}"));
        let before = terminal.expect("Spell it").output();
        for sign in ["couldn", " ' ", "apostrophe", "blank", "letters"] {
            assert!(!before.contains(sign), "{before}");
        }
        terminal.press("couldnt\r").expect("goes wrong");
        let sign = if flags == "--screen-reader" {
            "apostrophe"
        } else {
            " ' "
        };
        terminal.expect(sign);
    }
    let mut terminal = Terminal::start(&home, "-w w --spell --category B");
    terminal.expect("rabbit").press("\r").expect("Spell it");
    terminal.press("rabbit\r").expect("You won!");
    assert!(!terminal.output().contains("kitten"));
}
