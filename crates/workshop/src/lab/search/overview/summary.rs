//! What the picture of a tree shows, as words and as a table.

use ninefold_core::sliding::textbook::{Method, NodeState, Strategy};
use yew::prelude::*;

use super::palette;
use super::whole_tree::WholeTree;
use crate::lab::widgets::{grouped, table};

/// A deeper tree has several levels to a row of its table.
const ROWS: usize = 32;

/// The name of the value that the dots are coloured by.
fn shaded_by(method: &Method) -> &'static str {
    match method.strategy {
        Strategy::Greedy => "h",
        strategy if strategy.is_informed() => "f",
        _ => "g",
    }
}

pub fn description(tree: &WholeTree, method: &Method) -> String {
    let Some(level) = tree.levels.get(tree.widest) else {
        return "The tree is empty.".into();
    };
    let [nodes, depth, widest, width, moves] =
        [tree.dots.len(), tree.levels.len() - 1, tree.widest, level.len(), tree.path.len() - 1]
            .map(|it| grouped(it as u64));
    let (value, lowest, highest) = (shaded_by(method), tree.lowest_f, tree.highest_f);
    let path = match tree.goal {
        Some(_) => format!("The path to the goal is marked, at depth {moves}."),
        None => format!("The path to the latest node is marked, at depth {moves}."),
    };
    format!(
        "Nodes: {nodes}, down to depth {depth}. The widest level is depth {widest}, with {width}. \
         {value} goes from {lowest:.2} to {highest:.2}. {path}"
    )
}

pub fn legend(tree: &WholeTree, method: &Method) -> Html {
    let dropped = if method.strategy.has_limit() { "cut off" } else { "repeat" };
    let marks = [
        ("disc", "expanded"),
        ("ring", "frontier"),
        ("cross", dropped),
        ("line", "path"),
        ("diamond", "goal"),
    ];
    html! {
        <p class="lab-legend">
            <span>
                { format!("{} {:.2}", shaded_by(method), tree.lowest_f) }
                { palette::swatches() }
                { format!("{:.2}", tree.highest_f) }
            </span>
            for (shape, name) in marks { <span><i class={classes!("overview-mark", shape)} />{ name }</span> }
        </p>
    }
}

pub fn by_depth(tree: &WholeTree, method: &Method, name: &str) -> Html {
    let row = |levels: &[std::ops::Range<usize>]| {
        let dots = &tree.dots[levels[0].start..levels[levels.len() - 1].end];
        let [first, last] = [dots[0], dots[dots.len() - 1]].map(|dot| grouped(dot.depth as u64));
        let count = |state| grouped(dots.iter().filter(|dot| dot.state == state).count() as u64);
        let values = || dots.iter().map(|dot| dot.f);
        let [lowest, highest] = [values().min(), values().max()].map(Option::unwrap_or_default);
        vec![
            span(first, last),
            grouped(dots.len() as u64),
            count(NodeState::Expanded),
            count(NodeState::Waiting),
            span(format!("{lowest:.2}"), format!("{highest:.2}")),
        ]
    };
    let rows = tree.levels.chunks(tree.levels.len().div_ceil(ROWS).max(1)).map(row);
    table(name, &["Depth", "Nodes", "Expanded", "Frontier", shaded_by(method)], rows)
}

fn span(from: String, to: String) -> String {
    if from == to { from } else { format!("{from} to {to}") }
}
