//! What other programs use: `--json` and the library.

use crate::common::{Bot, Home};
use hangman::{Game, InvalidList, Puzzle, WordList};
use serde_json::{Value, json};

/// One field of every object. Each line of stdout must be an object.
fn field(home: &Home, args: &str, input: &str, name: &str) -> Value {
    let output = home.run(&format!("--json {args}"), input).stdout;
    output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).expect(line)[name].clone())
        .collect()
}

#[test]
fn each_board_is_one_flushed_object() {
    let home = Home::with("w", "x-ray | Sees bones\n");
    let mut bot = Bot::start(&mut home.command("-w w --json --color always"));
    bot.read_to(&["{"]);
    bot.say("z");
    bot.read_to(&["{"]);
    bot.say("x");
    let expected = r#"{"status":"playing","word":["x","-",null,null,null],"guessed":["x","z"],"missed":["z"],"tries_left":5,"outcome":"hit","prompt":null,"hint":"Sees bones","answer":null,"score":null}"#;
    assert_eq!(bot.read_to(&["{"]).trim_end(), expected);
}

#[test]
fn a_round_ends_won_lost_or_left() {
    let of = |name| {
        field(
            &Home::new(),
            "--secret ox --rounds 3",
            "z\nz\n7\nox\n/skip\n",
            name,
        )
    };
    assert_eq!(
        of("status"),
        json!([
            "playing", "playing", "playing", "playing", "won", "playing", "lost", "playing", "left"
        ])
    );
    assert_eq!(
        of("outcome"),
        json!([
            null, "miss", "repeat", "invalid", "hit", null, null, null, null
        ])
    );
    assert_eq!(
        of("answer"),
        json!([null, null, null, null, "ox", null, "ox", null, "ox"])
    );
    assert_eq!(
        of("score"),
        json!([null, null, null, null, 5, null, 0, null, null])
    );
}

#[test]
fn every_kind_of_round_prints_only_objects() {
    let home = Home::with("w", "#win: Hurrah\n#intro: Hi\nox\n");
    for args in [
        "--evil",
        "--rounds all",
        "--daily --history d",
        "--practice --history p",
        "--locale ru",
    ] {
        assert_eq!(
            field(&home, &format!("-w w {args}"), "ox\n", "status"),
            json!(["playing", "won"]),
            "{args}"
        );
    }
    assert_eq!(
        field(&home, "--two-players", "ox\n\"Moo\"\nox\n", "hint"),
        json!(["\"Moo\"", "\"Moo\""])
    );
    assert_eq!(
        field(&home, "-w w --daily --history d", "", "score"),
        json!([6])
    );
    assert_eq!(
        field(&home, "-w w --practice --history p", "", "status"),
        json!([])
    );
}

#[test]
fn a_list_opens_from_rust_and_may_be_shared_between_threads() {
    fn is_shareable<T: Send + Sync + 'static>() {}
    is_shareable::<(Game, WordList, Puzzle, InvalidList)>();
    let home = Home::with("w", "[Zoo]\notter | Swims\nfox\nOtter\n");
    let puzzles: Vec<_> = WordList::open(home.path("w")).unwrap().puzzles().collect();
    let parts: Vec<_> = puzzles
        .iter()
        .map(|it| (it.answer(), it.hint(), it.prompt()))
        .collect();
    assert_eq!(
        parts,
        [
            ("otter", Some("Swims"), Some("Zoo")),
            ("fox", None, Some("Zoo"))
        ]
    );
    assert!(
        WordList::open(home.path("gone"))
            .unwrap_err()
            .to_string()
            .contains("gone: ")
    );
    let size = |name| WordList::built_in(name).map(|list| list.puzzles().len());
    assert!(size("english") > size("uk"));
    assert!(size("uk") > size("kids"));
    assert!(size("kids").is_some());
    assert!(size("elvish").is_none());
}

#[test]
fn solve_list_and_stats_print_objects() {
    let home = Home::with("w", "[Sums]\n=SUM(a) | -ish\n[Pets]\ncat\n");
    let json = |args: &str, input| home.run(&format!("{args} --json"), input).stdout;
    assert_eq!(
        json("list -w w --separator |", "").lines().last(),
        Some(r#"{"answer":"cat","hint":null,"prompt":"Pets"}"#)
    );
    assert_eq!(
        json("solve c_t -w w", ""),
        "{\"guess\":\"a\",\"candidates\":1,\"words\":[\"cat\"]}\n"
    );
    assert!(json("solve --all -w w", "").ends_with("{\"answer\":\"cat\",\"misses\":0}\n"));
    assert_eq!(
        json("solve -w w", "c_t\n2\n"),
        concat!(
            r#"{"status":"playing","word":["c",null,"t"],"missed":[],"tries_left":6,"guess":"a","candidates":1}"#,
            "\n",
            r#"{"status":"won","word":["c","a","t"],"missed":[],"tries_left":6,"guess":null,"candidates":1}"#,
            "\n",
        )
    );
    home.run("--secret =cat --history h", "dog\ncat\n");
    let summary: Value = serde_json::from_str(&json("stats --history h", "")).unwrap();
    assert_eq!(
        [&summary["played"], &summary["rounds_by_score"]["5"]],
        [1, 1]
    );
    assert_eq!(
        json("stats --history h --by mistake", ""),
        "{\"answer\":\"=cat\",\"wrong_word\":\"dog\",\"count\":1}\n"
    );
}

#[test]
fn no_tab_separated_cell_is_a_formula_and_json_has_the_exact_text() {
    let home = Home::with("w", "=cmd | @sum\n+ox | -ish\n");
    assert_eq!(
        home.run("list -w w", "").stdout,
        "'=cmd\t'@sum\n'+ox\t'-ish\n"
    );
    assert_eq!(
        home.run("solve --all -w w", "").stdout,
        "'=cmd\t0\n'+ox\t0\n"
    );
    assert_eq!(
        field(&home, "list -w w", "", "answer"),
        json!(["=cmd", "+ox"])
    );
}

#[test]
fn display_flags_may_come_before_a_command() {
    let home = Home::new();
    home.run("--secret ox --history h", "ox\n");
    let spoken = home
        .run("--screen-reader --color never stats --history h", "")
        .stdout;
    assert!(spoken.contains("Score 6, 1 round."), "{spoken}");
    for command in ["list", "themes", "solve o_ --theme kids", "generate man"] {
        let run = home.run(
            &format!("--gallows snowman --input keys --locale fr {command}"),
            "",
        );
        assert_eq!(run.code, Some(0), "{run:?}");
    }
}
