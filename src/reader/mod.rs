//! From a file's bytes to its entries. It need not guess everything: it has to be
//! right, or to say so.
//!
//! | Stage | Decides |
//! |---|---|
//! | `decode` | whether the bytes are text or a document, and in which encoding |
//! | `formats` | what kind of file it is. It yields blocks of rows, and what is sure of them |
//! | `rules` | what each cell of a block is, and in `judge` the fate of each row. `words/README.md` has the table of them |
//! | `collector` | nothing: it applies the rules, and gathers the entries |
//!
//! The rules never ask what format a block came from. They decide from its first rows,
//! and the rest stream by. Whatever is left out or in doubt goes into the `notes`.

mod block;
mod collector;
pub mod decode;
mod entries;
mod fate;
mod formats;
mod markup;
mod names;
mod notes;
mod options;
mod preview;
mod rules;
mod shape;
mod signature;

use std::path::Path;

use anyhow::Result;

use collector::Collector;
use decode::Input;

pub use entries::{Entries, Id};
pub use fate::{Fate, Why};
pub use formats::{Setting, plain};
pub use notes::{Concern, Notes, RowNote};
pub use options::{Columns, Encoding, Options, Separator};
pub use preview::{AmbiguousColumns, Preview};

/// All that a file holds. There is at least one entry.
pub struct Contents {
    pub entries: Entries,
    pub settings: Vec<Setting>,
    pub notes: Notes,
    /// Whether its words are to be played just as they stand.
    pub is_literal: bool,
}

/// Reads the `bytes` of the file at `path`. Errors leave naming it to the caller,
/// and are an [`AmbiguousColumns`] where only a person can say how to go on.
pub fn read(path: &Path, bytes: Vec<u8>, options: &Options) -> Result<Contents> {
    let mut collector = Collector::new(options);
    let input = decode::decode(bytes, options.encoding, &mut collector.notes)?;
    let mut is_literal = options.is_verbatim();
    let settings = match input {
        Input::Text(text) if plain::is_plain(&text) => {
            is_literal = true;
            plain::read(&text, &mut collector.entries, &mut collector.notes);
            formats::settings(&text)?
        }
        input => {
            let settings = formats::read(input, path, options, &mut collector)?;
            collector.weigh_parts();
            settings
        }
    };
    let (entries, notes) = collector.finish()?;
    Ok(Contents {
        entries,
        settings,
        notes,
        is_literal,
    })
}
