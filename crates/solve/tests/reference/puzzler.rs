#[path = "../helpers/puzzler.rs"]
mod helpers;

use ninefold_core::{Position, Status};
use ninefold_solve::puzzler::{Aim, Search};
use ninefold_solve::{Job, SLICE};

use helpers::{after, ask, board};

pub fn the_reference_boards_are_cleared() {
    for row in ninefold_reference::table("puzzler/puzzler-games.tsv") {
        let start = board(&row["board"]);
        assert_eq!(after(&start, &ask("solve", &start).moves).status(), Status::Won);
    }
}

pub fn a_short_search_outscores_a_plain_beam_on_the_standard_positions() {
    let table = ninefold_reference::table("puzzler/samegame20.tsv");
    let score = |row: &ninefold_reference::Row| {
        let start = board(&row["board"]).with("rules", "samegame");
        let mut search = Search::new(&after(&start, ""), Aim::Points);
        search.step(100 * SLICE);
        after(&start, &search.reply().moves).score()
    };
    // A beam that goes by points alone makes about 50,000 with a hundred times the work.
    let total: i32 = table.iter().map(score).sum();
    assert!(total > 55_000, "{total}");
}
