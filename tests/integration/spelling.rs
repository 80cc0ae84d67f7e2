//! `--spell`, and the report of mistakes.

use crate::common::Home;

#[test]
fn a_letter_is_free_and_a_wrong_word_uncovers_its_first_wrong_letter() {
    let run = Home::new().run(
        "--spell --secret separate",
        "s\nseperate\nseperate\nsepparate\nseparate\n",
    );
    assert!(run.stdout.contains("type the whole word"), "{run:?}");
    assert_eq!(run.values("Tries left"), ["6", "6", "5", "5", "4", "4"]);
    assert_eq!(run.values("Word")[2], "- - - a - a - -");
    assert_eq!(run.values("Word")[4], "- - - a r a - -");
    assert_eq!(run.values("Score"), ["4"]);
}

#[test]
fn only_typing_the_word_wins() {
    let run = Home::new().run("--spell --secret ox --json", "o\nab\ncd\n");
    let objects: Vec<&str> = run.stdout.lines().collect();
    assert!(objects[1].contains(r#""outcome":"invalid""#), "{run:?}");
    assert!(
        objects[3].starts_with(r#"{"status":"playing","word":["o","x"]"#),
        "{run:?}"
    );
    assert_eq!(
        Home::new()
            .run("--spell --secret I", "a\ni\n")
            .values("Score"),
        ["5"]
    );
}

#[test]
fn flags_that_need_letters_are_refused() {
    for flags in ["--evil", "--input keys"] {
        assert_eq!(
            Home::new().run(&format!("--spell {flags}"), "").code,
            Some(2)
        );
    }
}

#[test]
fn mistakes_are_counted_across_a_class_and_any_kind_of_round() {
    let home = Home::with("w", "separate\n");
    home.run("-w w --spell --history ann", "seperate\n=sep\nseparate\n");
    home.run("-w w --history bo", "z\nSeperate\nseparate\n");
    home.run("--secret otter --history bo", "oter\notter\n");
    assert_eq!(
        home.run("stats --history ann bo --by mistake", "").stdout,
        "answer\twrong word\tcount\nseparate\tseperate\t2\notter\toter\t1\nseparate\t'=sep\t1\n"
    );
    let spoken = home.run(
        "stats --history ann bo --by mistake -w w --screen-reader",
        "",
    );
    assert_eq!(
        spoken.stdout,
        "separate, wrong word seperate, count 2.\nseparate, wrong word =sep, count 1.\n"
    );
}

#[cfg(unix)]
#[test]
fn a_word_with_no_hint_is_shown_and_then_covered() {
    use crate::common::terminal::Terminal;

    let home = Home::with("bare", "#input: keys\nseparate\n");
    home.write("hinted", "separate | Apart\n");
    for flags in ["", "--screen-reader"] {
        let mut terminal = Terminal::start(&home, &format!("-w bare --spell {flags}"));
        terminal
            .expect("  separate")
            .expect("cover it")
            .press("\r")
            .expect("Spell it");
        assert!(!terminal.screen().contains("separate"));

        terminal.press("separate\r").expect("You won!");
    }
    let mut terminal = Terminal::start(&home, "-w hinted --spell");
    assert!(!terminal.expect("Spell it").output().contains("separate"));
}

#[test]
fn a_word_that_was_misspelt_first_is_there_to_review() {
    let home = Home::with("w", "separate\nox\n");
    home.run(
        "--secret separate --spell --history h",
        "seperate\nseparate\n",
    );
    home.run("--secret ox --history h", "z\nox\n");
    let review = home.run("-w w --review --spell --history h", "seperate\nseparate\n");
    assert_eq!(review.values("Answer"), ["separate"]);
    assert!(review.stdout.contains("to practise"), "{review:?}");
    assert!(
        home.run("stats --history h", "")
            .stdout
            .contains("separate (2 times)")
    );
}
