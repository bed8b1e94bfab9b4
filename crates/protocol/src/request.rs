use std::rc::Rc;

use ninefold_core::play::{Play, typed};
use ninefold_core::text::excerpt;
use ninefold_core::{Game, Params, Position, Refusal, Reply, refuse};

use crate::Question;

/// What a solution should achieve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// A win.
    #[default]
    Win,
    /// The highest score, in a game that has one.
    Points,
}

const AIMS: [(&str, Aim); 2] = [("clear", Aim::Win), ("points", Aim::Points)];

impl Aim {
    /// The aim that `request` names.
    pub fn read(request: &Params) -> Result<Self, Refusal> {
        Ok(request.choice("aim", &AIMS)?.unwrap_or_default())
    }
}

/// A position to find moves from.
#[derive(Clone)]
pub struct Problem {
    /// Where the moves begin.
    pub position: Rc<dyn Position>,
    /// Moves that may already do what is asked, with spaces between them. Often empty.
    pub known: String,
    /// What the moves should achieve.
    pub aim: Aim,
    /// For a search that marks hang on: how much work it may do, in slices of about a millisecond.
    /// Its answer then depends on nothing but the position and this number.
    pub effort: Option<u32>,
}

impl Problem {
    /// The effort that marks are judged with, in the page and by default in the command.
    pub const EFFORT: u32 = 10_000;

    /// The problem of winning from `position`, with no way known.
    pub fn new(position: Rc<dyn Position>) -> Self {
        Self { position, known: String::new(), aim: Aim::Win, effort: None }
    }

    /// The position as its game's own type.
    pub fn typed<G: Play>(&self) -> Result<&G, Refusal> {
        typed(&*self.position)
    }

    pub(crate) fn read(game: &Game, request: &Params) -> Result<Self, Refusal> {
        // Only a game with a score has aims, so only its solver refuses an unknown one.
        let aim = Aim::read(request).unwrap_or_default();
        let known = request.get("known").unwrap_or_default().into();
        let effort = request.number("effort", 0..=u32::MAX as usize)?.map(|effort| effort as u32);
        Ok(Self { position: game.restore(request)?.into(), known, aim, effort })
    }

    pub(crate) fn to_params(&self) -> Params {
        let mut params = self.position.to_params();
        if self.aim != Aim::Win {
            params.set("aim", AIMS[self.aim as usize].0);
        }
        if let Some(effort) = self.effort {
            params.set("effort", effort);
        }
        if !self.known.is_empty() {
            params.set("known", &self.known);
        }
        params
    }
}

/// The work that every game's solver does.
#[derive(Clone)]
pub enum Task {
    /// Makes a board. The reply reads as a [`Dealt`](crate::Dealt).
    Deal {
        /// The game's options, which only its own code reads.
        options: Params,
        /// What to deal from.
        seed: String,
    },
    /// Finds all the moves.
    Solve(Problem),
    /// Finds the next step, and the reason for it.
    Hint(Problem),
}

impl Task {
    /// The task that `request` sets the solver of `game`.
    pub fn read(game: &Game, request: &Params) -> Result<Self, Refusal> {
        Ok(match task_name(request) {
            "deal" => {
                let seed = request.get("seed").unwrap_or_default().into();
                Self::Deal { options: request.clone(), seed }
            }
            "solve" => Self::Solve(Problem::read(game, request)?),
            "hint" => Self::Hint(Problem::read(game, request)?),
            other => refuse!("There is no task “{}”.", excerpt(other)),
        })
    }
}

/// A task for the solver of one game.
#[derive(Clone)]
pub struct Request {
    /// The game.
    pub game: &'static Game,
    /// The task.
    pub task: Task,
}

impl Request {
    /// The request for the board that `seed` deals with `options`.
    pub fn deal(game: &'static Game, options: Params, seed: &str) -> Self {
        Self { game, task: Task::Deal { options, seed: seed.into() } }
    }

    /// The request for a solution.
    pub fn solve(game: &'static Game, problem: Problem) -> Self {
        Self { game, task: Task::Solve(problem) }
    }
}

impl Question for Request {
    type Finding = Reply;

    fn to_params(&self) -> Params {
        let (task, params) = match &self.task {
            Task::Deal { options, seed } => ("deal", options.clone().with("seed", seed)),
            Task::Solve(problem) => ("solve", problem.to_params()),
            Task::Hint(problem) => ("hint", problem.to_params()),
        };
        addressed(params, self.game, task)
    }

    fn read_reply(reply: Reply) -> Reply {
        reply
    }
}

/// `params`, with the game and the task that they are for.
pub(crate) fn addressed(params: Params, game: &Game, task: &str) -> Params {
    params.with("game", game.name).with("task", task)
}

pub(crate) fn task_name(request: &Params) -> &str {
    request.get("task").unwrap_or_default()
}
