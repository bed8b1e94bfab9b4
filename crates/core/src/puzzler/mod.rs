//! Puzzler.

/// Puzzler.
pub static GAME: crate::Game = crate::Game {
    name: "puzzler",
    title: "Puzzler",
    options: &[],
    formats: &[],
    dealer: |_, _| crate::refuse!("This game is not built yet."),
};
