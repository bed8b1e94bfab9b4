//! The tables of one goal together, as a lower bound.

use ninefold_core::Direction;

use super::neighbours::Neighbours;
use super::space::{self, Spot};
use super::table::{PatternTable, may_be_at};
use crate::sliding::ida_star::LowerBound;
use crate::sliding::move_pruning::MoveAutomaton;
use crate::sliding::puzzle::{GapMove, Puzzle, Shape};

pub(in crate::sliding) const MAX_CELLS: usize = 25;
const MAX_GROUPS: usize = 6;

/// Whether there are tables for this shape.
pub(in crate::sliding) fn cover(shape: Shape) -> bool {
    shape.size.area() <= MAX_CELLS
}

/// The board as it is, or in the mirror. Its arrays have room for any byte, which spares checks.
struct View {
    /// By tile.
    groups: [u8; 256],
    /// By the gap's cell and its way.
    borders: [u8; 256],
}

impl View {
    fn new(view: usize, shape: Shape, tables: &[PatternTable]) -> Self {
        let (mut groups, mut borders) = ([0; 256], [0; 256]);
        for (group, table) in (0..).zip(tables) {
            table.tiles.iter().for_each(|&tile| groups[seen_in(view, shape, tile.into())] = group);
        }
        for (border, pair) in (0..).zip(space::borders(shape.size)) {
            let [one, other] = pair.map(|cell| seen_in(view, shape, cell));
            let is_across = shape.size.step(one, Direction::Right) == Some(other);
            let way = if is_across { Direction::Right } else { Direction::Down };
            borders[4 * one + way as usize] = border;
            borders[4 * other + way.opposite() as usize] = border;
        }
        Self { groups, borders }
    }
}

pub(in crate::sliding) struct PatternDatabase {
    pub shape: Shape,
    tables: Vec<PatternTable>,
    automaton: MoveAutomaton,
    /// The plain one, and the mirror image if that has the same goal.
    views: Vec<View>,
    /// What was learned about guiding a beam with these tables, if anything.
    pub neighbours: Option<Neighbours>,
}

#[derive(Clone, Copy, Default)]
pub(in crate::sliding) struct PatternNode {
    spots: [[Spot; MAX_GROUPS]; 2],
    distances: [[u8; MAX_GROUPS]; 2],
    pub tiles: [u8; MAX_CELLS],
    pub sums: [u8; 2],
}

/// What a step does in one view.
#[derive(Clone, Copy, Default)]
pub(in crate::sliding) struct PatternChange {
    group: u8,
    spot: Spot,
    distance: u8,
    sum: u8,
}

impl PatternDatabase {
    pub(super) fn new(
        shape: Shape,
        tables: Vec<PatternTable>,
        automaton: MoveAutomaton,
        neighbours: Option<Neighbours>,
    ) -> Self {
        let (row, col) = shape.size.row_col(shape.home);
        let views = if shape.size.rows == shape.size.cols && row == col { 2 } else { 1 };
        let views = (0..views).map(|view| View::new(view, shape, &tables)).collect();
        Self { shape, tables, automaton, views, neighbours }
    }

    /// The tiles of each group with the moves that they need, in the view that needs more.
    pub fn groups(&self, puzzle: &Puzzle) -> Vec<(Vec<usize>, u32)> {
        let sums = self.root(puzzle).0.sums;
        let view = usize::from(sums[1] > sums[0]);
        let group = |table: &PatternTable| {
            let tiles = table.tiles.iter().map(|&tile| seen_in(view, self.shape, tile.into()));
            (tiles.collect(), self.locate(puzzle, view, table).1.into())
        };
        self.tables.iter().map(group).collect()
    }

    fn locate(&self, puzzle: &Puzzle, view: usize, table: &PatternTable) -> (Spot, u8) {
        let image = |cell| seen_in(view, self.shape, cell);
        let cell_of = |&tile: &u8| image(puzzle.cell_of(image(tile.into()))) as u8;
        table.locate(&table.tiles.iter().map(cell_of).collect::<Vec<_>>(), image(puzzle.gap))
    }

