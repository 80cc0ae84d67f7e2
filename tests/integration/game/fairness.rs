//! No try is taken for a slip, a keyboard or a right answer.

use crate::common::{Home, finish, values};
use hangman::{Game, Outcome};
use proptest::prelude::*;

/// The last `Word:` line and the tries left. Guesses are between commas.
fn after(flags: &str, secret: &str, guesses: &str) -> (String, u32) {
    let home = Home::new();
    let run = finish(
        home.command(flags).args(["--secret", secret]),
        &guesses.replace(',', "\n"),
    );
    let last = |label| run.values(label).pop().unwrap();
    (
        last("Word").replace(' ', ""),
        last("Tries left").parse().unwrap(),
    )
}

#[track_caller]
fn assert_boards(flags: &str, cases: &[(&str, &str, &str, u32)]) {
    for &(secret, guesses, word, tries) in cases {
        assert_eq!(
            after(flags, secret, guesses),
            (word.to_owned(), tries),
            "{guesses}"
        );
    }
}

#[test]
fn another_writing_system_is_invalid_and_free() {
    for (secret, guess) in [
        ("otter", "ж"),
        ("otter", "выдра"),
        ("λύκος", "l"),
        ("猫", "n"),
    ] {
        let mut game = Game::new(secret, 6).unwrap();
        assert_eq!(
            (game.guess(guess), game.remaining_tries()),
            (Outcome::Invalid, 6)
        );
    }
    assert_eq!(Game::new("猫", 6).unwrap().guess("ね"), Outcome::Miss);
    assert!(
        Home::new()
            .run("--secret otter", "ж\n")
            .stdout
            .contains("keyboard layout")
    );
}

#[test]
fn whole_words_of_a_phrase_are_hits() {
    assert_boards(
        "",
        &[
            ("der Hund", "hund,HUND", "d--Hund", 6),
            ("to go", "go", "-ogo", 6),
            ("sofa/couch", "couch", "-o--/couch", 6),
            ("big red van", "red van,big", "bigredvan", 6),
            ("l'eau", "eau", "-'eau", 6),
            ("der Hund", "Hun,er Hund", "-------", 4),
            ("don't go", "don", "---'---", 5),
        ],
    );
}

#[test]
fn the_usual_respellings_name_the_word() {
    for flags in ["", "--strict-accents"] {
        assert_boards(
            flags,
            &[
                ("Mädchen", "Maedchen", "Mädchen", 6),
                ("blåbær", "blaabaer", "blåbær", 6),
                ("søster", "soester", "søster", 6),
                ("Straße", "STRASSE", "Straße", 6),
                ("Maedchen", "Madchen,Mädchen", "Maedchen", 5),
                ("Mann", "Maenn", "----", 5),
            ],
        );
    }
}

#[test]
fn a_plain_letter_finds_its_other_forms() {
    assert_boards(
        "",
        &[
            ("ёлка", "е", "ё---", 6),
            ("йод", "и", "---", 5),
            ("أإآب", "ا", "أإآ-", 6),
            ("ガッコウ", "か,つ", "ガッ--", 6),
            ("ﾊﾟﾝ", "は", "ﾊﾟ-", 6),
            ("ﾊﾟﾝ", "ぱん", "ﾊﾟﾝ", 6),
            ("한국과", "ㄱ,ㅁ", "-국과", 5),
            ("한국과", "ㅏ", "한-과", 6),
            ("كـتب", "ك,ت,ب", "كـتب", 6),
            ("\u{fedb}\u{fefc}", "ك,\u{fefb}", "كل-", 6),
        ],
    );
    assert_boards(
        "--strict-accents",
        &[
            ("IŞIK", "ı", "I-I-", 6),
            ("IŞIK", "ışık", "IŞIK", 6),
            ("ışık", "IŞIK", "ışık", 6),
            ("ёлка", "е", "----", 5),
        ],
    );
}

#[test]
fn a_hint_hides_its_answer_until_the_round_ends() {
    let hints = |line: &str, guess| Home::with("w", line).run("-w w", guess).values("Hint");
    assert_eq!(
        hints("otter | Sea Otters float", "otter"),
        ["Sea ___s float", "Sea Otters float"]
    );
    assert_eq!(
        hints("cat | A cat, by category", ""),
        ["A ___, by category"]
    );
    assert_eq!(hints("café | Cafe!", "cafe"), ["Cafe!"]);
    assert_eq!(
        Home::with("w", "ox | An ox").run("list -w w", "").stdout,
        "ox\tAn ox\n"
    );
}

#[test]
fn no_text_from_a_file_poses_as_a_labelled_line() {
    let home = Home::with("w", "#lose: Score: 6\n#title: Word: x\n[Answer: no]\nox\n");
    home.write("f", "Tries left: 9\n%\n  Score: 9\n");
    for flags in ["", "--screen-reader"] {
        let run = home.run(&format!("-w w --gallows f {flags}"), "z\n");
        let trimmed: String = run
            .stdout
            .lines()
            .map(|line| line.trim().to_owned() + "\n")
            .collect();
        assert_eq!(
            [values(&trimmed, "Score"), values(&trimmed, "Answer")],
            [["0"], ["ox"]]
        );
        assert!(!trimmed.contains("left: 9"));
        assert!(!trimmed.contains("Word: x"));
    }
}

