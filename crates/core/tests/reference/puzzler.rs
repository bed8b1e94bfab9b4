#[path = "../core/helpers/puzzler.rs"]
mod helpers;

use ninefold_core::{Position, Status};

use helpers::after;

pub fn games_of_the_original_program_win() {
    for row in ninefold_reference::table("puzzler/puzzler-games.tsv") {
        assert_eq!(after(&row["board"], "puzzler", &row["winning_moves"]).status(), Status::Won);
    }
}

pub fn published_samegame_games_reach_their_scores() {
    let boards = ninefold_reference::table("puzzler/samegame20.tsv");
    for game in ninefold_reference::table("puzzler/samegame-games.tsv") {
        let board = boards.iter().find(|board| board["number"] == game["number"]).unwrap();
        let end = after(&board["board"], "samegame", &game["moves"]);
        assert_eq!(end.score().to_string(), game["score"]);
    }
}
