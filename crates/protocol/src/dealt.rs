use ninefold_core::{Game, Position, Refusal, Reply, Verdict};

/// A board that the solver has dealt, with what it learned on the way.
pub struct Dealt {
    /// The board.
    pub start: Box<dyn Position>,
    /// The fewest moves that win, if that is proved.
    pub minimum: Option<usize>,
    /// Moves that win, with spaces between them. It is empty if none are known.
    pub line: String,
}

impl Dealt {
    /// A board of which nothing more is known.
    pub fn new(start: impl Position) -> Self {
        Self { start: Box::new(start), minimum: None, line: String::new() }
    }

    /// The reply that holds this deal.
    pub fn into_reply(self, verdict: Verdict) -> Reply {
        let mut details = self.start.to_params();
        if let Some(minimum) = self.minimum {
            details.set("minimum", minimum);
        }
        Reply { verdict, moves: self.line, details, ..Reply::default() }
    }

    /// The deal in `reply`, or else the solver's reason for having none.
    pub fn from_reply(game: &Game, reply: Reply) -> Result<Self, Refusal> {
        if !reply.is_solved() {
            return Err(Refusal::new(reply.message));
        }
        let start = game.restore_own(&reply.details)?;
        let minimum = reply.details.number("minimum", 0..=100_000)?;
        Ok(Self { start, minimum, line: reply.moves })
    }
}
