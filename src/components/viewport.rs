//! A board that doesn't fit with cells of 24 pixels zooms and pans instead of shrinking.

use gloo::timers::callback::Timeout;
use ninefold_core::Size;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::board_input::selector;
use super::button::{Button, Kind};
use super::grid::VAST;
use super::icon::Icon;
use crate::platform::dom;
use crate::platform::events::{listen, use_latest, use_window_events};
use crate::platform::pointer::Point;

/// The smallest target that WCAG 2.2 allows, in pixels. The player may zoom out further.
const TARGET: f64 = 24.0;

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
    /// Pans by a distance and zooms by a factor.
    pub pinch: Callback<(Point, f64)>,
}

/// Zooms a board of `size`, and keeps the cell `important` in view.
#[hook]
pub fn use_zoom(size: Size, important: Option<usize>) -> Zoom {
    let viewport = use_node_ref();
    // A guess until it is measured, which spares a vast board being laid out whole.
    let is_large = use_state_eq(|| size.area() > VAST);
    let chosen = use_state(|| None::<(Size, f64)>);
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
    use_effect_with(important.map(|cell| selector(size, cell)), move |cell| {
        if let Some((viewport, cell)) = node.cast::<Element>().zip(cell.as_ref()) {
            dom::find_in(&viewport, cell).inspect(|cell| reveal(&viewport, cell));
        }
    });

    let (node, may_zoom) = (viewport.clone(), *is_large);
    let pinch = use_latest(Callback::from(move |(shift, spread): (Point, f64)| {
        let (true, Some(viewport)) = (may_zoom, node.cast::<web_sys::HtmlElement>()) else {
            return;
        };
        let old = side.unwrap_or(TARGET);
        let new = (old * spread).min(72.0).max(fitting(&viewport, size).min(TARGET));
        chosen.set(Some((size, new)));
        // Now and not with the next render, so that the scrolling below goes by the new size.
        let middle = |scrolled: i32, length: i32| f64::from(scrolled) + f64::from(length) / 2.0;
        let x = middle(viewport.scroll_left(), viewport.client_width());
        let y = middle(viewport.scroll_top(), viewport.client_height());
        let _ = viewport.style().set_property("--zoom", &format!("{}px", new as u32));
        let growth = f64::from(new as u32) / f64::from(old as u32) - 1.0;
        viewport.scroll_by_with_x_and_y(x * growth - shift.x, y * growth - shift.y);
    }));

    let (node, zoom) = (viewport.clone(), pinch.clone());
    use_effect_with(may_zoom, move |&may_zoom| {
        let onwheel = Callback::from(move |event: Event| {
            let wheel: &WheelEvent = event.unchecked_ref();
            if wheel.ctrl_key() {
                event.prevent_default();
                zoom.emit((Point::default(), if wheel.delta_y() < 0.0 { 1.1 } else { 1.0 / 1.1 }));
            }
        });
        let target = if may_zoom { node.get() } else { None };
        let listener = target.map(|target| listen(&target, "wheel", onwheel));
        move || drop(listener)
    });

    let tool = |icon: Icon, label: &'static str, x: f64, y: f64, spread: f64| {
        let onclick = pinch.reform(move |()| (Point { x, y }, spread));
        html! { <Button {label} {icon} icon_only=true kind={Kind::Small} {onclick} /> }
    };
    let tools = html! {
        if may_zoom {
            <div class="stage-tools" role="group" aria-label="Zoom and pan">
                { tool(Icon::Minus, "Zoom out", 0.0, 0.0, 0.75) }
                { tool(Icon::Plus, "Zoom in", 0.0, 0.0, 1.0 / 0.75) }
                { tool(Icon::Up, "Pan up", 0.0, PAN, 1.0) }
                { tool(Icon::Right, "Pan right", -PAN, 0.0, 1.0) }
                { tool(Icon::Down, "Pan down", 0.0, -PAN, 1.0) }
                { tool(Icon::Left, "Pan left", PAN, 0.0, 1.0) }
            </div>
        }
    };
    let style = match side {
        Some(side) if may_zoom => format!("--zoom:{}px", side as u32),
        _ => String::new(),
    };
    Zoom { viewport, style, tools, pinch }
}

/// The side of a cell at which the whole board just fits `element`.
fn fitting(element: &Element, size: Size) -> f64 {
    let side = |length: i32, cells: usize| (f64::from(length) - FRAME) / cells as f64;
    side(element.client_width(), size.cols).min(side(element.client_height(), size.rows)).max(2.0)
}

/// Scrolls `cell` to the middle if it is out of view. `scrollIntoView` would move a host page too.
fn reveal(viewport: &Element, cell: &Element) {
    let (view, cell) = (viewport.get_bounding_client_rect(), cell.get_bounding_client_rect());
    let middle = Point { x: cell.x() + cell.width() / 2.0, y: cell.y() + cell.height() / 2.0 };
    if middle.within(viewport).is_none() {
        let way = middle
            .minus(Point { x: view.x() + view.width() / 2.0, y: view.y() + view.height() / 2.0 });
        viewport.scroll_by_with_x_and_y(way.x, way.y);
    }
}
