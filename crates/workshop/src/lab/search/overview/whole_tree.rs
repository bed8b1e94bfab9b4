//! Every node that a search remembers, placed by depth and near its parent.

use std::ops::Range;

use ninefold_core::sliding::textbook::{Cost, NodeState};
use ninefold_solve::sliding::lab::TextbookSearch;

use super::palette::SHADES;
use crate::lab::search::layout::{PITCH, latest, spread};

/// Of a larger tree, the first so many nodes are placed. Breadth-first search of a 3×3 has fewer.
const MOST: usize = 350_000;

#[derive(Clone, Copy)]
pub struct Dot {
    /// The search's name for the node.
    pub id: usize,
    /// Which of the dots its parent is. The start is its own.
    pub parent: usize,
    /// Which of them its children begin at, or would.
    first_child: usize,
    pub depth: usize,
    /// In nodes' rooms from the start, whose x is 0.
    pub x: f64,
    pub f: Cost,
    /// Which of the shades stands for that.
    pub shade: usize,
    pub state: NodeState,
}

/// The room that a tree takes, in nodes side by side and in levels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub width: f64,
    pub levels: f64,
}

impl Extent {
    pub fn union(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), levels: self.levels.max(other.levels) }
    }
}

#[derive(Default)]
pub struct WholeTree {
    /// Level by level, each from left to right.
    pub dots: Vec<Dot>,
    /// Which of the dots are at each depth.
    pub levels: Vec<Range<usize>>,
    /// The depth that has the most.
    pub widest: usize,
    /// The dot of each of the search's nodes.
    dot_of: Vec<usize>,
    /// The dots from the latest node back to the start.
    pub path: Vec<usize>,
    pub goal: Option<usize>,
    /// The x of its left edge.
    pub left: f64,
    pub extent: Extent,
    pub lowest_f: Cost,
    pub highest_f: Cost,
    /// How many nodes the search has, placed or not.
    pub remembered: usize,
}

impl WholeTree {
    pub fn of(search: &TextbookSearch) -> Self {
        let count = search.remembered().min(MOST);
        let Some(mut last) = latest(search).map(|node| node.id) else { return Self::default() };
        let mut tree = Self { remembered: search.remembered(), ..Self::default() };
        tree.add_dots(search, count);
        tree.spread_levels();
        tree.shade_dots();
        while last >= count {
            last = search.outline(last).parent;
        }
        let above = |&dot: &usize| (dot > 0).then(|| tree.dots[dot].parent);
        tree.path = std::iter::successors(tree.find(last), above).collect();
        tree.goal = search.goal().and_then(|goal| tree.find(goal.id));
        tree
    }

    /// Lists the search's first `count` nodes in the order of a breadth-first walk.
    fn add_dots(&mut self, search: &TextbookSearch, count: usize) {
        // Brothers have consecutive ids.
        let mut children = vec![0..0; count];
        for id in 1..count {
            let brothers = &mut children[search.outline(id).parent];
            *brothers = if brothers.end == 0 { id } else { brothers.start }..id + 1;
        }
        let method = search.method();
        let dot = |id: usize, parent: usize| {
            let node = search.outline(id);
            let (depth, f) = (node.g as usize, method.f(node.g, node.h));
            Dot { id, parent, first_child: 0, depth, x: 0.0, f, shade: 0, state: node.state }
        };
        (self.dots, self.dot_of) = (Vec::with_capacity(count), vec![0; count]);
        self.dots.push(dot(0, 0));
        (self.lowest_f, self.highest_f) = (self.dots[0].f, self.dots[0].f);
        for index in 0..count {
            let Dot { id, depth, f, .. } = self.dots[index];
            (self.lowest_f, self.highest_f) = (self.lowest_f.min(f), self.highest_f.max(f));
            match self.levels.get_mut(depth) {
                Some(level) => level.end += 1,
                None => self.levels.push(index..index + 1),
            }
            (self.dot_of[id], self.dots[index].first_child) = (index, self.dots.len());
            for child in children[id].clone() {
                self.dots.push(dot(child, index));
            }
        }
    }

