//! Telling whether two answers are the same, without keeping their text.
//!
//! Daily words and records depend on these hashes, so they may never change.

use nohash_hasher::{IntMap, IsEnabled};

use super::letter::fold_case;

/// A 64-bit hash of an answer, which ignores its case and the shape of its
/// apostrophes. Keeping this instead of the text saves most of the memory. Among
/// four million words, the odds that any two collide, and so are dealt as one,
/// are about one in two million.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AnswerHash(pub u64);

impl AnswerHash {
    pub fn of(answer: &str) -> Self {
        let fold = |c| if c == '’' { '\'' } else { fold_case(c) };
        Self(mix_bits(stable_hash(answer.chars().map(fold))))
    }
}

/// FNV-1a over code points. Unlike the standard hasher it is the same on every
/// machine and in every release.
pub fn stable_hash(chars: impl Iterator<Item = char>) -> u64 {
    chars.fold(0xcbf2_9ce4_8422_2325, |hash, c| {
        (hash ^ u64::from(c)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Makes each bit of the result depend on all of `bits`.
pub fn mix_bits(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    bits ^ bits >> 32
}

/// A map from answers, which does not hash their hashes again.
pub type AnswerMap<T> = IntMap<AnswerHash, T>;

impl IsEnabled for AnswerHash {}
