//! The nodes that a search remembers.

use std::ops::Range;

use ninefold_core::sliding::textbook::{Cost, NodeState};

/// A node of the search tree, for showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// Which of the remembered nodes it is. The start is 0.
    pub id: usize,
    /// The node that it was generated from.
    pub parent: Option<usize>,
    /// The tile on each cell.
    pub tiles: Vec<u8>,
    /// The tile that moved last.
    pub moved: Option<u8>,
    /// The moves from the start.
    pub g: usize,
    /// The heuristic's value, or 0 without one.
    pub h: Cost,
    /// What has become of it.
    pub state: NodeState,
}

/// What a picture of the whole tree needs of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeOutline {
    /// The node that it was generated from. That of the start is the start.
    pub parent: usize,
    /// The moves from the start.
    pub g: u32,
    /// The heuristic's value, or 0 without one.
    pub h: Cost,
    /// What has become of it.
    pub state: NodeState,
}

#[derive(Clone, Copy)]
pub(super) struct StoredNode {
    pub parent: u32,
    /// Where its children begin, once it is expanded.
    pub children: u32,
    pub g: u32,
    pub h: Cost,
    pub gap: u8,
    pub state: NodeState,
}

/// What a search takes for a node beside its board, with the frontier and the lists' spare room.
const BYTES_A_NODE: usize = 90;

/// Nodes in the order in which they were generated, so brothers lie side by side.
pub(super) struct Tree {
    area: usize,
    pub entries: Vec<StoredNode>,
    boards: Vec<u8>,
    /// An open-addressed table of one more than each position's node. Empty until it is needed.
    index: Vec<u32>,
    /// The most bytes that the search may take.
    pub memory: usize,
}

impl Tree {
    pub fn new(area: usize) -> Self {
        Self {
            area,
            entries: Vec::new(),
            boards: Vec::new(),
            index: Vec::new(),
            memory: usize::MAX,
        }
    }

    /// How many nodes may be remembered: a million, or on large boards what fits in 32 MB.
    /// It is fewer if memory is short.
    pub fn capacity(&self) -> usize {
        let fitting = self.memory / (BYTES_A_NODE + 2 * self.area);
        (32_000 / self.area).min(1000).min(fitting / 1000).max(1) * 1000
    }

    /// Adds a waiting node, and gives its id.
    pub fn push(&mut self, parent: usize, (g, h): (u32, Cost), gap: usize, board: &[u8]) -> usize {
        let (parent, gap, state) = (parent as u32, gap as u8, NodeState::Waiting);
        self.entries.push(StoredNode { parent, children: 0, g, h, gap, state });
        self.boards.extend_from_slice(board);
        self.entries.len() - 1
    }

    pub fn truncate(&mut self, length: usize) {
        self.entries.truncate(length);
        self.boards.truncate(length * self.area);
    }

    pub fn board(&self, id: usize) -> &[u8] {
        &self.boards[id * self.area..][..self.area]
    }

    pub fn parent(&self, id: usize) -> Option<usize> {
        (id > 0).then(|| self.entries[id].parent as usize)
    }

    /// The children of `id` that are still remembered.
    pub fn children(&self, id: usize) -> Range<usize> {
        let first = self.entries[id].children as usize;
        let later = self.entries.get(first..).filter(|_| first > 0).unwrap_or_default();
        first..first + later.iter().take_while(|entry| entry.parent as usize == id).count()
    }

    /// The place in the index for the position of `id`: 0, or one more than the node that has it.
    pub fn slot(&mut self, id: usize) -> &mut u32 {
        if self.index.is_empty() {
            self.index = vec![0; (2 * self.capacity()).next_power_of_two()];
        }
        let board = self.board(id);
        let mix = |hash: u32, &tile: &u8| {
            (hash.rotate_left(5) ^ u32::from(tile)).wrapping_mul(0x9e37_79b1)
        };
        let mut slot = (board.iter().fold(0, mix) >> 8) as usize % self.index.len();
        while self.index[slot] != 0 && self.board(self.index[slot] as usize - 1) != board {
            slot = (slot + 1) % self.index.len();
        }
        &mut self.index[slot]
    }

    pub fn outline(&self, id: usize) -> NodeOutline {
        let StoredNode { parent, g, h, state, .. } = self.entries[id];
        NodeOutline { parent: parent as usize, g, h, state }
    }

    pub fn node(&self, id: usize) -> TreeNode {
        let (StoredNode { g, h, state, .. }, parent) = (self.entries[id], self.parent(id));
        let tiles = self.board(id).to_vec();
        let moved = parent.map(|parent| tiles[usize::from(self.entries[parent].gap)]);
        TreeNode { id, parent, tiles, moved, g: g as usize, h, state }
    }
}
