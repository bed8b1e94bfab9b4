//! The solvers, as the page and the command use them.

#[path = "../helpers/mod.rs"]
mod helpers;

mod conformance;
mod formulas;
mod frozen;
mod levels;
mod lightup;
mod links;
mod pieces;
mod protocol;
mod puzzler;
mod recorded;
mod records;
mod sharing;
mod sliding;
mod tune;
