//! What the tests of the sliding puzzle share with those in `reference/`.

use ninefold_core::sliding::{GAME, Sliding};
use ninefold_core::{Params, Position, Reply, Status};
use ninefold_solve::Job;
use ninefold_solve::sliding::Solver;

pub fn board(text: &str) -> Params {
    Params::new().with("board", text)
}

pub fn sliding(params: &Params) -> Sliding {
    GAME.restore(params).unwrap().of::<Sliding>().clone()
}

pub fn start(task: &str, params: &Params) -> Box<dyn Job> {
    ninefold_solve::start(&params.clone().with("game", "sliding").with("task", task)).unwrap()
}

/// The final reply to a task.
pub fn ask(task: &str, params: &Params) -> Reply {
    let mut job = start(task, params);
    job.finish();
    job.reply()
}

pub fn length(reply: &Reply) -> usize {
    reply.moves.split_whitespace().count()
}

pub fn detail(reply: &Reply, name: &str) -> Option<usize> {
    reply.details.number(name, 0..=usize::MAX).unwrap()
}

/// The length of a reply's solution, which the rules must accept as a win.
pub fn replayed(params: &Params, reply: &Reply) -> usize {
    let mut position = GAME.restore(params).unwrap();
    position.play_all(&reply.moves).unwrap();
    assert_eq!(position.status(), Status::Won, "{params}");
    length(reply)
}

/// The proved minimum, whose moves the rules must accept as a win.
pub fn minimum(position: &Sliding) -> usize {
    let mut solver = Solver::new(position);
    solver.finish();
    let mut position = position.clone();
    solver.solution().unwrap().iter().for_each(|&tile| position.slide(tile).unwrap());
    assert_eq!(position.status(), Status::Won);
    solver.minimum().unwrap()
}