#[test]
fn a_long_figure_is_spread_over_26_tries_and_a_seed_has_one_form() {
    let home = Home::with("f", "a\n%\n".repeat(16_000) + "b\n");
    assert_eq!(home.run("--gallows f", "").values("Tries left"), ["26"]);
    assert_eq!(
        home.run("--seed café", "").stdout,
        home.run("--seed cafe\u{301}", "").stdout
    );
}

#[test]
fn the_solver_takes_phrases_and_the_boards_own_lines() {
    let home = Home::with("w", "ice cream\nice cubes\nice skate\nsoap\n");
    let solve =
        |args: &[&str]| finish(home.command("solve -w w").args(args), "").values("Candidates");
    assert_eq!(solve(&["___", "_____"]), ["3"]);
    assert_eq!(
        solve(&["Word: - - -   - - - - -", "--misses", "Missed: b icecream"]),
        ["1"]
    );
    assert_eq!(home.run("solve -w w", "3 5\n").values("Candidates"), ["3"]);
}

#[test]
fn the_solver_counts_the_misses_that_the_game_would() {
    let home = Home::with("w", "cœur\ncour\nceur\nœil\n");
    assert_eq!(
        home.run("solve -w w --all", "").stdout.lines().last(),
        Some("œil\t0")
    );
    let run = Home::with("w", "œno\n").run("solve -w w œ__", "");
    assert_eq!(
        run.values("Candidates"),
        ["1"],
        "e may have found œ, so a blank may hide o"
    );
}

const SCRIPTS: [&str; 8] = [
    "oeœæaßsþ.-",
    "ıIiİşs",
    "еёий ",
    "σςόο",
    "اأآبـ",
    "かがカッつ猫",
    "한국과ㄱㅏㅎ",
    "कमिाि",
];

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn the_true_answer_is_always_among_the_solvers_candidates(
        (secret, guesses) in prop::sample::select(&SCRIPTS[..]).prop_flat_map(|letters| {
            let text = |lengths| prop::collection::vec(prop::sample::select(Vec::from_iter(letters.chars())), lengths);
            (text(1..7), prop::collection::vec(prop_oneof![3 => text(1..2), 1 => text(2..4)], 0..4))
        }),
        flags in prop::sample::select(&["", "--strict-accents"][..]),
    ) {
        let home = Home::with("w", String::from_iter(secret));
        let flags = format!("-w w --separator none {flags}");
        let guesses: String = guesses.iter().flat_map(|guess| guess.iter().chain(&['\n'])).collect();
        let game = home.run(&flags, &guesses);
        if game.values("Score") == ["none"] {
            let line = |label| format!("{label}: {}", game.values(label).pop().unwrap());
            let args = [line("Word"), "--misses".to_owned(), line("Missed")];
            let advice = finish(home.command(&format!("solve {flags}")).args(&args), "");
            prop_assert_eq!(advice.values("Candidates"), ["1"], "{:?} {:?}", args, advice);
        }
    }
}

#[test]
fn neither_a_hint_nor_a_category_spells_the_answer_as_a_guess_could() {
    for (answer, text, shown) in [
        ("they're", "They’re late again!", "___ late again!"),
        ("ice cream", "I love ice-cream.", "I love ___."),
        (
            "der Hund",
            "Ein Hund bellt der Katze nach",
            "Ein ___ bellt der Katze nach",
        ),
        ("to run", "I run daily", "I ___ daily"),
        ("l'eau", "Une eau pure", "Une ___ pure"),
        ("Mädchen", "Das Maedchen lacht", "Das ___ lacht"),
        ("apple", "Apple pie", "___ pie"),
        ("Costa Rica", "In the Americas", "In the Americas"),
    ] {
        let run = Home::with("w", format!("[{text}]\n{answer} | {text}\n")).run("-w w", "/skip\n");
        assert_eq!(
            [run.values("Hint"), run.values("Prompt")],
            [[shown, text]; 2]
        );
    }
}

#[test]
fn a_player_has_their_own_alphabet_wherever_the_word_fits_it() {
    let tries = |locale, guess| {
        let run = Home::new().run(&format!("--secret вода --locale {locale}"), guess);
        run.values("Tries left").pop().unwrap()
    };
    assert_eq!([tries("uk", "і"), tries("uk", "ы")], ["5", "6"]);
    assert_eq!([tries("ru", "і"), tries("ru", "ы")], ["6", "5"]);
}

#[test]
fn a_courses_topic_that_spells_the_answer_is_left_out() {
    let run = Home::new().run(
        "--locale de --category zuhause --rounds all",
        &"/skip\n".repeat(99),
    );
    assert!(run.values("Answer").contains(&"Haus".to_owned()));
    assert!(run.values("Prompt").iter().all(|topic| topic == "Zuhause"));
}
