//! The tables of cases in `data/word-files`, which `tests/README.md` describes.

use std::fs;
use std::path::Path;

use crate::common::{Home, Run, finish};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/word-files");

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(FOLDER).join(name)).unwrap()
}

fn run_case(command: &str, file: &str, flags: &str) -> Run {
    let home = Home::new();
    let mut command = home.command(&format!("{command} --words {file} {flags}"));
    finish(command.current_dir(FOLDER), "")
}

#[test]
fn every_case_in_the_tables_gives_its_exact_result() {
    let tables = [
        "cases.tsv",
        "text-cases.tsv",
        "document-cases.tsv",
        "layout-cases.tsv",
    ]
    .map(read);
    let cases: Vec<_> = tables
        .iter()
        .flat_map(|table| table.lines().skip(1))
        .collect();
    assert_eq!(cases.len(), 119);
    for case in cases {
        let [file, flags, result, about] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not a case: {case}");
        };
        let run = |command| run_case(command, file, flags);
        let listing = run("list");
        if !cfg!(feature = "documents") && listing.stderr.contains("\"documents\" feature") {
            continue;
        }
        match result.split_once(": ") {
            Some(("error", text)) => listing.assert_error(&[text]),
            Some((_, text)) => {
                let notices = [listing, run("")];
                assert!(
                    notices
                        .iter()
                        .all(|it| it.code == Some(0) && it.stderr.contains(text)),
                    "{notices:?}"
                );
            }
            None => {
                assert_eq!(listing.stdout, read(result), "{case}");
                let notice = run("").stderr;
                assert!(
                    !about.starts_with("quiet:") || notice.is_empty(),
                    "{case}: {notice}"
                );
            }
        }
    }
}

#[test]
fn every_doubtful_case_is_read_rightly_or_named_before_play() {
    let table = read("doubt-cases.tsv");
    assert_eq!(table.lines().skip(1).count(), 31);
    for case in table.lines().skip(1) {
        let [file, flags, result, _about] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not a case: {case}");
        };
        let run = |command| run_case(command, file, flags);
        let (listing, expected) = (run("list"), read(&format!("{file}.expected")));
        if !cfg!(feature = "documents") && listing.stderr.contains("\"documents\" feature") {
            continue;
        }
        // The expected lines have their hints only where those matter.
        let starts_alike =
            |(line, start): (&str, &str)| format!("{line}\t").starts_with(&format!("{start}\t"));
        let is_right = listing.stdout.lines().count() == expected.lines().count()
            && listing
                .stdout
                .lines()
                .zip(expected.lines())
                .all(starts_alike);
        let is_named = result
            .strip_prefix("named: ")
            .is_some_and(|text| run("").stderr.contains(text));
        assert!(is_right || is_named, "{case}: {listing:?}");
    }
}
