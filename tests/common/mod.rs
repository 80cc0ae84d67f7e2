//! What the integration tests and the benchmark share.

// The tests and the benchmark are two crates, and each uses only some of this.
#![allow(dead_code)]

pub mod documents;
pub mod players;
#[cfg(unix)]
pub mod terminal;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::thread;

use jiff::{SignedDuration, Timestamp, ToSpan, civil::Date, tz::TimeZone};
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
pub const BINARY: &str = env!("CARGO_BIN_EXE_hangman");

/// Where a [`Home`] has the default record.
pub const RECORD: &str = "data/hangman/history.tsv";

/// The words of the built-in list, without their hints.
pub fn english() -> Vec<&'static str> {
    let lines = include_str!("../../words/english.txt").lines();
    lines
        .map(|line| line.split(" | ").next().unwrap())
        .collect()
}

/// Each topic of the built-in list, with its words.
pub fn topics() -> Vec<(&'static str, Vec<&'static str>)> {
    let lines = include_str!("../../words/topics.txt").lines();
    lines
        .map(|line| line.split_once(": ").unwrap())
        .map(|(topic, words)| (topic, words.split(' ').collect()))
        .collect()
}

pub const HEADER: &str = "\u{feff}hangman history 5\ntime\tanswer\ttries\tscore\tresult\tlist\tmode\tguesses\tformat\thint\tlist_category\tlist_filter\tgame_level\ttest_id\ttest_list_size\ttest_list_hash\n";

/// The hash of an empty hint.
pub const NO_HINT: &str = "h4fc52e7f";

/// A history of six-try rounds on a `list`: so many days ago, the answer and the score.
pub fn history<'a>(list: &str, rounds: impl IntoIterator<Item = (i64, &'a str, u32)>) -> String {
    let now = Timestamp::now();
    let line = |(days, answer, score): (i64, &str, u32)| {
        let time = now - SignedDuration::from_hours(24 * days);
        format!(
            "{time:.6}\t{answer}\t6\t{score}\t{}\t{list}\tclassic\t\tv5\t{NO_HINT}\t\t\t\t\t\t\n",
            if score > 0 { "won" } else { "lost" }
        )
    };
    HEADER.to_owned() + &String::from_iter(rounds.into_iter().map(line))
}

static STARTED: LazyLock<Timestamp> = LazyLock::new(Timestamp::now);

/// A time zone in which it is about noon, so that no test runs past midnight.
fn noon_zone() -> String {
    format!("ZZZ{}", STARTED.as_second() / 3600 % 24 - 12)
}

/// The date in that zone.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(*STARTED).date()
}

/// A scratch folder that is the working, home and data folder of each run.
pub struct Home(TempDir);

/// A finished run of the binary.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(name, content);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The whole environment of a run.
    pub fn variables(&self) -> [(&str, PathBuf); 5] {
        [
            ("TZ", noon_zone().into()),
            ("HOME", self.path("")),
            ("XDG_DATA_HOME", self.path("data")),
            ("TERM", "xterm".into()),
            ("LC_CTYPE", "C.UTF-8".into()),
        ]
    }

    /// The binary with piped streams. `args` are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args.split_whitespace())
            .current_dir(self.path(""));
        command.env_clear().envs(self.variables());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: &str) -> Run {
        finish(&mut self.command(args), input)
    }
}

pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The game may end before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    pub fn values(&self, label: &str) -> Vec<String> {
        values(&self.stdout, label)
    }

    /// Asserts exit code 1, no output, and one line of error that has each part.
    #[track_caller]
    pub fn assert_error(&self, parts: &[&str]) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(1), ""), "{self:?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
        assert!(
            parts.iter().all(|part| self.stderr.contains(part)),
            "{self:?}"
        );
    }
}

/// A script that reads each reply before it writes its next line.
pub struct Bot {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Bot {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// The output up to the first line that starts with one of `labels`.
    pub fn read_to(&mut self, labels: &[&str]) -> String {
        let mut text = String::new();
        loop {
            let start = text.len();
            assert_ne!(
                self.output.read_line(&mut text).unwrap(),
                0,
                "ended after: {text}"
            );
            if labels.iter().any(|label| text[start..].starts_with(label)) {
                return text;
            }
        }
    }

    pub fn board(&mut self) -> String {
        self.read_to(&["Tries left:"])
    }

    pub fn say(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The value of every `Label: value` line, in order.
pub fn values(output: &str, label: &str) -> Vec<String> {
    let label = format!("{label}: ");
    let values = output.lines().filter_map(|line| line.strip_prefix(&label));
    values.map(str::to_owned).collect()
}

/// Input that guesses each character in turn.
pub fn letter_by_letter(text: &str) -> String {
    text.chars().flat_map(|c| [c, '\n']).collect()
}

/// The same cases on every run, and no file of past failures.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Asserts what each text is read as, with `→` for a tab, and that it draws no
/// notice before play. Where one is due, the expected text ends with ` ⚠ ` and
/// some words of what `list` tells the author.
#[track_caller]
pub fn assert_read(flags: &str, cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (text, expected) in cases {
        let (expected_list, expected_notice) = expected.split_once(" ⚠ ").unwrap_or((expected, ""));
        let home = Home::with("list.txt", text);
        let listing = home.run(&format!("list --words list.txt {flags}"), "");
        let list = listing.stdout.trim_end().replace('\t', "→");
        let notice = home.run(&format!("--words list.txt {flags}"), "").stderr;
        let is_notice_right = listing.stderr.contains(expected_notice)
            && notice.is_empty() == expected_notice.is_empty();
        if list != expected_list || !is_notice_right {
            faults.push(format!(
                "{text:?}\n  expected {expected:?}\n  read     {list:?}\n  {notice}{}",
                listing.stderr
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A history of daily words: how many days ago each was the word and was played, and its score.
pub fn daily_history(list: &str, days: impl IntoIterator<Item = (i64, i64, u32)>) -> String {
    let row = |(date, played, score): (i64, i64, u32)| {
        history(list, [(played, "ox", score)])
            .replace(HEADER, "")
            .replace("classic", &format!("daily {}", today() - date.days()))
    };
    HEADER.to_owned() + &String::from_iter(days.into_iter().map(row))
}
