//! Simultaneous perturbation (SPSA): nudge all weights at random, play one round with that nudge and
//! one with its opposite, and move towards the better.
//!
//! It has one thread and no clock, and only adds, multiplies and divides, which every machine
//! rounds alike. So a seed gives the same weights everywhere.

use ninefold_core::Random;
use ninefold_solve::puzzler::{ScoredLine, Weight, Weights, trial};

use super::start::Start;
use super::task::Task;

/// How many pairs of rounds are played on a board.
const PAIRS: usize = 10;

/// How many of them begin afresh. As in the solver, the others follow the best line for a while.
const FRESH_PAIRS: usize = 3;

/// The weights for `task` after so many `boards`.
pub fn tune(task: &Task, boards: usize, seed: &str) -> Weights {
    // The prefix keeps these boards apart from those of the benchmarks, whatever the seed.
    let mut random = Random::from_seed(&format!("tune {seed}"));
    let starts = task.starts.concat();
    // How many steps each weight's value and drift have moved.
    let mut moved = vec![0.0; 2 * starts.len()];
    for number in 0..boards {
        let puzzler = task.board(number, &mut random);
        let pace = task.pace * (boards - number) as f64 / boards as f64;
        let mut best = ScoredLine { cells: Vec::new(), gain: i32::MIN };
        for pair in 0..PAIRS {
            let most = if pair < FRESH_PAIRS { 0 } else { best.cells.len() * 3 / 4 };
            let opening = best.cells[..random.below(most + 1)].to_vec();
            let nudge: Vec<f64> = moved.iter().map(|_| [-1.0, 1.0][random.below(2)]).collect();
            let gains = [1.0, -1.0].map(|sign| {
                let steps: Vec<f64> =
                    moved.iter().zip(&nudge).map(|(at, by)| at + sign * by).collect();
                let line = trial(&puzzler, task.aim, weights(&starts, &steps), task.room, &opening);
                let gain = line.gain;
                if gain > best.gain {
                    best = line;
                }
                gain
            });
            let [with, against] = gains.map(|gain| gain.max(best.gain - task.margin));
            for (at, by) in moved.iter_mut().zip(nudge) {
                *at += pace * f64::from(with - against) * by;
            }
        }
    }
    weights(&starts, &moved)
}

/// The weights that are so many `steps` from their starts: two numbers for each.
fn weights(starts: &[Start], steps: &[f64]) -> Weights {
    let weight = |(&Start(name, value, step), steps): (&Start, &[f64])| {
        let [more, drift] =
            [steps[0], steps[1]].map(|steps| (steps * f64::from(step)).round() as i32);
        Weight { name: name.into(), value: value + more, drift }
    };
    Weights(starts.iter().zip(steps.chunks(2)).map(weight).collect())
}
