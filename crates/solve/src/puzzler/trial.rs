//! A single round with weights of the caller's choice, which is how `examples/tune` tries them.

use ninefold_core::puzzler::Puzzler;
use ninefold_protocol::Aim;

use super::beam::{RoundPlan, ScoredLine, round};
use super::column_cost::SavedColors;
use super::evaluator::Evaluator;
use super::weights::Weights;

/// The best line of a round that keeps `room` positions, and follows the cells of `opening` first.
///
/// They must be the beginning of an earlier trial's line. A round for points saves the two
/// commonest colours.
pub fn trial(
    puzzler: &Puzzler,
    aim: Aim,
    weights: Weights,
    room: usize,
    opening: &[usize],
) -> ScoredLine {
    let saving = if aim == Aim::Win { SavedColors::default() } else { SavedColors::of(1..) };
    let plan = RoundPlan::new(aim, room, Evaluator::new(weights, saving));
    let mut round = round(puzzler, RoundPlan { opening: opening.to_vec(), ..plan });
    loop {
        if let Some(result) = round.advance(&mut 0) {
            return result.best.expect("every game has an end");
        }
    }
}
