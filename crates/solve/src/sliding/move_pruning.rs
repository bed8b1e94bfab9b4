//! The moves that a shortest solution has to consider, given its last few.
//!
//! Two different runs of moves may do the same. Going round a square of four cells one and a half
//! times, for one, gives the same board clockwise or anticlockwise. A breadth-first search lists
//! the runs that repeat an earlier one, and an automaton then refuses the last move of each. Of all
//! shortest solutions, the first in dictionary order has no such run, so it is never lost.

use std::collections::HashSet;

use ninefold_core::{Direction, Size};

use super::patterns::MAX_CELLS;
use super::puzzle::GapMove;

/// How many runs are extended in one go.
const CHUNK: usize = 1000;

/// A step, and the automaton's state after it.
#[derive(Clone, Copy, Default)]
pub(super) struct Transition {
    pub step: GapMove,
    pub state: u32,
}

/// By state, the turns that may follow and how many they are. A search begins in the state that has
/// the number of the gap's cell.
pub(super) struct MoveAutomaton(Vec<([Transition; 4], u8)>);

impl MoveAutomaton {
    /// One that only refuses to undo a move.
    pub fn plain(size: Size) -> Self {
        // The states go cell by cell: first those before any move, then those after each way.
        let area = size.area();
        let turns = |state: usize| {
            let (from, last) = (state % area, (state / area).checked_sub(1));
            let (mut turns, mut count) = ([Transition::default(); 4], 0);
            for way in Direction::ALL.into_iter().filter(|it| Some(it.opposite() as usize) != last)
            {
                let Some(to) = size.step(from, way) else { continue };
                let step = GapMove { from: from as u8, to: to as u8, way: way as u8 };
                let state = ((way as usize + 1) * area + to) as u32;
                turns[usize::from(count)] = Transition { step, state };
                count += 1;
            }
            (turns, count)
        };
        Self((0..5 * area).map(turns).collect())
    }

    /// Four turns, and how many of them are real.
    #[inline]
    pub fn after(&self, state: u32) -> (&[Transition; 4], usize) {
        let (turns, count) = &self.0[state as usize];
        (turns, usize::from(*count))
    }
}

/// A run of moves that repeats no earlier one.
#[derive(Default)]
struct MoveSequence {
    gap: u8,
    length: u8,
    /// The same run without its last move, and without its first. An empty run has itself.
    parent: u32,
    tail: u32,
    /// By the way of one more move.
    children: [Option<u32>; 4],
    /// Whether a run that is refused begins like this, so that the automaton must remember it.
    is_state: bool,
}

/// What a run makes of a board that has its cell's number on each tile, and last the cell where it
/// began.
type Outcome = [u8; MAX_CELLS + 1];

/// The search that makes a [`MoveAutomaton`].
pub(super) struct AutomatonBuilder {
    size: Size,
    longest: u8,
    /// From every cell, the shortest first.
    runs: Vec<MoveSequence>,
    /// By run.
    boards: Vec<Outcome>,
    seen: HashSet<Outcome>,
    extended: usize,
}

impl AutomatonBuilder {
    /// Will look for repeats among the runs of up to `longest` moves.
    pub fn new(size: Size, longest: u8) -> Self {
        let cells = || (0..size.area()).map(|cell| cell as u8);
        let empty = |gap: u8| {
            let (parent, tail) = (gap.into(), gap.into());
            MoveSequence { gap, parent, tail, is_state: true, ..MoveSequence::default() }
        };
        let unmoved = |gap| std::array::from_fn(|at| if at < MAX_CELLS { at as u8 } else { gap });
        let boards: Vec<Outcome> = cells().map(unmoved).collect();
        let (runs, seen) = (cells().map(empty).collect(), boards.iter().copied().collect());
        Self { size, longest, runs, boards, seen, extended: 0 }
    }

