//! From an exercise's plan and its seed to its boards.

use ninefold_core::{Game, Random, Refusal};
use ninefold_language::Words;
use ninefold_protocol::{Deal, Dealt, Failure, PositionText};
use ninefold_solve::{BoxedJob, Flow};

use super::Recipe;
use crate::{Exercise, TestKind};

/// How often a recipe is tried for a new board. Some have only a few, such as the solved one.
const ATTEMPTS: usize = 12;

/// Deals the plan once for each seed, and avoids boards that it has dealt. So the boards for
/// marking, which come last, differ from those that students see.
pub(super) struct BoardDealer {
    game: &'static Game,
    plan: Vec<(TestKind, Recipe)>,
    seeds: Vec<String>,
    dealt: Vec<PositionText>,
    attempt: usize,
    /// The solver's deal of the next board, where that takes one.
    job: Option<BoxedJob<Result<Option<Dealt>, Failure>>>,
}

impl BoardDealer {
    pub fn new(exercise: &Exercise) -> Self {
        let plan = exercise.plan().expect("the options were checked");
        let (game, seeds) = (exercise.game(), exercise.seeds());
        Self { game, plan, seeds, dealt: Vec::new(), attempt: 0, job: None }
    }

    pub fn count(&self) -> usize {
        self.plan.len()
    }

    /// Works on the next board. At the end, gives those of the last seed.
    pub fn step(&mut self, budget: u64) -> Result<Option<Vec<(TestKind, PositionText)>>, Refusal> {
        let (round, at) = (self.dealt.len() / self.count(), self.dealt.len() % self.count());
        let Some(seed) = self.seeds.get(round) else {
            let boards = self.dealt[self.dealt.len() - self.count()..].iter().cloned();
            return Ok(Some(self.plan.iter().map(|(kind, _)| *kind).zip(boards).collect()));
        };
        let seed = format!("code/{seed}/{at}/{}", self.attempt);
        let Some(board) = self.follow(at, &seed, budget).transpose() else { return Ok(None) };
        self.job = None;
        self.attempt += 1;
        if self.attempt == ATTEMPTS || board.as_ref().is_ok_and(|it| !self.dealt.contains(it)) {
            self.dealt.push(board?);
            self.attempt = 0;
        }
        Ok(None)
    }

    /// The board of the recipe `at` some place in the plan, once it is ready.
    fn follow(
        &mut self,
        at: usize,
        seed: &str,
        budget: u64,
    ) -> Result<Option<PositionText>, Refusal> {
        if let Some(job) = &mut self.job {
            return match job.step(budget) {
                Flow::Working => Ok(None),
                Flow::Done => {
                    Ok(job.finding().map_err(|it| it.refusal())?.map(|dealt| dealt.start))
                }
            };
        }
        let board = match &self.plan[at].1 {
            Recipe::Make(make) => Some(make(&mut Random::from_seed(seed))?),
            Recipe::Deal(options) => {
                let board = self.game.deal(options, seed)?;
                if board.is_none() {
                    let deal = Deal::new(self.game, options.clone(), seed);
                    self.job = Some(ninefold_solve::start_deal(&deal).map_err(|it| it.refusal())?);
                }
                board
            }
        };
        Ok(board.map(|board| PositionText::new(self.game, &*board)))
    }
}
