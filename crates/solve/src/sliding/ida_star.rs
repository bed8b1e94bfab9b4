//! IDA*, which proves that there is no shorter solution, or finds the shortest.

use std::sync::Arc;

use super::move_pruning::{MoveAutomaton, Transition};
use super::puzzle::{GapMove, Puzzle};
use super::work_units::{self, DoneUnits, WorkUnits};

/// How many nodes are expanded side by side. A table look-up mostly waits for memory, and the
/// processor can wait for many at once if no branch depends on them.
const BATCH: usize = 32;

/// How many batches are done in one go.
const CHUNK: usize = 30;

/// How many moves a node remembers. The rest of a solution is found again from there, which costs
/// next to nothing and keeps nodes small.
const REMEMBERED: u16 = 32;

/// A lower bound on the moves left, updated move by move. It is 0 only at the goal, and is even
/// just where the true distance is.
pub(super) trait LowerBound {
    type Node: Copy;
    /// How a child differs from its parent.
    type Change: Copy + Default;

    /// The moves that are worth trying.
    fn automaton(&self) -> &MoveAutomaton;

    /// The node of a puzzle, and its estimate.
    fn root(&self, puzzle: &Puzzle) -> (Self::Node, u32);

    /// In how many ways it looks at a board: one, or two. The higher estimate counts.
    fn views(&self) -> usize {
        1
    }

    /// Begins to work out what `step` changes in one view.
    fn begin(&self, node: &Self::Node, step: GapMove, view: usize) -> Self::Change;

    /// Does the last, slow look-up of a change, and gives that view's estimate.
    fn complete(&self, change: &mut Self::Change) -> u32;

    fn apply(node: &mut Self::Node, step: GapMove, changes: [Self::Change; 2]);

    /// All that one `step` changes, and the estimate after it.
    #[inline(always)]
    fn change(&self, node: &Self::Node, step: GapMove) -> ([Self::Change; 2], u32) {
        let (mut changes, mut estimate) = ([Self::Change::default(); 2], 0);
        for (view, change) in changes.iter_mut().enumerate().take(self.views()) {
            *change = self.begin(node, step, view);
            estimate = estimate.max(self.complete(change));
        }
        (changes, estimate)
    }
}

/// A search for the shortest solution, whichever [`LowerBound`] it uses.
pub(super) trait Proof {
    /// Searches on for a moment, counting `nodes`. Gives the gap's path if it found the goal.
    fn advance(&mut self, nodes: &mut u64) -> Option<Vec<u8>>;

    /// No solution is shorter than this.
    fn bound(&self) -> usize;

    /// Roughly how many nodes it will take to show that `length` is the minimum.
    fn forecast(&self, length: usize) -> u64;

    /// From now on, shares its rounds with other jobs. It is the one at `seat`.
    fn share(&mut self, seat: usize);

    /// The units of this round that are done.
    fn done(&self) -> DoneUnits;

    /// Learns that another job has reached `bound`, and has `done` those units of its round.
    fn hear(&mut self, bound: usize, done: DoneUnits);
}

/// A search that begins with solutions of `bound` moves, shorter ones being ruled out already.
pub(super) fn start<B: LowerBound + 'static>(
    heuristic: Arc<B>,
    puzzle: &Puzzle,
    bound: usize,
) -> Box<dyn Proof> {
    let (node, estimate) = heuristic.root(puzzle);
    let root = OpenNode { node, state: puzzle.gap as u32, depth: 0, ways: 0 };
    Box::new(IdaStar {
        heuristic,
        root,
        bound: estimate.max(bound as u32),
        stack: vec![root],
        batch: Vec::new(),
        units: None,
        path: Vec::new(),
        this_round: 0,
        last_round: 0,
    })
}

#[derive(Clone, Copy)]
struct OpenNode<Node> {
    node: Node,
    /// In the [`MoveAutomaton`].
    state: u32,
    depth: u16,
    /// The first [`REMEMBERED`] ways that the gap went from the root, two bits each.
    ways: u64,
}

#[derive(Clone, Copy, Default)]
struct BatchChild<Change> {
    /// Its parent's place in the batch.
    parent: u8,
    /// Its estimate must be lower than this.
    room: u16,
    turn: Transition,
    changes: [Change; 2],
}

/// Room to work in, for any byte as an index.
type BatchChildren<Change> = [BatchChild<Change>; 256];

struct IdaStar<B: LowerBound> {
    heuristic: Arc<B>,
    root: OpenNode<B::Node>,
    bound: u32,
    /// Whole nodes, not moves to undo, so that the search can stop anywhere.
    stack: Vec<OpenNode<B::Node>>,
    batch: Vec<OpenNode<B::Node>>,
    /// There while the rounds are shared.
    units: Option<WorkUnits<OpenNode<B::Node>>>,
    /// The way to the root, which moves down the solution once one is found.
    path: Vec<u8>,
    this_round: u64,
    last_round: u64,
}

