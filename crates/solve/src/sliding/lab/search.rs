//! All the algorithms as one loop. They differ in the frontier's order and in what they forget.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::{
    Cost, GoalTest, Heuristic, HeuristicTerm, Method, NodeState,
};
use ninefold_core::{Direction, Refusal, refuse};

use super::estimator::{Estimator, Memo};
use super::own_heuristic::OwnHeuristic;
use super::state::{SearchState, grouped};
use super::tree::{NodeOutline, StoredNode, Tree, TreeNode};
use crate::job::{Flow, Job};

/// What one step counts as, in a job's units.
const STEP_WORK: u64 = 10;

/// What a search has done, over all its rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchCounts {
    /// Nodes taken from the frontier.
    pub steps: u64,
    /// Children made, whether kept or not. The move that undoes the last is never made.
    pub generated: u64,
    /// Nodes whose children were made. The goal isn't one.
    pub expanded: u64,
    /// Nodes in the frontier now.
    pub frontier: usize,
    /// The most that were ever in it after a step.
    pub peak_frontier: usize,
}

/// A textbook search that can be stepped and looked into.
pub struct TextbookSearch {
    sliding: Sliding,
    method: Method,
    estimator: Estimator,
    /// What guides it in the estimator's place.
    own: Option<Arc<OwnHeuristic>>,
    tree: Tree,
    /// Each remembered node's memo, where so few are remembered that there is room.
    memos: Vec<Memo>,
    /// The ranks of the nodes that wait. Each ends with its node.
    frontier: BTreeSet<(Cost, Cost, u32)>,
    /// This round's limit on g + h, and the least value that was over it.
    limit: Cost,
    next_limit: Cost,
    current: Option<usize>,
    goal: Option<usize>,
    counts: SearchCounts,
    most_nodes: u64,
    end: Option<SearchState>,
    scratch: Vec<u8>,
}

impl TextbookSearch {
    /// A search that has not begun. An uninformed algorithm ignores the heuristic.
    pub fn new(sliding: &Sliding, method: Method) -> Result<Self, Refusal> {
        Self::with_own(sliding, method, None)
    }

    /// The same, where the method may ask for a student's `own` heuristic.
    pub fn with_own(
        sliding: &Sliding,
        method: Method,
        own: Option<&Arc<OwnHeuristic>>,
    ) -> Result<Self, Refusal> {
        let is_own = method.guide() == Some(Heuristic::Own);
        let own = own.filter(|own| is_own && own.goal() == sliding.target()).cloned();
        if is_own && own.is_none() {
            refuse!("Your heuristic has no values for this goal.");
        }
        Ok(Self {
            sliding: sliding.clone(),
            method,
            estimator: Estimator::new(sliding, method.guide().filter(|_| !is_own))?,
            own,
            tree: Tree::new(sliding.board().size().area()),
            memos: Vec::new(),
            frontier: BTreeSet::new(),
            limit: Cost::ZERO,
            next_limit: Cost::MAX,
            current: None,
            goal: None,
            counts: SearchCounts::default(),
            most_nodes: 2_000_000_000,
            end: sliding.why_unsolvable().map(|reason| SearchState::Unsolvable(reason.to_string())),
            scratch: sliding.board().tiles().into(),
        })
    }

    /// This search, giving up once it has generated `nodes` and not two billion.
    #[must_use]
    pub fn with_budget(self, nodes: u64) -> Self {
        Self { most_nodes: nodes, ..self }
    }

    /// Works for about `budget` units, but takes no step after step number `last`. It is done when
    /// it has ended or come that far.
    pub fn run_to(&mut self, last: u64, budget: u64) -> Flow {
        let mut work = 0;
        while self.end.is_none() && (self.tree.entries.is_empty() || self.counts.steps < last) {
            if work >= budget {
                return Flow::Working;
            }
            if !self.tree.entries.is_empty() {
                self.take_step();
            } else if self.estimator.prepare(&mut work) {
                self.begin_round();
            }
            work += STEP_WORK;
            self.counts.frontier = self.frontier.len();
            self.counts.peak_frontier = self.counts.peak_frontier.max(self.frontier.len());
        }
        Flow::Done
    }

