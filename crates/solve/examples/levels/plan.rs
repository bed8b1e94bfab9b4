//! The curve that each game's levels should follow, and the deals that they are picked from.

use ninefold_core::{Game, Position, lightup, pieces, puzzler, sliding};

use crate::measure;

/// How one game's levels are picked.
pub struct Plan {
    pub game: &'static Game,
    /// What the measure counts.
    pub unit: &'static str,
    /// How hard a board is. It may give up on one that is harder than `most`.
    pub measure: fn(&dyn Position, most: f64) -> Option<f64>,
    /// Whether the measure grows by a factor at each level, and not by an amount.
    pub is_geometric: bool,
    /// How many seeds are tried with each of a stage's deals.
    pub seeds: usize,
    /// The measure that the curve starts from.
    pub start: f64,
    pub stages: &'static [Stage],
}

/// How many levels it has, the measure of its last, and the options of its deals.
pub struct Stage(pub usize, pub f64, pub &'static [&'static str]);

impl Plan {
    /// `measure` on the scale on which the levels rise evenly.
    pub fn scaled(&self, measure: f64) -> f64 {
        if self.is_geometric { measure.ln() } else { measure }
    }
}

#[rustfmt::skip]
pub static PLANS: [Plan; 4] = [
    Plan {
        game: &sliding::GAME,
        unit: "fewest moves",
        measure: |board, _| measure::fewest_moves(board.of()),
        is_geometric: false,
        seeds: 600,
        start: 1.2,
        stages: &[
            Stage(4, 4.4, &["distance=2", "distance=4"]),
            Stage(24, 24.0, &["difficulty=easy", "rows=3&cols=3"]),
            Stage(15, 36.0, &["rows=3&cols=4"]),
            Stage(17, 50.0, &["rows=4&cols=4"]),
        ],
    },
    Plan {
        game: &puzzler::GAME,
        unit: "moves of blind play",
        measure: |board, most| measure::blind_moves(board.of(), 200, most),
        is_geometric: true,
        seeds: 150,
        start: 1.75,
        stages: &[
            Stage(3, 2.7, &["rows=3&cols=3&colors=2"]),
            Stage(4, 4.6, &["rows=4&cols=4&colors=2"]),
            Stage(6, 10.5, &["rows=4&cols=4&colors=3"]),
            Stage(7, 28.0, &["rows=5&cols=5&colors=3"]),
            Stage(5, 55.0, &["rows=6&cols=6&colors=3"]),
            Stage(8, 165.0, &["rows=6&cols=6&colors=4"]),
            Stage(7, 430.0, &["rows=7&cols=7&colors=4"]),
            Stage(8, 1300.0, &["rows=7&cols=7&colors=5"]),
            Stage(7, 3400.0, &["rows=8&cols=8&colors=5"]),
            Stage(5, 6800.0, &["rows=9&cols=9&colors=5"]),
        ],
    },
    Plan {
        game: &lightup::GAME,
        unit: "weighted steps",
        measure: |board, _| measure::weighted_steps(board.of()),
        is_geometric: true,
        seeds: 400,
        start: 1.0,
        stages: &[
            Stage(1, 1.0, &["rows=3&cols=3&difficulty=easy"]),
            Stage(2, 2.4, &["rows=4&cols=4&difficulty=easy"]),
            Stage(5, 4.6, &["rows=5&cols=5&difficulty=easy"]),
            Stage(6, 7.0, &["rows=6&cols=6&difficulty=easy"]),
            Stage(6, 10.0, &["rows=7&cols=7&difficulty=easy"]),
            Stage(7, 15.0, &["rows=7&cols=7&difficulty=medium"]),
            Stage(6, 21.0, &["rows=8&cols=8&difficulty=medium"]),
            Stage(7, 32.0, &["rows=8&cols=8&difficulty=hard"]),
            Stage(9, 56.0, &["rows=9&cols=9&difficulty=hard"]),
            // A larger board doesn't fit a small phone.
            Stage(11, 110.0, &["rows=10&cols=10&difficulty=hard"]),
        ],
    },
    Plan {
        game: &pieces::GAME,
        unit: "pieces placed by a search",
        measure: |board, _| measure::placements(board.of()),
        is_geometric: true,
        seeds: 400,
        start: 39.0,
        stages: &[
            Stage(11, 122.0, &["rows=2&cols=2&difficulty=easy", "rows=2&cols=2&difficulty=medium"]),
            Stage(12, 430.0, &["rows=2&cols=3&difficulty=easy", "rows=2&cols=3&difficulty=medium"]),
            Stage(8, 1000.0, &["rows=2&cols=4&difficulty=easy", "rows=2&cols=4&difficulty=medium"]),
            Stage(13, 3800.0, &[
                "rows=3&cols=3&difficulty=easy",
                "rows=3&cols=3&difficulty=medium",
                "rows=3&cols=3&difficulty=hard",
            ]),
            Stage(10, 10_800.0, &["rows=3&cols=4&difficulty=medium", "rows=3&cols=4&difficulty=hard"]),
            Stage(6, 20_000.0, &["rows=4&cols=4&difficulty=easy"]),
        ],
    },
];
