//! Mouse, touch and pen as one stream of gestures. Every drag in Ninefold goes through here.
//!
//! A plain tap is no gesture: it stays a `click`, which keyboards and screen readers send too.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::events::{listen, use_latest};

/// How many pixels a pointer may stray and still be tapping.
const SLACK: f64 = 8.0;

/// After how many milliseconds a resting finger is a long press.
const HOLD: u32 = 450;

const EVENTS: [&str; 6] =
    ["pointerdown", "pointermove", "pointerup", "pointercancel", "touchmove", "contextmenu"];

/// A place in the viewport, or a distance, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f64,
    /// From the top.
    pub y: f64,
}

impl Point {
    /// The way from `other` to here.
    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }

    /// How far this is from the origin.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Where this lies in `element`, from 0 to 1 each way, if it does.
    pub fn within(self, element: &Element) -> Option<Self> {
        let rect = element.get_bounding_client_rect();
        let (x, y) = ((self.x - rect.x()) / rect.width(), (self.y - rect.y()) / rect.height());
        ((0.0..1.0).contains(&x) && (0.0..1.0).contains(&y)).then_some(Self { x, y })
    }
}

/// How far a drag has come. It ends with exactly one `Drop` or `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The pointer has just left the place where it was pressed.
    Start,
    /// It has moved on.
    Move,
    /// It was let go.
    Drop,
    /// The browser or a second finger took over.
    Cancel,
}

/// One pointer that moves while pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// How far it has come.
    pub phase: Phase,
    /// Where it was pressed.
    pub from: Point,
    /// Where it is.
    pub to: Point,
    /// Whether it began with the right button or a long press.
    pub is_alternate: bool,
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The right button went down, or a finger has rested. A drag may follow.
    Alternate(Point),
    /// One pointer moves.
    Drag(Drag),
    /// Two fingers moved by `shift`, and apart by the factor `spread`.
    Pinch {
        /// How far their middle moved.
        shift: Point,
        /// Their distance now over their distance before.
        spread: f64,
    },
}

/// Passes on the gestures that begin in `area`, which needs `touch-action: none`.
///
/// With `long_press`, a finger that rests is a [`Gesture::Alternate`] and no click.
#[hook]
pub fn use_gestures(area: &NodeRef, long_press: bool, hear: Callback<Gesture>) {
    let hear = use_latest(hear);
    use_effect_with((area.clone(), long_press), move |(area, long_press)| {
        let listeners = area.cast::<Element>().map(|area| {
            let state = RefCell::default();
            let tracker =
                Rc::new(Tracker { area: area.clone(), long_press: *long_press, hear, state });
            let handle = Callback::from(move |event: Event| tracker.handle(&event));
            let listeners = EVENTS.map(|name| listen(&area, name, handle.clone()));
            // Yew hears a click at the app's root on its way down, so only the window is sooner.
            let options =
                EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
            let click =
                EventListener::new_with_options(&window(), "click", options, move |event| {
                    if area.contains(event.target().as_ref().and_then(JsCast::dyn_ref)) {
                        handle.emit(event.clone());
                    }
                });
            (listeners, click)
        });
        move || drop(listeners)
    });
}

struct Tracker {
    area: Element,
    long_press: bool,
    hear: Callback<Gesture>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    /// The pointers that are down, by id.
    pointers: Vec<(i32, Point)>,
    /// The only pointer's drag, with the phase that it will report next.
    drag: Option<Drag>,
    hold: Option<Timeout>,
    /// Whether this press became a gesture, so that its click must not count as well.
    spent: bool,
}

