//! Where tuning starts. `column_cost.rs` and `evaluator.rs` of the solver say what the names mean.
//!
//! The values that aren't 0 come from a tuner that isn't in the project, so they are only a guess
//! that is known to play well. No weight starts with a drift.

/// A weight's name, its first value, and the step by which it is nudged.
#[derive(Clone, Copy)]
pub struct Start(pub &'static str, pub i32, pub i32);

/// The weights that both aims have.
pub const ALWAYS: &[Start] = &[
    Start("one_left", 12800, 2000),
    Start("two_left", 0, 600),
    Start("three_left", 0, 600),
    Start("luck", 2800, 700),
    Start("column", 1300, 500),
    Start("step", 145, 60),
    Start("marble", 90, 100),
    Start("heap", -35, 8),
    Start("piece", 600, 150),
    Start("color", 500, 150),
    Start("color_cut_off", 420, 200),
    Start("color_once", 0, 150),
    Start("split", 380, 120),
    Start("loner", 160, 150),
    Start("loner_1", 530, 130),
    Start("loner_2", 290, 130),
    Start("loner_4", 230, 150),
    Start("loner_lowest", 550, 250),
    Start("loner_low", 730, 200),
    Start("loner_outermost", 880, 250),
    Start("crowd", -46, 20),
];

/// The weights of points and of saved colours.
pub const FOR_POINTS: &[Start] = &[
    Start("point", 16, 5),
    Start("saved_point", 32, 6),
    Start("second_hope", 7, 3),
    Start("second_run", 270, 100),
    Start("heap_saved", -43, 15),
    Start("covered", 0, 80),
    Start("loner_buried", 830, 200),
    Start("saved_piece", 2350, 450),
    Start("saved_run", 0, 250),
    Start("saved_single", -1000, 350),
    Start("saved_far", 550, 300),
    Start("saved_lowest", 1000, 400),
    Start("unlinked", 1150, 400),
];
