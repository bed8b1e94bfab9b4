use ninefold_core::play::Options;

use crate::session::AnyOptions;

/// A kind of game that one tap starts.
pub struct Preset {
    pub name: String,
    /// What tells it from others of that name, or more about it.
    pub detail: String,
    pub options: AnyOptions,
}

impl Preset {
    pub fn new(name: impl Into<String>, detail: impl Into<String>, options: &impl Options) -> Self {
        Self { name: name.into(), detail: detail.into(), options: AnyOptions::new(options) }
    }
}
