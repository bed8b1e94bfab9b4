//! The lights on the board, which several cards can put there.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LightSource {
    /// They came with the board, from a player's game.
    Player,
    /// A SAT solver's output gives them.
    Output,
    /// They are a solution, of a puzzle that an output calls unsolvable.
    Refutation,
    /// A student's formula and the puzzle disagree on them.
    Formula,
}

#[derive(Clone, PartialEq)]
pub(super) struct ShownLights {
    pub source: LightSource,
    pub cells: Vec<usize>,
}

impl LightSource {
    /// What is said under the board.
    pub fn caption(self, is_solution: bool) -> &'static str {
        match self {
            Self::Player if is_solution => "These lights came with the board, and solve it.",
            Self::Player => {
                "These lights came with the board. The rules that they break are marked."
            }
            Self::Output => "These lights are those of the solver's output.",
            Self::Refutation => "These lights are a solution, which the solver's output denies.",
            Self::Formula => "Your formula and the puzzle disagree on these lights.",
        }
    }
}
