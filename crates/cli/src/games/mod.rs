//! What is particular to each game's commands.

mod descriptor;
mod lightup;
mod pieces;
mod puzzler;
mod sliding;
mod sorter;

pub use descriptor::{Checker, Converter, GameDescriptor, InputBoard, NewHeuristicTest, Solver};

pub static ALL: &[&GameDescriptor] = &[
    &sliding::DESCRIPTOR,
    &puzzler::DESCRIPTOR,
    &lightup::DESCRIPTOR,
    &pieces::DESCRIPTOR,
    &sorter::LAUNDRY,
    &sorter::GRADES,
];
