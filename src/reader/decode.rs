//! From a file to clean text or a document, in bounded memory.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::notes::{Concern, Notes, quoted};
use super::options::Encoding;
use super::signature::{self, Container};
use crate::text::decode::{self, Decoded};
use crate::text::{unify_line_ends, without_escape_codes};

/// How far into a file a NUL byte is looked for, as the sign of binary data.
const SNIFFED_BYTES: usize = 8 << 10;

const LIKELY_ENCODINGS: &str = "macintosh or utf-8 or windows-1250 or windows-1251 or windows-1252";

/// The most that is read of one kind of file.
#[derive(Clone, Copy)]
pub struct Limit {
    pub bytes: u64,
    pub rule: &'static str,
}

pub const WORD_LIST: Limit = Limit {
    bytes: 256 << 20,
    rule: "a list may be at most 256 MB; split it into smaller files",
};

pub const FIGURE: Limit = Limit {
    bytes: 64 << 10,
    rule: "a figure may be at most 64 KB; use fewer or smaller frames",
};

pub enum Input {
    /// With no byte-order mark or escape code, and `\n` for every kind of line end.
    Text(String),
    Document(Container, Vec<u8>),
}

/// Reads a file or a pipe to its end. Errors leave naming it to the caller, and
/// give `advice` if it cannot be opened.
pub fn read_file(path: &Path, limit: Limit, advice: &str) -> Result<Vec<u8>> {
    ensure!(!path.is_dir(), "is a folder; name a file in it");
    let file = File::open(path).map_err(|error| anyhow!("{error}; {advice}"))?;
    let size = file.metadata()?.len();
    ensure!(size <= limit.bytes, "too big: {}", limit.rule);
    // A pipe has no size, so the bytes are counted as well.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit.bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit.bytes {
        refuse_binary(&bytes)?;
        bail!("too big: {}", limit.rule);
    }
    Ok(bytes)
}

/// `told` is the encoding that a flag has given.
pub fn decode(bytes: Vec<u8>, told: Option<Encoding>, notes: &mut Notes) -> Result<Input> {
    if let Some(container) = signature::container(&bytes)? {
        return Ok(Input::Document(container, bytes));
    }
    let Decoded {
        text,
        encoding,
        is_guess,
    } = to_text(bytes, told)?;
    ensure!(
        !text.trim().is_empty(),
        "is empty; put one word or phrase on each line"
    );
    let name = encoding.name().replace("windows", "Windows");
    if is_guess {
        let words = text
            .split(['\n', '\t', ' ', ',', ';'])
            .filter(|word| !word.is_ascii());
        let examples: Vec<String> = words.take(3).map(quoted).collect();
        let examples = examples.join(", ");
        let guess = format!("its encoding is guessed to be {name}, which gives {examples}");
        let cure = format!("If letters look wrong, add --encoding {LIKELY_ENCODINGS}");
        notes.doubt(Concern::Encoding, format!("{guess}. {cure}"));
    }
    notes.describe(name);
    Ok(Input::Text(text))
}

/// The text has the form of [`Input::Text`].
pub fn to_text(bytes: Vec<u8>, told: Option<Encoding>) -> Result<Decoded> {
    if told.is_none() {
        refuse_binary(&bytes)?;
    }
    let mut decoded = decode::decode(bytes, told.map(|Encoding(told)| told));
    ensure!(
        decoded.text.len() as u64 <= WORD_LIST.bytes,
        "too big as UTF-8: {}",
        WORD_LIST.rule
    );
    decoded.text = unify_line_ends(decoded.text.into())?.into_owned();
    // Word processors put these around dashes and before colons.
    if decoded.text.contains('\u{a0}') {
        decoded.text = decoded.text.replace('\u{a0}', " ");
    }
    if memchr::memchr(0x1b, decoded.text.as_bytes()).is_some() {
        // Line by line, so that a sequence left open swallows no more than its own.
        let mut plain = String::with_capacity(decoded.text.len());
        for line in decoded.text.lines() {
            plain += &without_escape_codes(line);
            plain.push('\n');
        }
        decoded.text = plain;
    }
    Ok(decoded)
}

fn refuse_binary(bytes: &[u8]) -> Result<()> {
    const CURE: &str = "save it as plain text in UTF-8";
    let is_utf32 = matches!(bytes, [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..]);
    ensure!(!is_utf32, "seems to be UTF-32; {CURE}");
    let has_nul = bytes[..bytes.len().min(SNIFFED_BYTES)].contains(&0);
    ensure!(
        !has_nul || encoding_rs::Encoding::for_bom(bytes).is_some(),
        "seems to be binary data, not text; {CURE}. If it is UTF-16, add --encoding utf-16le"
    );
    Ok(())
}
