use crate::Params;

/// What a solver's job has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// No answer yet, or none within the job's limits.
    #[default]
    Unknown,
    /// There is an answer.
    Solved,
    /// There is an answer, and it is proved that none is better.
    Best,
    /// It is proved that there is no answer.
    Impossible,
    /// The request was at fault; the message says how.
    Refused,
}

const VERDICTS: [(&str, Verdict); 5] = [
    ("unknown", Verdict::Unknown),
    ("solved", Verdict::Solved),
    ("best", Verdict::Best),
    ("impossible", Verdict::Impossible),
    ("refused", Verdict::Refused),
];

/// A job's best answer so far, in the form that passes from the solver to the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// What the job has come to.
    pub verdict: Verdict,
    /// A solution or a hint's step, with spaces between the moves.
    pub moves: String,
    /// The cells that a hint speaks of.
    pub cells: Vec<usize>,
    /// A sentence for the player: a hint's reason, why there is no answer, or what is going on.
    pub message: String,
    /// Anything else. A deal is here, as a position's `to_params`.
    pub details: Params,
}

impl Reply {
    /// A reply with nothing but a verdict and a sentence.
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), ..Self::default() }
    }

    /// Whether there is an answer.
    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Solved | Verdict::Best)
    }

    /// The reply as named values.
    pub fn to_params(&self) -> Params {
        let cells: Vec<String> = self.cells.iter().map(usize::to_string).collect();
        Params::new()
            .with("verdict", VERDICTS[self.verdict as usize].0)
            .with("moves", &self.moves)
            .with("cells", cells.join(" "))
            .with("message", &self.message)
            .with("details", &self.details)
    }

    /// The reply that [`to_params`](Self::to_params) wrote.
    pub fn from_params(params: &Params) -> Self {
        let text = |name| params.get(name).unwrap_or_default();
        Self {
            verdict: params.choice("verdict", &VERDICTS).ok().flatten().unwrap_or_default(),
            moves: text("moves").into(),
            cells: text("cells").split(' ').filter_map(|cell| cell.parse().ok()).collect(),
            message: text("message").into(),
            details: Params::parse(text("details")),
        }
    }
}
