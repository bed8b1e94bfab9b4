//! From pointer events to gestures.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{Drag, Gesture, Phase, Pinch, Point};
use crate::browser::events::{closest, intercept, listen, swallow, use_latest};

/// How many pixels a pointer may slip and still be tapping.
const SLACK: f64 = 16.0;

/// After how many milliseconds a resting finger is a long press.
const HOLD: u32 = 450;

const EVENTS: [&str; 6] =
    ["pointerdown", "pointermove", "pointerup", "pointercancel", "touchmove", "contextmenu"];

/// Passes on the gestures that begin in `area`, which needs `touch-action: none`.
///
/// With `has_alternate`, the right button or a finger that rests begins a drag, and is no click.
#[hook]
pub fn use_gestures(area: &NodeRef, has_alternate: bool, hear: Callback<Gesture>) {
    let hear = use_latest(hear);
    use_effect_with((area.clone(), has_alternate), move |(area, _)| {
        let listeners = area.cast::<Element>().map(|area| {
            let state = RefCell::default();
            let tracker = Rc::new(Tracker { area: area.clone(), has_alternate, hear, state });
            let handle = Callback::from(move |event: Event| tracker.handle(&event));
            (EVENTS.map(|name| listen(&area, name, handle.clone())), intercept("click", handle))
        });
        move || drop(listeners)
    });
}

struct Tracker {
    area: Element,
    has_alternate: bool,
    hear: Callback<Gesture>,
    state: RefCell<PointerState>,
}

#[derive(Default)]
struct PointerState {
    /// The pointers that are down, by id.
    pointers: Vec<(i32, Point)>,
    /// The only pointer's drag, with the phase that it will report next.
    drag: Option<Drag>,
    /// The button that this pointer was pressed on.
    button: Option<HtmlElement>,
    hold: Option<Timeout>,
    /// Two fingers' pinch as it began, with their distance then.
    pinch: Option<(Pinch, f64)>,
    /// Whether this press has had its effect, so that the browser's click must not count as well.
    is_spent: bool,
}

impl PointerState {
    /// The middle of the fingers and their distance, if there are two.
    fn span(&self) -> Option<(Point, f64)> {
        let [(_, one), (_, other)] = self.pointers[..] else { return None };
        let middle = Point { x: (one.x + other.x) / 2.0, y: (one.y + other.y) / 2.0 };
        Some((middle, one.minus(other).length().max(1.0)))
    }

    /// Follows up on a pointer that came or went.
    fn recount(&mut self) {
        self.hold = None;
        self.pinch = self.span().map(|(from, distance)| {
            (Pinch { is_first: true, from, to: from, spread: 1.0 }, distance)
        });
    }

    /// Reports the drag as it stands.
    fn report(&mut self) -> Option<Gesture> {
        let drag = self.drag?;
        self.drag = Some(Drag { phase: Phase::Move, ..drag });
        (self.hold, self.is_spent) = (None, true);
        Some(Gesture::Drag(drag))
    }

    /// The last word on the drag, if it ever started.
    fn end(&mut self, phase: Phase) -> Option<Gesture> {
        let drag = self.drag.take()?;
        (drag.phase == Phase::Move).then_some(Gesture::Drag(Drag { phase, ..drag }))
    }
}

impl Tracker {
    fn handle(self: &Rc<Self>, event: &Event) {
        let is_spent = self.state.borrow().is_spent;
        let pointer: &PointerEvent = event.unchecked_ref();
        let gesture = match event.type_().as_str() {
            "pointerdown" => self.press(pointer),
            "pointermove" => self.travel(pointer),
            "pointerup" => self.release(pointer, Phase::Drop),
            "pointercancel" => self.release(pointer, Phase::Cancel),
            // Chromium takes a quick drag for a fling even where nothing scrolls, and would spend
            // the next tap on stopping it.
            "touchmove" if is_spent && event.cancelable() => return event.prevent_default(),
            "contextmenu" if self.has_alternate => return event.prevent_default(),
            // A click from the keyboard, or one of our own, has no detail.
            "click" if is_spent && pointer.detail() > 0 && self.is_inside(event) => {
                return swallow(event);
            }
            _ => None,
        };
        self.tell(gesture);
    }

    fn tell(&self, gesture: Option<Gesture>) {
        if let Some(gesture) = gesture {
            self.hear.emit(gesture);
        }
    }

    fn is_inside(&self, event: &Event) -> bool {
        self.area.contains(event.target().as_ref().and_then(JsCast::dyn_ref))
    }

    fn press(self: &Rc<Self>, event: &PointerEvent) -> Option<Gesture> {
        let state = &mut *self.state.borrow_mut();
        let at = Point::of(event);
        if event.is_primary() {
            state.pointers.clear();
        }
        state.pointers.push((event.pointer_id(), at));
        state.recount();
        state.is_spent = state.pointers.len() > 1;
        let interrupted = state.end(Phase::Cancel);
        let is_alternate = event.button() == 2 && self.has_alternate;
        if state.is_spent || (event.button() != 0 && !is_alternate) {
            return interrupted;
        }
        state.drag = Some(Drag { phase: Phase::Start, from: at, to: at, is_alternate });
        state.button = closest(event, "button").map(JsCast::unchecked_into);
        if is_alternate {
            let _ = self.area.set_pointer_capture(event.pointer_id());
            return state.report();
        }
        if self.has_alternate && event.pointer_type() != "mouse" {
            let tracker = Rc::downgrade(self);
            state.hold = Some(Timeout::new(HOLD, move || {
                tracker.upgrade().inspect(|tracker| tracker.tell(tracker.hold()));
            }));
        }
        interrupted
    }

    fn hold(&self) -> Option<Gesture> {
        let state = &mut *self.state.borrow_mut();
        state.drag.as_mut()?.is_alternate = true;
        state.report()
    }

    fn travel(&self, event: &PointerEvent) -> Option<Gesture> {
        let state = &mut *self.state.borrow_mut();
        if event.buttons() == 0 && state.drag.is_some_and(|drag| drag.phase == Phase::Start) {
            // The mouse was let go outside, before it was captured.
            *state = PointerState::default();
        }
        let at = Point::of(event);
        state.pointers.iter_mut().find(|(id, _)| *id == event.pointer_id())?.1 = at;
        if let Some(((pinch, first), (to, distance))) = state.pinch.zip(state.span()) {
            state.pinch = Some((Pinch { is_first: false, ..pinch }, first));
            return Some(Gesture::Pinch(Pinch { to, spread: distance / first, ..pinch }));
        }
        let drag = state.drag.as_mut()?;
        if drag.to == drag.from {
            if at.minus(drag.from).length() < SLACK {
                return None;
            }
            // Captured only now, since a captured pointer's click would miss its button.
            let _ = self.area.set_pointer_capture(event.pointer_id());
        }
        drag.to = at;
        state.report()
    }

    fn release(&self, event: &PointerEvent, phase: Phase) -> Option<Gesture> {
        let mut state = self.state.borrow_mut();
        let index = state.pointers.iter().position(|(id, _)| *id == event.pointer_id())?;
        state.pointers.remove(index);
        state.recount();
        let drag = state.drag?;
        let ending = state.end(phase);
        // After a slip a browser may click the neighbour, or nothing, so this tap is ours to make.
        if ending.is_none() && phase == Phase::Drop && Point::of(event) != drag.from {
            let button = state.button.take()?;
            state.is_spent = true;
            drop(state);
            button.click();
        }
        ending
    }
}
