//! Picks the sliding solver's large groups, and learns the weights that guide a beam with them.
//! `docs/solvers/sliding.md` has the commands.

mod groups;
mod layout;
mod traits;
mod weights;

use std::process::ExitCode;
use std::{fs, io};

use ninefold_core::sliding::{Goal, Sliding, shuffled};
use ninefold_core::{Random, Size};

const COMMAND: &str = "./dev run cargo run --release -p ninefold-solve --example sliding --";
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/sliding/patterns/tuned");

/// How one size of board is tuned.
struct Plan {
    name: &'static str,
    side: usize,
    /// The layout that the search for groups begins with. No group grows beyond its largest.
    start: &'static str,
    /// How many layouts are tried.
    layouts: usize,
    /// How many boards the weights are learned from.
    games: usize,
    /// The width of the beam that solves them.
    width: usize,
}

const PLANS: [Plan; 2] = [
    Plan {
        name: "4x4",
        side: 4,
        start: "aaab aaab cbbb ccb.",
        layouts: 120,
        games: 40_000,
        width: 30,
    },
    Plan {
        name: "5x5",
        side: 5,
        start: "aaabb aacbb dccbe dccee ddde.",
        layouts: 120,
        games: 60_000,
        width: 100,
    },
];

impl Plan {
    fn board(&self, random: &mut Random) -> Sliding {
        let target = Goal::Last.board(Size::new(self.side, self.side)).expect("the size is good");
        Sliding::new(shuffled(&target, random), Goal::Last).expect("the goal fits the board")
    }
}

fn main() -> io::Result<ExitCode> {
    let [name, seed] = [1, 2].map(|index| std::env::args().nth(index).unwrap_or_default());
    let Some(plan) = PLANS.iter().find(|plan| plan.name == name && !seed.is_empty()) else {
        eprintln!("Give “4x4” or “5x5”, and a seed.");
        return Ok(ExitCode::FAILURE);
    };
    let layout = groups::pick(plan, &mut Random::from_seed(&format!("groups {seed}")));
    let weights = weights::learn(plan, &layout, &mut Random::from_seed(&format!("weights {seed}")));
    let heading =
        format!("# These groups and {name}.weights were made by:\n# {COMMAND} {name} {seed}");
    fs::write(format!("{FOLDER}/{name}.txt"), format!("{heading}\n{layout}\n"))?;
    fs::write(format!("{FOLDER}/{name}.weights"), weights)?;
    Ok(ExitCode::SUCCESS)
}
