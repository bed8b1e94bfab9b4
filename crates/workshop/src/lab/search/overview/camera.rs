//! Which part of a tree is in view, and how large.
//!
//! Far off, the two axes have scales of their own, so that any tree fits. Zooming stretches both,
//! each until a board has room.

use std::ops::Range;

use ninefold_app::browser::pointer::Point;

use super::whole_tree::{Extent, WholeTree};

/// Two trees share a scale of depth up to so many levels. A deeper one would flatten the other.
const SHARED_LEVELS: f64 = 80.0;

/// The room that there is for a tree, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// Its top left corner on the canvas.
    pub corner: Point,
    pub size: Point,
    /// The size of the text around it.
    pub em: f64,
    /// The room of a node that is drawn as a board.
    pub board: Point,
    /// The extent of all trees that are to be compared with this one.
    pub shared: Extent,
}

impl Viewport {
    /// The room of a node when the whole tree is in view.
    fn fitted(&self, tree: &WholeTree) -> Point {
        let (own, Point { x: width, y: height }) = (tree.extent, self.size);
        // Beside a flood, a small tree stays narrow but doesn't vanish.
        let across = (width / self.shared.width).max(self.em * 0.35).min(width / own.width);
        let levels =
            if self.shared.levels <= SHARED_LEVELS { self.shared.levels } else { own.levels };
        Point { x: across.min(self.em * 2.4), y: (height / levels).min(self.em * 3.0) }
    }

    /// How many times that must be enlarged for the boards.
    fn depth_of_zoom(&self, tree: &WholeTree) -> f64 {
        let fitted = self.fitted(tree);
        (self.board.x / fitted.x).max(self.board.y / fitted.y)
    }

    pub fn middle(&self) -> Point {
        Point { x: self.corner.x + self.size.x / 2.0, y: self.corner.y + self.size.y / 2.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// How many times it would have to zoom in to show boards.
    distance: f64,
    /// The place in the middle, in rooms and levels.
    pub centre: Point,
}

impl Camera {
    /// It shows the whole tree, however that grows.
    pub const WHOLE: Self = Self { distance: f64::INFINITY, centre: Point { x: 0.0, y: 0.0 } };

    /// It shows the boards round `centre`.
    pub fn close_up(centre: Point) -> Self {
        Self { distance: 1.0, centre }
    }

    pub fn is_whole(self) -> bool {
        self.distance.is_infinite()
    }

    pub fn is_close_up(self) -> bool {
        self.distance == 1.0
    }

    /// This camera `factor` times nearer, with what was at `from` on the canvas now at `to`.
    pub fn moved(
        self,
        factor: f64,
        [from, to]: [Point; 2],
        tree: &WholeTree,
        view: &Viewport,
    ) -> Self {
        let farthest = view.depth_of_zoom(tree);
        let distance = (self.distance.min(farthest) / factor).max(1.0);
        if distance >= farthest * 0.999 {
            return Self::WHOLE;
        }
        let held = self.project(tree, view).in_tree(from);
        let (room, shift) =
            (Self { distance, ..self }.project(tree, view).room, view.middle().minus(to));
        Self {
            distance,
            centre: Point { x: held.x + shift.x / room.x, y: held.y + shift.y / room.y },
        }
    }

    pub fn project(self, tree: &WholeTree, view: &Viewport) -> Projection {
        let (fitted, zoom) =
            (view.fitted(tree), (view.depth_of_zoom(tree) / self.distance).max(1.0));
        let room = Point {
            x: (fitted.x * zoom).min(view.board.x),
            y: (fitted.y * zoom).min(view.board.y),
        };
        let spare = view
            .size
            .minus(Point { x: tree.extent.width * room.x, y: tree.extent.levels * room.y });
        // A tree that fits hangs from the middle of the top. One that doesn't leaves no side empty.
        let left = view.size.x / 2.0 - (self.centre.x - tree.left) * room.x;
        let left = if spare.x >= 0.0 { spare.x / 2.0 } else { left.clamp(spare.x, 0.0) };
        let top = (view.size.y / 2.0 - (self.centre.y + 0.5) * room.y).clamp(spare.y.min(0.0), 0.0);
        let start = Point {
            x: view.corner.x + left - tree.left * room.x,
            y: view.corner.y + top + room.y / 2.0,
        };
        let board_scale = (room.x / view.board.x).min(room.y / view.board.y);
        let board_scale = (board_scale > 0.7).then_some(board_scale);
        // A crowded level is folded into lanes, so that its area tells how many nodes it has.
        let diameter =
            (0.72 * (room.x * room.y).sqrt()).min(0.8 * room.y).clamp(1.5, view.em * 1.8);
        let lanes = if board_scale.is_some() { 1.0 } else { (diameter * 1.1 / room.x).ceil() };
        let lane = (diameter * 1.1).min(0.86 * room.y / lanes);
        Projection { start, room, diameter, board_scale, lanes: lanes as usize, lane }
    }
}

/// From a tree's dots to the canvas, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// Where the start is.
    pub start: Point,
    /// From a node to the next on its level, and to the next level.
    pub room: Point,
    pub diameter: f64,
    /// If nodes are drawn as boards, at what share of their full size.
    pub board_scale: Option<f64>,
    lanes: usize,
    /// From one lane to the next.
    lane: f64,
}

impl Projection {
    pub fn place(&self, tree: &WholeTree, index: usize) -> Point {
        let dot = &tree.dots[index];
        let lane = if index == 0 {
            0.0
        } else {
            (index % self.lanes) as f64 - (self.lanes - 1) as f64 / 2.0
        };
        Point {
            x: self.start.x + dot.x * self.room.x,
            y: self.start.y + dot.depth as f64 * self.room.y + lane * self.lane,
        }
    }

