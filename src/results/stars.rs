//! A win's stars, and their rule in words.

use ninefold_language::t;
use yew::prelude::*;

use crate::controls::{Glyph, Icon};
use crate::session::{FEW_HINTS, MOSTLY_RIGHT, Session, StarRule};
use crate::store::levels::MOST_STARS;

/// The stars of a game that is won. All are empty until they are known.
pub fn stars(session: &Session) -> Html {
    let won = session.stars();
    let label = match won {
        Some(won) => t!("results-stars", won, most = MOST_STARS),
        None => t!("results-stars-unknown").into(),
    };
    html! {
        <span class="won-stars" role="img" aria-label={label}>
            for star in 1..=MOST_STARS {
                <span class={(Some(star) <= won).then_some("earned")}><Glyph icon={Icon::Star} /></span>
            }
        </span>
    }
}

/// `★★☆`.
pub fn as_text(won: u8) -> String {
    (1..=MOST_STARS).map(|star| if star <= won { '★' } else { '☆' }).collect()
}

/// What earns the stars in the session's game, in one sentence.
pub fn rule(session: &Session) -> String {
    match (session.star_rule(), session.par()) {
        (StarRule::FewMoves, Some(par)) => {
            let [three, two] = par.limits();
            t!("results-rule-moves", three, two, hints = FEW_HINTS)
        }
        (StarRule::FewMoves, None) => t!("results-rule-near").into(),
        (StarRule::Win, _) => t!("results-rule-win", hints = FEW_HINTS),
        (StarRule::RightAnswers, _) => t!("results-rule-right", percent = MOSTLY_RIGHT),
    }
}

/// What the moves of a win were compared with, once that is known.
pub fn comparison(session: &Session) -> Option<String> {
    let par = session.par()?;
    let (is_matched, moves) = (session.play().moves() <= par.moves, par.moves);
    Some(match (par.is_proved, is_matched) {
        (true, true) => t!("results-is-minimum").into(),
        (true, false) => t!("results-minimum", moves),
        (false, true) => t!("results-none-shorter").into(),
        (false, false) => t!("results-shorter", moves),
    })
}

/// What help a win had, if any.
pub fn help(session: &Session) -> Option<String> {
    match session.hints() {
        Some(0) => None,
        Some(hints) => Some(t!("results-hints", hints)),
        None => Some(t!("results-helped").into()),
    }
}
