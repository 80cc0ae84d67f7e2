//! Reading word files as people save them.

mod cases;
mod categories;
#[cfg(unix)]
mod column_question;
#[cfg(feature = "documents")]
mod documents;
mod nothing_lost;
mod notices;
mod programs;
mod properties;
mod refusals;
mod saving;
mod text;