    /// Searches on for a moment, and gives the automaton at the end.
    pub fn advance(&mut self, work: &mut u64) -> Option<MoveAutomaton> {
        for _ in 0..CHUNK {
            if self.runs.get(self.extended).is_none_or(|run| run.length == self.longest) {
                return Some(self.automaton());
            }
            Direction::ALL.into_iter().for_each(|way| self.extend(self.extended, way));
            self.extended += 1;
            *work += 6;
        }
        None
    }

    fn extend(&mut self, index: usize, way: Direction) {
        let MoveSequence { gap, length, tail, .. } = self.runs[index];
        let Some(to) = self.size.step(gap.into(), way) else { return };
        let tail = match length {
            0 => Some(to as u32),
            _ => self.runs[tail as usize].children[way as usize],
        };
        // Without a tail it ends in a shorter run that is refused.
        let Some(tail) = tail else { return };
        let mut board = self.boards[index];
        board.swap(gap.into(), to);
        if self.seen.insert(board) {
            self.runs[index].children[way as usize] = Some(self.runs.len() as u32);
            let (gap, length, parent) = (to as u8, length + 1, index as u32);
            self.runs.push(MoveSequence { gap, length, parent, tail, ..MoveSequence::default() });
            self.boards.push(board);
        } else {
            let mut index = index;
            while !std::mem::replace(&mut self.runs[index].is_state, true) {
                index = self.runs[index].parent as usize;
            }
        }
    }

    fn automaton(&self) -> MoveAutomaton {
        // By run, the state of its longest ending that is one. A tail comes before its run.
        let (mut states, mut count) = (Vec::with_capacity(self.runs.len()), 0);
        for run in &self.runs {
            states.push(if run.is_state { count } else { states[run.tail as usize] });
            count += u32::from(run.is_state);
        }
        let turns = |run: &MoveSequence| {
            let (mut turns, mut count) = ([Transition::default(); 4], 0);
            for (way, child) in (0..).zip(run.children) {
                let Some(child) = child.map(|child| child as usize) else { continue };
                let step = GapMove { from: run.gap, to: self.runs[child].gap, way };
                turns[usize::from(count)] = Transition { step, state: states[child] };
                count += 1;
            }
            (turns, count)
        };
        MoveAutomaton(self.runs.iter().filter(|run| run.is_state).map(turns).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For each number of moves: the boards that are first reached, and how many runs reach any.
    fn explore(automaton: &MoveAutomaton, size: Size, gap: usize) -> Vec<(usize, usize)> {
        let mut layer = vec![((0..size.area()).collect::<Vec<_>>(), gap as u32)];
        let mut seen = HashSet::from([layer[0].0.clone()]);
        let deepen = |_| {
            let children = |(board, state): &(Vec<usize>, u32)| {
                let (turns, count) = automaton.after(*state);
                let child = |Transition { step, state }: &Transition| {
                    let mut board = board.clone();
                    board.swap(step.from.into(), step.to.into());
                    (board, *state)
                };
                turns[..count].iter().map(child).collect::<Vec<_>>()
            };
            layer = layer.iter().flat_map(children).collect();
            (layer.iter().filter(|(board, _)| seen.insert(board.clone())).count(), layer.len())
        };
        (0..13).map(deepen).collect()
    }

    #[test]
    fn routes_reach_every_board_as_soon_as_can_be_and_none_twice_within_their_length() {
        for size in [Size::new(4, 4), Size::new(5, 2)] {
            let mut builder = AutomatonBuilder::new(size, 10);
            let automaton =
                std::iter::repeat_with(|| builder.advance(&mut 0)).flatten().next().unwrap();
            for gap in [0, 1, 5] {
                let plain = explore(&MoveAutomaton::plain(size), size, gap);
                for (moves, (boards, runs)) in (1..).zip(explore(&automaton, size, gap)) {
                    assert_eq!(boards, plain[moves - 1].0);
                    assert!(moves > 10 || runs == boards);
                }
            }
        }
    }
}
