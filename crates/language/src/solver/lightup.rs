use ninefold_protocol::Place;
use ninefold_protocol::lightup::{Clue, Contradiction, LightUpExplanation};

use crate::{Words, sentences, t};

impl Words for LightUpExplanation {
    fn words(&self) -> String {
        match *self {
            Self::Solution { is_unique: None } => t!("solver-some-solution").into(),
            Self::Solution { is_unique: Some(true) } => t!("solver-only-solution").into(),
            Self::Solution { is_unique: Some(false) } => t!("solver-one-of-several").into(),
            Self::AlreadySolved => t!("solver-lightup-solved").into(),
            Self::NeedsAll { clue: Clue { number, place: clue }, free } => match free {
                1 => t!("solver-needs-one", number, clue),
                _ if free < number.into() => t!("solver-needs-rest", number, clue, free),
                _ => t!("solver-needs-all", number, clue, free),
            },
            Self::Satisfied { clue: Clue { number, place: clue } } => {
                t!("solver-satisfied", number, clue)
            }
            Self::OnlySource { dark, source } if source == dark => t!("solver-lights-itself", dark),
            Self::OnlySource { dark, source } => t!("solver-only-source", source, dark),
            Self::Starves { place, contradiction } => starving(place, contradiction),
            Self::PairForcesLights { needy, other } => t!(
                "solver-pair-forces",
                number = needy.number,
                clue = needy.place,
                other_number = other.number,
                other_clue = other.place,
            ),
            Self::PairForbidsLights { needy, other } => t!(
                "solver-pair-forbids",
                number = needy.number,
                clue = needy.place,
                other_number = other.number,
                other_clue = other.place,
            ),
            Self::Refuted { place, is_light, ref forced, first_clue, contradiction } => {
                sentences([assuming(place, is_light, forced, first_clue), ending_in(contradiction)])
            }
            Self::DeepSearch { place, is_light } => {
                t!("solver-deep-search", place, light = is_light)
            }
            Self::Choice { place, is_proved: false } => t!("solver-choice", place),
            Self::Choice { place, is_proved: true } => t!("solver-free-choice", place),
            Self::Mistake { place, is_light: true } => t!("solver-wrong-light", place),
            Self::Mistake { place, is_light: false } => t!("solver-wrong-mark", place),
            Self::JointMistake { place, is_light } => {
                t!("solver-joint-mistake", place, light = is_light)
            }
        }
    }
}

/// That a light on `place` leads straight to a `contradiction`.
fn starving(place: Place, contradiction: Contradiction) -> String {
    match contradiction {
        Contradiction::TooMany(Clue { number, place: clue }) => {
            t!("solver-light-too-many", place, number, clue)
        }
        Contradiction::TooFew(Clue { number, place: clue }) => {
            t!("solver-light-too-few", place, number, clue)
        }
        Contradiction::Dark(dark) => t!("solver-light-dark", place, dark),
    }
}

/// A refutation's first sentence: what a `light` on `place`, or none, would lead to.
fn assuming(place: Place, light: bool, forced: &[Place], filled: Clue) -> String {
    match forced {
        [] => t!("solver-if-fills", light, place, number = filled.number, clue = filled.place),
        [first] => t!("solver-if-forces-one", light, place, first),
        [first, second] => t!("solver-if-forces-two", light, place, first, second),
        [first, ..] => t!("solver-if-forces-more", light, place, first, count = forced.len()),
    }
}

/// Its second sentence.
fn ending_in(contradiction: Contradiction) -> String {
    match contradiction {
        Contradiction::TooMany(Clue { number, place: clue }) => {
            t!("solver-then-too-many", number, clue)
        }
        Contradiction::TooFew(Clue { number, place: clue }) => {
            t!("solver-then-too-few", number, clue)
        }
        Contradiction::Dark(dark) => t!("solver-then-dark", dark),
    }
}
