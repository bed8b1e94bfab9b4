//! The link of anything that the instructor's page sets.

use std::fmt;

use ninefold_core::{Link, LinkStudent, Params, ProblemSet, Refusal};

use super::assignment::title;
use crate::code::ExerciseLink;

/// Puzzles to play, or a program to write. It displays as its fragment, with the `#`.
#[derive(Clone, PartialEq)]
pub enum AssignmentLink {
    Puzzles(ProblemSet),
    Exercise(ExerciseLink),
}

impl AssignmentLink {
    /// Reads an address, or only its fragment with the `#`.
    pub fn parse(address: &str) -> Result<Self, Refusal> {
        match Link::split(address) {
            (ExerciseLink::PAGE, params) => ExerciseLink::read(&params).map(Self::Exercise),
            _ => ProblemSet::parse(address).map(Self::Puzzles),
        }
    }

    pub fn puzzles(&self) -> Option<&ProblemSet> {
        if let Self::Puzzles(set) = self { Some(set) } else { None }
    }

    /// The name of the page that shows it.
    pub fn page(&self) -> &'static str {
        self.puzzles().map_or(ExerciseLink::PAGE, ProblemSet::page)
    }

    pub fn params(&self) -> Params {
        match self {
            Self::Puzzles(set) => set.params().clone(),
            Self::Exercise(link) => link.params(),
        }
    }

    /// What keeps its saves apart from those of any other. It may be empty.
    pub fn id(&self) -> String {
        self.params().get("id").unwrap_or_default().into()
    }

    /// The heading that students see.
    pub fn title(&self) -> String {
        match self {
            Self::Puzzles(set) => title(set),
            Self::Exercise(link) => link.exercise.title(),
        }
    }

    pub fn asks_student(&self) -> bool {
        match self {
            Self::Puzzles(set) => set.asks_student(),
            Self::Exercise(link) => link.student == LinkStudent::Ask,
        }
    }

    /// The seeds of all that it deals. An exercise without one deals from the empty seed.
    pub fn seeds(&self) -> Vec<String> {
        match self {
            Self::Puzzles(set) => {
                set.puzzles().iter().filter_map(|link| link.get("seed").map(String::from)).collect()
            }
            Self::Exercise(link) => vec![link.params().get("seed").unwrap_or_default().into()],
        }
    }
}

impl fmt::Display for AssignmentLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}?{}", self.page(), self.params())
    }
}
