//! The last two tiles of a line, which can only go in together.
//!
//! ```text
//!  Park     Join     Turn
//!  . A      . A      A B
//!  . .      . B      . .
//! ```

use super::task::Corner;
use super::way::Way;
use super::{Advice, Aim, Step};
use crate::Size;

/// The advice for `spots`: the cells of the gap, of the first tile and of the second.
pub(super) fn advise(
    size: Size,
    open: &[usize],
    corner: Corner,
    spots: [usize; 3],
    aim: impl Fn(Step) -> Aim,
) -> Option<Advice> {
    let [[inner, outer], [behind_inner, behind_outer], _] = corner;
    let corner = corner.as_flattened();
    let [gap, first, second] = spots;
    let sparing = |spared: &[usize]| -> Vec<usize> {
        open.iter().copied().filter(|cell| !spared.contains(cell)).collect()
    };
    let is_placed = |[_, first, second]: [usize; 3]| [first, second] == [inner, outer];
    // With the first tile parked, its own place is a dead end.
    let is_shut_in = |gap, second| second == inner || (gap, second) == (inner, behind_inner);

    if let Some(way) = Way::shortest(size, corner, spots, is_placed).filter(|way| way.moves() <= 2)
    {
        return way.advice(aim(Step::Turn), &[first, second]);
    }
    if [first, second] == [outer, behind_outer] {
        let way = Way::shortest(size, &sparing(&[first, second]), [gap], |[at]| at == inner)?;
        return way.and(&[first, second]).advice(aim(Step::Turn), &[first, second]);
    }
    if first == outer && !is_shut_in(gap, second) {
        let way =
            Way::shortest(size, &sparing(&[first]), [gap, second], |[_, at]| at == behind_outer)?;
        return way.advice(aim(Step::Join), &[second]);
    }
    let parking = Way::shortest(size, open, [gap, first], |[_, at]| at == outer)?;
    let is_near = corner.contains(&first) && corner.contains(&second);
    let is_in_vain = is_shut_in(parking.end(), parking.takes(second));
    if first != outer && !(is_in_vain && is_near && corner.contains(&gap)) {
        return parking.advice(aim(Step::Park), &[first]);
    }

    // The second tile is taken out within the corner's six cells, once the gap has come there.
    let coming =
        Way::shortest(size, &sparing(&[first, second]), [gap], |[at]| corner.contains(&at))?;
    let is_free = |spots @ [gap, first, second]: [usize; 3]| {
        is_placed(spots) || first == outer && !is_shut_in(gap, second)
    };
    let freeing = Way::shortest(size, corner, [coming.end(), first, second], is_free)?;
    coming.then(&freeing).advice(aim(Step::Free), &[second])
}