impl Tracker {
    fn handle(self: &Rc<Self>, event: &Event) {
        if event.type_() == "touchmove" {
            // Chromium takes a quick drag for a fling even where nothing scrolls, and would spend
            // the next tap on stopping it.
            if self.state.borrow().spent && event.cancelable() {
                event.prevent_default();
            }
            return;
        }
        let event: &PointerEvent = event.unchecked_ref();
        let at = Point { x: event.client_x().into(), y: event.client_y().into() };
        let gesture = match event.type_().as_str() {
            "pointerdown" => self.press(event, at),
            "pointermove" => self.travel(event, at),
            "pointerup" => self.release(event, at, Phase::Drop),
            "pointercancel" => self.release(event, at, Phase::Cancel),
            "contextmenu" if self.long_press => return event.prevent_default(),
            // A click from the keyboard has no detail.
            "click" if self.state.borrow().spent && event.detail() > 0 => {
                return event.prevent_default();
            }
            _ => None,
        };
        if let Some(gesture) = gesture {
            self.hear.emit(gesture);
        }
    }

    fn press(self: &Rc<Self>, event: &PointerEvent, at: Point) -> Option<Gesture> {
        let state = &mut *self.state.borrow_mut();
        if event.is_primary() {
            state.pointers.clear();
        }
        state.pointers.push((event.pointer_id(), at));
        state.hold = None;
        state.spent = state.pointers.len() > 1;
        let interrupted = state.drag.take().and_then(|drag| end(drag, drag.to, Phase::Cancel));
        let is_alternate = event.button() == 2 && self.long_press;
        if state.spent || (event.button() != 0 && !is_alternate) {
            return interrupted;
        }
        state.drag = Some(Drag { phase: Phase::Start, from: at, to: at, is_alternate });
        if self.long_press && event.pointer_type() != "mouse" {
            let tracker = Rc::downgrade(self);
            state.hold = Some(Timeout::new(HOLD, move || {
                tracker.upgrade().inspect(|tracker| tracker.hold(at));
            }));
        }
        interrupted.or(is_alternate.then_some(Gesture::Alternate(at)))
    }

    fn hold(&self, at: Point) {
        let mut state = self.state.borrow_mut();
        state.spent = true;
        state.drag = state.drag.map(|drag| Drag { is_alternate: true, ..drag });
        drop(state);
        self.hear.emit(Gesture::Alternate(at));
    }

    fn travel(&self, event: &PointerEvent, at: Point) -> Option<Gesture> {
        let state = &mut *self.state.borrow_mut();
        if event.buttons() == 0 && state.drag.is_some_and(|drag| drag.phase == Phase::Start) {
            // The mouse was let go outside, before it was captured.
            *state = State::default();
        }
        let index = state.pointers.iter().position(|(id, _)| *id == event.pointer_id())?;
        let before = std::mem::replace(&mut state.pointers[index].1, at);
        if state.pointers.len() == 2 {
            let other = state.pointers[1 - index].1;
            let Point { x, y } = at.minus(before);
            let spread = at.minus(other).length().max(1.0) / before.minus(other).length().max(1.0);
            return Some(Gesture::Pinch { shift: Point { x: x / 2.0, y: y / 2.0 }, spread });
        }
        let drag = Drag { to: at, ..state.drag? };
        if drag.phase == Phase::Start {
            if at.minus(drag.from).length() < SLACK {
                return None;
            }
            // Captured only now, since a captured pointer's click would miss its button.
            let _ = self.area.set_pointer_capture(event.pointer_id());
            (state.hold, state.spent) = (None, true);
        }
        state.drag = Some(Drag { phase: Phase::Move, ..drag });
        Some(Gesture::Drag(drag))
    }

    fn release(&self, event: &PointerEvent, at: Point, phase: Phase) -> Option<Gesture> {
        let state = &mut *self.state.borrow_mut();
        let index = state.pointers.iter().position(|(id, _)| *id == event.pointer_id())?;
        state.pointers.remove(index);
        state.hold = None;
        end(state.drag.take()?, at, phase)
    }
}

/// The last word on `drag`, if it ever started.
fn end(drag: Drag, to: Point, phase: Phase) -> Option<Gesture> {
    (drag.phase == Phase::Move).then_some(Gesture::Drag(Drag { phase, to, ..drag }))
}
