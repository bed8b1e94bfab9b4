//! A search that is run by hand. The lab's search is built for a million nodes and takes them in
//! its own order. This one has a few dozen, and takes whichever it is told to.

use crate::games::sliding::Board;
use crate::games::sliding::textbook::{Cost, GoalTest, Method, NodeState};

/// A node of the search tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizNode {
    /// Its position.
    pub board: Board,
    /// Where its parent has the gap.
    pub back: Option<usize>,
    /// The moves from the start.
    pub g: u32,
    /// The heuristic's value, or 0 without one.
    pub h: Cost,
    /// What has become of it.
    pub state: NodeState,
}

/// A search so far. A node is known by its index, in the order of generating within a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManualSearch {
    method: Method,
    target: Board,
    nodes: Vec<QuizNode>,
    limit: Cost,
    taken: Vec<(usize, QuizNode)>,
}

impl ManualSearch {
    /// The index of the start. Taking it again begins a new round.
    pub const START: usize = 0;

    /// A search in which only the start waits.
    pub(super) fn new(board: Board, target: Board, method: Method) -> Self {
        let mut search =
            Self { method, target, nodes: Vec::new(), limit: Cost::ZERO, taken: Vec::new() };
        let start = search.node(board, None, 0);
        search.limit = method.first_limit(start.h);
        search.nodes.push(start);
        search
    }

    fn node(&self, board: Board, back: Option<usize>, g: u32) -> QuizNode {
        let h = self.method.guide().map_or(0, |it| it.by_hand(&board, &self.target) as u32);
        QuizNode { board, back, g, h: h.into(), state: NodeState::Waiting }
    }

    /// All nodes of this round.
    pub fn nodes(&self) -> &[QuizNode] {
        &self.nodes
    }

    /// The limit on g + h, if the search has one.
    pub fn limit(&self) -> Option<Cost> {
        self.method.strategy.has_limit().then_some(self.limit)
    }

    /// The node of each step so far, with the index that it had.
    pub fn taken(&self) -> &[(usize, QuizNode)] {
        &self.taken
    }

    /// The node that is taken next when ties are broken, unless the search has ended.
    pub fn next(&self) -> Option<usize> {
        if self.nodes.iter().any(|node| node.state == NodeState::Goal) {
            return None;
        }
        let waiting =
            self.nodes.iter().zip(0..).filter(|(node, _)| node.state == NodeState::Waiting);
        let best = waiting.map(|(node, index)| self.method.rank(node.g, node.h, index)).min();
        let again = self.method.strategy.has_rounds().then_some(Self::START);
        best.map(|(.., index)| index as usize).or(again)
    }

    /// Whether a student is offered this node. Beside the frontier there are those that are over
    /// the limit, and the start of a new round: telling them apart is part of the question.
    pub fn offers(&self, index: usize) -> bool {
        self.nodes.get(index).is_some_and(|node| {
            let is_again = index == Self::START && self.method.strategy.has_rounds();
            node.state == NodeState::Waiting || self.is_over_limit(node) || is_again
        })
    }

    /// Whether `node` was generated, but may not wait.
    pub fn is_over_limit(&self, node: &QuizNode) -> bool {
        self.limit().is_some_and(|limit| self.method.f(node.g, node.h) > limit)
    }

    /// Whether the node may be taken next: by the algorithm's own rule, and any stated tie-break.
    pub fn allows(&self, index: usize) -> bool {
        let Some((next, node)) = self.next().zip(self.nodes.get(index)) else { return false };
        let priority = |node: &QuizNode| self.method.priority(node.g, node.h);
        let is_tied =
            node.state == NodeState::Waiting && priority(node) == priority(&self.nodes[next]);
        index == next || is_tied && self.method.ties.is_none()
    }

    /// Takes a node that it [allows](Self::allows).
    pub(super) fn take(&mut self, index: usize) {
        if self.nodes[index].state != NodeState::Waiting {
            let over = self.nodes.iter().filter(|node| self.is_over_limit(node));
            self.limit = over
                .map(|node| self.method.f(node.g, node.h))
                .min()
                .unwrap_or(self.limit + 1.into());
            self.nodes.truncate(1);
        }
        let node = &mut self.nodes[index];
        node.state = if node.board == self.target {
            NodeState::Goal
        } else if self.method.strategy.limits_depth() && self.limit == node.g.into() {
            NodeState::CutOff
        } else {
            NodeState::Expanded
        };
        let node = node.clone();
        if node.state == NodeState::Expanded {
            self.expand(&node);
        }
        self.taken.push((index, node));
    }

    fn expand(&mut self, parent: &QuizNode) {
        let gap = parent.board.gap();
        for way in self.method.order.0 {
            let cell = parent.board.size().step(gap, way);
            let Some(cell) = cell.filter(|&cell| Some(cell) != parent.back) else { continue };
            let mut board = parent.board.clone();
            board.swap(gap, cell);
            let mut child = self.node(board, Some(gap), parent.g + 1);
            let state = self.admit(&child);
            child.state = state;
            self.nodes.push(child);
            if state == NodeState::Goal {
                return;
            }
        }
    }

    /// What becomes of a new node.
    fn admit(&mut self, child: &QuizNode) -> NodeState {
        let strategy = self.method.strategy;
        if self.method.test == GoalTest::Generated && child.board == self.target {
            return NodeState::Goal;
        }
        if strategy.has_limit() {
            return if self.is_over_limit(child) { NodeState::CutOff } else { NodeState::Waiting };
        }
        let is_twin =
            |node: &&mut QuizNode| node.state != NodeState::Repeated && node.board == child.board;
        match self.nodes.iter_mut().rfind(is_twin) {
            Some(twin) if !strategy.keeps_shorter() || twin.g <= child.g => {
                return NodeState::Repeated;
            }
            Some(twin) if twin.state == NodeState::Waiting => twin.state = NodeState::Repeated,
            _ => {}
        }
        NodeState::Waiting
    }
}
