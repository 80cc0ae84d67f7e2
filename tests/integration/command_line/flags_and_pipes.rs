//! The binary through a pipe: flags, exit codes and dealing.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use crate::common::{Bot, Home, finish};
use clap::Parser;

/// The answers of `rounds` rounds, each lost at once.
fn dealt(home: &Home, args: &str, rounds: usize) -> Vec<String> {
    let args = format!("{args} --tries 1 --rounds {rounds}");
    home.run(&args, &"xyzzy\n".repeat(rounds)).values("Answer")
}

#[test]
fn a_piped_round_is_boards_and_a_result_and_nothing_else() {
    let home = Home::with(
        "list.txt",
        "#intro: Hi\n#countdown: Air\n[Name it]\nox | Pulls a cart\n",
    );
    home.write("face.txt", ":)\n%\n:|\n%\n:(\n");
    let run = home.run("--words list.txt --gallows face.txt", "z\nox\nextra\n");
    let board = |face, word, letters, left| {
        format!(
            "{face}\nPrompt: Name it\nHint: Pulls a cart\nWord: {word}\nGuessed: {letters}\nMissed: {letters}\nTries left: {left}\n"
        )
    };
    let expected = [
        board(":)", "- -", "", 2),
        "No, there is no 'z'.\n".to_owned(),
        board(":|", "- -", "z", 1),
        "Yes, ox is right.\n".to_owned(),
        board(":|", "o x", "z", 1),
        "You won, with 1 try left!\nAnswer: ox\nScore: 1\n".to_owned(),
    ];
    assert_eq!(
        (run.code, run.stdout, run.stderr),
        (Some(0), expected.concat(), String::new())
    );
}

#[test]
fn run_returns_the_last_rounds_score() {
    let score = |input: &str| {
        let cli = hangman::Cli::parse_from(["hangman", "--secret", "ox", "--rounds", "2"]);
        hangman::run(cli, input.as_bytes(), Vec::new()).unwrap()
    };
    assert_eq!(score("ox\nz\nox\n"), Some(5));
    assert_eq!(score("ox\n"), None);
}

#[test]
fn a_bot_gets_a_board_after_every_line() {
    let mut bot = Bot::start(&mut Home::new().command("--secret otter"));
    assert!(bot.board().contains("Word: - - - - -\n"));
    for (line, left) in [
        ("t", 6),
        ("?", 6),
        ("", 6),
        ("z", 5),
        ("/reveal", 4),
        ("/quit", 4),
    ] {
        bot.say(line);
        assert!(bot.board().ends_with(&format!("Tries left: {left}\n")));
    }
    assert!(
        bot.read_to(&["Score:"])
            .ends_with("Answer: otter\nScore: none\n")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "--secret otter",
        "list",
        "themes",
        "stats",
        "solve --all --theme kids",
        "generate bash",
        "generate man",
        "--json",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::new();
        let mut child = home.command(args).stdout(writer).spawn().unwrap();
        // A test that starts a process just now may hold the pipe open for a moment.
        let _ = child.stdin.take().unwrap().write_all(b"a\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{args}");
        assert!(
            !String::from_utf8(output.stderr).unwrap().contains("pipe"),
            "{args}"
        );
    }
}

#[test]
fn contradictions_and_bad_values_are_usage_errors() {
    let home = Home::with("w", "otter\n");
    for args in [
        "--tries 0",
        "--tries 27",
        "--rounds 0",
        "--secret 123",
        "--theme nope",
        "--columns 1",
        "-w w --columns 0",
        "-w w --columns 1,2,3,4",
        "-w w --theme kids",
        "-w w --secret ox",
        "--secret ox --evil",
        "--secret ox --separator ,",
        "--secret ox --rounds all",
        "--two-players --evil",
        "--two-players --secret ox",
        "--two-players --review",
        "--min-length 5 --max-length 4",
        "--history h --no-history",
        "--review --no-history",
        "--tries 3 list",
        "--json --screen-reader",
        "--language es -w w",
        "--practice --review",
        "--daily --seed 1",
        "--daily --rounds 2",
        "--daily --secret ox",
        "--daily 2026-02-30",
        "--evil --hints shown",
        "solve a_ --all",
        "solve a_ --misses a -w w",
        "solve --misses e",
        "solve --tires 3",
        "solve --max-lenght=3",
        "themes --json",
    ] {
        let run = home.run(args, "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{args}");
    }
}

