//! What the search part says.

use ninefold_app::words::moves;
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{Algorithm, Fate, Heuristic, Node, Search};

use crate::lab::widgets::grouped;

/// `A*, Manhattan distance`, or `Breadth-first`.
pub(super) fn method(algorithm: Algorithm, heuristic: Heuristic) -> String {
    match algorithm.is_informed() {
        true => format!("{}, {}", algorithm.title(), heuristic.title()),
        false => algorithm.title().into(),
    }
}

pub(super) fn fate(fate: Fate) -> &'static str {
    match fate {
        Fate::Waiting => "in the frontier",
        Fate::Expanded => "expanded",
        Fate::Repeated => "a repeat",
        Fate::CutOff => "cut off",
        Fate::Goal => "the goal",
    }
}

/// `g 2, h 5, f 7`, or `g 2`.
pub(super) fn costs(&Node { g, h, .. }: &Node, is_informed: bool) -> String {
    if is_informed { format!("g {g}, h {h}, f {}", g + h) } else { format!("g {g}") }
}

/// `the start`, or `tile 4 moved`.
pub(super) fn origin(node: &Node) -> String {
    node.moved.map_or("the start".into(), |tile| format!("tile {tile} moved"))
}

/// What the latest step did.
pub(super) fn last_step(search: &Search, algorithm: Algorithm) -> String {
    let Some(node) = search.current() else {
        return match search.remembered() {
            0 => search.reply().message,
            _ => "The frontier holds only the start. A step takes a node from it.".into(),
        };
    };
    let costs = costs(&node, algorithm.is_informed());
    let round = match search.limit() {
        Some(limit) if node.parent.is_none() => format!("A round begins, with the limit {limit}. "),
        _ => String::new(),
    };
    match node.fate {
        Fate::Goal if algorithm == Algorithm::Greedy => {
            format!("Found the goal in {}, which may not be the minimum.", moves(node.g))
        }
        Fate::Goal => format!("Found the goal in {}, the minimum.", moves(node.g)),
        _ if search.has_ended() => search.reply().message,
        Fate::CutOff => {
            let taken = match node.moved {
                Some(tile) => format!("Took the node where tile {tile} moved ({costs})."),
                None => format!("Took the start ({costs})."),
            };
            format!("{round}{taken} It is at the limit, and isn't the goal.")
        }
        _ => {
            let children = search.children(&node);
            let part = |kind| {
                let number = children.iter().filter(|child| child.fate == kind).count();
                let kind = if kind == Fate::Repeated { "seen before" } else { fate(kind) };
                (number > 0).then(|| format!("{number} {kind}"))
            };
            let parts: Vec<String> = [Fate::Waiting, Fate::Repeated, Fate::CutOff]
                .into_iter()
                .filter_map(part)
                .collect();
            let expanded = match node.moved {
                Some(tile) => format!("Expanded the node where tile {tile} moved ({costs})."),
                None => format!("Expanded the start ({costs})."),
            };
            format!("{round}{expanded} Its children: {}.", parts.join(", "))
        }
    }
}

pub(super) fn tree_note(shown: usize, search: &Search, algorithm: Algorithm) -> String {
    match search.remembered() {
        all if all > shown => format!(
            "{shown} of {} nodes: the way to the latest, and what branches off it.",
            grouped(all as u64)
        ),
        _ if algorithm.is_deepening() => {
            "All that the search remembers. It forgets a branch once that is finished.".into()
        }
        _ => "The whole tree. Pick a node to look into it; arrow keys move between them.".into(),
    }
}

pub(super) fn frontier_note(shown: usize, all: usize, algorithm: Algorithm) -> String {
    let order = match algorithm {
        Algorithm::BreadthFirst => "oldest first",
        Algorithm::Greedy => "lowest h first, then oldest",
        Algorithm::AStar => "lowest f first, then lowest h, then oldest",
        Algorithm::IterativeDeepening | Algorithm::IdaStar => "deepest first, then oldest",
    };
    match all {
        0 => "Empty.".into(),
        _ if all > shown => format!("The next {shown} of {}: {order}.", grouped(all as u64)),
        _ => format!("In the order of taking: {order}."),
    }
}
