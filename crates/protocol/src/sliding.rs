//! What only the sliding puzzle's solver is asked.

use ninefold_core::sliding::GAME;
use ninefold_core::{Params, Refusal, Reply, Round};

use crate::{Played, Question};

/// Asks how far from the goal each position of a game was. The game must have been won.
pub struct Review(pub Played);

impl Review {
    /// The question about `round`.
    pub fn of(round: &Round) -> Self {
        Self(Played::of(round))
    }

    /// The question in `request`, if it is this one.
    pub fn read(request: &Params) -> Result<Option<Self>, Refusal> {
        Ok(Played::read(request, &GAME, Played::REVIEW)?.map(Self))
    }
}

/// How one position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The length of the shortest solution that is known.
    pub distance: usize,
    /// Whether it is proved that none is shorter.
    pub is_exact: bool,
    /// The tile that such a solution slides first. At the goal it is 0.
    pub best: u8,
}

/// The last positions of a game, up to the goal. A review works back from there to the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reviewed {
    /// How each stands.
    pub standings: Vec<Standing>,
    /// What went wrong, if anything did.
    pub message: String,
}

impl From<&Reviewed> for Reply {
    fn from(Reviewed { standings, message }: &Reviewed) -> Self {
        let word = |it: &Standing| format!("{},{},{}", it.distance, u8::from(it.is_exact), it.best);
        let words: Vec<String> = standings.iter().map(word).collect();
        let details = Params::new().with("standings", words.join(" "));
        Self { details, message: message.clone(), ..Self::default() }
    }
}

impl Question for Review {
    type Finding = Reviewed;

    fn to_params(&self) -> Params {
        self.0.to_params(&GAME, Played::REVIEW)
    }

    fn read_reply(Reply { details, message, .. }: Reply) -> Reviewed {
        let standing = |word: &str| {
            let (distance, rest) = word.split_once(',')?;
            let (exact, best) = rest.split_once(',')?;
            Some(Standing {
                distance: distance.parse().ok()?,
                is_exact: exact == "1",
                best: best.parse().ok()?,
            })
        };
        let words = details.get("standings").unwrap_or_default().split(' ');
        Reviewed { standings: words.filter_map(standing).collect(), message }
    }
}
