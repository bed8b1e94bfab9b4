//! What is particular to each game's exercises.

mod lightup;
mod pieces;
mod puzzler;
mod sliding;
mod sorter;

use ninefold_core::{Game, Params, Position, Refusal, refuse};
use serde_json::Value;

use crate::check::AnswerFault;
use crate::deal::Recipe;
use crate::{BadReturn, Exercise, Task, TestKind};

static ALL: &[&PythonGame] = &[
    &sliding::SLIDING,
    &puzzler::PUZZLER,
    &lightup::LIGHT_UP,
    &pieces::PIECES,
    &sorter::LAUNDRY,
    &sorter::GRADES,
];

/// A game as a student's Python sees it.
pub(crate) struct PythonGame {
    pub game: &'static Game,
    /// Its tasks, each with its words.
    pub tasks: &'static [TaskText],
    /// The source of the module `puzzle`, for a board with these options.
    pub module: fn(&Params) -> String,
    /// The statement's third paragraph, if these options call for one.
    pub explain_options: fn(&Params) -> Option<String>,
    /// A board as the function gets it. Each list becomes a tuple.
    pub argument: fn(&dyn Position) -> Value,
    /// So many boards, from trivial to hard. It refuses options that can't be dealt.
    pub climb: fn(&Params, usize) -> Result<Vec<Recipe>, Refusal>,
    /// The edge cases, with the one that matters most first.
    pub edge_cases: fn(&Exercise) -> Vec<(TestKind, Recipe)>,
    /// Reads what `solve` returned, unless that was `None`, and checks it.
    pub check: fn(&dyn Position, &Value) -> Result<Checked, BadReturn>,
}

pub(crate) struct TaskText {
    pub task: Task,
    pub starter: &'static str,
    /// At least two paragraphs.
    pub statement: &'static [&'static str],
}

/// A solver's answer, and what is wrong with it.
pub(crate) struct Checked {
    /// As the game's own moves, which needn't all be legal.
    pub moves: Vec<String>,
    pub result: Result<(), AnswerFault>,
}

impl PythonGame {
    pub fn of(game: &Game) -> Result<&'static Self, Refusal> {
        match ALL.iter().find(|it| it.game == game) {
            Some(python) => Ok(python),
            None => refuse!("“{}” has no Python exercises.", game.name),
        }
    }

    pub fn task(&self, task: Task) -> &TaskText {
        self.tasks.iter().find(|it| it.task == task).expect("the task was checked")
    }
}

/// `source` with another `value` for the constant called `name`.
fn with_constant(source: &str, name: &str, value: &Value) -> String {
    let line = |line: &str| match line.split_once(" = ") {
        Some((head, _)) if head.split(':').next() == Some(name) => {
            format!("{head} = {}\n", crate::harness::as_python(value))
        }
        _ => format!("{line}\n"),
    };
    source.lines().map(line).collect()
}

/// The row and column of a `(row, col)`.
fn cell(value: &Value) -> Option<(usize, usize)> {
    let number = |it: &Value| u32::try_from(it.as_u64()?).ok().map(|it| it as usize);
    let [row, col] = &value.as_array()?[..] else { return None };
    number(row).zip(number(col))
}
