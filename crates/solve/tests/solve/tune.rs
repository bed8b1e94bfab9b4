//! The tuner of Puzzler's weights is repeatable, and the solver's files are in its form.

#[path = "../../examples/tune/spsa.rs"]
mod spsa;
#[path = "../../examples/tune/start.rs"]
mod start;
#[path = "../../examples/tune/task.rs"]
mod task;

use ninefold_solve::puzzler::Weights;
use task::{TASKS, Task};

#[test]
fn the_seed_alone_decides_the_weights() {
    for task in TASKS {
        let task = Task { boards: &[(10, 6)], room: 2, ..task };
        let [first, again, other] = ["a", "a", "b"].map(|seed| spsa::tune(&task, 2, seed));
        assert_eq!(first, again, "{}", task.name);
        assert_ne!(first, other, "{}", task.name);
    }
}

#[test]
fn each_file_names_its_command_and_has_the_weights_that_it_tunes() {
    let names = |weights: Weights| Vec::from_iter(weights.0.into_iter().map(|it| it.name));
    for task in TASKS {
        let path = format!("{}/src/puzzler/weights/{}.txt", env!("CARGO_MANIFEST_DIR"), task.name);
        let file = std::fs::read_to_string(path).unwrap();
        let command: Vec<&str> = file.lines().next().unwrap().split(' ').collect();
        let [.., boards, seed] = command[..] else { panic!("{command:?}") };
        let weights = Weights::parse(&file).unwrap();
        assert_eq!(file, task.file(boards.parse().unwrap(), seed, &weights));
        assert_eq!(names(weights), names(spsa::tune(&task, 0, seed)));
    }
}
