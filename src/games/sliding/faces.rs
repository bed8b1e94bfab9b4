//! The faces of the gap and the tiles, with nothing drawn on them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ninefold_language::t;
use yew::AttrValue;

use crate::board::Face;

thread_local! {
    /// Each label that has been made. A large board asks for hundreds at every move.
    static LABELS: RefCell<BTreeMap<(u8, Standing), AttrValue>> = const { RefCell::new(BTreeMap::new()) };
}

/// What a tile's face says of it, beside its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Plain,
    Home,
    /// The coach has no more need to move it.
    Finished,
}

impl Standing {
    pub fn of(is_home: bool) -> Self {
        if is_home { Self::Home } else { Self::Plain }
    }

    fn label(self, tile: u8) -> String {
        match self {
            Self::Plain => t!("sliding-tile", tile),
            Self::Home => t!("sliding-tile-home", tile),
            Self::Finished => t!("sliding-tile-finished", tile),
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::Plain => "tile",
            Self::Home => "tile home",
            Self::Finished => "tile home finished",
        }
    }
}

pub fn gap_face() -> Face {
    Face::new(t!("sliding-gap"), "gap")
}

pub fn tile_face(tile: u8, standing: Standing) -> Face {
    let label = LABELS.with_borrow_mut(|labels| {
        labels.entry((tile, standing)).or_insert_with(|| standing.label(tile).into()).clone()
    });
    Face::new(label, standing.class())
}
