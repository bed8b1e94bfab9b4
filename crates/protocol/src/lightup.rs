//! What only Light Up's solver is asked, and what it says.

use ninefold_core::lightup::Board;
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::place::Place;

/// Asks whether a puzzle has one solution, several or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountLightUp(#[serde(with = "As::<DisplayFromStr>")] pub Board);

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SolutionCount {
    /// The search hasn't come far enough to tell.
    Unknown,
    /// It has none.
    None,
    /// One was found, and others weren't ruled out.
    AtLeastOne,
    /// It has exactly one.
    One,
    /// Here are two of them.
    Several(
        #[serde(with = "As::<DisplayFromStr>")] Board,
        #[serde(with = "As::<DisplayFromStr>")] Board,
    ),
}

/// A block with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    /// How many lights it needs in all.
    pub number: u8,
    /// Where it is.
    pub place: Place,
}

/// What an assumption would leave on the board, which rules it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contradiction {
    /// A clue with more lights than its number.
    TooMany(Clue),
    /// A clue that can't get enough.
    TooFew(Clue),
    /// A cell that no light can reach.
    Dark(Place),
}

/// What the solver says of a solution, or the reason for a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum LightUpExplanation {
    /// This is a whole solution. It may be known whether it is the only one.
    Solution { is_unique: Option<bool> },
    /// No hint is needed.
    AlreadySolved,
    /// Easy: the `clue` needs a light on each of its `free` neighbours.
    NeedsAll { clue: Clue, free: usize },
    /// Easy: the `clue` has its lights, so its free neighbours get none.
    Satisfied { clue: Clue },
    /// Easy: only a light on `source` can reach the `dark` cell.
    OnlySource { dark: Place, source: Place },
    /// Medium: the beams of a light on `place` lead to a `contradiction` by themselves.
    Starves { place: Place, contradiction: Contradiction },
    /// Hard: `other` allows one light on the two cells between the clues, so `needy` needs the rest.
    PairForcesLights { needy: Clue, other: Clue },
    /// Hard: `needy` needs a light on the two cells between the clues, which is all that `other` allows.
    PairForbidsLights { needy: Clue, other: Clue },
    /// Hard: assuming a light on `place`, or none, forces the lights in `forced` and ends in a
    /// `contradiction`. If it forces none, it fills the `first_clue`.
    Refuted {
        place: Place,
        is_light: bool,
        forced: Vec<Place>,
        first_clue: Clue,
        contradiction: Contradiction,
    },
    /// A light or a mark is forced on `place`, but no short reason shows it.
    DeepSearch { place: Place, is_light: bool },
    /// A light can go on `place`. Either it `is_proved` that no move is forced, or none was found.
    Choice { place: Place, is_proved: bool },
    /// The player's light or mark on `place` is wrong by itself.
    Mistake { place: Place, is_light: bool },
    /// It is wrong only together with other moves.
    JointMistake { place: Place, is_light: bool },
}
