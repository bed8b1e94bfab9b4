//! `ninefold_solve::sliding::lab`.

use std::fmt::Debug;

use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::lab::{
    Algorithm, Counts, Fate, Heuristic, Node, Search, Term, grouped,
};
use ninefold_solve::{Flow, Job};

const _: fn(u64) -> String = grouped;

fields!(Term { tiles: Vec<u8>, moves: usize, reason: String });
implements!(Term: Clone + Debug + PartialEq + Eq + Send + Sync);

fields!(Counts {
    steps: u64,
    generated: u64,
    expanded: u64,
    frontier: usize,
    peak_frontier: usize,
});
implements!(Counts: Clone + Copy + Debug + Default + PartialEq + Eq + Send + Sync);

implements!(Search: Job);
const _: fn(&Sliding, Algorithm, Heuristic) -> Result<Search, Refusal> = Search::new;
const _: fn(Search, u64) -> Search = Search::with_budget;
const _: fn(&mut Search, u64, u64) -> Flow = Search::run_to;
const _: fn(&Search) -> Counts = Search::counts;
const _: fn(&Search) -> bool = Search::has_ended;
const _: fn(&Search) -> Option<usize> = Search::limit;
const _: fn(&Search) -> Option<Node> = Search::current;
const _: fn(&Search, usize, usize) -> Vec<Node> = Search::path;
const _: fn(&Search, &Node) -> Vec<Node> = Search::children;
const _: fn(&Search) -> usize = Search::remembered;
const _: fn(&Search, &Node) -> Vec<Term> = Search::explain;
fn search_frontier(this: &Search) -> impl Iterator<Item = Node> {
    Search::frontier(this)
}

variants!(Fate: Waiting, Expanded, Repeated, CutOff, Goal);
implements!(Fate: Clone + Copy + Debug + PartialEq + Eq + Send + Sync);

fields!(Node {
    id: usize,
    parent: Option<usize>,
    tiles: Vec<u8>,
    moved: Option<u8>,
    g: usize,
    h: usize,
    fate: Fate,
});
implements!(Node: Clone + Debug + PartialEq + Eq + Send + Sync);

variants!(Algorithm: BreadthFirst, IterativeDeepening, Greedy, AStar, IdaStar);
implements!(Algorithm: Clone + Copy + Debug + Default + PartialEq + Eq + Send + Sync);
const _: [(&str, Algorithm); 5] = Algorithm::NAMED;
const _: fn(Algorithm) -> &'static str = Algorithm::name;
const _: fn(Algorithm) -> &'static str = Algorithm::title;
const _: fn(Algorithm) -> bool = Algorithm::is_informed;
const _: fn(Algorithm) -> bool = Algorithm::is_deepening;

variants!(Heuristic: Misplaced, Manhattan, Conflict, Patterns);
implements!(Heuristic: Clone + Copy + Debug + Default + PartialEq + Eq + Send + Sync);
const _: [(&str, Heuristic); 4] = Heuristic::NAMED;
const _: fn(Heuristic) -> &'static str = Heuristic::name;
const _: fn(Heuristic) -> &'static str = Heuristic::title;
