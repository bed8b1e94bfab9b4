//! Light Up.

/// Light Up.
pub static GAME: crate::Game = crate::Game {
    name: "lightup",
    title: "Light Up",
    options: &[],
    formats: &[],
    dealer: |_, _| crate::refuse!("This game is not built yet."),
};
