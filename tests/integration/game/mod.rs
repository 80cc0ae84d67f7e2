//! The rules and the ways to play, mostly through a pipe.

mod built_in_lists;
mod challenge;
mod commands;
mod daily;
mod fairness;
mod figure;
mod hints_and_dealing;
mod languages;
mod rules;
mod solver;
mod spelling;
mod survival;
mod teams;
mod two_players;
