//! Deals a small board by drawing it from a list of all positions in the band.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use ninefold_core::sliding::{Board, GAP, Goal};
use ninefold_core::{Random, Refusal};
use ninefold_protocol::Failure;

use super::deal::dealt;
use super::permutation::{list_of, rank_of};
use crate::descriptor::Dealing;
use crate::job::{BoxedJob, Finished, Flow, Job};

/// The area of the largest board that is dealt in this way.
pub(super) const MAX_AREA: usize = 9;

thread_local! {
    /// It is kept because each student of a class draws from the same list.
    static LATEST: RefCell<Option<BandList>> = const { RefCell::new(None) };
}

pub(super) fn start(
    target: Board,
    goal: Goal,
    band: RangeInclusive<usize>,
    mut random: Random,
) -> BoxedJob<Dealing> {
    LATEST.with_borrow(|latest| -> BoxedJob<Dealing> {
        match latest.as_ref().filter(|list| list.target == target && list.band == band) {
            Some(list) => Box::new(Finished(list.draw(&goal, &mut random))),
            None => Box::new(Enumeration::new(target, goal, band, random)),
        }
    })
}

/// The boards that may be dealt at a distance in `band` from `target`.
struct BandList {
    target: Board,
    band: RangeInclusive<usize>,
    /// Each one's rank and distance, in dictionary order.
    boards: Vec<(usize, u8)>,
}

impl BandList {
    fn draw(&self, goal: &Goal, random: &mut Random) -> Dealing {
        if self.boards.is_empty() {
            return Err(Failure::NoBoardAtDistance { distance: *self.band.start() });
        }
        let size = self.target.size();
        let (rank, distance) = self.boards[random.below(self.boards.len())];
        let tiles: Vec<usize> = list_of(rank, size.area()).into_iter().map(usize::from).collect();
        let board = Board::new(size, &tiles).map_err(Refusal::from)?;
        dealt(board, goal.clone(), Some(distance.into()))
    }
}

/// A breadth-first search from the goal, up to the far end of the band.
struct Enumeration {
    target: Board,
    goal: Goal,
    band: RangeInclusive<usize>,
    random: Random,
    /// By the rank of a board's tiles in dictionary order.
    seen: Vec<bool>,
    /// Boards with their distances, in the order in which they were found.
    found: Vec<([u8; MAX_AREA], u8)>,
    expanded: usize,
    dealt: Dealing,
}

impl Enumeration {
    fn new(target: Board, goal: Goal, band: RangeInclusive<usize>, random: Random) -> Self {
        let area = target.size().area();
        let mut seen = vec![false; (1..=area).product()];
        seen[rank_of(target.tiles())] = true;
        let mut tiles = [0; MAX_AREA];
        tiles[..area].copy_from_slice(target.tiles());
        let found = vec![(tiles, 0)];
        Self { target, goal, band, random, seen, found, expanded: 0, dealt: Ok(None) }
    }

    /// Expands one board, if any is left that is short of the far end.
    fn expand(&mut self) -> Option<()> {
        let size = self.target.size();
        let &(tiles, distance) =
            self.found.get(self.expanded).filter(|it| usize::from(it.1) < *self.band.end())?;
        self.expanded += 1;
        let gap = tiles.iter().position(|&tile| tile == GAP)?;
        for cell in size.neighbours(gap) {
            let mut next = tiles;
            next.swap(gap, cell);
            if !std::mem::replace(&mut self.seen[rank_of(&next[..size.area()])], true) {
                self.found.push((next, distance + 1));
            }
        }
        Some(())
    }

    fn list(&self) -> BandList {
        let (size, home) = (self.target.size(), self.target.gap());
        // The gap needs four moves to come home by another way, so nearer boards have it elsewhere.
        let fitting = self.found.iter().filter(|(tiles, distance)| {
            self.band.contains(&usize::from(*distance)) && (tiles[home] == GAP || *distance < 4)
        });
        let mut boards: Vec<(usize, u8)> =
            fitting.map(|(tiles, distance)| (rank_of(&tiles[..size.area()]), *distance)).collect();
        boards.sort_unstable();
        BandList { target: self.target.clone(), band: self.band.clone(), boards }
    }
}

impl Job for Enumeration {
    type Finding = Dealing;

    fn step(&mut self, budget: u64) -> Flow {
        if self.dealt == Ok(None) {
            if (0..budget.div_ceil(3)).all(|_| self.expand().is_some()) {
                return Flow::Working;
            }
            let list = self.list();
            self.dealt = list.draw(&self.goal, &mut self.random);
            LATEST.set(Some(list));
        }
        Flow::Done
    }

    fn finding(&self) -> Dealing {
        self.dealt.clone()
    }
}
