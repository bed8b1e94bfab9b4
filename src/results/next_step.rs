//! What the result card offers to do next.

use ninefold_core::{Link, Status};
use ninefold_language::t;

use crate::route;
use crate::session::{Change, Session};
use crate::store::levels::MOST_STARS;

/// The card's main button.
#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    /// To another page, with this label and address.
    Go(&'static str, String),
    TryAgain,
    /// Closes the card, which deals a new game.
    PlayAgain,
    Close,
}

impl NextStep {
    /// What follows the game that has ended. `next_daily` is the next of today's that isn't won.
    pub fn after(session: &Session, next_daily: Option<&Link>) -> Self {
        if session.play().status() == Status::Stuck {
            Self::TryAgain
        } else if session.ending.deals_next {
            Self::PlayAgain
        } else if session.is_assignment() {
            Self::Close
        } else if session.level().is_some() {
            match session.link().next_level() {
                Some(link) => Self::Go(t!("results-next-level"), link.to_string()),
                None => Self::Go(t!("results-all-levels"), route::to_levels(session.game())),
            }
        } else if session.day().is_some() {
            match next_daily {
                Some(link) => Self::Go(t!("results-next-daily"), link.to_string()),
                None => Self::Go(t!("results-calendar"), route::DAILY.into()),
            }
        } else {
            Self::Close
        }
    }
}

/// Whether to offer another try at this win: for a level's stars or an assignment's marks, or
/// because the player has come back to a level.
pub fn offers_another_try(session: &Session) -> bool {
    let lacks_stars = session.stars().is_some_and(|stars| stars < MOST_STARS);
    let is_reopened = session.timeline.is_won() && session.timeline.change == Change::Loaded;
    (lacks_stars || is_reopened) && session.is_casual_level() || took_too_many(session)
}

/// Whether the win is known to miss full marks by its number of moves.
pub fn took_too_many(session: &Session) -> bool {
    let is_short = session.marks().is_some_and(|marks| marks < 100);
    is_short && session.timeline.is_for_credit() && session.link().settings().within.is_some()
}
