//! What the instructor's page asks about a whole class, in any game.

use ninefold_core::{Link, Params, Record, Refusal, Reply, Set, Verdict};

use crate::request::task_name;
use crate::{Question, Row};

/// Asks what each of a class's records comes to.
#[derive(Clone, PartialEq)]
pub struct Check {
    /// What was assigned. Without it, the boards aren't checked.
    pub set: Option<Set>,
    /// The records. None has a line break.
    pub records: Vec<String>,
    /// The [effort](crate::Problem::effort) for each minimum.
    pub effort: u32,
}

impl Check {
    const TASK: &str = "check";

    /// The question in `request`, if it is this one.
    pub fn read(request: &Params) -> Result<Option<Self>, Refusal> {
        if task_name(request) != Self::TASK {
            return Ok(None);
        }
        Ok(Some(Self {
            set: request.get("set").map(Set::parse).transpose()?,
            records: request.get("records").unwrap_or_default().lines().map(String::from).collect(),
            effort: request.number("effort", 0..=u32::MAX as usize)?.unwrap_or(0) as u32,
        }))
    }
}

/// Whether `record` names the game of `puzzle`, and its seed or its board.
pub fn fits(record: &Record, puzzle: &Link) -> bool {
    let is_its_board = |board| {
        let reading = puzzle.game().read(board, puzzle.params());
        reading.is_ok_and(|reading| reading.start.to_params() == record.start.to_params())
    };
    record.link.game() == puzzle.game()
        && puzzle.get("board").map_or(record.link.get("seed") == puzzle.get("seed"), is_its_board)
}

/// What one record came to, and at which puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    /// The places in the set of the puzzles that it is a try at. A damaged record has none.
    pub puzzles: Vec<usize>,
    /// What it earns there.
    pub row: Row,
}

impl Finding {
    fn to_params(&self) -> Params {
        let puzzles: Vec<String> = self.puzzles.iter().map(usize::to_string).collect();
        Params::new()
            .with("puzzles", puzzles.join(" "))
            .with("student", &self.row.student)
            .with("game", &self.row.game)
            .with("board", &self.row.board)
            .with("valid", self.row.valid)
            .with("solved", self.row.solved)
            .with("moves", self.row.moves)
            .with("minimum", self.row.minimum.map(|it| it.to_string()).unwrap_or_default())
            .with("assisted", self.row.assisted)
            .with("marks", self.row.marks)
            .with("message", &self.row.message)
    }

    fn from_params(params: &Params) -> Self {
        let text = |name| params.get(name).unwrap_or_default();
        let row = Row {
            student: text("student").into(),
            game: text("game").into(),
            board: text("board").into(),
            valid: text("valid") == "true",
            solved: text("solved") == "true",
            moves: text("moves").parse().unwrap_or(0),
            minimum: text("minimum").parse().ok(),
            assisted: text("assisted") == "true",
            marks: text("marks").parse().unwrap_or(0),
            message: text("message").into(),
        };
        Self { puzzles: text("puzzles").split(' ').filter_map(|it| it.parse().ok()).collect(), row }
    }
}

/// How far checking has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Checked {
    /// So many records are done.
    Some(usize),
    /// All are, in their order.
    All(Vec<Finding>),
    /// The question was at fault, or the solver failed.
    Refused(Refusal),
}

impl Checked {
    /// The reply that says this.
    pub fn into_reply(self) -> Reply {
        match self {
            Self::Some(done) => Reply::new(Verdict::Unknown, done.to_string()),
            Self::All(findings) => {
                let lines: Vec<String> =
                    findings.iter().map(|it| it.to_params().to_string()).collect();
                Reply::new(Verdict::Solved, lines.join("\n"))
            }
            Self::Refused(fault) => Reply::new(Verdict::Refused, fault.to_string()),
        }
    }
}

impl Question for Check {
    type Finding = Checked;

    fn to_params(&self) -> Params {
        let mut params = Params::new().with("task", Self::TASK).with("effort", self.effort);
        if let Some(set) = &self.set {
            params.set("set", set);
        }
        params.with("records", self.records.join("\n"))
    }

    fn read_reply(Reply { verdict, message, .. }: Reply) -> Checked {
        let finding = |line| Finding::from_params(&Params::parse(line));
        match verdict {
            Verdict::Unknown => Checked::Some(message.parse().unwrap_or(0)),
            Verdict::Solved => Checked::All(message.lines().map(finding).collect()),
            _ => Checked::Refused(Refusal::new(message)),
        }
    }
}

/// Asks how many different boards a class would be dealt.
#[derive(Clone, PartialEq)]
pub struct Variety {
    /// A link that deals each student a board of their own.
    pub link: Link,
    /// How many students the class has.
    pub students: usize,
}

impl Variety {
    const TASK: &str = "variety";

    /// The largest class.
    pub const MOST: usize = 10_000;

    /// The question about the deal of `link`, whatever its other terms.
    pub fn new(link: &Link, students: usize) -> Self {
        let deal = link.options().with("seed", link.get("seed").unwrap_or_default());
        Self { link: Link::new(link.game(), deal).unwrap_or(Link::to(link.game())), students }
    }

    /// The question in `request`, if it is this one.
    pub fn read(request: &Params) -> Result<Option<Self>, Refusal> {
        if task_name(request) != Self::TASK {
            return Ok(None);
        }
        let link = Link::parse(request.get("link").unwrap_or_default())?;
        Ok(Some(Self { link, students: request.number("students", 0..=Self::MOST)?.unwrap_or(0) }))
    }
}

impl Question for Variety {
    /// The count, once every student has been dealt a board.
    type Finding = Option<usize>;

    fn to_params(&self) -> Params {
        Params::new()
            .with("task", Self::TASK)
            .with("link", &self.link)
            .with("students", self.students)
    }

    fn read_reply(reply: Reply) -> Option<usize> {
        reply.details.get("boards")?.parse().ok()
    }
}
