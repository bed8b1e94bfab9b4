//! The last two tiles of a line, which can only go in together.
//!
//! ```text
//!  Park     Join     Turn
//!  . A      . A      A B
//!  . .      . B      . .
//! ```

use super::path::GapPath;
use super::remaining::Corner;
use super::{CoachHint, PairStep, Subgoal};
use crate::Size;

/// The advice for `spots`: the cells of the gap, of the first tile and of the second.
pub(super) fn advise(
    size: Size,
    open: &[usize],
    corner: Corner,
    spots: [usize; 3],
    subgoal: impl Fn(PairStep) -> Subgoal,
) -> Option<CoachHint> {
    let [[inner, outer], [behind_inner, behind_outer], _] = corner;
    let corner = corner.as_flattened();
    let [gap, first, second] = spots;
    let sparing = |spared: &[usize]| -> Vec<usize> {
        open.iter().copied().filter(|cell| !spared.contains(cell)).collect()
    };
    let is_placed = |[_, first, second]: [usize; 3]| [first, second] == [inner, outer];
    // With the first tile parked, its own place is a dead end.
    let is_shut_in = |gap, second| second == inner || (gap, second) == (inner, behind_inner);

    if let Some(path) =
        GapPath::shortest(size, corner, spots, is_placed).filter(|path| path.moves() <= 2)
    {
        return path.advice(subgoal(PairStep::Turn), &[first, second]);
    }
    if [first, second] == [outer, behind_outer] {
        let path = GapPath::shortest(size, &sparing(&[first, second]), [gap], |[at]| at == inner)?;
        return path.and(&[first, second]).advice(subgoal(PairStep::Turn), &[first, second]);
    }
    if first == outer && !is_shut_in(gap, second) {
        let path = GapPath::shortest(size, &sparing(&[first]), [gap, second], |[_, at]| {
            at == behind_outer
        })?;
        return path.advice(subgoal(PairStep::Join), &[second]);
    }
    let parking = GapPath::shortest(size, open, [gap, first], |[_, at]| at == outer)?;
    let is_near = corner.contains(&first) && corner.contains(&second);
    let is_in_vain = is_shut_in(parking.end(), parking.takes(second));
    if first != outer && !(is_in_vain && is_near && corner.contains(&gap)) {
        return parking.advice(subgoal(PairStep::Park), &[first]);
    }

    // The second tile is taken out within the corner's six cells, once the gap has come there.
    let coming =
        GapPath::shortest(size, &sparing(&[first, second]), [gap], |[at]| corner.contains(&at))?;
    let is_free = |spots @ [gap, first, second]: [usize; 3]| {
        is_placed(spots) || first == outer && !is_shut_in(gap, second)
    };
    let freeing = GapPath::shortest(size, corner, [coming.end(), first, second], is_free)?;
    coming.then(&freeing).advice(subgoal(PairStep::Free), &[second])
}
