//! Reading the file, and adding to it under a lock.

use std::error::Error;
use std::fmt;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::contents::{self, History};
use super::dialect::Dialect;
use super::format::{TITLE, VERSION};
use super::round::Round;
use super::spelling_test::name_old_tests;
use crate::text::decode::{Decoded, decode};

/// Enough to hold the first few lines in any form.
const HEAD_BYTES: u64 = 4 << 10;

/// Some two million rounds.
const MAX_BYTES: u64 = 256 << 20;

/// How xlsx and ods files start, and how xls files do.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// The pause between two tries for a lock.
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// What Windows says of a file that another program has open or locked.
const SHARING_ERRORS: [i32; 2] = [32, 33];

/// The one failure that the player can mend on the spot.
#[derive(Debug)]
pub struct InUse;

impl fmt::Display for InUse {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("it is open in another program, such as Excel or LibreOffice; close it there")
    }
}

impl Error for InUse {}

fn explained(error: io::Error) -> anyhow::Error {
    match error.raw_os_error() {
        Some(code) if cfg!(windows) && SHARING_ERRORS.contains(&code) => InUse.into(),
        _ => anyhow!("{error}; mend that, or name another file with --history"),
    }
}

/// A missing file has no rounds.
pub fn read(path: &Path) -> Result<History> {
    refuse_non_file(path)?;
    let mut history = History {
        path: path.to_owned(),
        ..History::default()
    };
    let mut file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            history.is_missing = true;
            return Ok(history);
        }
        opened => opened.map_err(explained)?,
    };
    let Decoded {
        text,
        encoding,
        is_guess,
    } = to_text(read_bytes(&mut file, MAX_BYTES)?);
    if text.is_empty() {
        return Ok(history);
    }
    let dialect = Dialect::of(&text)?;
    let (mut rounds, mut notices) = contents::parse(text, dialect)?;
    if is_guess {
        let name = encoding.name();
        notices.push(format!(
            "it was read as {name}. If letters look wrong, save it as \"CSV UTF-8\""
        ));
    }
    name_old_tests(&mut rounds);
    history.unfinished = rounds.extract_if(.., |round| round.is_unfinished).collect();
    history.rounds = rounds;
    history.notices = notices
        .iter()
        .map(|notice| format!("{}: {notice}", path.display()))
        .collect();
    Ok(history)
}

fn read_bytes(file: &mut File, limit: u64) -> Result<Vec<u8>> {
    let size = file.metadata()?.len();
    ensure!(
        size <= MAX_BYTES,
        "is over 256 MB, too big for a history; name another file with --history"
    );
    let mut bytes = Vec::with_capacity(size.min(limit) as usize);
    file.rewind()?;
    file.take(limit)
        .read_to_end(&mut bytes)
        .map_err(explained)?;
    ensure!(
        !WORKBOOK_SIGNATURES
            .iter()
            .any(|signature| bytes.starts_with(signature)),
        "is a workbook, and a history must be text; open it, choose Save As, and pick \
         \"CSV UTF-8\" or tab-delimited text"
    );
    Ok(bytes)
}

/// Version 2 added rows in UTF-8 to a file in any encoding, so only the lines that
/// are not UTF-8 are in the encoding that is guessed.
fn to_text(bytes: Vec<u8>) -> Decoded {
    if Encoding::for_bom(&bytes).is_some() || str::from_utf8(&bytes).is_ok() {
        let decoded = decode(bytes, None);
        return Decoded {
            text: with_letters_restored(decoded.text),
            ..decoded
        };
    }
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let others = lines().filter(|line| str::from_utf8(line).is_err());
    let mut decoded = decode(others.flatten().copied().collect(), None);
    let mut others = decoded.text.split_inclusive(['\r', '\n']);
    let text: String = lines()
        .filter_map(|line| str::from_utf8(line).ok().or_else(|| others.next()))
        .collect();
    decoded.text = with_letters_restored(text);
    decoded
}

/// Reads back the letters that `encode` wrote as `&#1078;`. No encoding lacks ASCII, so
/// `&#10;` is just what a pupil typed, and must not start a row.
fn with_letters_restored(text: String) -> String {
    if memchr::memmem::find(text.as_bytes(), b"&#").is_none() {
        return text;
    }
    let mut pieces = text.split("&#");
    let mut restored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((number, rest)) = piece.split_once(';')
            && let Some(letter) = number.parse().ok().and_then(char::from_u32)
            && !letter.is_ascii()
        {
            restored.push(letter);
            restored += rest;
        } else {
            restored.extend(["&#", piece]);
        }
    }
    restored
}

