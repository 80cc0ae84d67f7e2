//! Reading one line of the injected input, in bounded memory.

use std::io::{self, BufRead, ErrorKind, Read};

use crate::ui::keyboard::{MAX_LINE_BYTES, UNREADABLE_LINE};

/// How much of one overlong line is skipped before it is taken to be endless.
const ENDLESS_LINE_BYTES: u64 = 1 << 30;

/// The next line without its end. Bytes that are not UTF-8 come back as U+FFFD, and an
/// overlong line as [`UNREADABLE_LINE`].
pub fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let room = (MAX_LINE_BYTES + "\r\n".len()) as u64;
    if input.take(room).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    // PowerShell starts what it pipes with a byte-order mark.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    if line.len() <= MAX_LINE_BYTES {
        return Ok(Some(String::from_utf8_lossy(line).into_owned()));
    }
    if !bytes.ends_with(b"\n") {
        skip_rest_of_line(input)?;
    }
    Ok(Some(UNREADABLE_LINE.to_owned()))
}

fn skip_rest_of_line(input: &mut dyn BufRead) -> io::Result<()> {
    let mut rest = input.take(ENDLESS_LINE_BYTES);
    rest.skip_until(b'\n')?;
    if rest.limit() == 0 {
        let message = "the input has a line with no end; a line may be at most 4 KB";
        return Err(io::Error::new(ErrorKind::InvalidData, message));
    }
    Ok(())
}
