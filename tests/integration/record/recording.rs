//! The record, and what is built on it: practice, review and stats.

use std::{fs, thread};

use crate::common::{Bot, HEADER, Home, NO_HINT, finish};

const VERSION_1: &str = include_str!("../../data/history-v1.tsv");

fn played(home: &Home) -> String {
    home.run("stats --history h", "").values("Played").remove(0)
}

#[test]
fn the_version_1_sample_opens_whole() {
    let resaved = format!(
        "\u{feff}{}",
        VERSION_1
            .replacen('\n', "\t\t\t\t\n", 1)
            .replace('\n', "\r\n")
    );
    for text in [VERSION_1, &resaved] {
        let run = Home::with("h", text).run("stats --history h", "");
        let expected = "\
Played: 8
Won: 5
Win rate: 62%
Mean score: 3.0
Current streak: 1
Best streak: 3
Daily streak: 0

Rounds by score
  8 |# 1
  6 |# 1
  5 | 0
  4 |## 2
  3 | 0
  2 |# 1
  1 | 0
  0 |### 3

Missed most
  jazz (2 times)
  'tis (1 time)
";
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (expected, ""));
    }
}

#[test]
fn an_empty_record_is_friendly_and_still_has_its_fixed_lines() {
    let run = Home::new().run("stats", "");
    assert_eq!(
        run.stdout,
        "Played: 0\nWon: 0\nNo rounds yet. Type hangman to play one!\n"
    );
}

#[test]
fn the_record_is_in_the_data_folder() {
    let home = Home::with("data/hangman/history.tsv", VERSION_1);
    assert_eq!(home.run("stats", "").values("Played"), ["8"]);
    if cfg!(target_os = "linux") {
        let home = Home::with(".local/share/hangman/history.tsv", VERSION_1);
        assert_eq!(
            finish(home.command("stats").env("XDG_DATA_HOME", ""), "").values("Played"),
            ["8"]
        );
    }
}

#[test]
fn piped_play_is_recorded_only_when_asked_and_only_when_finished() {
    let home = Home::with("w", "ox\n");
    home.run("-w w", "ox\n");
    assert!(!home.path("data").exists());
    home.run(
        "-w w --rounds 3 --tries 2 --history pupils/h",
        "z\nox\ny\nz\no\n",
    );
    let text = home.read("pupils/h");
    let rounds: Vec<_> = text
        .lines()
        .skip(2)
        .map(|line| line.split_once("Z\t").unwrap().1)
        .collect();
    assert!(text.starts_with(HEADER));
    assert_eq!(
        rounds,
        [
            format!("ox\t2\t1\twon\t'./w\tclassic\tz-|ox+\tv5\t{NO_HINT}\t\t\t\t\t\t"),
            format!("ox\t2\t0\tlost\t'./w\tclassic\ty-|z-\tv5\t{NO_HINT}\t\t\t\t\t\t")
        ]
    );
}

#[test]
fn answers_stay_text_in_a_spreadsheet_and_come_back_as_they_were() {
    let answers = [
        "=sum", "+plus", "-ish", "@home", "\"quote", "'tis", "May 5", "true", "Wahr", "ЛОЖЬ",
        "Yanlış",
    ];
    let home = Home::with("w", answers.join("\n") + "\notter\n");
    home.run(
        "-w w --separator none --rounds 12 --tries 1 --history h",
        &"/skip\n".repeat(12),
    );
    assert!(
        answers
            .iter()
            .all(|answer| home.read("h").contains(&format!("\t'{answer}\t")))
    );
    assert!(home.read("h").contains("\totter\t"));
    let review = home.run("-w w --separator none --review --history h", "");
    assert!(review.stdout.starts_with("Word 1 of 12\n"));
}

#[test]
fn twenty_games_that_finish_at_once_all_count() {
    let home = Home::new();
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| home.run("--secret ox --rounds 5 --history h", &"ox\n".repeat(5)));
        }
    });
    assert_eq!(played(&home), "100");
    assert_eq!(home.read("h").lines().count(), 102);
}

#[test]
fn a_file_torn_anywhere_loses_only_the_torn_line() {
    let three_lines = VERSION_1.match_indices('\n').nth(2).unwrap().0;
    for end in "hangman history 1".len()..=three_lines {
        let home = Home::with("h", &VERSION_1[..end]);
        assert_eq!(home.run("--secret ox --history h", "ox\n").stderr, "");
        assert!(home.read("h").starts_with(&VERSION_1[..end]));
        assert_eq!(
            played(&home),
            if end == three_lines { "2" } else { "1" },
            "{end}"
        );
    }
    let run = Home::with("h", &VERSION_1[..three_lines - 1]).run("stats --history h", "");
    assert!(
        run.stderr.contains("1 damaged line, from line 3"),
        "{run:?}"
    );
}