/// A letter that the `encoding` lacks is written as `&#1078;`.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// Finds out whether `append` would work, and leaves no file or folder behind.
pub fn check(path: &Path) -> Result<()> {
    if path.exists() {
        return addition(&mut open_to_append(path)?, &[]).map(drop);
    }
    // A file can be made wherever the first of its missing folders could.
    let missing = path
        .ancestors()
        .take_while(|it| !it.as_os_str().is_empty() && !it.exists());
    let mut probe = missing.last().unwrap_or(path).as_os_str().to_owned();
    probe.push(format!(".{}", std::process::id()));
    let written = open_to_append(probe.as_ref())?.write_all(TITLE.as_bytes());
    fs::remove_file(probe).and(written).map_err(explained)
}

/// Adds all of the `rounds`, or none.
pub fn append(path: &Path, rounds: &[Round], patience: Duration) -> Result<()> {
    let mut file = open_to_append(path)?;
    lock(&file, patience)?;
    let bytes = addition(&mut file, rounds)?;
    let length = file.metadata()?.len();
    file.write_all(&bytes).map_err(|error| {
        // Rows that got through would be there twice after the next try. Windows cannot
        // shorten a file through a handle that appends.
        let _ = File::options()
            .write(true)
            .open(path)
            .and_then(|file| file.set_len(length));
        explained(error)
    })
}

/// The bytes that add `rounds` in the file's own encoding, columns and line ends.
fn addition(file: &mut File, rounds: &[Round]) -> Result<Vec<u8>> {
    let Decoded { text, encoding, .. } = enough_of(file)?;
    let mut added = String::new();
    let mut dialect = Dialect::default();
    if file.metadata()?.len() == 0 {
        // Without the mark, Excel would not take it for UTF-8.
        added.push('\u{feff}');
    }
    if text.is_empty() {
        added += &format!(
            "{TITLE}{VERSION}\n{}",
            dialect.columns.header(dialect.delimiter)
        );
    } else {
        dialect = Dialect::of(&text)?;
        if !ends_with_line_end(file, encoding)? {
            added.push('\n');
        }
    }
    let columns = dialect.columns.completed();
    if columns != dialect.columns {
        added += &columns.header(dialect.delimiter);
    }
    for round in rounds {
        added += &columns.write(round, dialect.delimiter, encoding);
    }
    Ok(encode(&added.replace('\n', line_end(&text)), encoding))
}

/// The text that shows how to add to a file. Its head will do if that has a
/// byte-order mark and names every column, as in a record that nobody has edited.
fn enough_of(file: &mut File) -> Result<Decoded> {
    let head = read_bytes(file, HEAD_BYTES)?;
    if Encoding::for_bom(&head).is_some() {
        let head = to_text(head);
        if Dialect::of(&head.text).is_ok_and(|dialect| dialect.is_named_in_full()) {
            return Ok(head);
        }
    }
    Ok(to_text(read_bytes(file, MAX_BYTES)?))
}

/// The kind of line end that `text` uses.
fn line_end(text: &str) -> &'static str {
    match text.split_once('\r') {
        Some((_, rest)) if rest.starts_with('\n') => "\r\n",
        Some(_) => "\r",
        None => "\n",
    }
}

/// Makes the file and its folders if they are missing. New folders are private.
fn open_to_append(path: &Path) -> Result<File> {
    refuse_non_file(path)?;
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders
        .recursive(true)
        .create(path.parent().unwrap_or(path))
        .map_err(explained)?;
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
        .map_err(explained)
}

fn ends_with_line_end(file: &mut File, encoding: &'static Encoding) -> Result<bool> {
    let mut last = encode("\n", encoding);
    let offset = file.seek(SeekFrom::End(-(last.len() as i64)))?;
    let ends_within_character = offset % last.len() as u64 != 0;
    ensure!(
        !ends_within_character,
        "is cut short and was left untouched; save it again"
    );
    file.read_exact(&mut last)?;
    Ok(last == encode("\n", encoding) || last == encode("\r", encoding))
}

/// Opening a pipe or a device could hang.
fn refuse_non_file(path: &Path) -> Result<()> {
    let is_other = path.metadata().is_ok_and(|metadata| !metadata.is_file());
    ensure!(!is_other, "is not a file; name one with --history");
    Ok(())
}

/// Waits its turn, but not for ever: the holder may have been stopped.
fn lock(file: &File, patience: Duration) -> Result<()> {
    let started = Instant::now();
    // Where the system has no locks, one write in append mode is still safe.
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        ensure!(started.elapsed() < patience, InUse);
        thread::sleep(LOCK_PAUSE);
    }
    Ok(())
}
