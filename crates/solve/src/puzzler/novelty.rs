//! Chooses positions that differ from each other.
//!
//! The parts of a board hardly affect each other. So the most promising positions of a layer are
//! the same few ideas in every combination, and a wider beam adds few new ones. Here a position
//! comes first only if it has a column that no more promising one has.

use std::cmp::Reverse;

use super::column::Column;
use super::layer::Layer;

/// How many flags there are for each position that is chosen. Two columns seldom share one.
const FLAGS: usize = 32;

/// The slots of the `room` positions of `layer` that go on: all of them, if there are no more.
pub(super) fn choose<C: Column>(layer: &Layer<C>, room: usize) -> Vec<usize> {
    let mut slots: Vec<usize> = (0..layer.nodes().len()).collect();
    if slots.len() <= room {
        return slots;
    }
    slots.sort_by_cached_key(|&slot| Reverse(layer.nodes()[slot].promise));
    let mut is_seen = vec![false; (FLAGS * room).next_power_of_two()];
    let (mut novel, mut others) = (Vec::with_capacity(room), Vec::new());
    for slot in slots {
        let mut is_novel = false;
        for (col, &column) in (1..).zip(layer.columns(slot)).take_while(|it| *it.1 != C::NONE) {
            let flag = (C::hash(&[C::from(col), column]) >> 32) as usize & (is_seen.len() - 1);
            is_novel |= !std::mem::replace(&mut is_seen[flag], true);
        }
        if is_novel { &mut novel } else { &mut others }.push(slot);
        if novel.len() == room {
            break;
        }
    }
    novel.into_iter().chain(others).take(room).collect()
}
