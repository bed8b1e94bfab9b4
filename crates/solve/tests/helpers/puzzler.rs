//! What the tests of Puzzler share with those in `reference/`.

use ninefold_core::puzzler::{GAME, Puzzler};
use ninefold_core::{Params, Reply};

pub fn ask(task: &str, request: &Params) -> Reply {
    let request = request.clone().with("game", "puzzler").with("task", task);
    let mut job = ninefold_solve::start(&request).unwrap();
    job.finish();
    job.reply()
}

pub fn board(text: &str) -> Params {
    Params::new().with("board", text)
}

pub fn after(position: &Params, moves: &str) -> Puzzler {
    let mut position = GAME.restore(position).unwrap();
    position.play_all(moves).unwrap();
    position.of::<Puzzler>().clone()
}
