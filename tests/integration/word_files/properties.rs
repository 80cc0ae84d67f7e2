//! What holds for any word file.

use crate::common::Home;
use crate::common::documents::{WRITERS, docx_of, escaped, paragraph};
use hangman::{Puzzle, WordList};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

type Rows = Vec<(String, String)>;

/// Distinct answers with hints. Any row but the first may look like a header.
fn rows() -> impl Strategy<Value = Rows> {
    let hint = "[A-Z][a-zé]{1,6}( [a-z]{1,5}){0,3}(, [a-z]{2}| \"[a-z]\" o)?|Hint|Back|Meaning";
    let answer = "[a-zñж]{2,8}( [a-z]{2,5})?|word|front|term|question|english";
    let rows = prop::collection::btree_map(answer, hint, 2..12).prop_map(Vec::from_iter);
    let first = ("watchmaker".to_owned(), "Mends clocks".to_owned());
    rows.prop_shuffle()
        .prop_map(move |rows| [vec![first.clone()], rows].concat())
}

fn by_csv_writer(rows: &Rows, delimiter: u8, quote_style: csv::QuoteStyle) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(quote_style)
        .from_writer(Vec::new());
    writer.write_record(["Hint", "No", "Word"]).unwrap();
    for (answer, hint) in rows {
        writer.write_record([hint, "7", answer]).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// Ways to save the same text.
fn saved(text: &str, way: usize) -> Vec<u8> {
    match way {
        0 => text.into(),
        1 => format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")).into(),
        2 => text.replace('\n', "\r").replace('ñ', "n\u{303}").into(),
        _ => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    }
}

/// Each answer with any hint, a line each.
fn list_of(bytes: impl AsRef<[u8]>) -> String {
    let home = Home::with("list.txt", bytes);
    let line = |puzzle: Puzzle| match puzzle.hint() {
        Some(hint) => format!("{}\t{hint}\n", puzzle.answer()),
        None => format!("{}\n", puzzle.answer()),
    };
    let list = WordList::open(home.path("list.txt")).unwrap();
    list.puzzles().map(line).collect()
}

/// Lines that a guess might take for a title, a header or a note, with `@` for a word.
#[rustfmt::skip]
const TEMPTING_LINES: &[&str] = &[
    "@", "@;un", "@;hint", "@;Has a red coat", "The Long @", "@ Words", "Week 3 @", "@:", "\n@",
    "Learn @ by Friday, or else.", "1. @", "  @", "@ 1984",
];

/// Bytes that are mostly the pieces which the reader gives a meaning to.
fn awkward_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces = r#"(otter|Word|hint|é|ж|\u{301}|1\.|12|\n|\n|\n|\r|\t| | - |sep=|#html:true\n|#columns:a,"|<b>|&amp;|'s|[#,;:|"\[\]\\()/•\x1b-])"#;
    let text = prop::collection::vec(pieces, 0..40).prop_map(|pieces| pieces.concat().into_bytes());
    prop_oneof![4 => text, 1 => prop::collection::vec(any::<u8>(), 0..60)]
}

