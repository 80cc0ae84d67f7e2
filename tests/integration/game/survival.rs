//! `--survival`: one run, on one pool of tries.

use crate::common::{Home, letter_by_letter};

/// Guessing `a` and `b` finds any of them.
const WORDS: &str = "ab\nba\naab\nabb\n";

#[test]
fn tries_carry_over_a_win_gives_three_back_and_a_loss_ends_the_run() {
    let home = Home::with("w", WORDS);
    let run = home.run("-w w --survival", &letter_by_letter("zabvwxyzabwxyzab"));
    assert_eq!(run.values("Score"), ["5", "1", "0"]);
    assert_eq!(run.values("Words found"), ["2"]);
    assert_eq!(
        run.values("Share"),
        ["hangman --survival: 2 words (--words w)"]
    );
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
    assert!(found("").is_empty());
}

#[test]
fn the_best_run_is_kept_for_each_list() {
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
}

#[test]
fn the_best_run_goes_by_the_tries_that_it_started_with() {
    let home = Home::with("w", WORDS);
    let best = |tries: u32, input: &str| {
        let flags = format!("-w w --survival --history h --tries {tries}");
        home.run(&flags, input).values("Your best")
    };
    // The second and third words start with four tries.
    assert_eq!(best(6, &letter_by_letter("vwxyzabxyzabab")), ["3"]);
    assert_eq!(best(6, "/skip\n"), ["3"]);
    assert_eq!(best(4, "/skip\n"), ["0"]);
}

#[test]
fn a_seed_gives_friends_the_same_words_which_get_harder() {
    let home = Home::new();
    // Each word is found by playing the same seed again with the answers so far.
    let mut answers: Vec<String> = Vec::new();
    for _ in 0..25 {
        let known = String::from_iter(answers.iter().map(|answer| format!("{answer}\n")));
        let run = home.run("--survival --seed 7", &(known + "/skip\n"));
        assert_eq!(run.values("Words found"), [answers.len().to_string()]);
        answers.extend(run.values("Answer").pop());
    }
    for (level, words) in [("easy", &answers[..5]), ("hard", &answers[20..])] {
        let list = home.run(&format!("list --difficulty {level}"), "").stdout;
        assert!(
            words
                .iter()
                .all(|word| list.lines().any(|line| line == word)),
            "{answers:?}"
        );
    }
}
