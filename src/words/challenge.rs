//! A puzzle as a code to send to a friend. It hides the word from a glance, and no more.
//!
//! The code is base 32 of a check and then the scrambled text, so it has only letters
//! and digits. Friends may have different releases, so the form may never change.

use data_encoding::BASE32_NOPAD;

use super::puzzle::Puzzle;
use crate::game::answer::check_answer;
use crate::text::answer_hash::{mix_bits, stable_hash};
use crate::text::clean;

pub fn encode(puzzle: &Puzzle) -> String {
    let text = format!("{}\n{}", puzzle.answer(), puzzle.hint().unwrap_or_default());
    let check = check_of(&text);
    let bytes = [check.to_vec(), scrambled(text.as_bytes(), check)].concat();
    BASE32_NOPAD.encode(&bytes).to_lowercase()
}

/// `None` if the code was mistyped or cut short. Its case and any spaces do not matter.
pub fn decode(code: &str) -> Option<Puzzle> {
    let code: String = code.split_whitespace().collect();
    let bytes = BASE32_NOPAD.decode(code.to_uppercase().as_bytes()).ok()?;
    let (&check, rest) = bytes.split_first_chunk()?;
    let text = String::from_utf8(scrambled(rest, check)).ok()?;
    let (answer, hint) = text.split_once('\n')?;
    // Anyone can make a code, so its text is no safer than a file's.
    let answer = clean(answer);
    let is_sound = check_of(&text) == check && check_answer(&answer).is_ok();
    is_sound.then(|| Puzzle::new(&answer, &clean(hint), ""))
}

fn check_of(text: &str) -> [u8; 4] {
    (mix_bits(stable_hash(text.chars())) as u32).to_le_bytes()
}

/// Doing it twice gives the `bytes` back.
fn scrambled(bytes: &[u8], check: [u8; 4]) -> Vec<u8> {
    let seed = u64::from(u32::from_le_bytes(check)) << 32;
    let keys = (seed..).map(|number| mix_bits(number) as u8);
    bytes
        .iter()
        .zip(keys)
        .map(|(byte, key)| byte ^ key)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_of_a_made_up_code_is_cleaned_or_refused() {
        let unsafe_text = Puzzle::new("o\x1b[2Jx", "Moo\x07\nScore: 6", "");
        assert_eq!(
            decode(&encode(&unsafe_text)),
            Some(Puzzle::new("ox", "Moo Score: 6", ""))
        );
        assert_eq!(decode(&encode(&Puzzle::new("1984", "", ""))), None);
    }
}
