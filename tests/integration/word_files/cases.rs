//! The tables of cases in `data/word-files`, which `tests/README.md` describes.

use std::fs;
use std::path::Path;

use crate::common::{Home, Run, finish};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/word-files");

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(FOLDER).join(name)).unwrap()
}

/// A row of a table, and what the program made of its file.
struct Case {
    file: String,
    result: String,
    is_quiet: bool,
    listing: Run,
    /// What is on stderr before play.
    notice: String,
}

impl Case {
    fn run(row: &str) -> Self {
        let [file, flags, result, about] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not a case: {row}");
        };
        let run = |command| {
            let home = Home::new();
            let mut command = home.command(&format!("{command} --words {file} {flags}"));
            finish(command.current_dir(FOLDER), "")
        };
        Self {
            file: file.to_owned(),
            result: result.to_owned(),
            is_quiet: about.starts_with("quiet:"),
            listing: run("list"),
            notice: run("").stderr,
        }
    }

    /// The expected lines have their hints only where those matter.
    fn has_right_answers(&self) -> bool {
        let (listed, expected) = (
            &self.listing.stdout,
            read(&format!("{}.expected", self.file)),
        );
        let starts_alike =
            |(line, start): (&str, &str)| format!("{line}\t").starts_with(&format!("{start}\t"));
        listed.lines().count() == expected.lines().count()
            && listed.lines().zip(expected.lines()).all(starts_alike)
    }

    /// Whether the player hears of a doubt, and the author is told `text`.
    fn names(&self, text: &str) -> bool {
        !self.notice.is_empty() && self.listing.stderr.contains(text)
    }

    fn passes(&self) -> bool {
        let Run {
            code,
            stdout,
            stderr,
        } = &self.listing;
        let has_result = match self.result.split_once(": ") {
            Some(("error", text)) => *code == Some(1) && stderr.contains(text),
            Some(("notice", text)) => *code == Some(0) && self.names(text),
            Some(("named", text)) => self.has_right_answers() || self.names(text),
            _ if self.result == "right" => self.has_right_answers(),
            _ => *stdout == read(&self.result),
        };
        let needs_feature =
            !cfg!(feature = "documents") && stderr.contains("\"documents\" feature");
        needs_feature || (has_result && (!self.is_quiet || self.notice.is_empty()))
    }
}

fn assert_table(name: &str, size: usize) {
    let cases: Vec<Case> = read(name).lines().skip(1).map(Case::run).collect();
    assert_eq!(cases.len(), size);
    let faults: Vec<String> = cases
        .iter()
        .filter(|case| !case.passes())
        .map(|case| format!("{} ({}): {:?}", case.file, case.result, case.listing))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn common_lists_give_their_exact_results() {
    assert_table("cases.tsv", 31);
}

#[test]
fn typed_text_gives_its_exact_results() {
    assert_table("text-cases.tsv", 26);
}

#[test]
fn documents_give_their_exact_results() {
    assert_table("document-cases.tsv", 25);
}

#[test]
fn layouts_give_their_exact_results() {
    assert_table("layout-cases.tsv", 37);
}

#[test]
fn a_doubtful_file_is_read_rightly_or_named() {
    assert_table("doubt-cases.tsv", 31);
}

#[test]
fn a_typed_list_is_played_as_it_was_typed() {
    assert_table("typed-cases.tsv", 15);
}

#[test]
#[cfg(feature = "documents")]
fn a_row_that_is_played_is_not_reported_as_left_out() {
    let Run { stdout, stderr, .. } = Case::run("focus-row.xlsx\t\t\t").listing;
    assert!(
        stdout.contains("knee") && stdout.contains("arrive"),
        "{stdout}"
    );
    assert!(
        !stderr.contains("row 3") && !stderr.contains("row 4"),
        "{stderr}"
    );
}

#[test]
fn no_guess_costs_a_word_in_silence() {
    assert_table("kept-cases.tsv", 25);
}
