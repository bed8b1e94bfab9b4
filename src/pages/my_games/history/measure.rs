//! What is measured of each game, and its averages.

use ninefold_language::{decimal, t};

use crate::controls::Choice;
use crate::format;
use crate::results::figures::moves_a_second;
use crate::store::averages::{self, RUNS};
use crate::store::results::GameResult;
use crate::view::AnyView;

/// Something to measure. Its values are in hundredths.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Time,
    Moves,
    Score,
    Pace,
}

impl Figure {
    /// Those that mean something in the game of `view`.
    pub fn choice(view: &dyn AnyView) -> Choice<Self> {
        let has_score = view.metric().is_some_and(|metric| metric.more_is_better);
        let own = if has_score { Self::Score } else { Self::Moves };
        let all =
            [Self::Time, own].into_iter().chain(view.profile().is_for_speed.then_some(Self::Pace));
        let choice = Choice::new("figure", t!("my-games-choose-figure"));
        choice.or_any(all.map(|it| (it.name(), it.label(), it)))
    }

    /// What scripts and the variants of a message know it as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Moves => "moves",
            Self::Score => "score",
            Self::Pace => "pace",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Time => t!("label-time"),
            Self::Moves => t!("label-moves"),
            Self::Score => t!("label-score"),
            Self::Pace => t!("my-games-pace"),
        }
    }

    fn of(self, result: &GameResult) -> Option<i64> {
        match self {
            Self::Time => Some(result.elapsed as i64 / 10),
            Self::Moves => Some(result.moves as i64 * 100),
            Self::Score => result.score.map(|score| i64::from(score) * 100),
            Self::Pace => moves_a_second(result.moves, result.elapsed),
        }
    }

    pub fn write(self, value: i64) -> String {
        match self {
            Self::Time => format::stopwatch((value as usize).saturating_mul(10)),
            Self::Moves | Self::Score if value % 100 == 0 => decimal((value / 100) as f64, 0),
            _ => format::decimal(value),
        }
    }

    pub fn best(self, values: &[i64]) -> Option<i64> {
        averages::best(values, matches!(self, Self::Score | Self::Pace))
    }
}

pub struct Measured<'a> {
    pub result: &'a GameResult,
    pub value: i64,
    /// For each of [`RUNS`], the average of the run that this game ends, if it counts.
    pub averages: [Option<i64>; RUNS.len()],
}

/// The games of a group, oldest first, measured in one figure.
pub struct MeasuredGames<'a> {
    pub figure: Figure,
    pub games: Vec<Measured<'a>>,
}

impl<'a> MeasuredGames<'a> {
    pub fn new(results: &'a [GameResult], figure: Figure) -> Self {
        let mut counted = Vec::new();
        let measure = |result: &'a GameResult| {
            let value = figure.of(result)?;
            counted.extend(result.counts().then_some(value));
            let averages =
                RUNS.map(|run| averages::of_last(&counted, run).filter(|_| result.counts()));
            Some(Measured { result, value, averages })
        };
        Self { figure, games: results.iter().filter_map(measure).collect() }
    }

    /// What `pick` finds in each game, with the game's place among them.
    pub fn points(&self, pick: impl Fn(&Measured) -> Option<i64>) -> Vec<(usize, i64)> {
        self.games.iter().enumerate().filter_map(|(at, game)| Some((at, pick(game)?))).collect()
    }
}
