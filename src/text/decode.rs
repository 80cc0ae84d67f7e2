//! From a file's bytes to its text, for word files and records alike.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::system;

/// The detector takes seconds over a large file, so it gets only this much.
const SAMPLE_BYTES: usize = 32 << 10;

pub struct Decoded {
    /// Without a byte-order mark. What could not be decoded is U+FFFD.
    pub text: String,
    pub encoding: &'static Encoding,
    pub is_guess: bool,
}

/// Goes by a byte-order mark, or else by what it is `told`, or else takes valid
/// UTF-8 as that. Anything else is the detector's guess.
pub fn decode(mut bytes: Vec<u8>, mut told: Option<&'static Encoding>) -> Decoded {
    if let Some((marked, length)) = Encoding::for_bom(&bytes) {
        bytes.drain(..length);
        told = Some(marked);
    }
    if told.is_none_or(|told| told == UTF_8) {
        match String::from_utf8(bytes) {
            Ok(text) => {
                return Decoded {
                    text,
                    encoding: UTF_8,
                    is_guess: false,
                };
            }
            Err(error) => bytes = error.into_bytes(),
        }
    }
    let encoding = told.unwrap_or_else(|| guess(&bytes));
    let mut text = encoding.decode_without_bom_handling(&bytes).0.into_owned();
    text.shrink_to_fit();
    Decoded {
        text,
        encoding,
        is_guess: told.is_none(),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let sample: Vec<u8> = lines
        .filter(|line| !line.is_ascii())
        .flatten()
        .copied()
        .take(SAMPLE_BYTES)
        .collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(domain().as_deref().map(str::as_bytes), Utf8Detection::Deny)
}

/// The territory of the system's locale, such as `tw` for `zh_TW`. The detector takes that as
/// a top-level domain. English says nothing of what else its user reads.
fn domain() -> Option<String> {
    let territory = |name: &String| {
        let mut parts = name.split(['.', '@']).next()?.split(['_', '-']);
        let is_territory =
            |part: &&str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
        if parts.next()? == "en" {
            return None;
        }
        Some(parts.find(is_territory)?.to_ascii_lowercase())
    };
    system::languages().iter().find_map(territory)
}
