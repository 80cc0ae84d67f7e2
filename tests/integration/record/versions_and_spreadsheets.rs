//! Each version of the record, and what a spreadsheet does to them.

use crate::common::documents::xlsx;
use crate::common::{Home, history};

const VERSION_1: &str = include_str!("../../data/history-v1.tsv");
const VERSION_2: &str = include_str!("../../data/history-v2.tsv");
const VERSION_3: &str = include_str!("../../data/history-v3.tsv");
const VERSION_4: &str = include_str!("../../data/history-v4.tsv");
const VERSION_5: &str = include_str!("../../data/history-v5.tsv");
const MIXED: &str = include_str!("../../data/history-mixed.tsv");

type Table = Vec<Vec<String>>;

/// All that is made of a record once a round has been added to it, notices included.
fn reports(text: &str) -> String {
    let home = Home::with("h", text);
    home.write("w", "otter\njazz\n'tis\nseparate\nbadger\n");
    assert_eq!(home.run("--secret a,b --history h", "abc\nab\n").stderr, "");
    assert!(home.read("h").starts_with(text), "it is only added to");
    let commands = [
        "stats",
        "stats -w w",
        "stats --by word",
        "-w w --review --seed 1",
    ];
    let runs = commands.map(|command| home.run(&format!("{command} --history h"), ""));
    runs.map(|run| run.stdout + &run.stderr).concat()
}

/// As a spreadsheet holds it, with every row as long as the longest.
fn table(text: &str) -> Table {
    let mut rows: Table = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| {
            line.split('\t')
                .map(|cell| cell.trim_matches('"').to_owned())
                .collect()
        })
        .collect();
    let width = rows.iter().map(Vec::len).max().unwrap();
    for row in &mut rows {
        row.resize(width, String::new());
    }
    rows
}