    /// Puts each node under its parent, as far as its neighbours let it.
    fn spread_levels(&mut self) {
        let mut places = vec![0; self.dots.len()];
        let (mut left, mut right) = (0, 0);
        for depth in 1..self.levels.len() {
            let level = self.levels[depth].clone();
            if level.len() > self.levels[self.widest].len() {
                self.widest = depth;
            }
            for index in level.clone() {
                places[index] = places[self.dots[index].parent];
            }
            spread(&mut places[level.clone()]);
            (left, right) = (left.min(places[level.start]), right.max(places[level.end - 1]));
        }
        let rooms = |place: i32| f64::from(place) / f64::from(PITCH);
        for (dot, place) in self.dots.iter_mut().zip(places) {
            dot.x = rooms(place);
        }
        self.left = rooms(left) - 0.5;
        self.extent = Extent { width: rooms(right - left) + 1.0, levels: self.levels.len() as f64 };
    }

    fn shade_dots(&mut self) {
        let (lowest, highest) = (self.lowest_f.moves(), self.highest_f.moves());
        let scale = if highest > lowest { (SHADES - 1) as f64 / (highest - lowest) } else { 0.0 };
        for dot in &mut self.dots {
            dot.shade = ((dot.f.moves() - lowest) * scale + 0.5) as usize;
        }
    }

    /// The dot of the search's node `id`.
    pub fn find(&self, id: usize) -> Option<usize> {
        self.dot_of.get(id).copied()
    }

    pub fn children(&self, dot: usize) -> Range<usize> {
        let end = self.dots.get(dot + 1).map_or(self.dots.len(), |next| next.first_child);
        self.dots[dot].first_child..end
    }

    /// Where a key leads from `dot`, as among the boards. Down keeps to the marked path.
    pub fn neighbour(&self, dot: usize, key: &str) -> Option<usize> {
        let Dot { parent, depth, .. } = self.dots[dot];
        let (level, children) = (&self.levels[depth], self.children(dot));
        let on_path = self.path.iter().rev().nth(depth + 1).filter(|it| children.contains(it));
        match key {
            "ArrowUp" => Some(parent),
            "ArrowDown" => on_path.copied().or(children.min()).or(Some(dot)),
            "ArrowLeft" => Some(dot.saturating_sub(1).max(level.start)),
            "ArrowRight" => Some((dot + 1).min(level.end - 1)),
            "Home" => Some(0),
            "End" => self.path.first().copied(),
            _ => None,
        }
    }
}

#[test]
fn every_node_of_every_search_has_a_room_of_its_own_below_its_parent() {
    use ninefold_core::sliding::textbook::{Method, Strategy};
    use ninefold_core::{Params, sliding};
    let start = sliding::GAME.import("8 4 5/3 1 2/7 6 0", &Params::new()).unwrap().start;
    for (name, strategy) in Strategy::NAMED {
        let mut search =
            TextbookSearch::new(start.of(), Method { strategy, ..Method::default() }).unwrap();
        for step in [0, 1, 7, 3000] {
            search.run_to(step, u64::MAX);
            let tree = WholeTree::of(&search);
            assert_eq!(tree.dots.len(), search.remembered(), "{name}");
            for (index, dot) in tree.dots.iter().enumerate().skip(1) {
                assert_eq!(tree.find(dot.id), Some(index));
                assert_eq!(tree.dots[dot.parent].id, search.outline(dot.id).parent);
                assert!(tree.children(dot.parent).contains(&index));
                let before = tree.dots[index - 1];
                assert!(before.depth < dot.depth || dot.x - before.x > 0.99, "{name}");
                assert!(tree.left < dot.x && dot.x < tree.left + tree.extent.width);
            }
            assert_eq!(tree.path.len(), latest(&search).unwrap().g + 1);
        }
    }
}
