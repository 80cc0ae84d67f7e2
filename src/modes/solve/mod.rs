//! The game in which the computer guesses, and what `hangman solve` shares with it.

mod dialogue;
pub mod pattern;
mod reply;
mod vocabulary;

pub(super) use dialogue::run;
pub use vocabulary::Vocabulary;