fn saved(rows: &Table, delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn the_samples_open_whole() {
    // A word that was misspelt first is no win.
    for (text, played, won) in [
        (VERSION_2, "6", "4"),
        (MIXED, "14", "9"),
        (VERSION_3, "7", "4"),
        (VERSION_4, "7", "4"),
        (VERSION_5, "7", "5"),
    ] {
        let run = Home::with("h", text).run("stats --history h", "");
        assert_eq!([run.values("Played"), run.values("Won")], [[played], [won]]);
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn version_5_keeps_its_level_its_tests_and_its_paused_word() {
    let home = Home::with("h", VERSION_5);
    assert_eq!(home.run("stats --history h", "").values("Level"), ["1"]);
    assert_eq!(
        home.run("stats --history h --by pupil", "").stdout,
        "pupil\tweek1.txt dictation 3\tweek1.txt spell 2\nh\t2\t0\n"
    );
    let daily = home.run("--daily 2026-12-02 --history h", "");
    assert_eq!(daily.values("Missed"), ["q z"]);
}

#[test]
fn sorting_other_delimiters_and_a_column_of_notes_change_nothing() {
    for text in [VERSION_1, VERSION_2, MIXED, VERSION_3, VERSION_4, VERSION_5] {
        let expected = reports(text);
        let clean = table(text);
        let mut tables = vec![clean.clone()];
        for column in [0, 1, 5, clean[0].len()] {
            let mut noted = clean.clone();
            for (row, note) in noted.iter_mut().zip(
                ["", "notes", "Good; \"try\" again,\nsoon", ""]
                    .iter()
                    .cycle(),
            ) {
                row.insert(column, (*note).to_owned());
            }
            tables.push(noted);
        }
        for mut rows in tables {
            for (delimiter, first_sorted) in [(b'\t', 0), (b',', 1), (b';', 2)] {
                assert_eq!(reports(&saved(&rows, delimiter)), expected, "{rows:?}");
                let original = rows.clone();
                rows[first_sorted..].reverse();
                assert_eq!(reports(&saved(&rows, delimiter)), expected, "{rows:?}");
                rows = original;
            }
        }
    }
}

#[test]
fn any_kind_of_space_after_a_cell_changes_nothing() {
    for space in [' ', '\u{a0}', '\u{3000}'] {
        let padded = VERSION_2.replace('\t', &format!("{space}\t"));
        assert_eq!(reports(&padded), reports(VERSION_2), "{space:?}");
    }
}

#[test]
fn a_row_of_version_2_that_is_cut_short_never_counts_in_any_file() {
    for (text, whole_rounds) in [(VERSION_2, 5), (MIXED, 13)] {
        let last_line = text.trim_end().rfind('\n').unwrap() + 1;
        for end in last_line..text.len() - 1 {
            let home = Home::with("h", &text[..end]);
            home.run("--secret ox --history h", "ox\n");
            let played = home.run("stats --history h", "").values("Played");
            assert_eq!(played, [(whole_rounds + 1).to_string()], "{end}");
        }
    }
}

#[test]
fn an_open_quote_costs_only_its_own_line() {
    let run =
        Home::with("h", VERSION_1.replace("\totter", "\t\"otter\t")).run("stats --history h", "");
    assert_eq!(run.values("Played"), ["7"]);
    assert!(
        run.stderr.contains("1 damaged line, from line 3"),
        "{run:?}"
    );
}

#[test]
fn a_time_or_a_letter_that_is_in_doubt_draws_a_notice_with_the_cause() {
    let cases: [(&[u8], &str); _] = [
        (b"01/02/2026 09:00\tox", "the day or the month first"),
        (b"########\tox", "cannot be read"),
        (b"2999-01-01T09:00:00Z\tox", "in the future"),
        (b"2026-01-01T09:00:00Z\tcaf\xef\xbf\xbd", "as UTF-8"),
    ];
    for (start, cause) in cases {
        let home = Home::with(
            "h",
            [b"hangman history 1\n\n", start, b"\t6\t6\twon\n"].concat(),
        );
        let run = home.run("stats --history h", "");
        assert_eq!(run.values("Played"), ["1"]);
        assert!(run.stderr.contains(cause), "{run:?}");
        assert!(run.stderr.contains("from line 3"), "{run:?}");
    }
}

#[test]
fn a_round_from_the_future_freezes_no_word() {
    let home = Home::with("h", history("./w", [(-400, "ox", 6), (1, "ox", 0)]));
    home.write("w", "ox\n");
    for mode in ["--practice", "--review"] {
        assert_eq!(
            home.run(&format!("-w w --history h {mode}"), "/skip\n")
                .values("Answer"),
            ["ox"]
        );
    }
}

#[test]
fn a_workbook_is_told_how_to_be_saved() {
    let home = Home::with("h", xlsx(&[("h", vec![vec!["hangman history 1"]])]));
    home.run("stats --history h", "")
        .assert_error(&["workbook", "Save As"]);
}

#[test]
fn a_round_of_a_language_counts_only_for_that_language() {
    let home = Home::with("h", VERSION_2);
    home.write("w", "gato\n");
    let review = |list| {
        home.run(&format!("--review --history h {list}"), "")
            .values("Answer")
    };
    assert_eq!(review("--language es"), ["gato"]);
    assert!(review("--language pt").is_empty());
    assert!(review("-w w").is_empty());
    assert_eq!(
        home.run("stats --history h --language pt", "")
            .values("Played"),
        ["0"]
    );

    // A file's rounds go by the hint, even if it has a language's name.
    home.write("es", "gato | cat\n");
    home.run("-w es --history h", "/skip\n");
    assert_eq!(review("--language pt"), ["gato"]);
}

#[test]
fn missing_repeated_and_bad_files_are_named_and_the_rest_reported() {
    let home = Home::with("ann", VERSION_1);
    home.write("notes", "Remember the milk\n");
    for command in ["stats", "--review"] {
        let run = home.run(&format!("{command} --history bo"), "");
        assert_eq!(run.code, Some(0));
        assert!(run.stderr.contains("bo: there is no such file"), "{run:?}");
    }
    assert_eq!(home.run("stats", "").stderr, "");
    let run = home.run("stats --history notes ann ./ann", "");
    assert_eq!(
        (run.code, run.values("Played")),
        (Some(1), vec!["8".to_owned()])
    );
    assert!(
        run.stderr.contains("notes: is not a hangman history"),
        "{run:?}"
    );
}

#[test]
fn deleting_a_column_or_showing_decimals_loses_no_round() {
    for text in [VERSION_2, VERSION_3] {
        let (expected, clean) = (reports(text), table(text));
        for name in ["format", "result", "guesses"] {
            let column = clean[1].iter().position(|cell| cell == name).unwrap();
            let mut rows = clean.clone();
            for row in &mut rows {
                row.remove(column);
            }
            assert_eq!(reports(&saved(&rows, b',')), expected, "{name}");
        }
        let mut rows = clean.clone();
        for row in &mut rows[2..] {
            row[2] += ",0";
            row[3] += ".00";
        }
        assert_eq!(reports(&saved(&rows, b';')), expected);
    }
}

#[test]
fn a_header_is_found_at_the_end_of_a_long_sorted_file() {
    let mut rows = table(&history("./w", [(1, "otter", 6); 200]));
    for (index, row) in rows.iter_mut().enumerate() {
        row.insert(2, if index == 1 { "notes" } else { "Good" }.to_owned());
    }
    rows.sort();
    let home = Home::with("h", "\u{feff}".to_owned() + &saved(&rows, b','));
    home.run("--secret ox --history h", "ox\n");
    assert!(home.read("h").contains(",ox,,6,6,won,"));
    let run = home.run("stats --history h", "");
    assert_eq!(
        (run.values("Played"), run.stderr),
        (vec!["201".to_owned()], String::new())
    );
}

#[test]
fn a_record_in_an_old_encoding_keeps_its_words_and_that_encoding() {
    let rounds = history("./w", [(1, "niño", 0), (1, "canción", 0)]);
    let mut bytes = encoding_rs::WINDOWS_1252
        .encode(&rounds[3..])
        .0
        .into_owned();
    // Version 2 added its rows in UTF-8.
    bytes.extend("2026-12-04T09:00:00.000000Z\tété\t6\t0\tlost\t\tsecret\t\tv2\n".bytes());
    let home = Home::with("h", &bytes);
    for word in ["año", "ёж"] {
        home.run(&format!("--secret {word} --history h"), "/skip\n");
    }
    let added = std::fs::read(home.path("h"))
        .unwrap()
        .split_off(bytes.len());
    assert!(added.windows(3).any(|it| it == b"a\xf1o"));
    assert_eq!(added.iter().filter(|byte| !byte.is_ascii()).count(), 1);
    let table = home.run("stats --history h --by word", "").stdout;
    let words: Vec<_> = table
        .lines()
        .filter_map(|row| row.split('\t').next())
        .collect();
    assert_eq!(words, ["answer", "año", "canción", "niño", "été", "ёж"]);
}

#[test]
fn a_row_that_cannot_be_read_is_given_its_cause() {
    for (from, to, cause) in [
        ("6\t3\twon", "6\tthree\twon", "not a whole number"),
        ("6\t3\twon", "6\t3\tlost", "does not fit"),
        ("otter+\tv2", "otter+", "cut short"),
    ] {
        let run = Home::with("h", VERSION_2.replace(from, to)).run("stats --history h", "");
        assert!(
            run.stderr.contains("1 damaged line, from line 3"),
            "{run:?}"
        );
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn a_record_that_has_lost_a_needed_column_is_refused() {
    let text = "hangman history 3\ntime\ttries\tscore\tresult\n2026-12-01T09:00:00Z\t6\t4\twon\n";
    let home = Home::with("h", text);
    home.run("--secret ox --history h", "ox\n")
        .assert_error(&["column \"answer\""]);
    assert_eq!(home.read("h"), text);
}

#[test]
fn a_cell_that_libreoffice_would_split_is_quoted() {
    let home = Home::with("w", "yes, please\n");
    home.run(
        "-w w --separator none --history h",
        "no; \"thanks\"\n/skip\n",
    );
    let row = home.read("h");
    assert!(row.contains("\t\"yes, please\"\t"), "{row}");
    assert!(row.contains("\t\"no; \"\"thanks\"\"-|/skip\"\t"), "{row}");
    let mistakes = home.run("stats --history h --by mistake", "").stdout;
    assert!(
        mistakes.ends_with("yes, please\tno; \"thanks\"\t1\n"),
        "{mistakes}"
    );
}

#[test]
fn a_letter_that_an_encoding_lacked_survives_semicolons_and_a_save_as_utf_8() {
    let text = saved(
        &table(&history("./w", [(1, "niño", 0), (1, "canción", 0)])),
        b';',
    );
    let home = Home::with("h", encoding_rs::WINDOWS_1252.encode(&text).0);
    home.run("--secret żaba --history h", "ab&#;cd\n/skip\n");
    let bytes = std::fs::read(home.path("h")).unwrap();
    let resaved = encoding_rs::WINDOWS_1252.decode(&bytes).0;
    assert!(resaved.contains(";\"&#380;aba\";"), "{resaved}");
    home.write("h", resaved.as_ref());
    let run = home.run("stats --history h --by word", "");
    assert!(
        run.stdout.contains("\nżaba\t1\t1\t") && run.stderr.is_empty(),
        "{run:?}"
    );
}

#[test]
fn a_teachers_column_is_her_own_whatever_its_name() {
    for name in ["Score", "Hint", "Mark\nout of 10"] {
        for (text, column) in [(VERSION_2, 0), (VERSION_3, 1), (VERSION_3, 3)] {
            let mut rows = table(text);
            for (index, row) in rows.iter_mut().enumerate() {
                row.insert(column, ["", name, "9"][index.min(2)].to_owned());
            }
            let noted = saved(&rows, b',');
            assert_eq!(reports(&noted), reports(text), "{name} {column}");
            let home = Home::with("h", noted);
            home.run("--secret ox --history h", "ox\n");
            let added = home.read("h").lines().last().unwrap().to_owned();
            assert_eq!(added.split(',').nth(column), Some(""), "{added}");
        }
    }
}
