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

/// The tree level by level: all of it up to `most` nodes, and else the part round the way to the
/// latest node.
pub(super) fn tree(search: &TextbookSearch, most: usize) -> Vec<PlacedNode> {
    let is_whole = search.remembered() <= most;
    let latest = search.goal().or(search.current()).map_or(0, |node| node.id);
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
        let targets: Vec<i32> = placed[end..].iter().map(|child| child.x).collect();
        placed[end..].iter_mut().zip(spread(&targets)).for_each(|(child, x)| child.x = x);
        first = end;
    }
    let leftmost = placed.iter().map(|it| it.x).min().unwrap_or(0);
    placed.iter_mut().for_each(|it| it.x -= leftmost);
    placed
}

/// Places in the same order and at least [`PITCH`] apart, as near to the `targets` as can be.
fn spread(targets: &[i32]) -> Vec<i32> {
    // Runs of nodes that touch: the sum of their targets, each less its index's room, and how many.
    let mut runs: Vec<(i32, i32)> = Vec::new();
    for (target, index) in targets.iter().zip(0..) {
        let (mut sum, mut count) = (target - index * PITCH, 1);
        while let Some(before) = runs.pop_if(|before| before.0 * count > sum * before.1) {
            (sum, count) = (sum + before.0, count + before.1);
        }
        runs.push((sum, count));
    }
    let shifts = runs.into_iter().flat_map(|(sum, count)| (0..count).map(move |_| sum / count));
    shifts.zip(0..).map(|(shift, index)| shift + index * PITCH).collect()
}

#[test]
fn crowded_nodes_move_apart_evenly_and_others_stay() {
    assert_eq!(spread(&[0, 0, 0, 500]), [-100, 0, 100, 500]);
}
