//! The record of rounds, and the practice and reports that are built on it.

mod gradebook;
mod gradebook_model;
#[cfg(windows)]
mod in_use;
mod practice;
mod recording;
mod versions_and_spreadsheets;
