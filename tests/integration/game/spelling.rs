//! `--spell`, and the report of mistakes.

use crate::common::{Bot, Home, values};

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
            .expect(" separate")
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

#[test]
fn signs_accents_and_capitals_count_and_the_mistake_is_marked() {
    for (answer, typed, marked) in [
        ("we're", "were", "we[ ]re"),
        ("its", "it's", "it[']s"),
        ("a lot", "alot", "a[ ]lot"),
        ("a lot", "lot", "[l]ot"),
        ("well-known", "well known", "well[ ]known"),
        ("dogs'", "dogs", "dogs[ ]"),
        ("February", "february", "[f]ebruary"),
        ("café", "cafe", "caf[e]"),
        ("schön", "schoen", "sch[o]en"),
        ("mariposa", "maripossa", "maripos[s]a"),
        ("(el) árbol", "el arbol", "[a]rbol"),
        ("we're", "WE’RE", ""),
        ("a lot", "a   lot.", ""),
        ("¿Qué tal?", "Qué tal", ""),
        ("cœur", "coeur", ""),
        ("(el) árbol", "el árbol", ""),
    ] {
        let home = Home::with(
            "w",
            format!("[Test]\n{answer} | First one\n[Other]\nox | Second one\n"),
        );
        let run = home.run("-w w --spell --category test", &format!("{typed}\n"));
        assert_eq!(
            run.values("Tries left")[1] == "6",
            marked.is_empty(),
            "{run:?}"
        );
        let proof = if marked.is_empty() {
            "Score: 6"
        } else {
            marked
        };
        assert!(run.stdout.contains(proof), "{run:?}");
    }
}

#[test]
fn list_says_whether_capitals_count_and_a_setting_decides_it() {
    for (list, does, mark) in [
        ("Monday\nTuesday\n", "ignores", "1 of 1"),
        ("Monday\nbusy\n", "marks", "0 of 1"),
        ("#capitals: yes\nMonday\nTuesday\n", "marks", "0 of 1"),
        ("#capitals: no\nMonday\nbusy\n", "ignores", "1 of 1"),
    ] {
        let home = Home::with("w", list);
        let account = home.run("list -w w --save saved", "").stderr;
        assert!(
            account.contains(&format!("{does} capitals, as in \"Monday")),
            "{account}"
        );
        assert_eq!(home.read("saved").matches("#capitals: ").count(), 1);
        for file in ["w", "saved"] {
            let run = home.run(&format!("-w {file} --dictation --rounds 1"), "monday\n");
            assert_eq!(run.values("Right first time"), [mark], "{list}");
        }
    }
    let account = Home::with("w", "busy\n").run("list -w w", "").stderr;
    assert!(!account.contains("capitals"), "{account}");
}

#[test]
fn list_names_a_word_that_it_joined_with_an_earlier_one() {
    let run = Home::with("w", "their\nthere\ntheir\nthey're\n").run("list -w w", "");
    assert!(
        run.stderr
            .contains("1 repeat joined with an earlier word, and asked once: their"),
        "{run:?}"
    );
}

#[test]
fn an_article_of_another_gender_is_wrong() {
    for (code, word, right, wrong) in [
        ("de", "Schule", "die eine", "der das ein"),
        ("fr", "école", "l' une", "le un des"),
        ("es", "escuela", "la una", "el un unas"),
        ("it", "scuola", "la una", "il un uno un'"),
        ("pt", "escola", "a uma", "o um"),
        ("nl", "school", "de een", "het"),
        ("sv", "skola", "en", "ett"),
    ] {
        let home = Home::new();
        let words = home.run(&format!("list --language {code}"), "").stdout;
        let number = words
            .lines()
            .position(|line| line.starts_with(&format!("{word}\t")));
        let before = "/skip\n".repeat(number.unwrap());
        for (articles, mark) in [(right, "1 of"), (wrong, "0 of")] {
            for article in articles.split(' ') {
                let input = format!("{before}{article} {word}\n");
                let run = home.run(&format!("--language {code} --dictation"), &input);
                assert!(
                    run.values("Right first time")[0].starts_with(mark),
                    "{article} {word}"
                );
            }
        }
    }
}

#[test]
fn a_screen_reader_hears_the_letter_at_which_a_spelling_goes_wrong() {
    let run = Home::with("w", "#capitals: yes\nFebruary\n").run(
        "-w w --spell --screen-reader",
        "Febuary\nfebruary\nFebruar\n",
    );
    for news in ["4: you typed U.", "1: capital F.", "8: it ends too soon."] {
        assert!(run.stdout.contains(news), "{run:?}");
    }
}