#[test]
fn a_newer_or_foreign_file_is_refused_before_play_and_left_untouched() {
    for (text, message) in [
        ("hangman history 6\nnew\n", "newer"),
        ("hangman history 12", "newer"),
        (
            "Name,Question,Answer,Score,Tries,Time\nAnn,Capital?,Paris,1,2,00:35\n",
            "not a hangman history",
        ),
        (
            "name,answer,score,tries,time,list\nAnn,Paris,good,two,Monday,A\n",
            "not a hangman history",
        ),
        (
            "Files,Size\nhangman history 1,4 KB\nnotes,9 KB\n",
            "not a hangman history",
        ),
        ("hangman", "not a hangman history"),
        ("1,2,lost,past of lose\n", "not a hangman history"),
        ("1,win,2,1,won\n2,lose,2,0,lost\n", "not a hangman history"),
        (
            "question,answer,score\nWhy?,because,1\n",
            "not a hangman history",
        ),
        (
            "otter\nfox\n2026-12-01T09:00:00Z\tox\t6\t6\twon\n",
            "not a hangman history",
        ),
    ] {
        let home = Home::with("h", text);
        for command in ["--secret ox", "stats", "--review"] {
            home.run(&format!("{command} --history h"), "ox\n")
                .assert_error(&[message]);
        }
        assert_eq!(home.read("h"), text);
    }
}

#[test]
fn a_named_record_that_cannot_be_made_is_refused() {
    Home::with("file", "")
        .run("--secret ox --history file/h", "ox\n")
        .assert_error(&["file/h", "--history"]);
}

#[test]
fn a_round_that_cannot_be_saved_is_kept_for_the_next_try() {
    let home = Home::new();
    let mut bot = Bot::start(&mut home.command("--secret ox --rounds 3 --history h"));
    let mut play = || {
        bot.say("ox");
        bot.read_to(&["Score:"]);
        bot.board();
    };
    play();
    fs::rename(home.path("h"), home.path("away")).unwrap();
    fs::create_dir(home.path("h")).unwrap();
    play();
    fs::remove_dir(home.path("h")).unwrap();
    fs::rename(home.path("away"), home.path("h")).unwrap();
    bot.say("/quit");
    assert!(bot.child.wait().unwrap().success());
    assert_eq!(played(&home), "2");
}

#[test]
fn a_named_record_that_fails_to_the_end_is_an_error() {
    let home = Home::new();
    let mut bot = Bot::start(&mut home.command("--secret ox --history h"));
    bot.board();
    fs::create_dir(home.path("h")).unwrap();
    bot.say("ox");
    assert_eq!(bot.child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_round_counts_for_a_card_with_the_same_hint_or_list_name() {
    let home = Home::with("fr.txt", "pain | bread\n");
    home.run("-w fr.txt --practice --history h", "pain\n");
    let is_learned = |name: &str, list: &str| {
        home.write(name, list);
        home.run(&format!("-w {name} --practice --history h"), "")
            .stdout
            .contains("Learned: 1")
    };
    assert!(!is_learned("en.txt", "pain | douleur\n"));
    assert!(is_learned("renamed.txt", "pain | bread\n"));
    assert!(is_learned("fr.txt", "pain | a loaf\n"));
}

#[test]
fn all_rounds_go_through_the_list_once_and_end_with_a_summary() {
    let home = Home::with("w", "ab | First\nba | Second\nxy | Third\n");
    let run = home.run("-w w --rounds all --tries 2", &"a\nb\n".repeat(4));
    let mut answers = run.values("Answer");
    answers.sort();
    assert_eq!(answers, ["ab", "ba", "xy"]);
    assert!((1..=3).all(|number| run.stdout.contains(&format!("Word {number} of 3\n"))));
    assert!(
        run.stdout
            .ends_with("\nWon 2 of 3 rounds, total score 4.\nWords to practise:\n  - xy: Third\n")
    );
}

#[test]
fn review_deals_the_words_of_this_list_that_were_last_lost() {
    let home = Home::with("h", VERSION_1);
    home.write("w", "otter\nJAZZ\nnew\n");
    let run = home.run("-w w --review --history h", "jazz\n");
    assert!(run.stdout.starts_with("Word 1 of 1\n"));
    assert!(run.values("Answer") == ["JAZZ"]);
    let run = home.run("-w w --review --history h", "");
    assert!(run.code == Some(0));
    assert!(run.stdout.starts_with("Nothing to review"));
}

#[test]
fn a_mistyped_path_makes_no_folder_until_a_round_is_played() {
    let home = Home::new();
    assert_eq!(home.run("--secret ox --history clas/b/h", "").code, Some(0));
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn nothing_that_a_pupil_types_is_taken_for_the_version_or_the_header() {
    let header = "time,answer,tries,score,result,list,mode,guesses,format,hint,list_category";
    for typed in [
        "a,hangman history 9,b",
        "a;hangman history 9;b",
        "hangman history 9",
        header,
    ] {
        let home = Home::with("w", "otter\n");
        home.write(
            "h",
            "time\tanswer\ttries\tscore\tresult\nhangman history 1\n",
        );
        for _ in 0..2 {
            let run = home.run("-w w --dictation --history h", &format!("{typed}\n"));
            assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{typed}");
        }
        // A spreadsheet drops the quotes and the apostrophe.
        home.write("h", home.read("h").replace(['"', '\''], ""));
        let run = home.run("stats --history h --by mistake", "");
        assert!(run.stdout.ends_with(&format!("{typed}\t2\n")), "{run:?}");
    }
}

#[test]
fn a_record_that_libreoffice_has_open_draws_one_warning_and_is_still_added_to() {
    let home = Home::with("class/.~lock.ann.tsv#", "");
    let run = home.run("--secret ox --rounds 2 --history class/ann.tsv", "ox\nox\n");
    assert_eq!(
        run.stderr.matches("would drop the new rounds").count(),
        1,
        "{run:?}"
    );
    assert_eq!(
        home.run("stats --history class/ann.tsv", "")
            .values("Played"),
        ["2"]
    );
}
