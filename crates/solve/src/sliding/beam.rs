//! Beam search: breadth-first, but only the best-rated positions of each depth go on.

use super::puzzle::{Puzzle, Step, Steps};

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

    fn root(&self, puzzle: &Puzzle) -> Self::Node;

    /// Rates the node after `step` without making it, since most are dropped.
    fn rate(&self, node: &Self::Node, step: Step) -> Rating;

    fn child(&self, node: &Self::Node, step: Step) -> Self::Node;
}

/// A number that looks random, for keys: `tile` stands on `cell`.
#[inline]
pub(super) fn mark(tile: usize, cell: usize) -> u32 {
    let mixed = ((tile << 8 | cell) as u32 + 1).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    mixed ^ mixed >> 13
}

/// How a beam search ended. Paths are the gap's.
pub(super) enum Outcome {
    Arrived(Vec<u8>),
    /// It made no more headway; this leads to the best position that it saw.
    Stalled(Vec<u8>),
    /// Nothing in the beam can arrive within the limit.
    TooLong,
}

/// A node's parent in the layer before, and which of the parent's steps leads to it.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn parts(self) -> (usize, usize) {
        (self.0 as usize / 4, self.0 as usize % 4)
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    score: u32,
    key: u32,
    link: Link,
}

/// How far a beam may go.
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
    steps: Steps,
    limits: Limits,
    start: Step,
    layer: Vec<(G::Node, Step)>,
    /// How many nodes of the layer have had their children rated.
    expanded: usize,
    candidates: Vec<Candidate>,
    /// By key, the candidate that had it last. Stale entries are harmless, so it is never cleared.
    seen: Vec<u32>,
    next_layer: Vec<(G::Node, Step)>,
    /// The links of every layer after the root's.
    trail: Vec<Vec<Link>>,
    /// The best candidate so far, and its parent's depth.
    best: Option<(Candidate, usize)>,
    arrival: Option<Candidate>,
}

impl<G: Guide> Beam<G> {
    pub fn new(guide: G, puzzle: &Puzzle, limits: Limits) -> Self {
        let start = Step::start(puzzle.gap);
        Self {
            layer: vec![(guide.root(puzzle), start)],
            guide,
            steps: Steps::new(puzzle.shape.size),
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
    pub fn advance(&mut self, nodes: &mut u64) -> Option<Outcome> {
        if self.expanded == self.layer.len() {
            self.make_children();
            return None;
        }
        *nodes += self.rate_children();
        if self.expanded == self.layer.len() { self.choose() } else { None }
    }

    fn rate_children(&mut self) -> u64 {
        let end = self.layer.len().min(self.expanded + CHUNK);
        // Rating all before sifting any lets the table look-ups overlap.
        let mut rated = Vec::with_capacity(3 * (end - self.expanded) + 1);
        for parent in self.expanded..end {
            let (node, last) = &self.layer[parent];
            for (choice, &step) in self.steps.after(*last).iter().enumerate() {
                rated.push((self.guide.rate(node, step), Link((parent * 4 + choice) as u32)));
            }
        }
        self.expanded = end;
        let room = self.limits.length.saturating_sub(self.trail.len());
        let mask = self.seen.len() - 1;
        for &(Rating { score, key, left }, link) in
            rated.iter().filter(|it| (it.0.left as usize) < room)
        {
            let new = Candidate { score, key, link };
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
        rated.len() as u64
    }

    /// Keeps the best candidates, or ends the search.
    fn choose(&mut self) -> Option<Outcome> {
        let (depth, Limits { width, patience, .. }) = (self.trail.len(), self.limits);
        if let Some(arrival) = self.arrival {
            return Some(Outcome::Arrived(self.path(arrival.link, depth)));
        }
        let Some(&leader) = self.candidates.iter().min_by_key(|candidate| candidate.score) else {
            return Some(Outcome::TooLong);
        };
        let (best, best_depth) =
            self.best.filter(|(best, _)| best.score <= leader.score).unwrap_or((leader, depth));
        self.best = Some((best, best_depth));
        if depth > best_depth + patience || depth * width > MAX_TRAIL {
            return Some(Outcome::Stalled(self.path(best.link, best_depth)));
        }
        // Keys break ties, so that the choice doesn't rest on how the library selects.
        let rank =
            |candidate: &Candidate| u64::from(candidate.score) << 32 | u64::from(candidate.key);
        let mut cutoff = u64::MAX;
        if self.candidates.len() > width {
            let mut ranks: Vec<u64> = self.candidates.iter().map(rank).collect();
            cutoff = *ranks.select_nth_unstable(width).1;
        }
        let mut links = Vec::with_capacity(width.min(self.candidates.len()));
        links.extend(self.candidates.drain(..).filter(|it| rank(it) < cutoff).map(|it| it.link));
        self.trail.push(links);
        None
    }

    fn make_children(&mut self) {
        let links = self.trail.last().map_or(&[][..], Vec::as_slice);
        let waiting = &links[self.next_layer.len()..];
        self.next_layer.reserve_exact(waiting.len());
        self.next_layer.extend(waiting.iter().take(CHUNK).map(|link| {
            let (parent, choice) = link.parts();
            let (node, last) = &self.layer[parent];
            let step = self.steps.after(*last)[choice];
            (self.guide.child(node, step), step)
        }));
        if self.next_layer.len() == links.len() {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.next_layer.clear();
            self.expanded = 0;
        }
    }

    /// The gap's path to the node that `link` makes from a parent at `depth`.
    fn path(&self, link: Link, depth: usize) -> Vec<u8> {
        let mut links = vec![link];
        for layer in self.trail[..depth].iter().rev() {
            links.push(layer[links[links.len() - 1].parts().0]);
        }
        let cells = links.iter().rev().scan(self.start, |last, link| {
            *last = self.steps.after(*last)[link.parts().1];
            Some(last.to)
        });
        cells.collect()
    }
}