#[test]
fn the_first_answer_is_the_mark_in_the_summary_and_in_every_report() {
    let home = Home::with("w.txt", "we're | We are\nox | Pulls\nseparate | Apart\n");
    let sit = |pupil: &str, first_tries: [&str; 3]| {
        let mut bot = Bot::start(&mut home.command(&format!(
            "-w w.txt --spell --rounds all --seed 1 --history {pupil}"
        )));
        for _ in 0..3 {
            let hint = values(&bot.read_to(&["Hint:"]), "Hint").remove(0);
            let index = ["We are", "Pulls", "Apart"]
                .iter()
                .position(|it| *it == hint)
                .unwrap();
            let answer = ["we're", "ox", "separate"][index];
            if first_tries[index] != answer {
                bot.say(first_tries[index]);
            }
            bot.say(answer);
            bot.read_to(&["Score:"]);
        }
        values(&bot.read_to(&["Right first"]), "Right first time").remove(0)
    };
    assert_eq!(sit("ann", ["were", "ox", "seperate"]), "1 of 3");
    assert_eq!(sit("bo", ["we're", "ox", "separate"]), "3 of 3");
    sit("ann", ["we're", "ox", "separate"]);

    let book = home.run("stats --history ann bo --by test", "").stdout;
    let rows: Vec<Vec<&str>> = book.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!(
        rows[0],
        [
            "file",
            "date",
            "list",
            "right",
            "words",
            "missed",
            "category",
            "unanswered",
            "kind",
            "attempt",
            "in list"
        ]
    );
    assert_eq!(rows[1][2..5], ["w.txt", "1", "3"]);
    let mut missed: Vec<&str> = rows[1][5].split("; ").collect();
    missed.sort_unstable();
    assert_eq!(missed, ["separate (seperate)", "we're (were)"]);
    assert_eq!(rows[2][3..], ["3", "3", "", "", "0", "spell", "2", "3"]);
    assert_eq!(rows[3][3..], ["3", "3", "", "", "0", "spell", "1", "3"]);
    assert_eq!(rows.len(), 4);

    assert_eq!(
        home.run("stats --history ann", "").values("Win rate"),
        ["67%"]
    );
    let files = home.run("stats --history bo ann --by file", "").stdout;
    assert!(
        files.ends_with("ann\t1\t3\t33%\nbo\t3\t3\t100%\n"),
        "{files}"
    );
}

#[cfg(unix)]
#[test]
fn a_bounced_enter_sweeps_nothing_away_and_retries_change_no_mark() {
    use crate::common::terminal::Terminal;

    let home = Home::with("w", "ab | One\nba | Two\n");
    for seed in 0..3 {
        let mut terminal =
            Terminal::start(&home, &format!("-w w --spell --rounds all --seed {seed}"));
        terminal
            .expect("Spell it")
            .press("/skip\r\ry")
            .expect("[Y/n] y");
        let first = terminal.word().replace(' ', "");
        let second: String = first.chars().rev().collect();
        terminal.press("\r/skip\ry\ry\r").expect("Word 1 of 2");
        terminal.press(&format!("{first}\ry\r{second}\r")).finish();
        terminal
            .expect("Score: 6")
            .expect("Right first time: 0 of 2");
    }
}

#[test]
fn leaving_after_a_miss_is_a_loss_in_the_summary_too() {
    let run = Home::with("w", "ox\n").run("-w w --practice --history h", "z\n/quit\n");
    assert!(run.stdout.contains("Won 0 of 1 round"), "{run:?}");
}

#[test]
fn a_digit_is_a_misspelling_and_a_second_go_has_its_own_mark() {
    let home = Home::with("w", "otter | Swims\n");
    for (input, mark) in [("0tter\notter\n", "0 of 1"), ("otter\n", "1 of 1")] {
        let run = home.run("-w w --spell --rounds all --history h", input);
        assert_eq!(run.values("Right first time"), [mark]);
    }
}

#[test]
fn reveal_says_when_there_is_no_letter_left_to_give() {
    let run = Home::new().run("--spell --secret ox", "/reveal\n/reveal\n/reveal\n");
    assert_eq!(run.values("Tries left")[..4], ["6", "5", "4", "4"]);
    assert!(run.stdout.contains("Every letter is showing"), "{run:?}");
}
