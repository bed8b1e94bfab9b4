//! Tests that run the built command.

mod all_games;
mod class;
mod confinement;
mod course;
mod grade;
mod heuristic;
mod homework;
mod layers;
mod lightup;
mod marking;
mod memory;
mod ninefold;
mod pieces;
mod puzzler;
mod python;
mod sliding;
mod tables;
mod verify;
