//! Draws the part of a tree that is in view: as pixels, as dots with their lines, or as boards.

use std::f64::consts::TAU;
use std::ops::Range;

use ninefold_app::browser::pointer::Point;
use ninefold_core::Size;
use ninefold_core::sliding::GAP;
use ninefold_core::sliding::textbook::{Method, NodeState};
use ninefold_solve::sliding::lab::TreeNode;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::camera::{Projection, Viewport};
use super::palette::{Palette, pixel};
use super::whole_tree::WholeTree;
use crate::lab::search::messages;
use crate::lab::search::node_diagram::LONGEST_SIDE;
use crate::lab::widgets::grouped;

/// More nodes than this are written straight into the pixels, without their lines. A call to the
/// canvas for each wouldn't fit in a frame.
const MOST_SHAPES: usize = 2000;

/// The side of a board's tile, in em.
const TILE: f64 = 1.3;

type Painted = Result<(), JsValue>;

/// The room of a node with a board of this `size` and a caption of so many `letters`, in em.
pub fn board_room(size: Size, letters: usize) -> Point {
    let Size { rows, cols } = if is_drawn(size) { size } else { Size::new(1, 3) };
    Point { x: (cols as f64 * TILE).max(letters as f64 * 0.62) + 1.1, y: rows as f64 * TILE + 2.8 }
}

fn is_drawn(size: Size) -> bool {
    size.rows.max(size.cols) <= LONGEST_SIDE
}

pub struct Painter<'a> {
    pub canvas: &'a HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    /// The canvas's pixels to a CSS pixel.
    pub density: f64,
    pub palette: Palette,
    pub view: Viewport,
    pub projection: Projection,
    pub tree: &'a WholeTree,
    pub size: Size,
    pub method: Method,
    /// The search's node with this id.
    pub node: &'a dyn Fn(usize) -> Option<TreeNode>,
}