    fn begin_round(&mut self) {
        let board = self.sliding.board();
        let (h, memo) = self.estimator.value(board.tiles());
        let h = self.own.as_ref().map_or(h.into(), |own| own.value(board.tiles()));
        self.tree.truncate(0);
        self.tree.push(0, (0, h), board.gap(), board.tiles());
        self.memos = vec![memo];
        self.limit =
            if self.current.is_none() { self.method.first_limit(h) } else { self.next_limit };
        self.next_limit = Cost::MAX;
        self.admit(0);
    }

    fn take_step(&mut self) {
        if self.frontier.is_empty() {
            self.begin_round();
        }
        let Some((.., id)) = self.frontier.pop_first() else { return };
        let id = id as usize;
        self.counts.steps += 1;
        self.current = Some(id);
        if self.method.strategy.has_limit()
            && let Some(parent) = self.tree.parent(id)
        {
            // What lay below its elder brothers is finished, and forgotten.
            self.tree.truncate(self.tree.children(parent).end);
            self.memos.truncate(self.tree.entries.len());
        }
        if self.is_goal(id) {
            return self.end_at(id);
        }
        if self.method.strategy.limits_depth() && self.limit == self.tree.entries[id].g.into() {
            self.next_limit = self.limit + 1.into();
            self.tree.entries[id].state = NodeState::CutOff;
        } else {
            self.tree.entries[id].state = NodeState::Expanded;
            self.expand(id);
        }
        if self.end.is_none() {
            self.end = self.reason_to_stop().map(SearchState::Stopped);
        }
    }

    fn is_goal(&self, id: usize) -> bool {
        self.tree.board(id) == self.sliding.target().tiles()
    }

    fn expand(&mut self, id: usize) {
        self.counts.expanded += 1;
        self.tree.entries[id].children = self.tree.entries.len() as u32;
        let (size, StoredNode { g, gap, .. }) =
            (self.sliding.board().size(), self.tree.entries[id]);
        let (gap, back) =
            (gap.into(), self.tree.parent(id).map(|it| self.tree.entries[it].gap.into()));
        let memo =
            self.memos.get(id).copied().unwrap_or_else(|| self.estimator.memo(self.tree.board(id)));
        let cells = self.method.order.0.into_iter().filter_map(|way| size.step(gap, way));
        for cell in cells.filter(|&cell| Some(cell) != back) {
            self.counts.generated += 1;
            self.scratch.copy_from_slice(self.tree.board(id));
            self.scratch.swap(gap, cell);
            let (h, memo) = self.estimator.value_after(&memo, [gap, cell], &self.scratch);
            let h = self.own.as_ref().map_or(h.into(), |own| own.value(&self.scratch));
            let child = self.tree.push(id, (g + 1, h), cell, &self.scratch);
            if self.method.strategy.has_limit() {
                self.memos.push(memo);
            }
            if self.method.test == GoalTest::Generated && self.is_goal(child) {
                return self.end_at(child);
            }
            self.admit(child);
        }
    }

    /// Puts a new node in the frontier, or notes why not.
    fn admit(&mut self, id: usize) {
        let StoredNode { g, h, .. } = self.tree.entries[id];
        if self.method.strategy.has_limit() {
            let f = Cost::from(g) + h;
            if f > self.limit {
                self.next_limit = self.next_limit.min(f);
                self.tree.entries[id].state = NodeState::CutOff;
                return;
            }
        } else {
            if let Some(twin) = (*self.tree.slot(id) as usize).checked_sub(1) {
                if !self.method.strategy.keeps_shorter() || self.tree.entries[twin].g <= g {
                    self.tree.entries[id].state = NodeState::Repeated;
                    return;
                }
                if self.frontier.remove(&self.rank(twin)) {
                    self.tree.entries[twin].state = NodeState::Repeated;
                }
            }
            *self.tree.slot(id) = id as u32 + 1;
        }
        self.frontier.insert(self.rank(id));
    }

    fn rank(&self, id: usize) -> (Cost, Cost, u32) {
        let StoredNode { g, h, .. } = self.tree.entries[id];
        self.method.rank(g, h, id as u32)
    }

