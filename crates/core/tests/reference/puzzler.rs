use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_core::{Position, Status};

use crate::read;

pub fn games_of_the_original_program_win() {
    for row in ninefold_reference::table("puzzler/puzzler-games.tsv") {
        let end: Puzzler = read(&GAME, &row["board"], "rules=puzzler", &row["winning_moves"]);
        assert_eq!(end.status(), Status::Won);
    }
}

pub fn published_samegame_games_reach_their_scores() {
    let boards = ninefold_reference::table("puzzler/samegame20.tsv");
    for game in ninefold_reference::table("puzzler/samegame-games.tsv") {
        let board = boards.iter().find(|board| board["number"] == game["number"]).unwrap();
        let end: Puzzler = read(&GAME, &board["board"], "rules=samegame", &game["moves"]);
        assert_eq!(end.score().to_string(), game["score"]);
    }
}
