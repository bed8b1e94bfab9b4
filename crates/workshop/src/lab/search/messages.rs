//! What the search part says.

use ninefold_app::games::quiz::messages::{distance, f, in_words, method as name_of, order};
use ninefold_core::sliding::textbook::{
    GoalTest, Heuristic, Method, NodeState, Strategy, TermReason,
};
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{TextbookSearch, TreeNode};

use crate::lab::widgets::grouped;

/// Which node the algorithm's own rule takes.
pub(super) fn rule(method: &Method) -> String {
    match method.strategy {
        Strategy::BreadthFirst => "the shallowest".into(),
        Strategy::UniformCost => "the lowest g".into(),
        Strategy::Greedy => "the lowest h".into(),
        Strategy::AStar => "the lowest g + h".into(),
        Strategy::WeightedAStar => format!("the lowest g + {} × h", method.weight),
        Strategy::DepthFirst
        | Strategy::DepthLimited
        | Strategy::IterativeDeepening
        | Strategy::IdaStar => "the deepest".into(),
    }
}

/// Why a term adds what it does, beside its tiles. No number in it can be taken for a tile's.
pub(super) fn term_reason(reason: TermReason) -> String {
    match reason {
        TermReason::Home => "home".into(),
        TermReason::Misplaced => "not home".into(),
        TermReason::Away { rows, cols } => distance(rows, cols),
        TermReason::Conflict { is_row, line, leaving } => {
            let (kind, leaving) = (if is_row { "row" } else { "column" }, in_words(leaving));
            format!(
                "out of order in {kind} {line}: {leaving} of them must leave the {kind} and come back"
            )
        }
        TermReason::Pattern { together, alone } => format!(
            "the table gives {} for them together, and their distances add up to {}",
            moves(together),
            moves(alone)
        ),
    }
}

/// The method's conventions in a few words.
pub(super) fn conventions(method: &Method) -> String {
    let test = GoalTest::NAMED[method.test as usize].0;
    format!("{}; {}; when {test}", order(method.order), method.tie_break().phrase())
}

pub(super) fn state_name(state: NodeState) -> &'static str {
    match state {
        NodeState::Waiting => "in the frontier",
        NodeState::Expanded => "expanded",
        NodeState::Repeated => "a repeat",
        NodeState::CutOff => "cut off",
        NodeState::Goal => "the goal",
    }
}

/// `g 2, h 5, f 7`, or as much of that as the method has.
pub(super) fn costs(&TreeNode { g, h, .. }: &TreeNode, method: &Method) -> String {
    match (method.guide(), f(method, g as u32, h)) {
        (None, _) => format!("g {g}"),
        (Some(_), None) => format!("g {g}, h {h:.2}"),
        (Some(_), Some(f)) => format!("g {g}, h {h:.2}, f {f:.2}"),
    }
}

/// What stands under a node's board: `2+5=`, and then in bold `7`.
pub(super) fn caption(&TreeNode { g, h, .. }: &TreeNode, method: &Method) -> (String, String) {
    match (method.strategy, f(method, g as u32, h)) {
        (Strategy::WeightedAStar, Some(f)) => (format!("{g}+{h:.2}w="), format!("{f:.2}")),
        (_, Some(f)) => (format!("{g}+{h:.2}="), format!("{f:.2}")),
        (Strategy::Greedy, None) => ("h ".into(), format!("{h:.2}")),
        (_, None) => ("g ".into(), g.to_string()),
    }
}

/// What stands for a board that is too large to draw.
pub(super) fn last_move(node: &TreeNode) -> String {
    node.moved.map_or("start".into(), |tile| format!("slide {tile}"))
}

/// `1 move`, or `46,142 moves`.
pub(super) fn moves(number: usize) -> String {
    if number == 1 { "1 move".into() } else { format!("{} moves", grouped(number as u64)) }
}