    fn reason_to_stop(&self) -> Option<String> {
        // The board is solvable, so only a search with a limit can run dry.
        if self.frontier.is_empty() && !self.method.strategy.has_rounds() {
            return Some(format!("No solution lies within the depth limit of {}.", self.limit));
        }
        let capacity = self.tree.capacity();
        if self.tree.entries.len() + Direction::ALL.len() > capacity {
            let (nodes, name) = (grouped(capacity as u64), self.method.strategy.title());
            return Some(match self.method.strategy.has_limit() {
                true => format!("Stopped at the budget of {nodes} nodes in memory."),
                false => format!(
                    "Stopped at the budget of {nodes} nodes in memory. {name} search remembers \
                     every node here; iterative deepening and IDA* remember only one path."
                ),
            });
        }
        let is_spent = self.counts.generated >= self.most_nodes;
        is_spent.then(|| {
            format!("Stopped at the budget of {} generated nodes.", grouped(self.most_nodes))
        })
    }

    fn end_at(&mut self, goal: usize) {
        (self.goal, self.tree.entries[goal].state) = (Some(goal), NodeState::Goal);
        let path = self.path(goal, usize::MAX);
        let moves = path.iter().filter_map(|node| node.moved).collect();
        self.end = Some(SearchState::Solved { moves, is_minimal: self.method.is_minimal() });
    }

    /// What the search has done.
    pub fn counts(&self) -> SearchCounts {
        self.counts
    }

    /// Whether it has found the goal or given up.
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    /// This round's limit on g + h, if the search has one.
    pub fn limit(&self) -> Option<Cost> {
        self.method.strategy.has_limit().then_some(self.limit)
    }

    /// The node that the last step took from the frontier.
    pub fn current(&self) -> Option<TreeNode> {
        self.current.map(|id| self.tree.node(id))
    }

    /// The goal's node, once it is found.
    pub fn goal(&self) -> Option<TreeNode> {
        self.goal.map(|id| self.tree.node(id))
    }

    /// The nodes that wait, the next one first.
    pub fn frontier(&self) -> impl Iterator<Item = TreeNode> {
        self.frontier.iter().map(|&(.., id)| self.tree.node(id as usize))
    }

    /// The last `most` nodes on the way from the start to the remembered node `id`.
    pub fn path(&self, id: usize, most: usize) -> Vec<TreeNode> {
        let first = Some(id).filter(|&id| id < self.tree.entries.len());
        let back = std::iter::successors(first, |&id| self.tree.parent(id));
        let mut path: Vec<TreeNode> = back.take(most).map(|id| self.tree.node(id)).collect();
        path.reverse();
        path
    }

    /// The children of `node` that are still remembered.
    pub fn children(&self, node: &TreeNode) -> Vec<TreeNode> {
        self.tree.children(node.id).map(|id| self.tree.node(id)).collect()
    }

    /// How many nodes the search remembers.
    pub fn remembered(&self) -> usize {
        self.tree.entries.len()
    }

    /// The node `id`, if it is remembered.
    pub fn node(&self, id: usize) -> Option<TreeNode> {
        (id < self.remembered()).then(|| self.tree.node(id))
    }

    /// The remembered node `id` without its board, which is far quicker.
    pub fn outline(&self, id: usize) -> NodeOutline {
        self.tree.outline(id)
    }

    /// What decides its steps.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The terms that add up to the node's h.
    pub fn explain(&self, node: &TreeNode) -> Vec<HeuristicTerm> {
        self.estimator.explain(&node.tiles)
    }
}

impl Job for TextbookSearch {
    type Finding = SearchState;

    fn step(&mut self, budget: u64) -> Flow {
        self.run_to(u64::MAX, budget)
    }

    fn limit_memory(&mut self, bytes: usize) {
        self.tree.memory = self.tree.memory.min(bytes);
    }

    fn finding(&self) -> SearchState {
        match &self.end {
            Some(end) => end.clone(),
            None if self.tree.entries.is_empty() => SearchState::BuildingTables,
            None => SearchState::Searching,
        }
    }
}