impl Painter<'_> {
    pub fn paint(&self, selected: Option<usize>) -> Painted {
        let visible = self.projection.visible(self.tree, &self.view);
        let dots = || visible.iter().cloned().flatten();
        self.context.set_transform(self.density, 0.0, 0.0, self.density, 0.0, 0.0)?;
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        self.context.set_line_join("round");
        if visible.iter().map(Range::len).sum::<usize>() > MOST_SHAPES {
            self.pixels(&visible)?;
            self.path();
        } else {
            self.context.clear_rect(
                0.0,
                0.0,
                self.canvas.width().into(),
                self.canvas.height().into(),
            );
            self.lines(dots());
            self.path();
            match self.projection.board_scale {
                Some(scale) => dots().try_for_each(|dot| self.board(dot, scale, selected))?,
                None => dots().try_for_each(|dot| self.dot(dot))?,
            }
        }
        if self.projection.board_scale.is_none() {
            self.tree.goal.into_iter().for_each(|dot| self.goal(dot));
            selected.into_iter().try_for_each(|dot| self.ring(dot))?;
        }
        self.depth_axis()
    }

    fn place(&self, dot: usize) -> Point {
        self.projection.place(self.tree, dot)
    }

    fn shade(&self, dot: usize) -> &str {
        &self.palette.shades[self.tree.dots[dot].shade]
    }

    fn stroke(&self, colour: &str, width: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.context.stroke();
    }

    fn fill(&self, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill();
    }

    fn write(&self, text: &str, at: Point, size: f64, colour: &str) -> Painted {
        self.context.set_font(&format!("600 {size:.1}px system-ui, sans-serif"));
        self.context.set_fill_style_str(colour);
        self.context.fill_text(text, at.x, at.y + size * 0.05)
    }

    fn pixels(&self, visible: &[Range<usize>]) -> Painted {
        let (width, height) = (self.canvas.width() as usize, self.canvas.height() as usize);
        let mut pixels = vec![[0; 4]; width * height];
        let shades = self.palette.shades.each_ref().map(|it| pixel(it));
        let side = ((self.projection.diameter * self.density * 0.9).round() as usize).max(2);
        let half = side as f64 / 2.0;
        for level in visible {
            for dot in level.clone() {
                let at = self.place(dot);
                let (x, y) = (at.x * self.density - half, at.y * self.density - half);
                let (left, top) = (x as usize, y as usize);
                if x < 0.0 || y < 0.0 || left + side > width || top + side > height {
                    continue;
                }
                // Plain loops, since the page is compiled for size and a call would cost more than the work.
                let (shade, mut row) = (shades[self.tree.dots[dot].shade], top * width + left);
                while row < (top + side) * width {
                    for pixel in &mut pixels[row..row + side] {
                        *pixel = shade;
                    }
                    row += width;
                }
            }
        }
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }

    /// The line from each of `dots` to its parent, and those to children that may be out of view.
    fn lines(&self, dots: impl Iterator<Item = usize>) {
        self.context.begin_path();
        for dot in dots {
            let is_hidden = |&child: &usize| !self.projection.shows(child, self.tree, &self.view);
            for child in self.tree.children(dot).filter(is_hidden).chain([dot]) {
                let (from, to) = (self.place(self.tree.dots[child].parent), self.place(child));
                self.context.move_to(from.x, from.y);
                self.context.line_to(to.x, to.y);
            }
        }
        self.stroke(&self.palette.edge, (self.projection.diameter / 12.0).clamp(0.3, 1.25));
    }

    fn path(&self) {
        self.context.begin_path();
        let depths = self.projection.depths(self.tree, &self.view);
        let depths = depths.start.saturating_sub(1)..(depths.end + 1).min(self.tree.path.len());
        // Depth-first search has many levels to a pixel.
        for depth in depths.step_by((1.0 / self.projection.room.y).ceil() as usize) {
            let at = self.place(self.tree.path[self.tree.path.len() - 1 - depth]);
            self.context.line_to(at.x, at.y);
        }
        self.stroke(&self.palette.paper, self.view.em * 0.36);
        self.stroke(&self.palette.path, self.view.em * 0.22);
    }

    /// A disc for a node that was expanded, a ring for one that waits, and a cross for the rest.
    fn dot(&self, dot: usize) -> Painted {
        let (at, radius) = (self.place(dot), self.projection.diameter / 2.0);
        let (colour, node) = (self.shade(dot), &self.tree.dots[dot]);
        let thickness = (radius * 0.4).clamp(1.0, self.view.em * 0.14);
        self.context.begin_path();
        let ink = match node.state {
            NodeState::Repeated | NodeState::CutOff => {
                let arm = radius * 0.55;
                for way in [arm, -arm] {
                    self.context.move_to(at.x - arm, at.y - way);
                    self.context.line_to(at.x + arm, at.y + way);
                }
                self.stroke(colour, thickness);
                return Ok(());
            }
            NodeState::Waiting => {
                self.context.arc(at.x, at.y, radius - thickness / 2.0, 0.0, TAU)?;
                self.fill(&self.palette.paper);
                self.stroke(colour, thickness);
                &self.palette.ink
            }
            NodeState::Expanded | NodeState::Goal => {
                self.context.arc(at.x, at.y, radius, 0.0, TAU)?;
                self.fill(colour);
                &self.palette.paper
            }
        };
        if radius >= self.view.em * 0.7 {
            self.write(&format!("{:.0}", node.f), at, radius * 1.12, ink)?;
        }
        Ok(())
    }

    fn mark_radius(&self) -> f64 {
        (self.projection.diameter / 2.0 + self.view.em * 0.2).max(self.view.em * 0.5)
    }

    fn goal(&self, dot: usize) {
        let (at, radius) = (self.place(dot), self.mark_radius());
        self.context.begin_path();
        for (right, down) in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)] {
            self.context.line_to(at.x + right * radius, at.y + down * radius);
        }
        self.context.close_path();
        self.fill(&self.palette.goal);
        self.stroke(&self.palette.ink, 2.0);
    }

    fn ring(&self, dot: usize) -> Painted {
        let at = self.place(dot);
        self.context.begin_path();
        self.context.arc(at.x, at.y, self.mark_radius(), 0.0, TAU)?;
        self.stroke(&self.palette.paper, 4.5);
        self.stroke(&self.palette.ink, 2.0);
        Ok(())
    }

    fn board(&self, dot: usize, scale: f64, selected: Option<usize>) -> Painted {
        let Some(node) = (self.node)(self.tree.dots[dot].id) else { return Ok(()) };
        let Palette { ink, paper, goal, path, .. } = &self.palette;
        let (at, em) = (self.place(dot), self.view.em * scale);
        let (width, height) =
            (self.view.board.x * scale - 0.6 * em, self.view.board.y * scale - 1.1 * em);
        let (left, top) = (at.x - width / 2.0, at.y - height / 2.0);
        if selected == Some(dot) {
            self.context.begin_path();
            self.context.rect(left - 4.0, top - 4.0, width + 8.0, height + 8.0);
            self.stroke(ink, 2.0);
        }
        let (frame, dashes): (&str, &[f64]) = match node.state {
            NodeState::Goal => (goal, &[]),
            NodeState::Expanded => (self.shade(dot), &[]),
            NodeState::Waiting => (self.shade(dot), &[8.0, 3.0]),
            NodeState::Repeated | NodeState::CutOff => (&self.palette.edge, &[2.0, 4.0]),
        };
        self.context.begin_path();
        self.context.rect(left, top, width, height);
        self.fill(paper);
        self.context
            .set_line_dash(&js_sys::Array::from_iter(dashes.iter().map(|&it| JsValue::from(it))))?;
        self.stroke(frame, if node.state == NodeState::Goal { 6.0 } else { 2.5 });
        self.context.set_line_dash(&js_sys::Array::new())?;

        let (sum, value) = messages::caption(&node, &self.method);
        self.write(&(sum + &value), Point { x: at.x, y: top + height - 0.75 * em }, em, ink)?;
        let side = TILE * em;
        if !is_drawn(self.size) {
            return self.write(
                &messages::last_move(&node),
                Point { x: at.x, y: top + side * 0.7 },
                em,
                ink,
            );
        }
        for (cell, &tile) in node.tiles.iter().enumerate().filter(|(_, tile)| **tile != GAP) {
            let (row, col) = self.size.row_col(cell);
            let x = at.x + (col as f64 - self.size.cols as f64 / 2.0) * side;
            let y = top + 0.25 * em + row as f64 * side;
            let (face, figure) =
                if node.moved == Some(tile) { (path, paper) } else { (paper, ink) };
            self.context.begin_path();
            self.context.rect(x, y, side, side);
            self.fill(face);
            self.stroke(&self.palette.edge, 1.0);
            self.write(
                &tile.to_string(),
                Point { x: x + side / 2.0, y: y + side / 2.0 },
                em,
                figure,
            )?;
        }
        Ok(())
    }

    /// The depths down the left edge, as many as have room.
    fn depth_axis(&self) -> Painted {
        let (em, width) = (self.view.em, self.view.corner.x - self.view.em * 0.6);
        self.context.clear_rect(0.0, 0.0, width, self.canvas.height().into());
        let strides = (0..7).flat_map(|power| [1, 2, 5].map(|it| it * 10_usize.pow(power)));
        let mut strides = strides.skip_while(|&it| it as f64 * self.projection.room.y < 1.5 * em);
        let stride = strides.next().unwrap_or(usize::MAX);
        for depth in self.projection.depths(self.tree, &self.view).filter(|it| it % stride == 0) {
            let at = Point {
                x: width / 2.0,
                y: self.projection.start.y + depth as f64 * self.projection.room.y,
            };
            if (at.y - self.view.middle().y).abs() <= self.view.size.y / 2.0 {
                self.write(&grouped(depth as u64), at, em * 0.8, &self.palette.ink)?;
            }
        }
        Ok(())
    }
}