proptest! {
    #![proptest_config(crate::common::seeded(48))]

    #[test]
    fn a_list_in_any_form_reads_back_the_same(rows in rows(), way in 0..4usize) {
        let lines = |line: &dyn Fn(usize, &str, &str) -> String| -> String {
            rows.iter().enumerate().map(|(n, (answer, hint))| line(n + 1, answer, hint) + "\n").collect()
        };
        let mut tables = Vec::from(["\t", " | ", " - ", ": ", ";", ","].map(|sign| lines(&|_, a, h| format!("{a}{sign}{h}"))));
        for delimiter in *b",;\t" {
            tables.push(by_csv_writer(&rows, delimiter, csv::QuoteStyle::Necessary));
            tables.push(by_csv_writer(&rows, delimiter, csv::QuoteStyle::Always));
        }
        for table in &tables {
            prop_assert_eq!(&list_of(saved(table, way)), &tables[0], "{}", table);
        }
        let objects: Vec<_> = rows.iter().map(|(a, h)| json!({"hint": h, "n": 7, "word": a})).collect();
        let literals = [
            json!(rows).to_string(),
            format!("{:#}", json!({"version": 2, "cards": objects})),
            format!("import os\nWORDS = {{\n{}}}\n", lines(&|_, a, h| format!("    '{a}': '{h}',  # ok"))),
            format!("const words = [\n{}];\n", lines(&|_, a, h| format!("{{ word: `{a}`, clue: {h:?} }},"))),
            format!("| Word | Hint |\n|---|---|\n{}", lines(&|_, a, h| format!("| {a} | {h} |"))),
        ];
        for literal in &literals {
            prop_assert_eq!(&list_of(saved(literal, way)), &tables[0], "{}", literal);
        }
        if cfg!(feature = "documents") {
            let cells: Vec<_> = rows.iter().map(|(a, h)| vec![a.as_str(), h]).collect();
            let mut documents = Vec::from(WRITERS.map(|write| write(&[("Words", cells.clone())])));
            documents.push(docx_of(&lines(&|_, a, h| paragraph(&format!("{a} – {h}")))));
            let entry = |_, a: &str, h: &str| {
                format!("<entry><translation><text>{a}</text><comment>{}</comment></translation></entry>", escaped(h))
            };
            documents.push(format!("<kvtml><entries>{}</entries></kvtml>", lines(&entry)).into());
            for (index, document) in documents.iter().enumerate() {
                prop_assert_eq!(&list_of(document), &tables[0], "document {}", index);
            }
        }
        let lists = [
            lines(&|_, a, _| a.to_owned()),
            lines(&|n, a, _| format!("{n}. {a}")),
            lines(&|_, a, _| format!("- {a}")),
            lines(&|n, a, _| format!("{n:>5} {a}")),
            lines(&|n, a, _| format!("{a} {}", 9000 - n)),
            lines(&|_, a, _| format!("{a},")).replace('\n', " "),
        ];
        for list in &lists {
            prop_assert_eq!(&list_of(saved(list, way)), &lists[0], "{}", list);
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn any_list_that_is_saved_reads_back_the_same_with_no_notice(bytes in awkward_bytes()) {
        let home = Home::with("old", bytes);
        let listing = home.run("list -w old --json --save new", "");
        if listing.code == Some(0) {
            prop_assert_eq!(home.run("list -w new --json", "").stdout, listing.stdout);
            prop_assert_eq!(home.run("-w new", "").stderr, "");
        }
    }

    #[test]
    fn with_a_flag_no_row_is_dropped_by_a_guess(
        forms in prop::collection::vec(select(TEMPTING_LINES), 2..10),
        flags in select(&["--columns 1", "--columns all", "--separator ;", "--separator none"][..]),
    ) {
        let words: Vec<String> = ('a'..).take(forms.len()).map(|c| format!("zo{c}ix")).collect();
        let lines = forms.iter().zip(&words).map(|(form, word)| form.replace('@', word) + "\n");
        let text: String = lines.collect();
        let listing = Home::with("w", &text).run(&format!("list -w w {flags}"), "");
        for word in &words {
            prop_assert!(listing.stdout.contains(word), "{word} in {text}: {listing:?}");
        }
    }

    #[test]
    fn any_bytes_fail_cleanly_or_deal_just_what_is_listed(bytes in awkward_bytes()) {
        let home = Home::with("list.txt", bytes);
        let listing = home.run("list -w list.txt --json", "");
        if listing.code != Some(0) {
            listing.assert_error(&["list.txt"]);
            return Ok(());
        }
        let objects = listing.stdout.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
        let mut listed: Vec<_> = objects.map(|object| object["answer"].as_str().unwrap().to_owned()).collect();
        let args = format!("-w list.txt --seed 1 --rounds {}", listed.len());
        let played = home.run(&args, &"/skip\n".repeat(listed.len()));
        prop_assert!(!played.stdout.contains(|c: char| c.is_control() && c != '\n'));
        let mut dealt = played.values("Answer");
        listed.sort_unstable();
        dealt.sort_unstable();
        prop_assert_eq!(dealt, listed);
    }
}
