//! What is worked out about a test's board before any code is run.

use ninefold_core::Refusal;
use ninefold_core::sliding::Sliding;
use ninefold_core::sliding::textbook::{Heuristic, Method, Strategy};
use ninefold_protocol::PositionText;
use ninefold_solve::sliding::SlidingSolver;
use ninefold_solve::sliding::lab::{SampleBuilder, SearchState, TextbookSearch};
use ninefold_solve::{Flow, Job};

use crate::check::{Bounds, HeuristicTest};
use crate::test::Facts;
use crate::{Baseline, Exercise, Task, TestKind};

/// The searches that find a test's facts.
pub(super) enum Survey {
    /// The test's kind tells all that is needed.
    Kind(TestKind),
    Sliding(Box<SlidingSurvey>),
    Positions(Box<SampleBuilder>),
}

pub(super) struct SlidingSurvey {
    solver: SlidingSolver,
    /// Breadth-first search and A*.
    searches: [TextbookSearch; 2],
}

impl Survey {
    pub fn new(exercise: &Exercise, kind: TestKind, board: &PositionText) -> Result<Self, Refusal> {
        let Ok(puzzle) = board.read_as::<Sliding>() else { return Ok(Self::Kind(kind)) };
        if exercise.task() == Task::Heuristic {
            return Ok(Self::Positions(Box::new(SampleBuilder::new(puzzle.target())?)));
        }
        let search = |strategy| {
            let method = Method { strategy, heuristic: Heuristic::Manhattan, ..Method::default() };
            TextbookSearch::new(&puzzle, method)
        };
        Ok(Self::Sliding(Box::new(SlidingSurvey {
            solver: Bounds::search_for_marks(&puzzle, exercise.within()),
            searches: [search(Strategy::BreadthFirst)?, search(Strategy::AStar)?],
        })))
    }

    pub fn step(&mut self, budget: u64) -> Flow {
        match self {
            Self::Kind(_) => Flow::Done,
            Self::Sliding(survey) => survey.step(budget),
            Self::Positions(builder) => builder.step(budget),
        }
    }

    /// What it has found, once it is done.
    pub fn into_facts(self) -> Facts {
        match self {
            Self::Kind(TestKind::Own) => Facts::default(),
            Self::Kind(kind) => {
                Facts { is_solvable: Some(kind != TestKind::Unsolvable).into(), ..Facts::default() }
            }
            Self::Sliding(survey) => survey.facts(),
            Self::Positions(builder) => {
                let positions = Some(HeuristicTest::new(builder.into_sample()));
                Facts { positions, ..Facts::default() }
            }
        }
    }
}

impl SlidingSurvey {
    fn step(&mut self, budget: u64) -> Flow {
        // The last step takes the goal, which isn't expanded.
        let counts_on =
            |it: &mut TextbookSearch| it.run_to(Baseline::LIMIT + 1, budget) == Flow::Working;
        let is_working =
            self.solver.step(budget) == Flow::Working || self.searches.iter_mut().any(counts_on);
        if is_working { Flow::Working } else { Flow::Done }
    }

    fn facts(&self) -> Facts {
        let [breadth_first, a_star] = self.searches.each_ref().map(|search| {
            matches!(search.finding(), SearchState::Solved { .. }).then(|| search.counts().expanded)
        });
        let bounds = Bounds::of(&self.solver);
        Facts {
            bounds,
            baseline: bounds.map(|_| Baseline { breadth_first, a_star }),
            is_solvable: Some(bounds.is_some()).into(),
            positions: None,
        }
    }
}