impl<B: LowerBound> IdaStar<B> {
    /// Expands the top of the stack, and gives the goal if it is among the `children`.
    fn expand(&mut self, children: &mut BatchChildren<B::Change>) -> Option<OpenNode<B::Node>> {
        let rest = self.stack.len().saturating_sub(BATCH);
        self.batch.clear();
        self.batch.extend_from_slice(&self.stack[rest..]);
        self.stack.truncate(rest);

        // None of these loops branches on the data: they write all and count what they keep. Each
        // is short and has little to wait for, so the processor overlaps a dozen turns of it.
        let heuristic = &*self.heuristic;
        let (mut alive, mut count) = (std::array::from_fn::<u8, 256, _>(|index| index as u8), 0);
        for (parent, open) in (0..).zip(&self.batch) {
            let (turns, real) = heuristic.automaton().after(open.state);
            let room = self.bound as u16 - open.depth;
            for (child, &turn) in children[count..count + 4].iter_mut().zip(turns) {
                (child.parent, child.room, child.turn) = (parent, room, turn);
            }
            count += real;
        }
        self.this_round += count as u64;
        for view in 0..heuristic.views().min(2) {
            for &index in &alive[..count] {
                let BatchChild { parent, turn, changes, .. } = &mut children[usize::from(index)];
                changes[view] =
                    heuristic.begin(&self.batch[usize::from(*parent)].node, turn.step, view);
            }
            let mut fits = [false; 256];
            for (fits, &index) in fits.iter_mut().zip(&alive[..count]) {
                let child = &mut children[usize::from(index)];
                *fits = heuristic.complete(&mut child.changes[view]) < child.room.into();
            }
            let mut kept = 0_u8;
            for (place, &fits) in fits[..count].iter().enumerate() {
                alive[usize::from(kept)] = alive[place];
                kept += u8::from(fits);
            }
            count = kept.into();
        }

        for &index in &alive[..count] {
            let BatchChild { parent, room, turn: Transition { step, state }, changes } =
                children[usize::from(index)];
            let top = self.stack.len();
            self.stack.push(self.batch[usize::from(parent)]);
            let open = &mut self.stack[top];
            let shift = 2 * u32::from(open.depth - self.root.depth);
            open.ways |= u64::from(step.way).checked_shl(shift).unwrap_or(0);
            (open.state, open.depth) = (state, open.depth + 1);
            B::apply(&mut open.node, step, changes);
            // With no move left within the bound, its estimate is 0.
            if room == 1 {
                return Some(*open);
            }
            if open.depth == work_units::DEPTH
                && let Some(units) = &mut self.units
            {
                units.put(open.ways, *open);
                self.stack.pop();
            }
        }
        None
    }

    /// Moves the root towards `goal`, as far as that remembers the way.
    fn descend(&mut self, goal: &OpenNode<B::Node>) {
        let root = &mut self.root;
        for index in 0..REMEMBERED.min(goal.depth - root.depth) {
            let way = (goal.ways >> (2 * index)) as u8 % 4;
            let turn =
                self.heuristic.automaton().after(root.state).0.iter().find(|it| it.step.way == way);
            let Transition { step, state } = *turn.expect("the search took this turn");
            let change = self.heuristic.change(&root.node, step).0;
            B::apply(&mut root.node, step, change);
            (root.state, root.depth) = (state, root.depth + 1);
            self.path.push(step.to);
        }
        (self.stack, self.units) = (vec![*root], None);
    }

    fn begin_round(&mut self, bound: u32) {
        self.last_round = std::mem::take(&mut self.this_round);
        (self.bound, self.stack) = (bound, vec![self.root]);
        self.units = self.units.take().map(|units| WorkUnits::new(units.seat));
    }
}

impl<B: LowerBound> Proof for IdaStar<B> {
    fn advance(&mut self, nodes: &mut u64) -> Option<Vec<u8>> {
        let mut children = [BatchChild::default(); 256];
        let before = self.this_round;
        let goal = (0..CHUNK).find_map(|_| self.expand(&mut children));
        *nodes += self.this_round - before;
        if let Some(goal) = goal {
            self.descend(&goal);
            return (self.root.depth == goal.depth).then(|| self.path.clone());
        }
        if self.stack.is_empty() {
            match self.units.as_mut().and_then(WorkUnits::take) {
                Some(nodes) => self.stack = nodes,
                None => self.begin_round(self.bound + 2),
            }
        }
        None
    }

    fn bound(&self) -> usize {
        self.bound as usize
    }

    fn forecast(&self, length: usize) -> u64 {
        // Each round is some five times the one before.
        let rounds = length.saturating_sub(self.bound()) as u32 / 2;
        self.last_round.max(self.this_round / 5).max(1).saturating_mul(5_u64.saturating_pow(rounds))
    }

    fn share(&mut self, seat: usize) {
        // What this round has searched already, or has on its stack, is finished before any unit.
        if self.root.depth == 0 {
            self.units.get_or_insert_with(|| WorkUnits::new(seat));
        }
    }

    fn done(&self) -> DoneUnits {
        self.units.as_ref().map_or(0, |units| units.done)
    }

    fn hear(&mut self, bound: usize, done: DoneUnits) {
        if bound > self.bound() {
            self.begin_round(bound as u32);
        }
        if bound == self.bound() && self.units.as_mut().is_some_and(|units| units.hear(done)) {
            self.stack.clear();
        }
    }
}
