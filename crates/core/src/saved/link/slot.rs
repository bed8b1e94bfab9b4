//! The name that a link's game is stored under.
//!
//! It is made from the link's own spelling, so `hints=false` and `hints=0` have different slots.
//! Players' saves are found by it: nothing here may change.

use crate::model::random::digest;
use crate::{Game, Params};

/// The parameters that tell two saves apart, beside the game's options.
const IDENTITY: [&str; 8] = ["board", "seed", "student", "id", "within", "embed", "hints", "solve"];

pub(super) fn slot(game: &Game, params: &Params, student: Option<&str>) -> String {
    let mut identity = Params::new();
    for name in IDENTITY.iter().chain(game.options) {
        if let Some(value) = params.get(name) {
            identity.set(name, value);
        }
    }
    if let Some(id) = student {
        identity.set("student", id.to_ascii_lowercase());
    }
    match identity.to_string().as_str() {
        "" => game.name.into(),
        text => format!("{}-{:016x}", game.name, digest(0, text)),
    }
}
