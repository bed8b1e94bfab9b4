//! Tunes the weights of Puzzler's solver and prints their file. `docs/solvers/samegame.md` has the
//! commands.

mod spsa;
mod start;
mod task;

use std::process::ExitCode;

use task::TASKS;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if let [name, boards, seed] = &words[..]
        && let Some(task) = TASKS.iter().find(|task| task.name == name)
        && let Ok(boards) = boards.parse()
    {
        print!("{}", task.file(boards, seed, &spsa::tune(task, boards, seed)));
        return ExitCode::SUCCESS;
    }
    eprintln!("Give the name of a task in task.rs, how many boards to play, and a seed.");
    ExitCode::FAILURE
}
