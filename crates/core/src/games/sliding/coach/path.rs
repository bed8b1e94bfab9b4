//! Shortest ways for the gap and a tile or two, where all other tiles count as alike.

use super::{CoachHint, Subgoal};
use crate::Size;

/// The cells that the gap goes through, from the one that it is on.
pub(super) struct GapPath(Vec<usize>);

impl GapPath {
    /// A shortest way over the `open` cells. `start` is where the gap and then each tile is, and
    /// `is_end` is asked about the same.
    ///
    /// Of equally short ways it is always the first by direction. So what is left of it after a move
    /// is the way that is found from there.
    pub fn shortest<const N: usize>(
        size: Size,
        open: &[usize],
        start: [usize; N],
        is_end: impl Fn([usize; N]) -> bool,
    ) -> Option<Self> {
        let mut places = vec![None; size.area()];
        for (place, &cell) in open.iter().enumerate() {
            places[cell] = Some(place);
        }
        let number = |spots: [usize; N]| {
            spots.iter().try_fold(0, |number, &cell| Some(number * open.len() + places[cell]?))
        };
        let mut is_seen = vec![false; open.len().pow(N as u32)];
        is_seen[number(start)?] = true;
        // Each state comes with the index of the one before it.
        let mut found = vec![(start, 0)];
        let mut index = 0;
        loop {
            let (spots, _) = *found.get(index)?;
            if is_end(spots) {
                let back = std::iter::successors(Some(index), |&at| (at > 0).then(|| found[at].1));
                let mut cells: Vec<usize> = back.map(|at| found[at].0[0]).collect();
                cells.reverse();
                return Some(Self(cells));
            }
            let gap = spots[0];
            for to in size.neighbours(gap) {
                let mut next = spots.map(|cell| if cell == to { gap } else { cell });
                next[0] = to;
                if number(next).is_some_and(|number| !std::mem::replace(&mut is_seen[number], true))
                {
                    found.push((next, index));
                }
            }
            index += 1;
        }
    }

    /// This way, and then on through `cells`.
    pub fn and(mut self, cells: &[usize]) -> Self {
        self.0.extend(cells);
        self
    }

    /// This way, and then one that begins at its end.
    pub fn then(self, next: &Self) -> Self {
        self.and(&next.0[1..])
    }

    pub fn moves(&self) -> usize {
        self.0.len() - 1
    }

    /// Where the gap ends.
    pub fn end(&self) -> usize {
        self.0[self.moves()]
    }

    /// Where the tile on `cell` ends.
    pub fn takes(&self, cell: usize) -> usize {
        self.route(cell).pop().unwrap_or(cell)
    }

    /// The cells that the tile on `cell` goes through.
    fn route(&self, cell: usize) -> Vec<usize> {
        let mut route = vec![cell];
        for step in self.0.windows(2) {
            if route.last() == Some(&step[1]) {
                route.push(step[0]);
            }
        }
        route
    }

    /// The advice to go this way, for the sake of the tiles on `cells`.
    pub fn advice(&self, subgoal: Subgoal, cells: &[usize]) -> Option<CoachHint> {
        let routes = cells.iter().map(|&cell| self.route(cell)).filter(|route| route.len() > 1);
        Some(CoachHint { subgoal, press: *self.0.get(1)?, routes: routes.collect() })
    }
}
