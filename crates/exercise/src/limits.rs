//! What an exercise may ask for, and what a student's code may come to.

use std::ops::RangeInclusive;

/// How many boards an exercise may have.
pub const COUNT: RangeInclusive<usize> = 1..=50;

/// How many it has unless it says.
pub const USUAL_COUNT: usize = 10;

/// The bound on the calls of `moves` for one board.
pub const EXPANSIONS: RangeInclusive<usize> = 1..=1_000_000_000;

/// The time for one test.
pub const SECONDS: RangeInclusive<usize> = 1..=600;

/// The characters of an instructor's starter code.
pub const STARTER: usize = 20_000;

/// The bytes of a student's file.
pub const CODE: usize = 1_000_000;

/// The bytes of the harness's reply.
pub const REPLY: usize = 16_000_000;
