//! Problem sets to start from.

use ninefold_core::Params;

use super::assignment_link::AssignmentLink;
use super::import::ImportedAssignment;

/// A problem set without its seeds.
pub struct SetTemplate {
    pub title: &'static str,
    note: &'static str,
    /// Each puzzle's fragment, and its instructions.
    puzzles: &'static [(&'static str, &'static str)],
    points: &'static str,
}

pub const ALL: [SetTemplate; 3] = [
    SetTemplate {
        title: "Search by hand",
        note: "Solve these yourself before you write a program for them. Notice what you look at when you choose a move.",
        puzzles: &[
            (
                "sliding?distance=8&shared=1&within=0&hints=0",
                "Find the shortest way. Plan it before you move.",
            ),
            (
                "sliding?distance=20&within=20&hints=0",
                "How would you estimate the number of moves that are left?",
            ),
            (
                "sliding?rows=4&cols=4&difficulty=medium",
                "Any solution will do. Try one row at a time.",
            ),
        ],
        points: "1 2 2",
    },
    SetTemplate {
        title: "Constraints and backtracking",
        note: "Make the moves that are forced first, and guess only when there are none.",
        puzzles: &[
            (
                "lightup?rows=6&cols=6&difficulty=easy",
                "Write down each rule that let you place a light.",
            ),
            (
                "lightup?rows=7&cols=7&difficulty=medium",
                "Where did one clue alone stop being enough?",
            ),
            ("pieces?difficulty=easy", "Which place did you fill first, and why?"),
        ],
        points: "1 2 2",
    },
    SetTemplate {
        title: "One of each",
        note: "A first look at the puzzles that you will program this term.",
        puzzles: &[
            ("sliding?distance=20", ""),
            ("puzzler?", ""),
            ("lightup?difficulty=easy", ""),
            ("pieces?difficulty=easy", ""),
            ("laundry?round=10", ""),
        ],
        points: "1 1 1 1 1",
    },
];

impl SetTemplate {
    /// The set, with boards that nobody has had if the seed is `fresh`.
    pub fn instantiate(&self, fresh: &str) -> ImportedAssignment {
        let mut params = Params::new().with("title", self.title).with("note", self.note);
        for (&(fragment, note), number) in self.puzzles.iter().zip(1..) {
            let own =
                Params::new().with("seed", format!("{}{number}", &fresh[..5])).with("note", note);
            params.set(&format!("p{number}"), format!("{fragment}&{own}"));
        }
        let params = params.with("points", self.points).with("id", &fresh[6..12]);
        let link = AssignmentLink::parse(&format!("#/set?{params}&student=ask&solve=0"));
        ImportedAssignment { link: link.expect("a test opens each one"), site: String::new() }
    }
}