/// All about a node but its board.
pub(super) fn node(node: &TreeNode, method: &Method) -> String {
    format!("{}: {}, {}", costs(node, method), origin(node), state_name(node.state))
}

/// `the start`, or `tile 4 moved`.
fn origin(node: &TreeNode) -> String {
    node.moved.map_or("the start".into(), |tile| format!("tile {tile} moved"))
}

pub(super) fn last_step(search: &TextbookSearch, method: &Method) -> String {
    let Some(node) = search.current() else {
        return match search.remembered() {
            0 => search.finding().to_string(),
            _ => "The frontier holds only the start. A step takes a node from it.".into(),
        };
    };
    if let Some(goal) = search.goal() {
        return match method.is_minimal() {
            _ if method.guide() == Some(Heuristic::Own) => format!(
                "Found the goal in {}. With your own heuristic, that may not be the minimum.",
                moves(goal.g)
            ),
            true => format!("Found the goal in {}, the minimum.", moves(goal.g)),
            false => format!("Found the goal in {}, which may not be the minimum.", moves(goal.g)),
        };
    }
    let costs = costs(&node, method);
    let round = match search.limit() {
        Some(limit) if node.parent.is_none() && method.strategy.has_rounds() => {
            format!("A round begins, with the limit {limit:.2}. ")
        }
        _ => String::new(),
    };
    match node.state {
        _ if search.has_ended() => search.finding().to_string(),
        NodeState::CutOff => {
            let taken = match node.moved {
                Some(tile) => format!("Took the node where tile {tile} moved ({costs})."),
                None => format!("Took the start ({costs})."),
            };
            format!("{round}{taken} It is at the limit, and isn't the goal.")
        }
        _ => {
            let children = search.children(&node);
            let part = |kind| {
                let number = children.iter().filter(|child| child.state == kind).count();
                let kind =
                    if kind == NodeState::Repeated { "seen before" } else { state_name(kind) };
                (number > 0).then(|| format!("{} {kind}", in_words(number)))
            };
            let parts: Vec<String> = [NodeState::Waiting, NodeState::Repeated, NodeState::CutOff]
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

/// How one of two searches stands.
pub(super) fn standing(search: &TextbookSearch) -> String {
    let (method, name) = (search.method(), name_of(&search.method()));
    match (search.goal().map(|goal| moves(goal.g)), search.current()) {
        (Some(moves), _) if method.is_minimal() => {
            format!("{name} found the goal in {moves}, the minimum.")
        }
        (Some(moves), _) => {
            format!("{name} found the goal in {moves}, which may not be the minimum.")
        }
        _ if search.has_ended() && search.counts().frontier == 0 => {
            format!("{name} found no solution within its limit.")
        }
        _ if search.has_ended() => format!("{name} gave up at its budget of nodes."),
        (None, Some(node)) => format!("{name} took a node at depth {}.", grouped(node.g as u64)),
        (None, None) if search.remembered() == 0 => format!("{name} is building its tables."),
        (None, None) => format!("{name} has only the start."),
    }
}

pub(super) fn tree_note(shown: usize, search: &TextbookSearch, method: &Method) -> String {
    match search.remembered() {
        all if all > shown => format!(
            "{shown} of {} nodes: the way to the latest, and what branches off it. “Whole tree” shows all.",
            grouped(all as u64)
        ),
        _ if method.strategy.has_limit() => {
            "All that the search remembers. It forgets a branch once that is finished.".into()
        }
        _ => "The whole tree. Pick a node to look into it; arrow keys move between them.".into(),
    }
}

pub(super) fn frontier_note(shown: usize, all: usize, method: &Method) -> String {
    let order = format!("{} first, then {}", rule(method), method.tie_break().phrase());
    match all {
        0 => "Empty.".into(),
        _ if all > shown => format!("The next {shown} of {}: {order}.", grouped(all as u64)),
        _ => format!("In the order of taking: {order}."),
    }
}