#[test]
fn help_is_grouped_with_examples_and_version_works() {
    let home = Home::new();
    let help = home.run("--help", "").stdout;
    let headings: Vec<_> = help
        .lines()
        .filter(|line| line.ends_with(':') && !line.starts_with(' '))
        .collect();
    assert_eq!(
        headings,
        [
            "Commands:",
            "Options:",
            "Words:",
            "Game:",
            "History:",
            "Display:",
            "Examples:"
        ]
    );
    assert_eq!(
        home.run("--version", "").stdout,
        format!("hangman {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn lengths_count_letters_and_an_empty_choice_says_what_there_is() {
    let home = Home::with("w", "ox\nété\nR2-D2 x y\nice cream\n");
    assert_eq!(
        home.run("list -d w -m 3 --max-length 4", "").stdout,
        "été\nR2-D2 x y\n"
    );
    assert_eq!(dealt(&home, "-w w --min-length 5", 3), ["ice cream"; 3]);
    home.run("-w w --min-length 9", "")
        .assert_error(&["2 to 4 and 8 letters"]);
}

#[test]
fn no_word_comes_twice_before_all_the_others_nor_twice_running() {
    let words: Vec<_> = (0..40).map(|n| format!("w{n}x")).collect();
    let home = Home::with("w", words.join("\n") + "\nW3X\nw4x's\n");
    for seed in 0..10 {
        let answers = dealt(&home, &format!("-w w --seed {seed}"), 120);
        assert_eq!(answers.len(), 120);
        assert!(
            answers
                .chunks(40)
                .all(|deck| BTreeSet::from_iter(deck) == BTreeSet::from_iter(&words))
        );
        assert!(answers.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn each_word_is_equally_likely_however_long_or_often_listed() {
    let home = Home::with(
        "w",
        "a\nétoile\nÉTOILE\ne\u{301}toile\nétoile's\n\n# note\nincomprehensibilities\nz",
    );
    let mut counts: BTreeMap<String, u32> = BTreeMap::new();
    for seed in 0..600 {
        *counts
            .entry(dealt(&home, &format!("-w w --seed {seed}"), 1).remove(0))
            .or_default() += 1;
    }
    // 150 each, give or take 11.
    assert!(counts.len() == 4, "{counts:?}");
    assert!(
        counts.values().all(|count| (115..185).contains(count)),
        "{counts:?}"
    );
}

/// If this fails, a seed depends on the computer or on how the list was saved.
#[test]
fn a_seed_deals_the_same_words_everywhere() {
    let words = "acorn\nbadger\ncandle\ndolphin\nengine\nfeather\ngarden\nhelmet\n";
    for text in [
        words.to_owned(),
        format!("# A comment\n\n{words}"),
        words.trim_end().replace('\n', "\r\n"),
    ] {
        let answers = dealt(&Home::with("w", text), "-w w --seed 2026-12-25", 10).join(" ");
        assert_eq!(
            answers,
            "helmet dolphin feather acorn candle engine garden badger engine helmet"
        );
    }
    let home = Home::new();
    assert_ne!(dealt(&home, "", 5), dealt(&home, "", 5));
}

#[test]
fn strict_accents_are_letters_of_their_own() {
    let home = Home::new();
    assert_eq!(
        home.run("--secret niño", "n\n").values("Word")[1],
        "n - ñ -"
    );
    let strict = home.run("--secret niño --strict-accents", "n\nnino\nÑ\nniño\n");
    assert_eq!(
        strict.values("Word")[1..4],
        ["n - - -", "n - - -", "n - ñ -"]
    );
    assert_eq!(strict.values("Score"), ["5"]);
}

#[test]
fn a_theme_dresses_the_game_and_flags_override_it() {
    let home = Home::with(
        "zoo/theme.txt",
        "#blank: *\n#gallows: cage.txt\n#win: Free!\n#lose: Caught.\nox\n",
    );
    home.write("zoo/cage.txt", "[ ]\n%\n[.]\n%\n[o]\n%\n[O]\n");
    let run = home.run("-w zoo/theme.txt", "ox\n");
    assert!(run.stdout.starts_with("[ ]\nWord: * *\n"));
    assert!(
        run.stdout
            .ends_with("Tries left: 3\nFree!\nAnswer: ox\nScore: 3\n")
    );
    let run = home.run("-w zoo/theme.txt --gallows snowman --tries 1", "z\n");
    assert!(run.stdout.contains("(o.o)"));
    assert!(run.stdout.ends_with("Caught.\nAnswer: ox\nScore: 0\n"));
}

#[test]
fn a_bad_setting_names_its_file_line_and_cure() {
    for (setting, cure) in [
        ("#color: pink", "cyan"),
        ("#blank: ab", "one character"),
        (&format!("#win: {}", "x".repeat(70_000)), "64 KB"),
        ("#input: voice", "lines or keys"),
    ] {
        let home = Home::with("theme.txt", format!("ox\n\n{setting}\n"));
        home.run("-w theme.txt", "")
            .assert_error(&["theme.txt", "line 3", cure]);
    }
    let home = Home::with("theme.txt", "#gallows: gone.txt\nox\n");
    home.run("-w theme.txt", "")
        .assert_error(&["gone.txt", "--gallows"]);
    home.run("--gallows theme.txt", "")
        .assert_error(&["theme.txt", "%"]);
}

#[test]
fn a_pipe_has_colour_only_when_asked() {
    let home = Home::new();
    assert!(!home.run("--theme wargames", "e\n").stdout.contains('\x1b'));
    let mut command = home.command("--secret ox --color always");
    assert!(
        finish(command.env("NO_COLOR", "1"), "z\n")
            .stdout
            .contains("Missed: \x1b[31mz\x1b[0m")
    );
}

#[test]
fn a_variable_can_force_colour_unless_something_forbids_it() {
    let is_coloured = |flags: &str, variables: &[&str]| {
        let home = Home::new();
        let mut command = home.command(&format!("--secret ox {flags}"));
        command.envs(variables.iter().map(|name| (name, "1")));
        finish(&mut command, "z\n").stdout.contains('\x1b')
    };
    assert!(is_coloured("", &["CLICOLOR_FORCE"]));
    assert!(!is_coloured("", &["CLICOLOR_FORCE", "NO_COLOR"]));
    for flags in ["--color never", "--json", "--screen-reader"] {
        assert!(!is_coloured(flags, &["CLICOLOR_FORCE"]), "{flags}");
    }
}

#[test]
fn a_byte_order_mark_before_the_input_changes_nothing() {
    let home = Home::with("w", "ox\nax\n");
    for (args, input) in [
        ("solve -w w", "2\nn\n1\n"),
        ("--secret ox", "/reveal\nox\n"),
        ("--two-players", "ox\nMoo\nox\n"),
    ] {
        let marked = home.run(args, &format!("\u{feff}{input}"));
        assert_eq!(marked.stdout, home.run(args, input).stdout, "{args}");
    }
}

#[cfg(windows)]
#[test]
fn the_game_expands_wildcards_where_the_shell_does_not() {
    let home = Home::new();
    for pupil in ["a", "b"] {
        home.run(&format!("--secret ox --history {pupil}.tsv"), "ox\n");
    }
    assert_eq!(
        home.run("stats --history *.tsv", "").values("Played"),
        ["2"]
    );
}

#[test]
fn the_screen_reader_gets_short_sentences() {
    let run = Home::new().run("--secret otter --screen-reader", "t\na\n");
    assert_eq!(
        Vec::from_iter(run.stdout.lines())[1..4],
        [
            "5 letters: 5 blanks. 6 tries left.",
            "T is letter 2 and 3. 5 letters: blank, T, T, 2 blanks. 6 tries left.",
            "No A. 5 letters: blank, T, T, 2 blanks. 5 tries left.",
        ]
    );
}
