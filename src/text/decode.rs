//! From a file's bytes to its text, for word files and records alike.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::system;

/// The detector takes seconds over a large file, so it gets only this much.
const SAMPLE_BYTES: usize = 32 << 10;

/// The languages whose code is not also the domain of a country that speaks them.
#[rustfmt::skip]
const DOMAINS: [(&str, &str); 18] = [
    ("ar", "eg"), ("be", "by"), ("ca", "es"), ("cs", "cz"), ("da", "dk"), ("el", "gr"),
    ("et", "ee"), ("fa", "ir"), ("he", "il"), ("ja", "jp"), ("ko", "kr"), ("nb", "no"),
    ("sl", "si"), ("sr", "rs"), ("sv", "se"), ("uk", "ua"), ("vi", "vn"), ("zh", "cn"),
];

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

/// The system's language as a top-level domain, which is the hint that the detector
/// takes. English says nothing of what else its user reads.
fn domain() -> Option<String> {
    let name = system::languages().into_iter().next()?.to_lowercase();
    let code = name.split(|c: char| !c.is_ascii_lowercase()).next()?;
    match DOMAINS.iter().find(|(language, _)| *language == code) {
        Some((_, domain)) => Some((*domain).to_owned()),
        None if code == "en" || code.is_empty() => None,
        None => Some(code.to_owned()),
    }
}
