//! One round of beam search: move by move, only the most promising positions are kept.

use ninefold_core::Size;
use ninefold_core::puzzler::{CLEARING_BONUS, Puzzler, Rules, points};
use ninefold_protocol::Aim;

use super::column::{Column, Group, Groups, MAX_COLS};
use super::evaluator::{ColorCounts, Evaluator};
use super::guide::Guide;
use super::layer::{BeamNode, Layer, ParentLink};
use super::novelty;

/// The most bytes that a round may take.
pub(super) const MEMORY: usize = 200 << 20;

/// Out of how many times its room a round chooses, unless it tries for a proof.
pub(super) const SHORTLIST: usize = 4;

/// Moves that end a game.
#[derive(Clone)]
pub struct ScoredLine {
    /// A cell of each group in turn: the lowest of its first column.
    pub cells: Vec<usize>,
    /// What they add to the score. In a round that must clear, it is minus the marbles they leave.
    pub gain: i32,
}

pub(super) struct RoundPlan {
    /// How many positions go on after each move.
    pub room: usize,
    /// Out of how many of the most promising they are [chosen](novelty).
    pub shortlist: usize,
    pub evaluator: Evaluator,
    /// Moves that are taken as given, each as its group's [`handle`].
    pub opening: Vec<usize>,
    /// Whether the first line that clears the board ends the round, and points don't count.
    pub must_clear: bool,
}

impl RoundPlan {
    /// A round that begins afresh.
    pub(super) fn new(aim: Aim, room: usize, evaluator: Evaluator) -> Self {
        let must_clear = aim == Aim::Win;
        Self { room, shortlist: SHORTLIST * room, evaluator, opening: Vec::new(), must_clear }
    }
}

pub(super) struct RoundResult {
    pub best: Option<ScoredLine>,
    /// Whether it saw every position, so that there is no better line.
    pub is_complete: bool,
}

/// A round, whatever its type of column.
pub(super) trait BeamRound {
    /// Works on one more position and adds the work to `spent`. The last call gives the outcome.
    fn advance(&mut self, spent: &mut u64) -> Option<RoundResult>;
}

/// The colours of `puzzler` as the search numbers them: the commonest first, with their counts.
pub(super) fn ranked_colors(puzzler: &Puzzler) -> Vec<(u8, usize)> {
    let mut census = puzzler.board().census();
    census.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    census
}

/// The most room that so many bytes of `memory` allow a round on `puzzler`.
pub(super) fn most_room(puzzler: &Puzzler, memory: usize) -> usize {
    let board = puzzler.board();
    let position = Layer::<u128>::bytes_each(board.size().cols + 1);
    memory / (2 * position + board.marbles() / 2 * size_of::<ParentLink>())
}

/// A round on `puzzler`, with the narrowest columns that hold it.
pub(super) fn round(puzzler: &Puzzler, plan: RoundPlan) -> Box<dyn BeamRound> {
    if puzzler.board().size().rows <= 16 {
        Box::new(ColumnBeam::<u64>::new(puzzler, plan))
    } else {
        Box::new(ColumnBeam::<u128>::new(puzzler, plan))
    }
}

struct ColumnBeam<C> {
    size: Size,
    rules: Rules,
    plan: RoundPlan,
    current: Layer<C>,
    next: Layer<C>,
    /// The slots of `current` that are still to expand.
    waiting: std::vec::IntoIter<usize>,
    /// The links of every layer after the first, `current` included.
    trail: Vec<Vec<ParentLink>>,
    groups: Groups<C>,
    best: Option<ScoredLine>,
    is_complete: bool,
}

impl<C: Column> ColumnBeam<C> {
    fn new(puzzler: &Puzzler, mut plan: RoundPlan) -> Self {
        let (board, rules) = (puzzler.board(), puzzler.rules());
        let (size, colors) = (board.size(), ranked_colors(puzzler));
        let mut counts = ColorCounts::default();
        let mut start = vec![C::NONE; size.cols + 1];
        for (col, column) in start[..size.cols].iter_mut().enumerate() {
            for row in 0..size.rows {
                let letter = board.cells()[cell_at(size, rules, col, row)];
                if let Some(rank) = colors.iter().position(|&(color, _)| color == letter) {
                    *column = *column | C::from(rank as u8 + 1) << (4 * row as u32);
                    counts[rank] += 1;
                }
            }
        }
        if let Some(guide) = &mut plan.evaluator.guide {
            teach(guide, &start, size, rules);
        }
        plan.evaluator.keep_up(counts);
        let mut current = Layer::new(plan.shortlist, start.len());
        current.offer(&start, BeamNode { counts, ..BeamNode::default() });
        Self {
            size,
            rules,
            current,
            next: Layer::new(plan.shortlist, start.len()),
            waiting: vec![0].into_iter(),
            trail: Vec::new(),
            groups: Groups::new(),
            best: None,
            is_complete: plan.opening.is_empty(),
            plan,
        }
    }

