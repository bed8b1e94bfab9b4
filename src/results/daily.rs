use ninefold_core::Link;
use ninefold_language::t;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::storage::STORES;
use crate::session::{Change, Session};
use crate::store::Unsaved;
use crate::store::dailies::{self, Win, Wins};

/// What the calendar has after the win of a daily puzzle.
#[derive(Clone, PartialEq)]
pub struct DailyResult {
    /// What became of the streak, in a sentence.
    pub streak: String,
    /// The next of today's puzzles that isn't won.
    pub next: Option<Link>,
}

/// Puts a fresh win of a daily puzzle into the calendar. It gives nothing for any other game.
#[hook]
pub fn use_daily_result(session: &Session) -> Option<DailyResult> {
    let result = use_state_eq(|| None);
    let (setter, session) = (result.setter(), session.clone());
    let day = session.day().filter(|_| session.timeline.is_won());
    use_effect_with(day, move |day| {
        setter.set(day.zip(clock::day()).map(|(day, today)| {
            let noted = match session.timeline.change {
                Change::Loaded => Ok(false),
                _ => dailies::note(STORES.device, &Win::of(session.round(), day, today)),
            };
            let wins = Wins::load(STORES.device);
            let streak = match (noted, wins.of(session.game(), day).map(Win::is_in_time)) {
                (Err(Unsaved), _) => t!("daily-win-unsaved").into(),
                (_, None) => String::new(),
                (_, Some(false)) => t!("daily-win-late").into(),
                _ if day > today => t!("daily-win-early").into(),
                _ => t!("daily-win-streak", days = wins.streak(today)),
            };
            DailyResult { streak, next: wins.next_unplayed(today, session.game()) }
        }));
    });
    (*result).clone()
}
