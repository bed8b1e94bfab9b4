//! Learns the weights of neighbouring tiles by self-play.
//!
//! A narrow beam solves random boards. At each depth, the position that led to the solution should
//! have scored lower than its rivals, and the weights move that way. The next beams use them.
//!
//! It uses no function but the square root, so every machine rounds alike.

use ninefold_core::Random;
use ninefold_solve::sliding::trial::{Kept, Layer, Trial};

use crate::Plan;
use crate::layout::Layout;
use crate::traits::{self, TRAITS};

/// How many games are played between two changes of the weights.
const BATCH: usize = 20;

/// How many rivals each winner is compared with.
const RIVALS: usize = 4;

/// The lead in score at which a position is expected to beat a rival six times out of seven.
const CLEAR_LEAD: f64 = 50.0;

/// The most that a trait's weight moves at a time.
const STEP: f64 = 2.0;

/// The weights for `layout`, as [`Trial::set_weights`] takes them.
pub fn learn(plan: &Plan, layout: &Layout, random: &mut Random) -> Vec<u8> {
    let mut trial = Trial::new(&layout.to_string());
    let (mut learner, mut moves) = (Learner::new(plan.side, trial.borders()), Vec::new());
    for game in 1..=plan.games {
        let layers = trial.play(&plan.board(random), plan.width);
        for Layer { kept, winner } in &layers {
            (0..RIVALS).for_each(|_| learner.compare(winner, &kept[random.below(kept.len())]));
        }
        moves.extend((!layers.is_empty()).then_some(layers.len()));
        if game % BATCH == 0 {
            learner.adjust();
            trial.set_weights(&learner.weights());
        }
        if game % (plan.games / 10) == 0 {
            let mean = moves.iter().sum::<usize>() as f64 / moves.len() as f64;
            println!("Up to game {game}: {mean:.2} moves");
            moves.clear();
        }
    }
    learner.weights()
}

struct Learner {
    area: usize,
    borders: Vec<[usize; 2]>,
    /// By pair, the numbers of its traits.
    pairs: Vec<[usize; TRAITS]>,
    /// By pair, how hard this batch's comparisons push its weight up.
    pushes: Vec<f64>,
    /// By trait, its weight and the sum of the squares of all its pushes.
    traits: Vec<(f64, f64)>,
}

impl Learner {
    fn new(side: usize, borders: Vec<[usize; 2]>) -> Self {
        let (pairs, count) = traits::numbered(side, &borders);
        let (pushes, traits) = (vec![0.0; pairs.len()], vec![(0.0, 10.0); count]);
        Self { area: side * side, borders, pairs, pushes, traits }
    }

    /// Pushes the rival's pairs up and the winner's down, the harder the less the win was expected.
    fn compare(&mut self, winner: &Kept, rival: &Kept) {
        let lead = (f64::from(rival.score) - f64::from(winner.score)) / CLEAR_LEAD;
        let surprise = (1.0 - lead / (1.0 + lead * lead).sqrt()) / 2.0;
        for (border, cells) in self.borders.iter().enumerate() {
            for (kept, push) in [(rival, surprise), (winner, -surprise)] {
                let [first, second] = cells.map(|cell| usize::from(kept.tiles[cell]));
                self.pushes[(border * self.area + first) * self.area + second] += push;
            }
        }
    }

    /// Moves each trait's weight by its push, and the less the more it was pushed before (AdaGrad).
    fn adjust(&mut self) {
        let mut pushes = vec![0.0; self.traits.len()];
        for (traits, push) in self.pairs.iter().zip(&mut self.pushes) {
            traits.iter().for_each(|&number| pushes[number] += *push);
            *push = 0.0;
        }
        for ((weight, squares), push) in self.traits.iter_mut().zip(pushes) {
            *squares += push * push;
            *weight += STEP * push / squares.sqrt();
        }
    }

    fn weights(&self) -> Vec<u8> {
        let sum =
            |traits: &[usize; TRAITS]| traits.iter().map(|&it| self.traits[it].0).sum::<f64>();
        self.pairs.iter().map(|traits| (sum(traits).round() as i8).cast_unsigned()).collect()
    }
}
