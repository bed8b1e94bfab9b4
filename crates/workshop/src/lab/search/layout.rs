//! Which nodes are drawn, and where.

use ninefold_core::sliding::textbook::NodeState;
use ninefold_solve::sliding::lab::{TextbookSearch, TreeNode};

/// Of a tree that isn't drawn whole, this many levels above the latest node are.
const LEVELS: usize = 32;

/// The distance between neighbours on a level.
pub(super) const PITCH: i32 = 100;

#[derive(Clone, PartialEq)]
pub(super) struct PlacedNode {
    pub node: TreeNode,
    /// From the left, in hundredths of a node's room.
    pub x: i32,
    pub level: usize,
    /// Which of the placed nodes its parent is.
    pub parent: Option<usize>,
    /// Whether it lies on the way to the latest node.
    pub is_on_path: bool,
    /// Whether it had children that aren't drawn.
    pub has_more: bool,
}

pub(super) fn row(nodes: impl Iterator<Item = TreeNode>) -> Vec<PlacedNode> {
    let place = |(node, index)| PlacedNode {
        node,
        x: index * PITCH,
        level: 0,
        parent: None,
        is_on_path: false,
        has_more: false,
    };
    nodes.zip(0..).map(place).collect()
}

/// The goal, or else the node that was taken last, or else the start.
pub(super) fn latest(search: &TextbookSearch) -> Option<TreeNode> {
    search.goal().or(search.current()).or_else(|| search.node(0))
}

/// The tree level by level: all of it up to `most` nodes, and else the part round the way to the
/// latest node.
pub(super) fn tree(search: &TextbookSearch, most: usize) -> Vec<PlacedNode> {
    let is_whole = search.remembered() <= most;
    let latest = latest(search).map_or(0, |node| node.id);
    let path = search.path(latest, if is_whole { most } else { LEVELS });
    let mut placed = row(path.iter().take(1).cloned());
    let mut first = 0;
    while first < placed.len() {
        let end = placed.len();
        for index in first..end {
            let parent = &mut placed[index];
            parent.is_on_path = path.iter().any(|node| node.id == parent.node.id);
            let is_open = is_whole || parent.is_on_path;
            let children = if is_open { search.children(&parent.node) } else { Vec::new() };
            parent.has_more = parent.node.state == NodeState::Expanded && children.is_empty();
            let left = parent.x - (children.len() as i32 - 1) * PITCH / 2;
            let level = parent.level + 1;
            let parent = Some(index);
            let below = |it: PlacedNode| PlacedNode { x: left + it.x, level, parent, ..it };
            placed.extend(row(children.into_iter()).into_iter().map(below));
        }
        let mut places: Vec<i32> = placed[end..].iter().map(|child| child.x).collect();
        spread(&mut places);
        placed[end..].iter_mut().zip(places).for_each(|(child, x)| child.x = x);
        first = end;
    }
    let leftmost = placed.iter().map(|it| it.x).min().unwrap_or(0);
    placed.iter_mut().for_each(|it| it.x -= leftmost);
    placed
}

/// Moves `places` as little as can be, until they are in order and at least [`PITCH`] apart.
pub(super) fn spread(places: &mut [i32]) {
    // Runs of nodes that touch: the sum of their places, each less its index's room, and how many.
    let mut runs: Vec<(i64, i64)> = Vec::with_capacity(places.len());
    for (index, &place) in places.iter().enumerate() {
        let (mut sum, mut count) = (i64::from(place - index as i32 * PITCH), 1);
        while let Some(before) = runs.pop_if(|before| before.0 * count > sum * before.1) {
            (sum, count) = (sum + before.0, count + before.1);
        }
        runs.push((sum, count));
    }
    let mut first = 0;
    for (sum, count) in runs {
        let (shift, end) = (sum.div_euclid(count) as i32, first + count as usize);
        for (place, index) in places[first..end].iter_mut().zip(first as i32..) {
            *place = shift + index * PITCH;
        }
        first = end;
    }
}

#[test]
fn crowded_nodes_move_apart_evenly_and_others_stay() {
    let mut places = [0, 0, 0, 500];
    spread(&mut places);
    assert_eq!(places, [-100, 0, 100, 500]);
}
