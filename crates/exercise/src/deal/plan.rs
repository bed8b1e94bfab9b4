//! Which boards an exercise has, before a seed chooses them.

use std::rc::Rc;

use ninefold_core::play::Options;
use ninefold_core::sliding::{self, Goal, Sliding};
use ninefold_core::{Game, Params, Position, Random, Refusal, Size};
use ninefold_language::Words;
use ninefold_protocol::{Problem, SolveResult};

use crate::{Exercise, Task, TestKind};

type Maker = dyn Fn(&mut Random) -> Result<Box<dyn Position>, Refusal>;

/// How to come by one board.
#[derive(Clone)]
pub(crate) enum Recipe {
    /// By the game's own deal, with these options. Such a board has a solution.
    Deal(Params),
    /// On the spot.
    Make(Rc<Maker>),
}

impl Recipe {
    pub fn make<P: Position>(make: impl Fn(&mut Random) -> Result<P, Refusal> + 'static) -> Self {
        Self::Make(Rc::new(move |random| Ok(Box::new(make(random)?))))
    }

    /// The first board from `make` that has no solution. They must be so small that the solver can
    /// tell at once.
    pub fn unsolvable<P: Position>(
        game: &'static Game,
        make: impl Fn(&mut Random) -> Result<P, Refusal> + 'static,
    ) -> Self {
        Self::make(move |random| {
            loop {
                let board = make(random)?;
                let mut solver = ninefold_solve::start_solve(&Problem::new(game, &board))
                    .map_err(|it| it.refusal())?;
                solver.finish();
                if let SolveResult::Unsolvable(_) = solver.finding() {
                    return Ok(board);
                }
            }
        })
    }
}

impl Exercise {
    /// The kind and the recipe of each test that is dealt, in order.
    pub(crate) fn plan(&self) -> Result<Vec<(TestKind, Recipe)>, Refusal> {
        if self.task() == Task::Heuristic {
            return goals(&self.options());
        }
        let (python, count) = (self.python(), self.count());
        let mut plan = (python.edge_cases)(self);
        // An edge case can be passed by a guess, so there mustn't be many.
        plan.truncate(count * 2 / 5);
        let usual = (python.climb)(&self.options(), count - plan.len())?;
        plan.splice(..0, usual.into_iter().map(|recipe| (TestKind::Usual, recipe)));
        plan.sort_by_key(|(kind, _)| *kind != TestKind::AlreadySolved);
        Ok(plan)
    }
}

/// The solved boards of the sizes on which a heuristic is tested.
fn goals(options: &Params) -> Result<Vec<(TestKind, Recipe)>, Refusal> {
    let sliding::DealOptions { size, goal, .. } = Options::from_params(options)?;
    let smaller = [Size::new(2, 2), Size::new(2, 3), Size::new(3, 3)].into_iter();
    let smaller = smaller.filter(|it| it.area() < size.area() && Goal::NAMED.contains(&goal));
    let test = |size: Size| {
        let kind = if size.rows == size.cols { TestKind::Usual } else { TestKind::NotSquare };
        let goal = goal.clone();
        (kind, Recipe::make(move |_| Sliding::new(goal.board(size)?, goal.clone())))
    };
    Ok(smaller.chain([size]).map(test).collect())
}

/// How many of `count` boards lead up to those that the game's options deal.
pub(crate) fn climbing(count: usize) -> usize {
    count * 3 / 5
}

/// So many numbers that rise evenly from `first` to `last`. A single one is `last`.
pub(crate) fn ramp(first: usize, last: usize, count: usize) -> impl Iterator<Item = usize> {
    let (rise, steps) = (last.saturating_sub(first), count.saturating_sub(1).max(1));
    (0..count).rev().map(move |left| last - (rise * left + steps / 2) / steps)
}

/// So many sizes on the way from `smallest` to `largest`.
pub(crate) fn growing(smallest: Size, largest: Size, count: usize) -> impl Iterator<Item = Size> {
    let rows = ramp(smallest.rows, largest.rows, count + 1);
    let cols = ramp(smallest.cols, largest.cols, count + 1);
    rows.zip(cols).take(count).map(|(rows, cols)| Size::new(rows, cols))
}
