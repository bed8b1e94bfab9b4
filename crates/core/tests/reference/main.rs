//! The rules and formats against other people's puzzles, from the reference data.

mod lightup;
mod puzzler;

ninefold_reference::main!(
    lightup::a_real_save_keeps_its_lights_and_marks,
    lightup::links_read_as_pzprjs_reads_them,
    lightup::published_links_are_read_and_written_to_the_letter,
    puzzler::games_of_the_original_program_win,
    puzzler::published_samegame_games_reach_their_scores,
);
