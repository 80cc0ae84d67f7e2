//! The rules, in the order in which they apply. Each row of the table in
//! `words/README.md` is a function here.

pub mod clean;
pub mod columns;
pub mod header;
pub mod judge;
pub mod lines;
mod named;
mod norm;
pub mod parts;
pub mod plan;
pub mod separator;
mod side_by_side;
mod sign;
