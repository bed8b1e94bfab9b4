use crate::{Params, Playthrough, Refusal, Status};

/// Where a board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardOrigin {
    /// Dealt at random. Only these count for personal bests.
    Dealt,
    /// Named by the page's link.
    Linked,
    /// Opened or drawn by the player.
    Opened,
}

const ORIGINS: [(&str, BoardOrigin); 3] = [
    ("dealt", BoardOrigin::Dealt),
    ("linked", BoardOrigin::Linked),
    ("opened", BoardOrigin::Opened),
];

/// The moves that are left of a known way to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownSolution {
    /// The moves, with spaces between them.
    pub moves: String,
    /// Whether the solver advised exactly these, so that a hint should keep to them.
    pub advised: bool,
}

/// A playthrough with what the page knows around it.
#[derive(Clone)]
pub struct GameState {
    /// The board and its moves.
    pub play: Playthrough,
    /// Where the board came from.
    pub origin: BoardOrigin,
    /// The options that it was dealt with.
    pub options: Params,
    /// How long it has been played, in milliseconds.
    pub elapsed: usize,
    /// The fewest moves that win from the start, where that is proved.
    pub minimum: Option<usize>,
    /// What the page notes as the game goes, such as the time for each row.
    pub notes: Params,
    /// A way to win from the start, if one is known.
    solution: String,
    /// From which move on `solution` is the solver's advice.
    advised_from: Option<usize>,
}

impl GameState {
    /// A game that has just begun.
    pub fn new(play: Playthrough, origin: BoardOrigin, options: Params) -> Self {
        Self {
            play,
            origin,
            options,
            elapsed: 0,
            minimum: None,
            notes: Params::new(),
            solution: String::new(),
            advised_from: None,
        }
    }

    /// Remembers `known` if it is a way to win from the position now, and says whether it is.
    pub fn remember(&mut self, known: &KnownSolution) -> bool {
        let mut end = self.play.current().boxed();
        if end.play_all(&known.moves).is_err() || end.status() != Status::Won {
            return false;
        }
        let steps: Vec<&str> = self.play.steps().chain([known.moves.as_str()]).collect();
        self.solution = steps.join(" ");
        self.advised_from = known.advised.then(|| self.play.words().count());
        true
    }

    /// The known way to win from the start, as moves. It is empty if none is known.
    pub fn solution(&self) -> &str {
        &self.solution
    }

    /// What is left of the known way to win, if the position now lies on it. Positions are compared
    /// and not moves, since two moves may do the same.
    pub fn remaining_solution(&self) -> Option<KnownSolution> {
        let made = self.play.words().count();
        let words: Vec<&str> = self.solution.split_ascii_whitespace().collect();
        let (before, rest) = words.split_at_checked(made).filter(|(_, rest)| !rest.is_empty())?;
        let mut position = self.play.start().boxed();
        position.play_all(&before.join(" ")).ok()?;
        (position.to_params() == self.play.current().to_params()).then(|| KnownSolution {
            moves: rest.join(" "),
            advised: self.advised_from.is_some_and(|from| from <= made),
        })
    }

    /// The state as one line of at most `room` bytes, with its oldest steps folded as needed.
    /// `None` if the board alone is longer.
    pub(super) fn to_text_within(&self, room: usize) -> Option<String> {
        let mut state = self.clone();
        let mut log_room = room;
        loop {
            let text = state.to_text();
            if text.len() <= room {
                return Some(text);
            }
            if log_room == 0 {
                return None;
            }
            log_room /= 2;
            state.solution.clear();
            state.notes = Params::new();
            state.play.fold(log_room);
        }
    }

    /// The state as one line.
    pub fn to_text(&self) -> String {
        let mut params = self.play.to_params().with("origin", ORIGINS[self.origin as usize].0);
        params.set("options", &self.options);
        params.set("elapsed", self.elapsed);
        params.set("line", &self.solution);
        for (name, number) in [("minimum", self.minimum), ("advised", self.advised_from)] {
            if let Some(number) = number {
                params.set(name, number);
            }
        }
        if self.notes != Params::new() {
            params.set("notes", &self.notes);
        }
        params.to_string()
    }

    /// The state that [`to_text`](Self::to_text) wrote.
    pub fn from_text(text: &str) -> Result<Self, Refusal> {
        let params = Params::parse(text);
        let number = |name| params.number(name, 0..=u32::MAX as usize);
        Ok(Self {
            play: Playthrough::from_params(&params)?,
            origin: params.choice("origin", &ORIGINS)?.unwrap_or(BoardOrigin::Opened),
            options: Params::parse(params.get("options").unwrap_or_default()),
            elapsed: number("elapsed")?.unwrap_or(0),
            minimum: number("minimum")?,
            notes: Params::parse(params.get("notes").unwrap_or_default()),
            solution: params.get("line").unwrap_or_default().into(),
            advised_from: number("advised")?,
        })
    }
}
