//! The rules and formats against other people's puzzles, from the reference data.

mod lightup;
mod puzzler;

use ninefold_core::{Game, Params, Position};

/// The position that `text` holds, after `moves`.
fn read<G: Position + Clone>(game: &Game, text: &str, options: &str, moves: &str) -> G {
    let mut position = game.import(text, &Params::parse(options)).expect(text).current().unwrap();
    position.play_all(moves).unwrap();
    position.of::<G>().clone()
}

ninefold_reference::main!(
    lightup::a_real_save_keeps_its_lights_and_marks,
    lightup::links_read_as_pzprjs_reads_them,
    lightup::published_links_are_read_and_written_to_the_letter,
    puzzler::games_of_the_original_program_win,
    puzzler::published_samegame_games_reach_their_scores,
);
