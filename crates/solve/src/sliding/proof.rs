//! IDA*, which proves that there is no shorter solution, or finds the shortest.

use std::rc::Rc;

use super::puzzle::{Puzzle, Step, Steps};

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
pub(super) trait Bound {
    type Node: Copy;
    /// How a child differs from its parent.
    type Change: Copy + Default;

    /// The node of a puzzle, and its estimate.
    fn root(&self, puzzle: &Puzzle) -> (Self::Node, u32);

    /// Begins to work out what `step` changes, with no look-up that may be slow.
    fn begin(&self, node: &Self::Node, step: Step) -> Self::Change;

    /// Does the slow look-ups for many changes at once.
    fn complete(&self, _changes: &mut [Self::Change]) {}

    /// The estimate after a complete change.
    fn estimate(change: &Self::Change) -> u32;

    fn apply(node: &mut Self::Node, step: Step, change: Self::Change);

    /// All that one `step` changes.
    #[inline(always)]
    fn change(&self, node: &Self::Node, step: Step) -> Self::Change {
        let mut changes = [self.begin(node, step)];
        self.complete(&mut changes);
        changes[0]
    }
}

/// A search for the shortest solution, whichever [`Bound`] it uses.
pub(super) trait Proof {
    /// Searches on for a moment, counting `nodes`. Gives the gap's path if it found the goal.
    fn advance(&mut self, nodes: &mut u64) -> Option<Vec<u8>>;

    /// No solution is shorter than this.
    fn bound(&self) -> usize;

    /// Roughly how many nodes it will take to show that `length` is the minimum.
    fn forecast(&self, length: usize) -> u64;
}

/// A search that begins with solutions of `bound` moves, shorter ones being ruled out already.
pub(super) fn start<B: Bound + 'static>(
    heuristic: Rc<B>,
    puzzle: &Puzzle,
    bound: usize,
) -> Box<dyn Proof> {
    let (node, estimate) = heuristic.root(puzzle);
    let root = Open { node, last: Step::start(puzzle.gap), depth: 0, ways: 0 };
    Box::new(Deepening {
        heuristic,
        steps: Steps::new(puzzle.shape.size),
        root,
        bound: estimate.max(bound as u32),
        stack: vec![root],
        batch: Vec::new(),
        path: Vec::new(),
        this_round: 0,
        last_round: 0,
    })
}

#[derive(Clone, Copy)]
struct Open<Node> {
    node: Node,
    last: Step,
    depth: u16,
    /// The first [`REMEMBERED`] ways that the gap went from the root, two bits each.
    ways: u64,
}

/// Room to work in: the children of a batch, each with its parent's place there.
struct Children<Change> {
    steps: [(u8, Step); 4 * BATCH],
    changes: [Change; 4 * BATCH],
}

struct Deepening<B: Bound> {
    heuristic: Rc<B>,
    steps: Steps,
    root: Open<B::Node>,
    bound: u32,
    /// Whole nodes, not moves to undo, so that the search can stop anywhere.
    stack: Vec<Open<B::Node>>,
    batch: Vec<Open<B::Node>>,
    /// The way to the root, which moves down the solution once one is found.
    path: Vec<u8>,
    this_round: u64,
    last_round: u64,
}

impl<B: Bound> Deepening<B> {
    /// Expands the top of the stack, and gives the goal if it is among the `children`.
    fn expand(&mut self, children: &mut Children<B::Change>) -> Option<Open<B::Node>> {
        let rest = self.stack.len().saturating_sub(BATCH);
        self.batch.clear();
        self.batch.extend_from_slice(&self.stack[rest..]);
        self.stack.truncate(rest);

        // None of these loops branches on the data: they write all and count what they keep.
        let Children { steps, changes } = children;
        let mut count = 0;
        for (parent, open) in (0..).zip(&self.batch) {
            let (next, real) = self.steps.padded_after(open.last);
            steps[count..count + 4].copy_from_slice(&next.map(|step| (parent, step)));
            count += real;
        }
        for (change, &(parent, step)) in changes.iter_mut().zip(&steps[..count]) {
            *change = self.heuristic.begin(&self.batch[usize::from(parent)].node, step);
        }
        self.heuristic.complete(&mut changes[..count]);
        let (mut keep, mut kept) = ([0; 4 * BATCH], 0);
        for (index, (change, &(parent, _))) in (0_u8..).zip(changes.iter().zip(&steps[..count])) {
            let depth = u32::from(self.batch[usize::from(parent)].depth);
            keep[kept] = index;
            kept += usize::from(depth + B::estimate(change) < self.bound);
        }
        self.this_round += count as u64;

        for index in keep[..kept].iter().map(|&index| usize::from(index)) {
            let ((parent, step), change) = (steps[index], changes[index]);
            let top = self.stack.len();
            self.stack.push(self.batch[usize::from(parent)]);
            let open = &mut self.stack[top];
            let shift = 2 * u32::from(open.depth - self.root.depth);
            open.ways |= u64::from(step.way).checked_shl(shift).unwrap_or(0);
            (open.last, open.depth) = (step, open.depth + 1);
            B::apply(&mut open.node, step, change);
            if B::estimate(&change) == 0 {
                return Some(*open);
            }
        }
        None
    }

    /// Moves the root towards `goal`, as far as that remembers the way.
    fn descend(&mut self, goal: &Open<B::Node>) {
        let root = &mut self.root;
        for index in 0..REMEMBERED.min(goal.depth - root.depth) {
            let way = (goal.ways >> (2 * index)) as u8 % 4;
            let step = self.steps.after(root.last).iter().find(|step| step.way == way);
            root.last = *step.expect("the search took this step");
            let change = self.heuristic.change(&root.node, root.last);
            B::apply(&mut root.node, root.last, change);
            root.depth += 1;
            self.path.push(root.last.to);
        }
        self.stack = vec![*root];
    }
}

impl<B: Bound> Proof for Deepening<B> {
    fn advance(&mut self, nodes: &mut u64) -> Option<Vec<u8>> {
        let mut children = Children {
            steps: [Default::default(); 4 * BATCH],
            changes: [Default::default(); 4 * BATCH],
        };
        let before = self.this_round;
        let goal = (0..CHUNK).find_map(|_| self.expand(&mut children));
        *nodes += self.this_round - before;
        if let Some(goal) = goal {
            self.descend(&goal);
            return (self.root.depth == goal.depth).then(|| self.path.clone());
        }
        if self.stack.is_empty() {
            self.bound += 2;
            self.stack.push(self.root);
            self.last_round = std::mem::take(&mut self.this_round);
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
}
