//! What pairs of neighbours have in common, so that what is learned of one holds for those like it.

use std::collections::BTreeMap;

/// How many traits a pair has. Its weight is the sum of theirs.
pub const TRAITS: usize = 5;

/// A tile and the cell that it stands on.
type Placed = [usize; 2];

/// How far a tile has to go, down and to the right. The gap has nowhere to go.
type Way = Option<[isize; 2]>;

/// Pairs are seen side by side: those that stand one above the other are mirrored first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Trait {
    /// Just these two tiles on these two cells.
    Pair([Placed; 2]),
    /// One of the two, beside any other.
    Single(Placed),
    /// Any two that have these ways to go.
    Ways([Way; 2]),
    /// Any two that have to go in these directions, however far.
    Directions([Way; 2]),
}

/// The numbers of the traits of each pair, in the order of the weights, and how many there are in all.
pub fn numbered(side: usize, borders: &[[usize; 2]]) -> (Vec<[usize; TRAITS]>, usize) {
    let (area, mut numbers, mut pairs) = (side * side, BTreeMap::new(), Vec::new());
    for &[first, second] in borders {
        for tiles in 0..area * area {
            let pair = [[tiles / area, first], [tiles % area, second]];
            pairs.push(traits(side, pair).map(|it| {
                let next = numbers.len();
                *numbers.entry(it).or_insert(next)
            }));
        }
    }
    (pairs, numbers.len())
}

fn traits(side: usize, mut pair: [Placed; 2]) -> [Trait; TRAITS] {
    if pair[0][1] % side == pair[1][1] % side {
        pair = pair.map(|placed| placed.map(|cell| cell % side * side + cell / side));
    }
    let ways = pair.map(|placed| {
        let [home, at] = placed.map(|cell| [cell / side, cell % side].map(usize::cast_signed));
        (placed[0] != side * side - 1).then(|| [home[0] - at[0], home[1] - at[1]])
    });
    [
        Trait::Pair(pair),
        Trait::Single(pair[0]),
        Trait::Single(pair[1]),
        Trait::Ways(ways),
        Trait::Directions(ways.map(|way| Some(way?.map(isize::signum)))),
    ]
}
