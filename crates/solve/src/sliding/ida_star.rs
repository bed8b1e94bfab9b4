//! IDA*, which proves that there is no shorter solution, or finds the shortest.

use std::sync::Arc;

use super::move_pruning::{MoveAutomaton, Transition};
use super::puzzle::{GapMove, Puzzle};
use super::work_units::{self, DoneUnits, WorkUnits};

/// How many nodes are expanded side by side. A table look-up mostly waits for memory, and the
/// processor can wait for many at once.
const BATCH: usize = 128;

/// How many nodes are generated in one go, if the round has so many.
const CHUNK: u64 = 2000;

/// How many moves a node remembers. The rest of a solution is found again from there, which costs
/// next to nothing and keeps nodes small.
const REMEMBERED: u16 = 32;

/// A lower bound on the moves left, updated move by move. It is 0 only at the goal, and is even
/// just where the true distance is.
pub(super) trait LowerBound {
    type Node: Copy + 'static;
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

    /// What `step` changes in one view.
    fn change(&self, node: &Self::Node, step: GapMove, view: usize) -> Self::Change;

    /// The same for many `steps`, which may be quicker than one by one.
    fn changes<'a>(
        &self,
        steps: impl Iterator<Item = (&'a Self::Node, GapMove)>,
        view: usize,
    ) -> Vec<Self::Change> {
        steps.map(|(node, step)| self.change(node, step, view)).collect()
    }

    /// The estimate of the view in which `change` was made.
    fn estimate(change: Self::Change) -> u32;

    fn apply(node: &mut Self::Node, step: GapMove, changes: [Self::Change; 2]);

    /// Takes one `step`, and gives the estimate after it.
    #[inline]
    fn step(&self, node: &mut Self::Node, step: GapMove) -> u32 {
        let mut changes = [Self::Change::default(); 2];
        for (view, change) in changes.iter_mut().enumerate().take(self.views()) {
            *change = self.change(node, step, view);
        }
        Self::apply(node, step, changes);
        Self::estimate(changes[0]).max(Self::estimate(changes[1]))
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
        children: vec![BatchChild::default(); 4 * BATCH],
        count: 0,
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
    parent: u16,
    /// Its estimate must be lower than this.
    room: u16,
    turn: Transition,
    changes: [Change; 2],
}

struct IdaStar<B: LowerBound> {
    heuristic: Arc<B>,
    root: OpenNode<B::Node>,
    bound: u32,
    /// Whole nodes, not moves to undo, so that the search can stop anywhere.
    stack: Vec<OpenNode<B::Node>>,
    batch: Vec<OpenNode<B::Node>>,
    /// Room for the batch's children. The first `count` are real and not yet pruned.
    children: Vec<BatchChild<B::Change>>,
    count: usize,
    /// There while the rounds are shared.
    units: Option<WorkUnits<OpenNode<B::Node>>>,
    /// The way to the root, which moves down the solution once one is found.
    path: Vec<u8>,
    this_round: u64,
    last_round: u64,
}

impl<B: LowerBound> IdaStar<B> {
    /// Expands the top of the stack, and gives the goal if it is among the children.
    fn expand(&mut self) -> Option<OpenNode<B::Node>> {
        let rest = self.stack.len().saturating_sub(BATCH);
        self.batch.clear();
        self.batch.extend_from_slice(&self.stack[rest..]);
        self.stack.truncate(rest);

        self.list_children();
        self.this_round += self.count as u64;
        for view in 0..self.heuristic.views().min(2) {
            self.prune_children(view);
        }
        let children = &self.children[..self.count];
        self.stack.extend(children.iter().map(|child| self.batch[usize::from(child.parent)]));
        for (open, &BatchChild { room, turn, changes, .. }) in
            self.stack[rest..].iter_mut().zip(children)
        {
            let shift = 2 * u32::from(open.depth - self.root.depth);
            open.ways |= u64::from(turn.step.way).checked_shl(shift).unwrap_or(0);
            (open.state, open.depth) = (turn.state, open.depth + 1);
            B::apply(&mut open.node, turn.step, changes);
            // With no move left within the bound, its estimate is 0.
            if room == 1 {
                return Some(*open);
            }
        }
        if let Some(units) = &mut self.units {
            for open in self.stack.extract_if(rest.., |open| open.depth == work_units::DEPTH) {
                units.put(open.ways, open);
            }
        }
        None
    }

    /// Lists the children of the batch. It writes four for each node and counts the real ones,
    /// since a branch on their number would often be guessed wrong.
    fn list_children(&mut self) {
        let (automaton, children, mut count) =
            (self.heuristic.automaton(), &mut self.children[..], 0);
        for (parent, open) in (0..).zip(&self.batch) {
            let (turns, real) = automaton.after(open.state);
            let room = self.bound as u16 - open.depth;
            for (child, &turn) in children[count..count + 4].iter_mut().zip(turns) {
                (child.parent, child.room, child.turn) = (parent, room, turn);
            }
            count += real;
        }
        self.count = count;
    }

    /// Drops the children whose estimate in `view` is too high, again without a branch.
    fn prune_children(&mut self, view: usize) {
        let (batch, children, mut kept) = (&self.batch[..], &mut self.children[..self.count], 0);
        let steps = children.iter().map(|it| (&batch[usize::from(it.parent)].node, it.turn.step));
        for (index, change) in self.heuristic.changes(steps, view).into_iter().enumerate() {
            let child = children[index];
            children[kept] = child;
            children[kept].changes[view] = change;
            kept += usize::from(B::estimate(change) < child.room.into());
        }
        self.count = kept;
    }

    /// Moves the root towards `goal`, as far as that remembers the way.
    fn descend(&mut self, goal: &OpenNode<B::Node>) {
        let root = &mut self.root;
        for index in 0..REMEMBERED.min(goal.depth - root.depth) {
            let way = (goal.ways >> (2 * index)) as u8 % 4;
            let turn =
                self.heuristic.automaton().after(root.state).0.iter().find(|it| it.step.way == way);
            let Transition { step, state } = *turn.expect("the search took this turn");
            self.heuristic.step(&mut root.node, step);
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
        let (before, mut goal) = (self.this_round, None);
        while goal.is_none() && !self.stack.is_empty() && self.this_round < before + CHUNK {
            goal = self.expand();
        }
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
