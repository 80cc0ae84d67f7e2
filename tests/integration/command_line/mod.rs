//! Flags, exit codes, and what other programs use.

mod completions;
mod flags_and_pipes;
mod json_and_library;
