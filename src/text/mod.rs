//! Text as a player sees it: its letters and scripts, made safe and stored compactly.

pub mod alphabet;
pub mod answer_hash;
pub mod decode;
mod hangul;
pub mod letter;
mod phrases;
mod pieces;
mod safe;
pub mod script;
pub mod spelling;
pub mod strings;
pub mod system;
pub mod word;

pub use phrases::{counted, flag, for_shell, listed};
pub use pieces::{split_at_byte, unify_line_ends};
pub use safe::{clean, printable, printable_as_spaced, without_escape_codes};
