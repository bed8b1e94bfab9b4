//! A tree on its canvas: what the user's input does to the camera, and what is then drawn.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::window;
use ninefold_app::browser::pointer::{Drag, Gesture, Phase, Pinch, Point};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

use super::OverviewProps;
use super::camera::{Camera, Viewport};
use super::painter::{Painter, board_room};
use super::palette::{Palette, computed};
use crate::lab::search::messages;
use crate::lab::widgets::grouped;

/// How many times nearer one press zooms.
pub const ZOOM: f64 = 2.5;

/// More of the canvas's pixels to a CSS pixel would cost time, and show little more.
const HIGHEST_DENSITY: f64 = 2.0;

/// The camera now, and as the latest gesture found it.
pub struct Cameras {
    pub now: Cell<Camera>,
    before_gesture: Cell<Camera>,
}

impl Default for Cameras {
    fn default() -> Self {
        Self { now: Camera::WHOLE.into(), before_gesture: Camera::WHOLE.into() }
    }
}

/// It is made anew for each input and each drawing, so its measurements are fresh.
pub struct Scene {
    props: OverviewProps,
    cameras: Rc<Cameras>,
    canvas: HtmlCanvasElement,
    /// The canvas's top left corner in the window, and its size.
    corner: Point,
    size: Point,
    view: Viewport,
}

impl Scene {
    /// There is none while the tree is empty or the canvas has no room.
    pub fn measure(props: &OverviewProps, cameras: &Rc<Cameras>, canvas: &NodeRef) -> Option<Self> {
        let canvas: HtmlCanvasElement = canvas.cast()?;
        let rect = canvas.get_bounding_client_rect();
        let (corner, size) =
            (Point { x: rect.x(), y: rect.y() }, Point { x: rect.width(), y: rect.height() });
        let em: f64 = computed(&canvas, "font-size")?.trim_end_matches("px").parse().ok()?;
        let latest = props.node.emit(props.tree.dots[*props.tree.path.first()?].id)?;
        let (sum, value) = messages::caption(&latest, &props.method);
        // Its neighbours' numbers may be a digit longer.
        let board = board_room(props.size, sum.len() + value.len() + 1);
        let axis = grouped(props.tree.levels.len() as u64).len().max(2) as f64 * 0.5 + 1.2;
        let view = Viewport {
            corner: Point { x: axis * em, y: 0.6 * em },
            size: size.minus(Point { x: (axis + 0.7) * em, y: 1.2 * em }),
            em,
            board: Point { x: board.x * em, y: board.y * em },
            shared: props.shared,
        };
        let (props, cameras) = (props.clone(), cameras.clone());
        (view.size.x > 0.0 && view.size.y > 0.0).then_some(Self {
            props,
            cameras,
            canvas,
            corner,
            size,
            view,
        })
    }

    fn camera(&self) -> Camera {
        self.cameras.now.get()
    }

    fn selected(&self) -> Option<usize> {
        self.props.tree.find(self.props.selected?)
    }

    /// The dot that zooming and the keys begin at.
    fn focus(&self) -> usize {
        self.selected().unwrap_or(self.props.tree.path[0])
    }

    fn place_of_focus(&self) -> Point {
        let dot = self.props.tree.dots[self.focus()];
        Point { x: dot.x, y: dot.depth as f64 }
    }

    fn shift(&self, camera: Camera, factor: f64, way: [Point; 2]) {
        self.cameras.now.set(camera.moved(factor, way, &self.props.tree, &self.view));
    }

    fn select(&self, dot: usize) {
        if let Some(node) = self.props.node.emit(self.props.tree.dots[dot].id) {
            self.props.onselect.emit(node);
        }
    }

    /// Zooms on the selected node, or on the middle if that is out of view.
    pub fn zoom(&self, factor: f64) {
        let (tree, middle) = (&self.props.tree, self.view.middle());
        let projection = self.camera().project(tree, &self.view);
        let is_shown = self.camera().is_whole() || projection.shows(self.focus(), tree, &self.view);
        let held = if is_shown { projection.place(tree, self.focus()) } else { middle };
        self.shift(self.camera(), factor, [held, middle]);
    }

    pub fn fit(&self) {
        self.cameras.now.set(Camera::WHOLE);
    }

    pub fn close_up(&self) {
        self.cameras.now.set(Camera::close_up(self.place_of_focus()));
    }

    /// Turns to the selected node, if that is out of view.
    pub fn follow(&self) {
        let (tree, mut camera) = (&self.props.tree, self.camera());
        if !camera.project(tree, &self.view).shows(self.focus(), tree, &self.view) {
            camera.centre = self.place_of_focus();
            self.cameras.now.set(camera);
        }
    }

    pub fn gesture(&self, gesture: Gesture) {
        let (is_first, factor, way) = match gesture {
            Gesture::Drag(Drag { phase, from, to, .. }) => (phase == Phase::Start, 1.0, [from, to]),
            Gesture::Pinch(Pinch { is_first, from, to, spread }) => (is_first, spread, [from, to]),
        };
        if is_first {
            self.cameras.before_gesture.set(self.camera());
        }
        self.shift(self.cameras.before_gesture.get(), factor, way.map(|it| it.minus(self.corner)));
    }

    /// With Ctrl the wheel zooms, as a pinch on a touchpad does. Without, it is the page's.
    pub fn wheel(&self, event: WheelEvent) {
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            let factor = (-event.delta_y().clamp(-40.0, 40.0) / 70.0).exp();
            self.shift(self.camera(), factor, [Point::of(&event).minus(self.corner); 2]);
        }
    }

    pub fn click(&self, event: MouseEvent) {
        let (tree, at) = (&self.props.tree, Point::of(&event).minus(self.corner));
        if let Some(dot) = self.camera().project(tree, &self.view).nearest(at, tree, &self.view) {
            self.select(dot);
        }
    }

    pub fn key(&self, event: KeyboardEvent) {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "+" | "=" => self.zoom(ZOOM),
            "-" => self.zoom(1.0 / ZOOM),
            "0" => self.fit(),
            "Enter" => self.close_up(),
            key => match self.props.tree.neighbour(self.focus(), key) {
                Some(dot) => self.select(dot),
                None => return,
            },
        }
        event.prevent_default();
    }

    /// Draws the tree in the colours of the swatches in `parent`.
    pub fn paint(&self, parent: &Element) -> Option<()> {
        let density = window().device_pixel_ratio().min(HIGHEST_DENSITY);
        let [width, height] = [self.size.x, self.size.y].map(|it| (it * density).round() as u32);
        if [width, height] != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let OverviewProps { tree, size, method, node, .. } = &self.props;
        let painter = Painter {
            canvas: &self.canvas,
            context: self.canvas.get_context("2d").ok()??.unchecked_into(),
            density,
            palette: Palette::read(parent),
            view: self.view,
            projection: self.camera().project(tree, &self.view),
            tree,
            size: *size,
            method: *method,
            node: &|id| node.emit(id),
        };
        painter.paint(self.selected()).ok()
    }
}
