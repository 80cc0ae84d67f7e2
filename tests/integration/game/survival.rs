//! `--survival`: one run, on one pool of tries.

use crate::common::{Home, letter_by_letter};

/// Guessing `a` and `b` finds any of them.
const WORDS: &str = "ab\nba\naab\nabb\n";

#[test]
fn tries_carry_over_and_each_win_gives_two_back() {
    let words = (1..=12).map(|length| "a".repeat(length) + "b\n");
    let home = Home::with("w", String::from_iter(words));
    let guesses = "ab".to_owned() + "wxyzab" + "ab" + "ab" + "zab" + &"xyzab".repeat(9);
    let run = home.run("-w w --survival", &letter_by_letter(&guesses));
    assert!(run.stdout.starts_with("Tries carry over."), "{run:?}");
    assert_eq!(
        run.values("Score"),
        ["6", "2", "4", "6", "5", "3", "2", "1", "0"]
    );
    assert_eq!(run.values("Words found"), ["8"]);
}

#[test]
fn a_win_that_leaves_the_pool_full_earns_the_next_hint() {
    let home = Home::new();
    let first = home
        .run("--survival --seed 1", "/skip\n")
        .values("Answer")
        .remove(0);
    let hints = |start: &str| {
        let run = home.run("--survival --seed 1", &format!("{start}{first}\n"));
        (
            run.values("Hint").len(),
            run.values("Tries left").pop().unwrap(),
        )
    };
    assert_eq!(hints(""), (1, "6".to_owned()));
    assert_eq!(hints("zzz\n"), (0, "6".to_owned()));
}

/// Through a shell, as a friend would paste it.
#[cfg(unix)]
#[test]
fn the_line_to_share_gives_a_friend_the_same_game() {
    use crate::common::{BINARY, finish};

    let home = Home::with("-it's a\\b $HOME", "otter\nbadger\nheron\n");
    for flags in [
        &[][..],
        &["--locale", "es"],
        &["--language", "es"],
        &["--seed", "a  b"],
        &["--seed=", "--difficulty", "hard"],
        &["--words=-it's a\\b $HOME"],
    ] {
        let run = finish(home.command("--survival").args(flags), "/hint\n/skip\n");
        let line = run.values("Share").remove(0);
        let (_, command) = line.split_once("hangman").unwrap();
        let mut shell = std::process::Command::new("/bin/sh");
        shell.args([
            "-c",
            &format!("printf '/hint\\n/skip\\n' | \"$0\" {command}"),
            BINARY,
        ]);
        let friend = shell.current_dir(home.path("")).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&friend.stdout),
            run.stdout,
            "{line}"
        );
    }
}

#[test]
fn a_run_ends_with_its_list_or_its_input() {
    let home = Home::with("w", WORDS);
    let found = |guesses: &str| {
        let run = home.run("-w w --survival", &letter_by_letter(guesses));
        assert_eq!(run.code, Some(0));
        run.values("Words found")
    };
    assert_eq!(found(&"ab".repeat(9)), ["4"]);
    assert_eq!(found("aba"), ["1"]);
    assert_eq!(found(""), ["0"]);
}

#[test]
fn the_best_run_belongs_to_the_words_that_were_played() {
    let home = Home::with("w", WORDS);
    home.write("other", WORDS);
    let best = |list: &str, words: usize| {
        let run = home.run(
            &format!("-w {list} --survival --history h"),
            &("a\nb\n".repeat(words) + "/skip\n"),
        );
        (
            run.values("Your best").remove(0),
            run.stdout.contains("new best"),
        )
    };
    assert_eq!(best("w", 2), ("2".into(), false));
    assert_eq!(best("w", 1), ("2".into(), false));
    assert_eq!(best("w", 3), ("3".into(), true));
    assert_eq!(best("other", 1), ("1".into(), false));
    for narrowed in [
        "w --difficulty easy",
        "w --difficulty hard",
        "w --max-length 2",
    ] {
        assert_eq!(best(narrowed, 0).0, "0");
        assert_eq!(best(narrowed, 1).0, "1");
    }
    let stats = |flags| home.run(&format!("stats --history h {flags}"), "");
    assert_eq!(stats("").values("Survival best"), ["3"]);
    assert!(
        stats("-w other --json")
            .stdout
            .contains("\"survival_best\":1,")
    );
}

#[test]
fn the_best_run_goes_by_the_tries_that_it_started_with() {
    let home = Home::with("w", WORDS);
    let best = |tries: u32, input: &str| {
        let flags = format!("-w w --survival --history h --tries {tries}");
        home.run(&flags, input).values("Your best")
    };
    // The second and third words start with fewer tries.
    assert_eq!(best(6, &letter_by_letter("vwxyzabzabab")), ["3"]);
    assert_eq!(best(6, "/skip\n"), ["3"]);
    assert_eq!(best(4, "/skip\n"), ["0"]);
}

#[test]
fn a_seed_gives_friends_the_same_words_which_get_harder() {
    let home = Home::new();
    // Each word is found by playing the same seed again with the answers so far.
    let mut answers: Vec<String> = Vec::new();
    for _ in 0..13 {
        let known = String::from_iter(answers.iter().map(|answer| format!("{answer}\n")));
        let run = home.run("--survival --seed 7", &(known + "/skip\n"));
        assert_eq!(run.values("Words found"), [answers.len().to_string()]);
        answers.extend(run.values("Answer").pop());
    }
    let (everyday, tricky) = (
        crate::common::english(),
        home.run("list --theme tricky", "").stdout,
    );
    assert!(
        answers[..3]
            .iter()
            .all(|word| everyday.contains(&word.as_str()))
    );
    assert!(
        answers[9..12]
            .iter()
            .all(|word| tricky.contains(&format!("\n{word}\t")))
    );
    let known = String::from_iter(answers[..12].iter().map(|answer| format!("{answer}\n")));
    let run = home.run("--survival --seed 7", &known);
    let (below, top) = run.stdout.split_once("Survival: word 13").unwrap();
    assert_eq!(below.matches("Prompt: ").count(), 24);
    assert!(top.contains("Word: ") && !top.contains("Prompt: "), "{top}");
}

#[test]
fn a_run_with_free_hints_has_a_best_of_its_own() {
    let home = Home::new();
    let first = home
        .run("--survival --seed 1", "/skip\n")
        .values("Answer")
        .remove(0);
    let best = |flags, input| {
        home.run(&format!("--survival --seed 1 --history h {flags}"), input)
            .values("Your best")
    };
    assert_eq!(best("--hints shown", first.as_str()), ["1"]);
    assert_eq!(best("", ""), ["0"]);
}