    fn in_tree(&self, at: Point) -> Point {
        Point { x: (at.x - self.start.x) / self.room.x, y: (at.y - self.start.y) / self.room.y }
    }

    /// The depths that are in view, or nearly.
    pub fn depths(&self, tree: &WholeTree, view: &Viewport) -> Range<usize> {
        let top = self.in_tree(view.corner).y;
        let end = ((top + view.size.y / self.room.y + 2.0) as usize).min(tree.levels.len());
        (top as usize).min(end)..end
    }

    /// The dots that are in view, or nearly.
    pub fn visible(&self, tree: &WholeTree, view: &Viewport) -> Vec<Range<usize>> {
        let left = self.in_tree(view.corner).x - 1.0;
        let right = left + view.size.x / self.room.x + 2.0;
        let levels = &tree.levels[self.depths(tree, view)];
        if let (Some(first), Some(last)) = (levels.first(), levels.last())
            && left <= tree.left
            && tree.left + tree.extent.width <= right
        {
            return std::iter::once(first.start..last.end).collect();
        }
        let within = |level: &Range<usize>| {
            let from = |x| level.start + tree.dots[level.clone()].partition_point(|dot| dot.x < x);
            from(left)..from(right)
        };
        levels.iter().map(within).collect()
    }

    /// The dot in view that is nearest to `at`.
    pub fn nearest(&self, at: Point, tree: &WholeTree, view: &Viewport) -> Option<usize> {
        let distance = |&dot: &usize| self.place(tree, dot).minus(at).length();
        let visible = self.visible(tree, view).into_iter().flatten();
        visible.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Whether all of a dot's room is in view.
    pub fn shows(&self, dot: usize, tree: &WholeTree, view: &Viewport) -> bool {
        let off = self.place(tree, dot).minus(view.middle());
        2.0 * off.x.abs() + self.room.x <= view.size.x
            && 2.0 * off.y.abs() + self.room.y <= view.size.y
    }
}

#[test]
fn any_tree_fits_and_can_be_zoomed_into_down_to_any_board() {
    use ninefold_core::sliding::textbook::{Method, Strategy};
    use ninefold_core::{Params, sliding};
    use ninefold_solve::sliding::lab::TextbookSearch;
    let start = sliding::GAME.import("8 4 5/3 1 2/7 6 0", &Params::new()).unwrap().start;
    for strategy in [Strategy::BreadthFirst, Strategy::DepthFirst, Strategy::AStar] {
        let mut search =
            TextbookSearch::new(start.of(), Method { strategy, ..Method::default() }).unwrap();
        search.run_to(30_000, u64::MAX);
        let tree = WholeTree::of(&search);
        let (size, board) = (Point { x: 600.0, y: 400.0 }, Point { x: 80.0, y: 110.0 });
        let view =
            Viewport { corner: Point::default(), size, em: 16.0, board, shared: tree.extent };
        let whole = Camera::WHOLE.project(&tree, &view);
        assert_eq!(whole.visible(&tree, &view).into_iter().flatten().count(), search.remembered());
        let is_inside = |Point { x, y }| (0.0..600.0).contains(&x) && (0.0..400.0).contains(&y);
        assert!((0..tree.dots.len()).all(|dot| is_inside(whole.place(&tree, dot))));

        let (dot, mut camera) = (tree.path[0], Camera::WHOLE);
        for _ in 0..20 {
            let at = camera.project(&tree, &view).place(&tree, dot);
            camera = camera.moved(2.0, [at, view.middle()], &tree, &view);
        }
        let near = camera.project(&tree, &view);
        assert!(camera.is_close_up() && near.board_scale.is_some());
        assert!(is_inside(near.place(&tree, dot)));
        assert_eq!(near.nearest(near.place(&tree, dot), &tree, &view), Some(dot));
        assert!(camera.moved(1e-9, [view.middle(); 2], &tree, &view).is_whole());
    }
}
