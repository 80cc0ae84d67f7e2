//! Cutting text into lines and cells, quickly and in little memory.

use std::borrow::Cow;

use anyhow::Result;
use memchr::memchr_iter;

/// Turns `\r\n` and a lone `\r` into `\n`. Owned text is changed in place, as a copy
/// would double the memory of a large list.
pub fn unify_line_ends(text: Cow<'_, str>) -> Result<Cow<'_, str>> {
    if memchr::memchr(b'\r', text.as_bytes()).is_none() {
        return Ok(text);
    }
    let mut bytes = text.into_owned().into_bytes();
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let completes_crlf = (previous, *byte) == (b'\r', b'\n');
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !completes_crlf
    });
    Ok(String::from_utf8(bytes)?.into())
}

/// As `str::split` at an ASCII `separator`, which takes several times as long.
#[inline]
pub fn split_at_byte(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr_iter(separator, text.as_bytes()).chain([text.len()]);
    ends.map(move |end| {
        let piece = &text[start..end];
        start = end + 1;
        piece
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_are_those_of_the_standard_library() {
        for row in ["", "\t", "año", "a\t\tñ\t"] {
            assert!(split_at_byte(row, b'\t').eq(row.split('\t')), "{row:?}");
        }
    }
}