    /// The first third of a look-up: the moved tile's group as it was, and the edge that it takes.
    #[inline(always)]
    fn begin(&self, node: &PatternNode, step: GapMove, view: usize) -> (PatternChange, &u32) {
        let View { groups, borders } = &self.views[view];
        let group = groups[step.tile(&node.tiles)];
        let (index, border) = (usize::from(group), borders[usize::from(4 * step.from + step.way)]);
        let (spot, distance) = (node.spots[view][index], node.distances[view][index]);
        let change = PatternChange { group, spot, distance, sum: node.sums[view] };
        (change, self.tables[index].space.edge(spot, border))
    }

    /// The second third: takes the group along `edge`, and gives the word that has its new bit.
    #[inline(always)]
    fn follow(&self, change: &mut PatternChange, edge: u32) -> &u32 {
        let table = &self.tables[usize::from(change.group)];
        change.spot = table.space.after(change.spot, edge);
        table.word(change.spot)
    }
}

impl PatternChange {
    /// The last third: the group is one move nearer home, or one farther.
    #[inline(always)]
    fn complete(&mut self, word: u32) {
        let farther = u8::from(may_be_at(word, self.spot, self.distance + 1));
        self.distance = self.distance + 2 * farther - 1;
        self.sum = self.sum + 2 * farther - 1;
    }
}

/// Reads words that are likely not in the processor's cache. In a loop that does nothing else, it
/// waits for dozens of them at once.
fn fetch(words: &[&u32]) -> Vec<u32> {
    words.iter().map(|&&word| word).collect()
}

/// Where `cell` is in the plain view (0) or the mirrored one (1).
fn seen_in(view: usize, Shape { size, .. }: Shape, cell: usize) -> usize {
    let (row, col) = size.row_col(cell);
    if view == 0 { cell } else { col * size.cols + row }
}

impl LowerBound for PatternDatabase {
    type Node = PatternNode;
    type Change = PatternChange;

    fn automaton(&self) -> &MoveAutomaton {
        &self.automaton
    }

    fn root(&self, puzzle: &Puzzle) -> (PatternNode, u32) {
        let mut node = PatternNode { tiles: puzzle.array(), ..PatternNode::default() };
        for view in 0..self.views.len() {
            for (group, table) in self.tables.iter().enumerate() {
                let (spot, distance) = self.locate(puzzle, view, table);
                (node.spots[view][group], node.distances[view][group]) = (spot, distance);
                node.sums[view] += distance;
            }
        }
        (node, node.sums[0].max(node.sums[1]).into())
    }

    fn views(&self) -> usize {
        self.views.len()
    }

    #[inline(always)]
    fn change(&self, node: &PatternNode, step: GapMove, view: usize) -> PatternChange {
        let (mut change, &edge) = self.begin(node, step, view);
        let &word = self.follow(&mut change, edge);
        change.complete(word);
        change
    }

    #[inline]
    fn changes<'a>(
        &self,
        steps: impl Iterator<Item = (&'a PatternNode, GapMove)>,
        view: usize,
    ) -> Vec<PatternChange> {
        let (mut changes, edges): (Vec<_>, Vec<_>) =
            steps.map(|(node, step)| self.begin(node, step, view)).unzip();
        let follow = |(change, edge)| self.follow(change, edge);
        let words: Vec<_> = changes.iter_mut().zip(fetch(&edges)).map(follow).collect();
        changes.iter_mut().zip(fetch(&words)).for_each(|(change, word)| change.complete(word));
        changes
    }

    #[inline(always)]
    fn estimate(change: PatternChange) -> u32 {
        change.sum.into()
    }

    #[inline(always)]
    fn apply(node: &mut PatternNode, step: GapMove, changes: [PatternChange; 2]) {
        step.apply(&mut node.tiles);
        for (view, PatternChange { group, spot, distance, sum }) in changes.into_iter().enumerate()
        {
            let group = usize::from(group);
            (node.spots[view][group], node.distances[view][group]) = (spot, distance);
            node.sums[view] = sum;
        }
    }
}
