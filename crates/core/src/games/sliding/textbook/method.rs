use super::{ChildOrder, Cost, GoalTest, Heuristic, Ties, Weight};
use crate::play::Options;
use crate::{Params, Refusal};

/// The order in which nodes are taken, and which are remembered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// The shallowest first.
    BreadthFirst,
    /// The lowest g first.
    UniformCost,
    /// The deepest first, with no limit. It drops repeats, or it would go round in circles.
    DepthFirst,
    /// The deepest first, down to a limit.
    DepthLimited,
    /// The same, with a limit that rises by one each round.
    IterativeDeepening,
    /// The lowest h first.
    Greedy,
    /// The lowest g + h first.
    #[default]
    AStar,
    /// The lowest g + w × h first.
    WeightedAStar,
    /// The deepest first while g + h is within a limit, which rises each round.
    IdaStar,
}

impl Strategy {
    /// Each with its name in links and on the command line.
    pub const NAMED: [(&str, Self); 9] = [
        ("bfs", Self::BreadthFirst),
        ("ucs", Self::UniformCost),
        ("dfs", Self::DepthFirst),
        ("dls", Self::DepthLimited),
        ("iddfs", Self::IterativeDeepening),
        ("greedy", Self::Greedy),
        ("astar", Self::AStar),
        ("wastar", Self::WeightedAStar),
        ("idastar", Self::IdaStar),
    ];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::BreadthFirst => "Breadth-first",
            Self::UniformCost => "Uniform-cost",
            Self::DepthFirst => "Depth-first",
            Self::DepthLimited => "Depth-limited",
            Self::IterativeDeepening => "Iterative deepening",
            Self::Greedy => "Greedy",
            Self::AStar => "A*",
            Self::WeightedAStar => "Weighted A*",
            Self::IdaStar => "IDA*",
        }
    }

    /// Whether it uses a heuristic.
    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::WeightedAStar | Self::IdaStar)
    }

    /// Whether it goes depth-first within a limit, and so remembers only the path that it is on.
    pub fn has_limit(self) -> bool {
        self == Self::DepthLimited || self.has_rounds()
    }

    /// Whether it begins again with a higher limit when nothing waits.
    pub fn has_rounds(self) -> bool {
        matches!(self, Self::IterativeDeepening | Self::IdaStar)
    }

    /// Whether a node at the limit is tested but not expanded.
    pub fn limits_depth(self) -> bool {
        matches!(self, Self::DepthLimited | Self::IterativeDeepening)
    }

    /// Whether a shorter way to a known position replaces the earlier node.
    pub fn keeps_shorter(self) -> bool {
        matches!(self, Self::UniformCost | Self::AStar | Self::WeightedAStar)
    }
}

/// All that decides what a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    /// The algorithm.
    pub strategy: Strategy,
    /// What guides it, if it is informed.
    pub heuristic: Heuristic,
    /// How many times h counts in weighted A*.
    pub weight: Weight,
    /// How deep depth-limited search goes.
    pub limit: u32,
    /// The order of a node's children.
    pub order: ChildOrder,
    /// How ties are broken, if that was stated.
    pub ties: Option<Ties>,
    /// When the goal is tested for.
    pub test: GoalTest,
}

impl Default for Method {
    fn default() -> Self {
        Self {
            strategy: Strategy::default(),
            heuristic: Heuristic::default(),
            weight: Weight::default(),
            limit: 20,
            order: ChildOrder::default(),
            ties: None,
            test: GoalTest::default(),
        }
    }
}

impl Method {
    /// The names of its parameters.
    pub const NAMES: [&str; 7] =
        ["algorithm", "heuristic", "weight", "limit", "order", "ties", "test"];

    /// The highest limit of depth-limited search.
    pub const DEEPEST: u32 = 1000;

    /// The heuristic, if the algorithm uses one.
    pub fn guide(&self) -> Option<Heuristic> {
        self.strategy.is_informed().then_some(self.heuristic)
    }

