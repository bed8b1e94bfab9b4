use ninefold_core::{Position, Status};
use ninefold_protocol::Aim;
use ninefold_solve::puzzler::PuzzlerSolver;
use ninefold_solve::{Job, SLICE};

use crate::helpers::puzzler::{end, puzzler, solve};

pub fn the_reference_boards_are_cleared() {
    for row in ninefold_reference::table("puzzler/puzzler-games.tsv") {
        let start = puzzler(&row["board"], "puzzler");
        assert_eq!(end(&start, &solve(&start, Aim::Win)).status(), Status::Won);
    }
}

pub fn a_short_search_outscores_a_plain_beam_on_the_standard_positions() {
    let table = ninefold_reference::table("puzzler/samegame20.tsv");
    let score = |row: &ninefold_reference::Row| {
        let start = puzzler(&row["board"], "samegame");
        let mut search = PuzzlerSolver::new(&start, Aim::Points);
        search.step(100 * SLICE);
        end(&start, &search.finding()).score()
    };
    // A beam that goes by points alone makes about 50,000 with a hundred times the work.
    let total: i32 = table.iter().map(score).sum();
    assert!(total > 55_000, "{total}");
}
