//! From exports and a gradebook to the filled column, as the page and the command do it.

mod archives;
mod class;
mod gradebooks;
mod held;
mod programs;
mod properties;
mod tables;
