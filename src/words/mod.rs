//! From the reader's entries to the next puzzle.
//!
//! A `list` is the entries without `repeats`, with its `theme`. A `request` picks a
//! list and a `selection` of it, which a `deck` deals.

pub mod built_in;
mod category;
pub mod challenge;
mod course;
pub mod daily;
mod deck;
mod difficulty;
pub mod english;
mod frequency;
mod language;
mod levels;
mod list;
mod near_miss;
mod progress;
mod puzzle;
mod repeats;
mod request;
mod save;
mod selection;
pub mod theme;

pub use crate::reader::Id;
pub use deck::Deck;
pub use difficulty::Difficulty;
pub use frequency::commonest_first;
pub use language::Language;
pub use levels::Ladder;
pub use list::{InvalidList, WordList};
pub use near_miss::NearMiss;
pub use puzzle::{Flashcard, Puzzle};
pub use request::{Source, WordRequest, Words};
pub use selection::Selection;
