//! The positions on which a program's heuristic is tested.

use ninefold_core::play::Options;
use ninefold_core::sliding::{DealOptions, GAME, Sliding};
use ninefold_core::{Params, Refusal, refuse};
use ninefold_exercise::check::HeuristicTest;
use ninefold_solve::sliding::lab::PositionSample;

pub fn test(options: &Params, format: Option<&str>) -> Result<(HeuristicTest, String), Refusal> {
    if options.get("difficulty").or(options.get("distance")).is_some() {
        refuse!("A heuristic is tested at every distance: leave out --difficulty and --distance.");
    }
    let DealOptions { size, goal, .. } = DealOptions::from_params(options)?;
    let test = HeuristicTest::new(PositionSample::new(&goal.board(size)?)?);
    let mut input = String::new();
    for board in test.boards() {
        let written = match format {
            Some(format) => GAME.write(format, &Sliding::new(board.clone(), goal.clone())?),
            None => None,
        };
        input += &written.unwrap_or_else(|| board.to_string());
        input.push('\n');
    }
    Ok((test, input))
}
