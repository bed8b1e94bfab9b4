use ninefold_core::{Game, lightup, sliding};

/// What the student writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A solver, in any game.
    Solve,
    /// An estimate of the moves that a sliding board needs.
    Heuristic,
    /// The rules of Light Up as clauses.
    Encode,
}

impl Task {
    pub(crate) const ALL: [Self; 3] = [Self::Solve, Self::Heuristic, Self::Encode];

    /// The tasks that `game` has.
    pub fn of(game: &Game) -> &'static [Self] {
        if *game == sliding::GAME {
            &[Self::Solve, Self::Heuristic]
        } else if *game == lightup::GAME {
            &[Self::Solve, Self::Encode]
        } else {
            &[Self::Solve]
        }
    }

    /// Its name in a link.
    pub fn name(self) -> &'static str {
        ["solve", "heuristic", "encode"][self as usize]
    }

    /// The name of the student's function.
    pub fn function(self) -> &'static str {
        ["solve", "h", "encode"][self as usize]
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        ["Write a solver", "Write a heuristic", "Write a SAT encoding"][self as usize]
    }
}
