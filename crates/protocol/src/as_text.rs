//! How the types of `ninefold_core` are written in JSON: as the text that links have for them.

use ninefold_core::{Difficulty, Direction, Link, Params, ProblemSet, Refusal};
use serde_with::serde_conv;

serde_conv!(pub LinkText, Link, Link::to_string, |text: String| Link::parse(&text));
serde_conv!(pub SetText, ProblemSet, ProblemSet::to_string, |text: String| ProblemSet::parse(&text));

serde_conv!(pub ParamsText, Params, Params::to_string, |text: String| {
    Ok::<_, Refusal>(Params::parse(&text))
});

serde_conv!(pub DifficultyName, Difficulty, |it: &Difficulty| it.name(), |name: String| {
    Difficulty::NAMED.into_iter().find(|it| it.0 == name).map(|it| it.1).ok_or("no difficulty")
});

serde_conv!(pub DirectionName, Direction, |it: &Direction| it.name(), |name: String| {
    Direction::ALL.into_iter().find(|it| it.name() == name).ok_or("no direction")
});
