//! The tests of `ninefold-core` that need no reference data.

mod answers;
mod coach;
mod encodings;
mod fuzz_finds;
mod helpers;
mod history;
mod lightup;
mod lightup_text;
mod links;
mod moves;
mod outputs;
mod pieces;
mod printed;
mod puzzler;
mod records;
mod sets;
mod sliding_rules;
mod sliding_text;
mod sorter;
mod strict;
