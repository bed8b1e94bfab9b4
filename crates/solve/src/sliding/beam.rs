//! Beam search: breadth-first, but only the best-rated positions of each depth go on.

use super::move_pruning::MoveAutomaton;
use super::puzzle::{GapMove, Puzzle};

/// How many nodes are expanded, or made, in one go.
const CHUNK: usize = 1000;

/// How many nodes a search may remember the way to, at four bytes each.
pub(super) const MAX_TRAIL: usize = 10_000_000;

/// What a [`Guide`] makes of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Rating {
    /// Lower is more promising.
    pub score: u32,
    /// Of the positions that share a key, only the best goes on.
    pub key: u32,
    /// At least this many moves are left. At 0 the search has arrived.
    pub left: u32,
}

/// What steers a beam.
pub(super) trait Guide {
    type Node: Copy;

    /// What was looked up to rate a child, and need not be again to make it.
    type Change: Copy;

    fn root(&self, puzzle: &Puzzle) -> Self::Node;

    /// Looks up what each of the `steps` changes.
    fn changes(&self, steps: &[(&Self::Node, GapMove)]) -> Vec<Self::Change>;

    /// Rates the node after `step` without making it, since most are dropped.
    fn rate(&self, node: &Self::Node, step: GapMove, change: Self::Change) -> Rating;

    fn child(&self, node: &Self::Node, step: GapMove, change: Self::Change) -> Self::Node;
}

/// A number that looks random, for keys: `tile` stands on `cell`.
#[inline]
pub(super) fn mark(tile: usize, cell: usize) -> u32 {
    let mixed = ((tile << 8 | cell) as u32 + 1).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    mixed ^ mixed >> 13
}

/// How a beam search ended. Paths are the gap's.
pub(super) enum BeamResult {
    Arrived(Vec<u8>),
    /// It made no more headway; this leads to the best position that it saw.
    Stalled(Vec<u8>),
    /// Nothing in the beam can arrive within the limit.
    TooLong,
}

/// A node's parent in the layer before, and which of the parent's steps leads to it.
#[derive(Clone, Copy)]
struct ParentMove(u32);

impl ParentMove {
    fn parts(self) -> (usize, usize) {
        (self.0 as usize / 4, self.0 as usize % 4)
    }
}

#[derive(Clone, Copy)]
struct RatedChild<Change> {
    score: u32,
    key: u32,
    link: ParentMove,
    step: GapMove,
    change: Change,
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// How many positions of each depth go on.
    pub width: usize,
    /// The most moves that are of any use.
    pub length: usize,
    /// How many depths may pass with no better score.
    pub patience: usize,
}

pub(super) struct Beam<G: Guide> {
    guide: G,
    automaton: MoveAutomaton,
    limits: Limits,
    /// The root's state in the automaton. Each node of a layer has its own beside it.
    start: u32,
    layer: Vec<(G::Node, u32)>,
    /// How many nodes of the layer have had their children rated.
    expanded: usize,
    /// The layer's children, and once all are rated, only those that go on.
    candidates: Vec<RatedChild<G::Change>>,
    /// By key, the candidate that had it last. Stale entries are harmless, so it is never cleared.
    seen: Vec<u32>,
    next_layer: Vec<(G::Node, u32)>,
    /// The links of every layer after the root's.
    trail: Vec<Vec<ParentMove>>,
    /// The best candidate so far, and its parent's depth.
    best: Option<(RatedChild<G::Change>, usize)>,
    arrival: Option<RatedChild<G::Change>>,
}

impl<G: Guide> Beam<G> {
    pub fn new(guide: G, puzzle: &Puzzle, limits: Limits) -> Self {
        let start = puzzle.gap as u32;
        Self {
            layer: vec![(guide.root(puzzle), start)],
            guide,
            automaton: MoveAutomaton::plain(puzzle.shape.size),
            limits,
            start,
            expanded: 0,
            candidates: Vec::new(),
            seen: vec![0; (limits.width * 12).next_power_of_two()],
            next_layer: Vec::new(),
            trail: Vec::new(),
            best: None,
            arrival: None,
        }
    }

    /// Searches on for a moment, counting `nodes`.
    pub fn advance(&mut self, nodes: &mut u64) -> Option<BeamResult> {
        if self.expanded == self.layer.len() {
            self.make_children();
            return None;
        }
        *nodes += self.rate_children();
        if self.expanded == self.layer.len() { self.choose() } else { None }
    }

