//! What only Light Up's solver is asked, and what it says.

use std::fmt::{self, Display};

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

impl Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.number, self.place)
    }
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

impl Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooMany(clue) => write!(f, "the {clue} with too many lights"),
            Self::TooFew(clue) => write!(f, "the {clue} with too few free neighbours"),
            Self::Dark(place) => write!(f, "no way to light the cell at {place}"),
        }
    }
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

impl Display for LightUpExplanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solution { is_unique } => f.write_str(match is_unique {
                None => "This is a solution; there may be others.",
                Some(true) => "This is the only solution.",
                Some(false) => "This is one of several solutions.",
            }),
            Self::AlreadySolved => write!(f, "The puzzle is solved."),
            Self::NeedsAll { clue, free: 1 } => {
                write!(f, "The {clue} has only one free neighbour left, so a light goes there.")
            }
            Self::NeedsAll { clue, free } => {
                let count = match free {
                    2 => "two",
                    3 => "three",
                    _ => "four",
                };
                if *free < clue.number.into() {
                    write!(
                        f,
                        "The {clue} needs {count} more lights and has only {count} free \
                         neighbours left."
                    )
                } else {
                    write!(f, "The {clue} has only {count} free neighbours, so each gets a light.")
                }
            }
            Self::Satisfied { clue } => match clue.number {
                0 => write!(f, "The {clue} allows no light beside it."),
                1 => write!(f, "The {clue} has its light, so no other goes beside it."),
                _ => write!(f, "The {clue} has all its lights, so no other goes beside it."),
            },
            Self::OnlySource { dark, source } if source == dark => {
                write!(f, "No other cell can light the cell at {dark}, so it gets a light itself.")
            }
            Self::OnlySource { dark, source } => {
                write!(f, "Only a light at {source} can reach the cell at {dark}.")
            }
            Self::Starves { place, contradiction } => {
                write!(f, "A light at {place} would leave {contradiction}.")
            }
            Self::PairForcesLights { needy, other } => write!(
                f,
                "The {other} allows only one light on the two cells that it shares with the \
                 {needy}, which therefore needs all its other free neighbours."
            ),
            Self::PairForbidsLights { needy, other } => write!(
                f,
                "The {needy} needs a light on one of the two cells that it shares with the \
                 {other}, which therefore can't have one anywhere else."
            ),
            Self::Refuted { place, is_light, forced, first_clue, contradiction } => {
                let assumption = if *is_light { "A light" } else { "Having no light" };
                let effect = match forced.as_slice() {
                    [] => format!("fill the {first_clue}"),
                    [only] => format!("force a light at {only}"),
                    [first, second] => format!("force lights at {first} and {second}"),
                    [first, ..] => format!("force {} lights, the first at {first}", forced.len()),
                };
                write!(f, "{assumption} at {place} would {effect}, leaving {contradiction}.")
            }
            Self::DeepSearch { place, is_light } => write!(
                f,
                "No short reasoning helps here: only a deep search shows that {} goes at {place}.",
                if *is_light { "a light" } else { "no light" }
            ),
            Self::Choice { place, is_proved: false } => {
                write!(f, "No forced move was found, but one solution has a light at {place}.")
            }
            Self::Choice { place, is_proved: true } => write!(
                f,
                "There are several solutions and no move is forced, but one solution has a light \
                 at {place}."
            ),
            Self::Mistake { place, is_light: true } => {
                write!(f, "The light at {place} is wrong: no solution has one there.")
            }
            Self::Mistake { place, is_light: false } => {
                write!(f, "The mark at {place} is wrong: a light must go there.")
            }
            Self::JointMistake { place, is_light } => write!(
                f,
                "No solution keeps the {} at {place} together with your other highlighted moves, \
                 so take it back.",
                if *is_light { "light" } else { "mark" }
            ),
        }
    }
}
