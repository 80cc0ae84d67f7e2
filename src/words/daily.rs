//! The word of the day. Friends on different releases must get the same one, so
//! nothing here, nor [`AnswerHash`], may ever change.

use jiff::civil::{Date, date};

use super::request::Words;
use crate::reader::Id;
use crate::text::answer_hash::AnswerHash;

/// The answers take turns in the order of their hashes, which is as good as
/// shuffled and does not depend on the order of the file.
pub fn word_of(day: Date, words: &Words) -> Id {
    let days = day.duration_since(date(2000, 1, 1)).as_hours() / 24;
    let hashes = words.answers().map(AnswerHash::of);
    let mut order: Vec<(AnswerHash, Id)> = hashes.zip(words.ids.iter().copied()).collect();
    // Whether `Sie` and `sie` are two puzzles depends on their hints, which must not matter.
    order.sort_unstable();
    order.dedup_by_key(|&mut (hash, _)| hash);
    order[days.rem_euclid(order.len() as i64) as usize].1
}