    /// The nodes of the deepest layer, if it has just been made.
    pub fn new_layer(&self) -> Option<impl Iterator<Item = &G::Node>> {
        (self.expanded == 0).then(|| self.layer.iter().map(|(node, _)| node))
    }

    fn rate_children(&mut self) -> u64 {
        let end = self.layer.len().min(self.expanded + CHUNK);
        let room = self.limits.length.saturating_sub(self.trail.len());
        let most = 3 * (end - self.expanded) + 1;
        let (mut steps, mut links) = (Vec::with_capacity(most), Vec::with_capacity(most));
        for parent in self.expanded..end {
            let (node, state) = &self.layer[parent];
            let (turns, count) = self.automaton.after(*state);
            for (choice, turn) in turns[..count].iter().enumerate() {
                steps.push((node, turn.step));
                links.push(ParentMove((parent * 4 + choice) as u32));
            }
        }
        let rated = |((&(node, step), link), change)| {
            let Rating { score, key, left } = self.guide.rate(node, step, change);
            (RatedChild { score, key, link, step, change }, left)
        };
        let children: Vec<_> =
            steps.iter().zip(links).zip(self.guide.changes(&steps)).map(rated).collect();
        self.expanded = end;
        let mask = self.seen.len() - 1;
        for &(new @ RatedChild { score, key, .. }, left) in
            children.iter().filter(|it| (it.1 as usize) < room)
        {
            if left == 0 && self.arrival.is_none_or(|old| score < old.score) {
                self.arrival = Some(new);
            }
            let slot = &mut self.seen[key as usize & mask];
            match self.candidates.get_mut(*slot as usize) {
                Some(old) if old.key == key => {
                    if score < old.score {
                        *old = new;
                    }
                }
                _ => {
                    *slot = self.candidates.len() as u32;
                    self.candidates.push(new);
                }
            }
        }
        children.len() as u64
    }

    /// Keeps the best candidates, or ends the search.
    fn choose(&mut self) -> Option<BeamResult> {
        let (depth, Limits { width, patience, .. }) = (self.trail.len(), self.limits);
        if let Some(arrival) = self.arrival {
            return Some(BeamResult::Arrived(self.path(arrival.link, depth)));
        }
        let Some(&leader) = self.candidates.iter().min_by_key(|candidate| candidate.score) else {
            return Some(BeamResult::TooLong);
        };
        let (best, best_depth) =
            self.best.filter(|(best, _)| best.score <= leader.score).unwrap_or((leader, depth));
        self.best = Some((best, best_depth));
        if depth > best_depth + patience || depth * width > MAX_TRAIL {
            return Some(BeamResult::Stalled(self.path(best.link, best_depth)));
        }
        // Keys break ties, so that the choice doesn't rest on how the library selects.
        let rank = |it: &RatedChild<G::Change>| u64::from(it.score) << 32 | u64::from(it.key);
        if self.candidates.len() > width {
            let mut ranks: Vec<u64> = self.candidates.iter().map(rank).collect();
            let cutoff = *ranks.select_nth_unstable(width).1;
            self.candidates.retain(|it| rank(it) < cutoff);
        }
        self.trail.push(self.candidates.iter().map(|it| it.link).collect());
        None
    }

    fn make_children(&mut self) {
        let waiting = &self.candidates[self.next_layer.len()..];
        self.next_layer.reserve_exact(waiting.len());
        self.next_layer.extend(waiting.iter().take(CHUNK).map(|child| {
            let (parent, choice) = child.link.parts();
            let (node, state) = &self.layer[parent];
            let state = self.automaton.after(*state).0[choice].state;
            (self.guide.child(node, child.step, child.change), state)
        }));
        if self.next_layer.len() == self.candidates.len() {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.next_layer.clear();
            self.candidates.clear();
            self.expanded = 0;
        }
    }

    /// The gap's path to the node that `link` makes from a parent at `depth`.
    fn path(&self, link: ParentMove, depth: usize) -> Vec<u8> {
        let mut links = vec![link];
        for layer in self.trail[..depth].iter().rev() {
            links.push(layer[links[links.len() - 1].parts().0]);
        }
        let cells = links.iter().rev().scan(self.start, |state, link| {
            let turn = self.automaton.after(*state).0[link.parts().1];
            *state = turn.state;
            Some(turn.step.to)
        });
        cells.collect()
    }
}
