//! What each file of weights is tuned for.

use ninefold_core::puzzler::{Board, Puzzler, Rules};
use ninefold_core::{Random, Size};
use ninefold_protocol::Aim;
use ninefold_solve::puzzler::Weights;

use super::start::{ALWAYS, FOR_POINTS, Start};

pub struct Task {
    /// Its name in the command, and that of its file.
    pub name: &'static str,
    pub aim: Aim,
    pub rules: Rules,
    pub starts: &'static [&'static [Start]],
    /// The boards that it plays in turn: their side and colours.
    pub boards: &'static [(usize, usize)],
    /// How many positions a round keeps.
    pub room: usize,
    /// How far a result may fall short of the board's best before it is simply a failure. Only a
    /// search's best round counts, so it doesn't matter how badly the others do.
    pub margin: i32,
    /// How many steps the weights move at first, for each point or marble that a trial wins by.
    pub pace: f64,
}

pub const TASKS: [Task; 3] = [
    Task {
        name: "clear-puzzler",
        aim: Aim::Win,
        rules: Rules::Puzzler,
        starts: &[ALWAYS],
        boards: &[(14, 9), (18, 9), (24, 9)],
        room: 4,
        margin: 30,
        pace: 0.001,
    },
    Task {
        name: "clear-samegame",
        aim: Aim::Win,
        rules: Rules::SameGame,
        starts: &[ALWAYS],
        boards: &[(10, 7), (15, 7), (18, 8)],
        room: 4,
        margin: 30,
        pace: 0.001,
    },
    Task {
        name: "points",
        aim: Aim::Points,
        rules: Rules::SameGame,
        starts: &[ALWAYS, FOR_POINTS],
        boards: &[(15, 5)],
        room: 20,
        margin: 1000,
        pace: 0.000_015,
    },
];

impl Task {
    /// The board with this `number`, in which each marble has a random colour.
    pub fn board(&self, number: usize, random: &mut Random) -> Puzzler {
        let (side, colors) = self.boards[number % self.boards.len()];
        let cells = (0..side * side).map(|_| b'A' + random.below(colors) as u8).collect();
        Puzzler::new(&Board::new(Size::new(side, side), cells).expect("it is full"), self.rules)
    }

    /// The file for `weights`, which begins with the command that tunes them.
    pub fn file(&self, boards: usize, seed: &str, weights: &Weights) -> String {
        let tool = "./dev run cargo run --release -p ninefold-solve --example tune";
        format!("# {tool} -- {} {boards} {seed}\n{weights}", self.name)
    }
}
