//! `hangman list --save`, the cure that works for any file.

use std::fs;

use crate::common::Home;

const WORKSHEET: &str = "Our River Words\n\
    1. otter - Swims\n2. (to) dive - Goes under\n3. 1984 - A year\n4. heron - Wades\n\n\
    Please learn all of these by Friday.\n";

fn saved(text: &str) -> (Home, String) {
    let home = Home::with("old", text);
    assert_eq!(home.run("list -w old --save new", "").code, Some(0));
    let saved = fs::read_to_string(home.path("new")).unwrap();
    (home, saved)
}

#[test]
fn each_line_that_was_left_out_is_a_comment_in_its_place() {
    let (_, saved) = saved(WORKSHEET);
    let (head, lines) = saved.split_once("\n\n").unwrap();
    assert!(head.contains("Put # before a line"), "{head}");
    assert_eq!(
        lines,
        "# Our River Words\notter | Swims\n(to) dive | Goes under\n# 1984 | A year\n\
         heron | Wades\n# Please learn all of these by Friday.\n"
    );
}

#[test]
fn after_edits_in_notepad_it_is_still_read_with_no_guess_and_no_notice() {
    let (home, saved) = saved(WORKSHEET);
    let edited = saved
        .replace("# Our", "Our")
        .replace("heron |", "#heron |")
        .replace(
            "\notter | Swims",
            "\nword|hint\n\n  vole - Gnaws \nWeek 3\nnoun",
        );
    let edited = format!(
        "# Mine\n{}[Fish]\npike",
        edited.trim_start_matches('\u{feff}')
    );
    let edited = edited.replace('\n', "\r\n");
    let utf_16 = format!("\u{feff}{edited}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [edited.into_bytes(), utf_16] {
        home.write("new", bytes);
        assert_eq!(
            home.run("list -w new", "").stdout,
            "Our River Words\nword\thint\nvole\tGnaws\nWeek 3\nnoun\ndive\tGoes under\npike\t\tFish\n"
        );
        assert_eq!(home.run("-w new", "").stderr, "");
    }
}

#[test]
fn it_never_overwrites_a_file() {
    let home = Home::with("old", WORKSHEET);
    home.run("list -w old --save old", "")
        .assert_error(&["old: exists", "a new name"]);
    assert_eq!(fs::read_to_string(home.path("old")).unwrap(), WORKSHEET);
}

#[test]
fn a_theme_keeps_its_settings() {
    let (home, _) = saved("#title: Zoo\n#blank: *\n[Wet]\notter\n[Dry]\ncamel\n");
    let play = |file| {
        home.run(&format!("-w {file} --seed 1 --category dry"), "z\n")
            .stdout
    };
    assert!(play("new").contains("* * *"), "{}", play("new"));
    assert_eq!(play("new"), play("old"));
}

#[test]
fn a_saved_course_has_the_same_puzzles_and_a_test_marks_each_sense() {
    let home = Home::new();
    for code in ["es", "fr", "de", "it", "pt", "nl", "sv", "ru"] {
        let course = home.run(&format!("list --language {code} --save {code}"), "");
        assert_eq!(
            home.run(&format!("list -w {code}"), "").stdout,
            course.stdout
        );
    }
    home.write(
        "w",
        "#format: plain\n(la) mañana | morning\nmañana | tomorrow\n",
    );
    let test = home.run("-w w --dictation --history h", "mañana\nmanana\n");
    assert_eq!(test.values("Right first time"), ["1 of 2"]);
    assert!(test.values("Not answered").is_empty());
}

#[test]
#[cfg(unix)]
fn a_save_that_is_cut_off_leaves_no_file_of_that_name() {
    let home = Home::with("old", crate::common::english().join("\n"));
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args([
        "-c",
        "ulimit -f 4; $0 list -w old --save new",
        crate::common::BINARY,
    ]);
    assert!(
        !shell
            .current_dir(home.path(""))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(!home.path("new").exists());
}