    /// The algorithm's own rule: a node with the lowest priority is taken next.
    #[inline]
    pub fn priority(&self, g: u32, h: Cost) -> Cost {
        match self.strategy {
            Strategy::BreadthFirst | Strategy::UniformCost => g.into(),
            Strategy::Greedy => h,
            Strategy::AStar => Cost::from(g) + h,
            Strategy::WeightedAStar => Cost::from(g) + h.times(self.weight),
            Strategy::DepthFirst
            | Strategy::DepthLimited
            | Strategy::IterativeDeepening
            | Strategy::IdaStar => (!g).into(),
        }
    }

    /// The f of a node: g + h, with any weight. Without a heuristic that is g, and for greedy
    /// search, which ignores g, it is h.
    pub fn f(&self, g: u32, h: Cost) -> Cost {
        match self.strategy {
            Strategy::Greedy | Strategy::WeightedAStar => self.priority(g, h),
            _ => Cost::from(g) + h,
        }
    }

    /// How ties are broken, stated or not.
    #[inline]
    pub fn tie_break(&self) -> Ties {
        match (self.ties, self.strategy) {
            (Some(ties), _) => ties,
            (None, Strategy::AStar | Strategy::WeightedAStar) => Ties::LowestH,
            (None, _) => Ties::Oldest,
        }
    }

    /// The priority with ties broken, for a node that `older` nodes were generated before.
    #[inline]
    pub fn rank(&self, g: u32, h: Cost, older: u32) -> (Cost, Cost, u32) {
        let priority = self.priority(g, h);
        match self.tie_break() {
            Ties::LowestH => (priority, h, older),
            Ties::Oldest => (priority, Cost::ZERO, older),
            Ties::Newest => (priority, (!older).into(), older),
        }
    }

    /// The limit of the first round, where the start has `h`.
    pub fn first_limit(&self, h: Cost) -> Cost {
        if self.strategy == Strategy::DepthLimited { self.limit.into() } else { h }
    }

    /// Whether the first solution that it finds is sure to be a shortest.
    pub fn is_minimal(&self) -> bool {
        match self.strategy {
            _ if self.guide() == Some(Heuristic::Own) => false,
            Strategy::DepthFirst | Strategy::DepthLimited | Strategy::Greedy => false,
            Strategy::WeightedAStar => self.weight == Weight::ONE,
            _ => true,
        }
    }
}

impl Options for Method {
    fn from_params(params: &Params) -> Result<Self, Refusal> {
        let limit = params.number("limit", 0..=Self::DEEPEST as usize)?;
        Ok(Self {
            strategy: params.choice("algorithm", &Strategy::NAMED)?.unwrap_or_default(),
            heuristic: params.choice("heuristic", &Heuristic::ALL)?.unwrap_or_default(),
            weight: params.get("weight").map(str::parse).transpose()?.unwrap_or_default(),
            limit: limit.map_or(Self::default().limit, |limit| limit as u32),
            order: params.get("order").map(str::parse).transpose()?.unwrap_or_default(),
            ties: params.choice("ties", &Ties::NAMED)?,
            test: params.choice("test", &GoalTest::NAMED)?.unwrap_or_default(),
        })
    }

    fn to_params(&self) -> Params {
        let mut params = Params::new().with("algorithm", self.strategy.name());
        params.set("heuristic", self.heuristic.name());
        match self.strategy {
            Strategy::WeightedAStar => params.set("weight", self.weight),
            Strategy::DepthLimited => params.set("limit", self.limit as usize),
            _ => {}
        }
        if self.order != ChildOrder::default() {
            params.set("order", self.order);
        }
        if let Some(ties) = self.ties {
            params.set("ties", Ties::NAMED[ties as usize].0);
        }
        if self.test != GoalTest::default() {
            params.set("test", GoalTest::NAMED[self.test as usize].0);
        }
        params
    }
}
