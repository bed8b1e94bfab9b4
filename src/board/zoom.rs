//! A board that doesn't fit with cells of 24 pixels zooms and pans instead of shrinking.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use ninefold_core::Size;
use ninefold_language::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::grid::VAST;
use super::input::selector;
use crate::browser::dom;
use crate::browser::events::{listen, use_latest, use_window_events};
use crate::browser::pointer::{Pinch, Point, REPEATS};
use crate::controls::{Button, ButtonStyle, Icon};

/// The smallest target that WCAG 2.2 allows, in pixels. The player may zoom out further.
const TARGET: f64 = 24.0;

/// The largest cell that the player can zoom to, in pixels.
const LARGEST: f64 = 72.0;

/// The room that a board's frame takes, in pixels. It is the same in `board.css`.
const FRAME: f64 = 20.0;

/// How many pixels a button pans by.
const PAN: f64 = 160.0;

/// What a board needs to be zoomed.
pub struct Zoom {
    /// For the element that scrolls.
    pub viewport: NodeRef,
    /// The cells' size, once the player has chosen one.
    pub style: String,
    /// Buttons, if the board is large.
    pub tools: Html,
    /// Whether the board is too large to fit.
    pub is_large: bool,
    /// Pans and zooms, so that what was under the fingers stays there.
    pub pinch: Callback<Pinch>,
}

/// Where a pinch took hold.
#[derive(Clone, Copy, Default)]
struct Grip {
    /// The place, in shares of the grid.
    spot: Point,
    /// The side of a cell then.
    side: f64,
}

/// Zooms a `grid` of `size`, and brings the cell `important` into view.
#[hook]
pub fn use_zoom(size: Size, grid: &NodeRef, important: Option<usize>) -> Zoom {
    let viewport = use_node_ref();
    // A guess until it is measured, which spares a vast board being laid out whole.
    let is_large = use_state_eq(|| size.area() > VAST);
    let chosen = use_state_eq(|| None::<(Size, u32)>);
    let side = chosen.filter(|(for_size, _)| *for_size == size).map(|(_, side)| side);

    let (node, setter) = (viewport.clone(), is_large.setter());
    let measure = Callback::from(move |()| {
        // The parent, whose size doesn't depend on whether the buttons are there.
        if let Some(area) = node.cast::<Element>().and_then(|viewport| viewport.parent_element()) {
            setter.set(area.client_width() > 0 && fitting(&area, size) < TARGET);
        }
    });
    use_window_events(&["resize"], measure.reform(drop));
    use_effect_with(size, move |_| {
        measure.emit(());
        // A dialog is shown only after its children's effects have run.
        let later = Timeout::new(0, move || measure.emit(()));
        move || drop(later)
    });

    let node = viewport.clone();
    use_effect_with((important.map(|cell| selector(size, cell)), *is_large), move |(cell, _)| {
        if let Some((viewport, cell)) = node.cast::<Element>().zip(cell.as_ref()) {
            dom::find_in(&viewport, cell).inspect(|cell| dom::reveal(&viewport, cell));
        }
    });

    let (node, grid, is_large) = (viewport.clone(), grid.clone(), *is_large);
    let grip = use_memo((), |()| Cell::new(Grip::default()));
    let pinch = use_latest(Callback::from(move |pinch: Pinch| {
        let (true, Some(viewport), Some(grid)) =
            (is_large, node.cast::<HtmlElement>(), grid.cast::<Element>())
        else {
            return;
        };
        if pinch.is_first {
            let side = grid.get_bounding_client_rect().width() / size.cols as f64;
            grip.set(Grip { spot: pinch.from.share_of(&grid), side });
        }
        let Grip { spot, side } = grip.get();
        let least = fitting(&viewport, size).min(TARGET).floor();
        let side = (side * pinch.spread).round().min(LARGEST).max(least) as u32;
        chosen.set(Some((size, side)));
        // Now and not with the next render, so that the scrolling below goes by the new size.
        let _ = viewport.style().set_property("--zoom", &format!("{side}px"));
        let rect = grid.get_bounding_client_rect();
        let at =
            Point { x: rect.x() + spot.x * rect.width(), y: rect.y() + spot.y * rect.height() };
        scroll(&viewport, at.minus(pinch.to));
    }));

    let (node, zoom) = (viewport.clone(), pinch.clone());
    use_effect_with(is_large, move |&is_large| {
        let onwheel = Callback::from(move |event: Event| {
            let wheel: &WheelEvent = event.unchecked_ref();
            if wheel.ctrl_key() {
                event.prevent_default();
                let (at, spread) =
                    (Point::of(wheel), if wheel.delta_y() < 0.0 { 1.2 } else { 0.83 });
                zoom.emit(Pinch { is_first: true, from: at, to: at, spread });
            }
        });
        let target = if is_large { node.get() } else { None };
        let listener = target.map(|target| listen(&target, "wheel", onwheel));
        move || drop(listener)
    });

    let tool = |icon: Icon, label: &'static str, x: f64, y: f64, spread: f64| {
        let node = viewport.clone();
        let onclick = pinch.reform(move |()| {
            let from = node.cast().as_ref().map(Point::middle_of).unwrap_or_default();
            Pinch { is_first: true, from, to: from.minus(Point { x, y }), spread }
        });
        html! { <Button {label} {icon} icon_only=true kind={ButtonStyle::Small} {onclick} /> }
    };
    let tools = html! {
        if is_large {
            <div class={classes!("zoom-tools", REPEATS)} role="group" aria-label={t!("board-zoom-tools")}>
                { tool(Icon::Minus, t!("board-zoom-out"), 0.0, 0.0, 0.75) }
                { tool(Icon::Plus, t!("board-zoom-in"), 0.0, 0.0, 1.0 / 0.75) }
                { tool(Icon::Up, t!("board-pan-up"), 0.0, -PAN, 1.0) }
                { tool(Icon::Right, t!("board-pan-right"), PAN, 0.0, 1.0) }
                { tool(Icon::Down, t!("board-pan-down"), 0.0, PAN, 1.0) }
                { tool(Icon::Left, t!("board-pan-left"), -PAN, 0.0, 1.0) }
            </div>
        }
    };
    let style = match side {
        Some(side) if is_large => format!("--zoom:{side}px"),
        _ => String::new(),
    };
    Zoom { viewport, style, tools, is_large, pinch }
}

/// The side of a cell at which the whole board just fits `element`.
fn fitting(element: &Element, size: Size) -> f64 {
    let side = |length: i32, cells: usize| (f64::from(length) - FRAME) / cells as f64;
    side(element.client_width(), size.cols).min(side(element.client_height(), size.rows)).max(2.0)
}

fn scroll(viewport: &Element, way: Point) {
    viewport.scroll_by_with_x_and_y(way.x, way.y);
}
