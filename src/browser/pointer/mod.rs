//! Mouse, touch and pen as one stream of gestures. Every drag in Ninefold goes through here.
//!
//! A plain tap is no gesture: it stays a `click`, which keyboards and screen readers send too.

mod double_tap;
mod tracker;

use web_sys::{Element, MouseEvent};

pub use double_tap::{REPEATS, use_single_actions};
pub use tracker::use_gestures;

/// A place in the viewport, or a distance, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Down.
    pub y: f64,
}

impl Point {
    /// Where `event` happened.
    pub fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into() }
    }

    /// The middle of `element`.
    pub fn middle_of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self { x: rect.x() + rect.width() / 2.0, y: rect.y() + rect.height() / 2.0 }
    }

    /// The way from `other` to here.
    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }

    /// How far this is from the origin.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Where this lies in shares of `element`, whose corners are at 0 and 1.
    #[must_use]
    pub fn share_of(self, element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self { x: (self.x - rect.x()) / rect.width(), y: (self.y - rect.y()) / rect.height() }
    }

    /// The same, if it lies in `element`.
    pub fn within(self, element: &Element) -> Option<Self> {
        let Self { x, y } = self.share_of(element);
        ((0.0..1.0).contains(&x) && (0.0..1.0).contains(&y)).then_some(Self { x, y })
    }
}

/// How far a drag has come. It ends with one `Drop` or `Cancel`, and only a `Drop` may make a move:
/// until then, the finger may turn out to be the first of two. A player can choose otherwise for speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The pointer has just left the place where it was pressed, or the press is an alternate one.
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
    /// Where it is now.
    pub to: Point,
    /// Whether it began with the right button or a long press.
    pub is_alternate: bool,
}

/// Two fingers that move. It is all measured from where they landed, so no error adds up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pinch {
    /// Whether this is their first move.
    pub is_first: bool,
    /// Where their middle was.
    pub from: Point,
    /// Where it is now.
    pub to: Point,
    /// Their distance now over their distance then.
    pub spread: f64,
}

/// What pointers do that is more than a tap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// One pointer.
    Drag(Drag),
    /// Two fingers.
    Pinch(Pinch),
}
