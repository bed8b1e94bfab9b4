//! What an instructor asks about a whole class, in any game.

use ninefold_core::{Link, ProblemSet, Record};
use serde::{Deserialize, Serialize};
use serde_with::As;

use crate::as_text::{LinkText, SetText};
use crate::failure::Failure;

/// Asks what each of a class's records comes to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckRecords {
    /// What was assigned. Without it, the boards aren't checked.
    #[serde(with = "As::<Option<SetText>>")]
    pub set: Option<ProblemSet>,
    /// The records.
    pub records: Vec<String>,
    /// The [effort](crate::Problem::effort) for each minimum.
    pub effort: u32,
}

/// How far checking has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CheckProgress {
    /// Some records are left.
    Working {
        /// How many are checked.
        done: usize,
    },
    /// All are checked, and these are in their order.
    Done(Vec<CheckedRecord>),
}

/// What one record came to, and at which puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CheckedRecord {
    /// The places in the set of the puzzles that it is an attempt at. A damaged record has none.
    pub puzzles: Vec<usize>,
    /// Whether it is whole, but of a game or a board that wasn't assigned.
    pub is_foreign: bool,
    /// What it earns there.
    pub result: RecordResult,
    /// Why the solver couldn't judge it, if it couldn't. The result's message leaves that out.
    pub failure: Option<Failure>,
}

/// What one record came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordResult {
    /// The student's id, or empty.
    pub student: String,
    /// The game's name, or empty if the record can't be read.
    pub game: String,
    /// The board that was played.
    pub board: String,
    /// Whether the record is whole, keeps the rules, and is of the assignment if there is one.
    pub valid: bool,
    /// Whether its moves finish the game.
    pub solved: bool,
    /// How many moves it has.
    pub moves: usize,
    /// The fewest moves that solve a sliding board, where that is proved.
    pub minimum: Option<usize>,
    /// Whether hints or the solver were used.
    pub assisted: bool,
    /// From 0 to 100.
    pub marks: usize,
    /// What is wrong, if anything.
    pub message: String,
}

impl RecordResult {
    /// Whether this is anything but a valid record of a finished game.
    pub fn is_fault(&self) -> bool {
        !(self.valid && self.solved)
    }

    /// The fields as text, in their order, with the marks as a score from 0 to 1.
    pub fn cells(&self) -> [String; 10] {
        [
            self.student.clone(),
            self.game.clone(),
            self.board.clone(),
            self.valid.to_string(),
            self.solved.to_string(),
            self.moves.to_string(),
            self.minimum.map(|minimum| minimum.to_string()).unwrap_or_default(),
            self.assisted.to_string(),
            (self.marks as f64 / 100.0).to_string(),
            self.message.clone(),
        ]
    }
}

/// Whether `record` names the game of `puzzle`, and its seed or its board.
pub fn fits(record: &Record, puzzle: &Link) -> bool {
    let is_its_board = |board| {
        let reading = puzzle.game().import(board, puzzle.params());
        reading.is_ok_and(|reading| reading.start.to_params() == record.start.to_params())
    };
    record.link.game() == puzzle.game()
        && puzzle.get("board").map_or(record.link.get("seed") == puzzle.get("seed"), is_its_board)
}

/// Asks how many different boards a class would be dealt.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountBoards {
    /// A link that deals each student a board of their own.
    #[serde(with = "LinkText")]
    pub link: Link,
    /// How many students the class has.
    pub students: usize,
}

impl CountBoards {
    /// The largest class.
    pub const MAX_STUDENTS: usize = 10_000;

    /// The question about the deal of `link`, whatever its other terms.
    pub fn new(link: &Link, students: usize) -> Self {
        let deal = link.options().with("seed", link.get("seed").unwrap_or_default());
        Self { link: Link::new(link.game(), deal).unwrap_or(Link::to(link.game())), students }
    }
}
