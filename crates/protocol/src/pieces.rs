//! What only the solver of Nine Pieces is asked.

use ninefold_core::pieces::{Board, GAME, Pieces};
use ninefold_core::play::typed;
use ninefold_core::{Difficulty, Params, Refusal, Reply, Verdict};

use crate::Question;
use crate::request::{addressed, task_name};

const TASK: &str = "count";

/// Asks for all the solutions of a set.
pub struct Count(pub Board);

impl Count {
    /// The question in `request`, if it is this one.
    pub fn read(request: &Params) -> Result<Option<Self>, Refusal> {
        if task_name(request) != TASK {
            return Ok(None);
        }
        let position = GAME.restore(request)?;
        Ok(Some(Self(typed::<Pieces>(&*position)?.board().clone())))
    }
}

/// What counting has found. The counts are for people to read, and may say `at least 12`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counted {
    /// Whether the set can be solved.
    pub verdict: Verdict,
    /// The same as a sentence.
    pub message: String,
    /// How many solutions there are, with every turn of the board counted.
    pub raw: String,
    /// How many there are if turning the board makes no new one.
    pub up_to_rotation: String,
    /// How many there are if identical pieces count as one, too.
    pub distinct: String,
    /// The first of the distinct solutions.
    pub solutions: Vec<Board>,
    /// For a set with one solution: how many pieces the search tried, and how hard that makes it.
    pub effort: Option<(u64, Difficulty)>,
}

impl Counted {
    /// Whether a solution was found.
    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Solved | Verdict::Best)
    }
}

impl Question for Count {
    type Finding = Counted;

    fn to_params(&self) -> Params {
        addressed(Params::new().with("board", &self.0), &GAME, TASK)
    }

    fn read_reply(Reply { verdict, message, details, .. }: Reply) -> Counted {
        let text = |name| details.get(name).unwrap_or_default();
        let read = |line| GAME.read_own(line, &Params::new())?.ok();
        let solutions = text("solutions").lines().filter_map(read);
        let solutions = solutions.map(|reading| reading.start.of::<Pieces>().board().clone());
        let difficulty = details.choice("difficulty", &Difficulty::NAMED).ok().flatten();
        Counted {
            verdict,
            message,
            raw: text("raw").into(),
            up_to_rotation: text("up_to_rotation").into(),
            distinct: text("distinct").into(),
            solutions: solutions.collect(),
            effort: text("effort").parse().ok().zip(difficulty),
        }
    }
}
