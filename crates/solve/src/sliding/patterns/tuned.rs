//! What the tool in `examples/sliding/` has picked for the large tables. Only it writes `tuned/`.

use super::layout;
use crate::sliding::puzzle::Shape;

/// The groups for one shape, and the weights that were learned with them.
pub(super) struct Tuned {
    /// Its last line is the layout.
    text: &'static str,
    /// For [`Neighbours`](super::neighbours::Neighbours).
    pub weights: &'static [u8],
}

static TUNED: [Tuned; 2] = [
    Tuned { text: include_str!("tuned/4x4.txt"), weights: include_bytes!("tuned/4x4.weights") },
    Tuned { text: include_str!("tuned/5x5.txt"), weights: include_bytes!("tuned/5x5.weights") },
];

impl Tuned {
    pub fn of(shape: Shape) -> Option<&'static Self> {
        TUNED.iter().find(|tuned| layout::shape_of(tuned.layout()) == shape)
    }

    pub fn layout(&self) -> &'static str {
        self.text.lines().last().unwrap_or_default()
    }
}
