//! From a file's bytes to its text, for word files and records alike.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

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
    // It would take a hint from the system's country nearly as a veto, and garble foreign lists.
    detector.guess(None, Utf8Detection::Deny)
}
