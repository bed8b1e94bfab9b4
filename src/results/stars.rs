//! A win's stars, and their rule in words.

use yew::prelude::*;

use crate::controls::{Glyph, Icon};
use crate::format;
use crate::session::{FEW_HINTS, MOSTLY_RIGHT, Session, StarRule};
use crate::store::levels::MOST_STARS;

/// The stars of a game that is won. All are empty until they are known.
pub fn stars(session: &Session) -> Html {
    let won = session.stars();
    let label = match won {
        Some(won) => format!("{won} of {MOST_STARS} stars"),
        None => "The stars aren't known yet".into(),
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
            let [three, two] = par.limits().map(format::moves);
            format!(
                "Three stars for up to {three} without help, two for up to {two} and {FEW_HINTS} hints."
            )
        }
        (StarRule::FewMoves, None) => {
            "Three stars for coming within a quarter of the minimum, without help.".into()
        }
        (StarRule::Win, _) => {
            format!("Three stars without help, two with up to {FEW_HINTS} hints.")
        }
        (StarRule::RightAnswers, _) => {
            format!("Three stars for all right without help, two for {MOSTLY_RIGHT}%.")
        }
    }
}

/// What the moves of a win were compared with, once that is known.
pub fn comparison(session: &Session) -> Option<String> {
    let par = session.par()?;
    let (is_matched, moves) = (session.play().moves() <= par.moves, format::moves(par.moves));
    Some(match (par.is_proved, is_matched) {
        (true, true) => "That is the minimum.".into(),
        (true, false) => format!("The minimum is {moves}."),
        (false, true) => "The solver found no shorter way, but proved no minimum.".into(),
        (false, false) => format!("The solver found a way in {moves}, but proved no minimum."),
    })
}

/// What help a win had, if any.
pub fn help(session: &Session) -> Option<String> {
    match session.hints() {
        Some(0) => None,
        Some(hints) => Some(format!("Won with help: {}.", format::count(hints, "hint", "hints"))),
        None => Some("Won with help.".into()),
    }
}
