//! The classic word game, for a terminal or a pipe.
//!
//! A [`Game`] holds the rules, a [`Gallows`] draws the figure, and [`play`] runs
//! one round over any reader and writer. A [`WordList`] has [`Puzzle`]s to play.
//! [`run`] is the whole program.
//!
//! # A chat bot
//!
//! ```
//! use hangman::{Game, Outcome, WordList};
//!
//! /// What the bot answers to one message.
//! fn reply(game: &mut Game, message: &str) -> String {
//!     let verdict = match message {
//!         "!reveal" => game.reveal().map_or("Not now.", |_| "Here you are."),
//!         guess => match game.guess(guess) {
//!             Outcome::Hit => "Yes!",
//!             Outcome::Miss => "No.",
//!             _ => "Try something else.",
//!         },
//!     };
//!     if game.is_over() {
//!         return format!("{verdict} It was {}.", game.answer());
//!     }
//!     let word: String = game.pattern().map(|shown| shown.unwrap_or("_")).collect();
//!     let misses = game.misses().collect::<Vec<_>>().join(" ");
//!     format!("{verdict} {word} [{misses}] {}/{}", game.remaining_tries(), game.tries())
//! }
//!
//! // Or `WordList::open("week3.xlsx")?`, and a puzzle at random.
//! let list = WordList::built_in("es").unwrap();
//! let puzzle = list.puzzles().next().unwrap();
//! assert_eq!((puzzle.prompt(), puzzle.hint()), (Some("Animals"), Some("dog")));
//!
//! let mut game = Game::new(puzzle.answer(), 6)?;
//! assert_eq!(reply(&mut game, "r"), "Yes! __rr_ [] 6/6");
//! assert_eq!(reply(&mut game, "gato"), "No. __rr_ [gato] 5/6");
//! assert_eq!(reply(&mut game, "!reveal"), "Here you are. p_rr_ [gato] 4/6");
//! assert_eq!(reply(&mut game, "perro"), "Yes! It was perro.");
//! # Ok::<(), hangman::InvalidGame>(())
//! ```
//!
//! # A map of the crate
//!
//! Data flows one way: bytes → rows → puzzles → deck → round → page → terminal.
//! A module uses only those below it here.
//!
//! | Module | Job |
//! |---|---|
//! | `commands` | [`run`], and a module for each subcommand |
//! | `cli` | the flags, resolved once into `Settings` |
//! | `modes` | the ways to play, each a plain loop of rounds, and the menu around them |
//! | `opening` | opens a list, and asks a person about its columns |
//! | `play` | the one round loop |
//! | `ui` | pages as plain data, and two front ends for them: `lines` and `screen` |
//! | `plan` | what the player has asked for |
//! | `referee` | a [`Game`] with its puzzle, hint and adversary; a word of a spelling test |
//! | `words` | lists, themes, and the deck that deals the next puzzle |
//! | `reader` | from a file's bytes to its entries, and what was left out or guessed |
//! | `solver` | the computer as guesser and as adversary |
//! | `history` | the record, and which words are due |
//! | `gallows` | the figure |
//! | `game` | the rules of hangman |
//! | `text` | letters, scripts, safe text and compact strings |
//! | `rng` | repeatable chance |
//!
//! # Terms
//!
//! | Term | Meaning |
//! |---|---|
//! | puzzle | an answer with its hint and its *prompt*, which is a category or a question |
//! | glyph | one character as a reader sees it, with any accents |
//! | sign | a space, digit or punctuation mark, which needs no guessing |
//! | key | a letter as it is guessed: small, and usually without its accent. `É` has the key `e` |
//! | round | one puzzle, played until it is won, lost or left |
//! | sitting | the rounds of one way to play, on one list |
//! | session | all the sittings of one run of the program |
//! | plan, mode | which way to play was asked for, and what the record calls its rounds |
//! | rules | classic, evil or spelling. Most plans can have any of them |
//! | board | one moment of a round |
//! | page | all that is on show at one time, such as a board or the menu |
//! | person, script | who is playing: someone at a terminal, or a program through a pipe |
//! | slip | what a person types by mistake, such as `ee`. It costs nothing |
//! | record | the file of a player's rounds |
//! | card | where a puzzle stands in the boxes of practice |
//! | test | one sitting of spelling with an id in the record. Its *paper* is its kind and its words |
//! | mark | how many words of a spelling test were right first time |

mod cli;
mod commands;
mod gallows;
mod game;
mod history;
mod modes;
mod opening;
mod plan;
mod play;
mod reader;
mod referee;
mod rng;
mod solver;
mod text;
mod ui;
mod words;

pub use cli::Cli;
pub use commands::run;
pub use gallows::{Gallows, InvalidGallows};
pub use game::{Game, InvalidGame, Outcome};
pub use play::play;
// For `main` alone, and no part of the interface.
#[doc(hidden)]
pub use ui::notify;
pub use words::{InvalidList, Puzzle, WordList};
