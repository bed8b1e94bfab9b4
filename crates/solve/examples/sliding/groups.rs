//! Looks for the groups with which the proof generates the fewest nodes.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_core::Random;
use ninefold_core::sliding::Sliding;
use ninefold_solve::sliding::trial::Trial;

use crate::Plan;
use crate::layout::Layout;

/// How many boards every layout is tried on.
const BOARDS: usize = 200;

/// How many of the best layouts are tried again, since one of many may be best by luck.
const FINALISTS: usize = 10;
const FINAL_BOARDS: usize = 2000;

/// Each board is tried in the first round that takes the starting layout this many nodes.
const ROUND: u64 = 2000;

/// Keeps a round that a layout rules out at once from outweighing all the others.
const LEAST: u64 = 100;

/// A board, and how far above its Manhattan distance the round's bound is.
type Round = (Sliding, usize);

/// The best layout that it finds. It always goes on with the variations of the best one so far whose
/// variations it hasn't tried.
pub fn pick(plan: &Plan, random: &mut Random) -> Layout {
    let boards = rounds(plan, BOARDS, random);
    let (mut costs, mut unvaried) = (BTreeMap::new(), BTreeSet::new());
    let mut waiting = vec![Layout::parse(plan.start)];
    while costs.len() < plan.layouts {
        match waiting.pop() {
            Some(layout) if costs.contains_key(&layout) => {}
            Some(layout) => {
                let cost = cost(&layout, &boards);
                costs.insert(layout.clone(), cost);
                unvaried.insert((cost, layout));
            }
            None => match unvaried.pop_first() {
                Some((_, best)) => waiting = best.variations(),
                None => break,
            },
        }
    }

    println!("The best {FINALISTS} of {} layouts, on other boards:", costs.len());
    let boards = rounds(plan, FINAL_BOARDS, random);
    let ranked = BTreeSet::from_iter(costs.into_iter().map(|(layout, cost)| (cost, layout)));
    let finalists = ranked.into_iter().take(FINALISTS).map(|(_, layout)| layout);
    finalists.min_by_key(|layout| cost(layout, &boards)).expect("the start was tried")
}

fn rounds(plan: &Plan, count: usize, random: &mut Random) -> Vec<Round> {
    let trial = Trial::new(plan.start);
    let round = |_| {
        let (board, mut slack) = (plan.board(random), 0);
        while trial.nodes(&board, slack) < ROUND {
            slack += 2;
        }
        (board, slack)
    };
    (0..count).map(round).collect()
}

/// The geometric mean of the nodes, with [`LEAST`] at least for a board.
fn cost(layout: &Layout, boards: &[Round]) -> u64 {
    let trial = Trial::new(&layout.to_string());
    let nodes = boards.iter().map(|(board, slack)| trial.nodes(board, *slack).max(LEAST));
    let logs: f64 = nodes.map(|nodes| (nodes as f64).ln()).sum();
    let cost = (logs / boards.len() as f64).exp() as u64;
    println!("{layout}  {cost} nodes");
    cost
}
