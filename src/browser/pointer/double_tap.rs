//! A double tap, or Enter held down, is one action: all over the page, the repeat is dropped.
//!
//! So a bin doesn't take two scores, and what a tap brings up can't be pressed by the next.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Point;
use crate::browser::events::{closest, intercept, swallow};

/// The class of buttons that are meant to be tapped in quick succession, or of their container.
pub const REPEATS: &str = "repeats";

/// For how many milliseconds after a tap the next one makes a double tap.
const DOUBLE: f64 = 350.0;

/// Up to how many pixels apart two taps are in one place, unless they are on two cells of a board.
const NEAR: f64 = 20.0;

struct Tap {
    /// When it began, and later when it ended.
    time: f64,
    at: Point,
    /// The control that it is on.
    control: Option<Element>,
    /// The board that this control is a cell of.
    board: Option<Element>,
    /// Whether it is a mouse's, whose clicks the system counts for us.
    is_mouse: bool,
    /// Whether it comes on the heels of the last one, and may not.
    is_surplus: bool,
}

#[derive(Default)]
struct Taps {
    /// The last tap that counted.
    last: Option<Tap>,
    /// The tap that is under way.
    now: Option<Tap>,
}

/// Drops the second tap of a double tap, and the repeats of Enter, while the component is shown.
#[hook]
pub fn use_single_actions() {
    use_memo((), |()| {
        let taps = Rc::new(RefCell::new(Taps::default()));
        let hear = Callback::from(move |event: Event| {
            if taps.borrow_mut().must_drop(&event) {
                swallow(&event);
            }
        });
        ["pointerdown", "mousedown", "click", "keydown"].map(|name| intercept(name, hear.clone()))
    });
}

impl Taps {
    fn must_drop(&mut self, event: &Event) -> bool {
        match event.type_().as_str() {
            "pointerdown" => {
                self.now = Some(self.tap(event.unchecked_ref()));
                false
            }
            // This is what opens a list, or closes a dialog from outside. On text it selects words.
            "mousedown" => {
                let target = event.target_dyn_into::<Element>();
                let acts = target.is_some_and(|at| at.matches("select, dialog") == Ok(true));
                acts && self.is_surplus(event)
            }
            "click" => {
                let is_surplus = self.is_surplus(event);
                if let Some(tap) = self.now.take()
                    && !is_surplus
                {
                    self.last = Some(Tap { time: event.time_stamp(), ..tap });
                }
                is_surplus
            }
            _ => {
                *self = Self::default();
                let is_held = |key: &KeyboardEvent| key.repeat() && key.key() == "Enter";
                event.dyn_ref().is_some_and(is_held) && closest(event, "textarea").is_none()
            }
        }
    }

    fn tap(&self, event: &PointerEvent) -> Tap {
        let (time, at) = (event.time_stamp(), Point::of(event));
        let control = closest(event, "button, a, label");
        let board = control.as_ref().and(closest(event, "[role=grid]"));
        let is_surplus = self.last.as_ref().is_some_and(|last| {
            let is_doubled = match control.is_some() && control == last.control {
                true => closest(event, &format!(".{REPEATS}")).is_none(),
                // Cells stay where they are, and may be far smaller than a finger.
                false if board.is_some() && board == last.board => false,
                false => at.minus(last.at).length() < NEAR,
            };
            is_doubled && time - last.time < DOUBLE
        });
        Tap { time, at, control, board, is_mouse: event.pointer_type() == "mouse", is_surplus }
    }

    fn is_surplus(&self, event: &Event) -> bool {
        let is_first_click = event.unchecked_ref::<MouseEvent>().detail() == 1;
        self.now.as_ref().is_some_and(|tap| tap.is_surplus && !(tap.is_mouse && is_first_click))
    }
}
