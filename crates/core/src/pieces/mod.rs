//! Nine Pieces.

/// Nine Pieces.
pub static GAME: crate::Game = crate::Game {
    name: "pieces",
    title: "Nine Pieces",
    options: &[],
    formats: &[],
    dealer: |_, _| crate::refuse!("This game is not built yet."),
};
