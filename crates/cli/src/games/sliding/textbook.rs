//! Solving by one of the lab's searches.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold_core::sliding::textbook::{
    ChildOrder, GoalTest, Heuristic, Method, Strategy, Ties, Weight,
};
use ninefold_core::{Refusal, sliding};
use ninefold_language::Words;
use ninefold_solve::Job;
use ninefold_solve::sliding::lab::{SearchState, TextbookSearch};

use super::solution::solved;
use crate::execution::JobRunner;
use crate::output::BoardReport;

#[derive(Args, Default, PartialEq)]
pub struct TextbookFlags {
    /// Use a textbook search, and count its nodes [astar if only another of its flags is given]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&Strategy::NAMED))]
    algorithm: Option<Strategy>,
    /// What guides greedy, astar, wastar and idastar [default: manhattan]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&Heuristic::NAMED))]
    heuristic: Option<Heuristic>,
    /// How many times h counts in wastar, 1 to 10 [default: 2]
    #[arg(long, value_name = "W", value_parser = parsed::<Weight>)]
    weight: Option<Weight>,
    /// How deep dls goes [default: 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(Method::DEEPEST)))]
    limit: Option<u32>,
    /// The order of a node's children, as the ways that the gap goes [default: udlr]
    #[arg(long, value_name = "LETTERS", value_parser = parsed::<ChildOrder>)]
    order: Option<ChildOrder>,
    /// Which of equal nodes is taken [default: h for astar and wastar, else oldest]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(&Ties::NAMED))]
    ties: Option<Ties>,
    /// When a node is tested for the goal [default: taken]
    #[arg(long, value_name = "WHEN", ignore_case = true, value_parser = one_of(&GoalTest::NAMED))]
    test: Option<GoalTest>,
}

fn one_of<T: Copy + Send + Sync>(named: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.iter().map(|(name, _)| *name)).map(|word| {
        let found = named.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
        found.unwrap_or(&named[0]).1
    })
}

fn parsed<T: std::str::FromStr<Err = Refusal>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|fault: Refusal| fault.to_string())
}

impl TextbookFlags {
    fn method(&self) -> Method {
        let usual = Method::default();
        Method {
            strategy: self.algorithm.unwrap_or(usual.strategy),
            heuristic: self.heuristic.unwrap_or(usual.heuristic),
            weight: self.weight.unwrap_or(usual.weight),
            limit: self.limit.unwrap_or(usual.limit),
            order: self.order.unwrap_or(usual.order),
            ties: self.ties,
            test: self.test.unwrap_or(usual.test),
        }
    }

    /// What was given that means nothing to `strategy`.
    fn unused(&self, strategy: Strategy) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("heuristic", self.heuristic.is_some() && !strategy.is_informed()),
            ("weight", self.weight.is_some() && strategy != Strategy::WeightedAStar),
            ("fixed limit", self.limit.is_some() && strategy != Strategy::DepthLimited),
        ];
        flags.into_iter().filter_map(|(name, is_unused)| is_unused.then_some(name))
    }

    /// Solves with the search that the flags name, and reports its counts however it ends.
    pub fn solve(
        &self,
        puzzle: &sliding::Sliding,
        runner: &mut JobRunner,
    ) -> Result<BoardReport, Refusal> {
        let method = self.method();
        let mut search = TextbookSearch::new(puzzle, method)?;
        runner.run_with(&mut search, ToString::to_string, |_| ());
        let (state, counts) = (search.finding(), search.counts());
        let is_minimal = matches!(state, SearchState::Solved { is_minimal: true, .. });
        let mut report = match state {
            SearchState::Unsolvable(reason) => return Ok(BoardReport::unsolvable(reason.words())),
            SearchState::Solved { moves, .. } if is_minimal => solved(&moves, "the minimum"),
            SearchState::Solved { moves, .. } => solved(&moves, "perhaps not the minimum"),
            SearchState::BuildingTables | SearchState::Searching => BoardReport::stopped(),
            SearchState::Stopped(reason) => {
                BoardReport::new(&reason).with("status", "stopped").with("message", reason)
            }
        };
        report.text += &format!(
            "\nGenerated {}, expanded {}, peak frontier {}.",
            counts.generated, counts.expanded, counts.peak_frontier
        );
        for unused in self.unused(method.strategy) {
            report = report.with_notice(format!("{} uses no {unused}.", method.strategy.name()));
        }
        Ok(report
            .with("optimal", is_minimal)
            .with("nodes", counts.generated)
            .with("generated", counts.generated)
            .with("expanded", counts.expanded)
            .with("peak_frontier", counts.peak_frontier)
            .with("algorithm", method.strategy.name())
            .with("heuristic", method.guide().map(Heuristic::name)))
    }
}