    /// Offers each successor of the position in `slot` to the next layer, and says how many it has.
    /// A move that strands a marble gives none in a round that must clear.
    fn expand(&mut self, slot: usize) -> u64 {
        let (parent, node) = (self.current.columns(slot), self.current.nodes()[slot]);
        let RoundPlan { evaluator, opening, must_clear, .. } = &mut self.plan;
        let given = opening.get(self.trail.len());
        let width = parent.iter().position(|&column| column == C::NONE).unwrap_or_default();
        // The successor, after an empty column: each column is weighed between its neighbours.
        let mut child = [C::NONE; MAX_COLS];
        child[1..=parent.len()].copy_from_slice(parent);
        // Running totals, so that a successor needs only the columns that changed.
        let mut costs = [0; MAX_COLS];
        for (col, three) in child[..width + 2].windows(3).enumerate() {
            costs[col + 1] = costs[col] + evaluator.column_cost(three[0], three[1], three[2]);
        }
        let base = node.worth - costs[width];
        self.groups.look_at(&parent[..=width]);
        let mut successors = 0;
        while let Some(Group { col, row, size }) = self.groups.advance() {
            let color = parent[col].color(row);
            let count = usize::from(node.counts[usize::from(color - 1)]);
            if *must_clear && count - size == 1 {
                continue;
            }
            successors += 1;
            let cell = cell_at(self.size, self.rules, col, row as usize);
            if given.is_some_and(|&given| given != cell) {
                continue;
            }
            let changed = self.groups.remove(&mut child[1..], self.rules);
            let (from, to) = (changed.start.saturating_sub(1), width.min(changed.end + 1));
            let worth = evaluator.worth(color, count, size);
            let mut promise = base + worth + costs[to] - costs[from];
            for three in child[from..to + 2].windows(3) {
                promise -= evaluator.column_cost(three[0], three[1], three[2]);
            }
            promise += evaluator.luck(promise as u32);
            if self.next.wants(promise) {
                let mut counts = node.counts;
                counts[usize::from(color - 1)] -= size as u16;
                let link = ParentLink { parent: slot as u32, col: col as u8, row: row as u8 };
                let (earned, worth) = (node.earned + points(size), node.worth + worth);
                let node = BeamNode { promise, earned, worth, counts, link };
                self.next.offer(&child[1..=parent.len()], node);
            }
            for col in changed {
                child[col + 1] = parent[col];
            }
        }
        successors
    }

    /// Notes the finished game in `slot` if it is the best yet.
    fn judge(&mut self, slot: usize) {
        let BeamNode { earned, counts, .. } = self.current.nodes()[slot];
        let left = counts.into_iter().filter(|&count| count > 0);
        let gain = match left.map(|count| points(count.into())).reduce(|sum, cost| sum + cost) {
            _ if self.plan.must_clear => -i32::from(counts.iter().sum::<u16>()),
            None => earned + CLEARING_BONUS,
            Some(cost) => earned - cost,
        };
        if self.best.as_ref().is_none_or(|best| gain > best.gain) {
            self.best = Some(ScoredLine { cells: self.line_to(slot), gain });
        }
    }

    fn line_to(&self, mut slot: usize) -> Vec<usize> {
        let mut cells = Vec::new();
        for links in self.trail.iter().rev() {
            let ParentLink { parent, col, row } = links[slot];
            cells.push(cell_at(self.size, self.rules, col.into(), row.into()));
            slot = parent as usize;
        }
        cells.reverse();
        cells
    }
}

impl<C: Column> BeamRound for ColumnBeam<C> {
    fn advance(&mut self, spent: &mut u64) -> Option<RoundResult> {
        if self.plan.must_clear && self.best.as_ref().is_some_and(|line| line.gain == 0) {
            return Some(RoundResult { best: self.best.take(), is_complete: false });
        }
        if let Some(slot) = self.waiting.next() {
            let successors = self.expand(slot);
            if successors == 0 {
                self.judge(slot);
            }
            *spent += (2 + successors) * (size_of::<C>() / 4) as u64;
            return None;
        }
        if self.next.nodes().is_empty() {
            return Some(RoundResult { best: self.best.take(), is_complete: self.is_complete });
        }
        self.is_complete &= !self.next.overflowed && self.next.nodes().len() <= self.plan.room;
        std::mem::swap(&mut self.current, &mut self.next);
        self.next.clear();
        self.trail.push(self.current.nodes().iter().map(|node| node.link).collect());
        self.waiting = novelty::choose(&self.current, self.plan.room).into_iter();
        self.plan.evaluator.keep_up(self.current.nodes()[self.waiting.as_slice()[0]].counts);
        let unchosen = self.current.nodes().len() - self.waiting.len();
        *spent += (1 + self.plan.room / 16 + 8 * unchosen) as u64;
        None
    }
}

/// Plays the line of `guide` from `start`, and shows it each position.
fn teach<C: Column>(guide: &mut Guide, start: &[C], size: Size, rules: Rules) {
    let mut columns = [&[C::NONE], start].concat();
    let mut groups = Groups::new();
    for cell in guide.cells.clone() {
        guide.learn(&columns);
        groups.look_at(&columns[1..]);
        while let Some(Group { col, row, .. }) = groups.advance() {
            if cell_at(size, rules, col, row as usize) == cell {
                groups.remove(&mut columns[1..], rules);
                break;
            }
        }
    }
}

/// The board's cell for a column and row as the search counts them.
fn cell_at(size: Size, rules: Rules, col: usize, row: usize) -> usize {
    let col = if rules == Rules::Puzzler { size.cols - 1 - col } else { col };
    (size.rows - 1 - row) * size.cols + col
}

/// The cell by which rounds name the group on `cell`: the lowest of its first column.
pub(super) fn handle(puzzler: &Puzzler, cell: usize) -> Option<usize> {
    let (size, rules) = (puzzler.board().size(), puzzler.rules());
    puzzler.board().group(cell).into_iter().min_by_key(|&cell| {
        // Turning the board is its own inverse.
        let (row, col) = size.row_col(cell);
        let (row, col) = size.row_col(cell_at(size, rules, col, row));
        (col, row)
    })
}
