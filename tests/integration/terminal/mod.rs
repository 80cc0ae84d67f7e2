//! What a person gets: the real binary on a pseudo-terminal, read through an emulator.

mod board;
mod dictation;
mod frame;
mod lessons;
mod levels;
mod menu;
mod pause;
mod playing;
mod readme_picture;
mod same_verdicts;
mod signals;
mod typing;
