//! The solvers against other people's puzzles and answers, from the reference data.

#[path = "../helpers/mod.rs"]
mod helpers;

mod lightup;
mod pieces;
mod puzzler;
mod sliding;

ninefold_reference::main!(
    lightup::published_puzzles_get_their_published_answers,
    lightup::hints_alone_solve_published_puzzles,
    lightup::dpll_agrees_with_batsat,
    pieces::published_sets_give_their_counts,
    puzzler::the_reference_boards_are_cleared,
    puzzler::a_short_search_outscores_a_plain_beam_on_the_standard_positions,
    sliding::korfs_hundred_get_their_published_minimums,
    sliding::princetons_files_get_their_published_minimums,
    sliding::bounds_stay_below_the_published_minimums_of_five_by_fives,
);
