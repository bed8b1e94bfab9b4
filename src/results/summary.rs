//! What the result card and the dialog with the whole result both show.

use yew::prelude::*;

use super::next_step::took_too_many;
use super::stars;
use crate::controls::CopyBox;
use crate::format;
use crate::ptr_eq::PtrEq;
use crate::session::{Activity, Session, StarRule};
use crate::view::{AnyView, DialogId, GameContext};

/// The one figure that a game is judged by.
pub fn figure(view: &dyn AnyView, ended: &Session, has_timer: bool) -> String {
    let play = ended.play();
    view.figure(&**play.current()).unwrap_or_else(|| match ended.star_rule() {
        StarRule::RightAnswers => format!("{}% right", play.current().marks()),
        StarRule::Win if has_timer => format::clock(ended.round().elapsed),
        StarRule::Win | StarRule::FewMoves => format::moves(play.moves()),
    })
}

/// Whether the solver is still looking for what the moves are compared with.
pub fn is_working(session: &Session) -> bool {
    matches!(session.help.activity, Activity::Asking(_))
        || session.is_being_marked()
        || session.awaits_minimum()
}

/// How a win compares with the minimum, and what that means for its marks.
pub fn verdict(session: &Session) -> Html {
    let comparison = match stars::comparison(session) {
        _ if is_working(session) => Some("Working out the minimum…".into()),
        None if session.timeline.is_won() && session.stars().is_none() => {
            Some("The stars need the minimum, which wasn't worked out.".into())
        }
        comparison => comparison,
    };
    let terms = session.link().settings().within.filter(|_| took_too_many(session));
    let terms = terms.map(|spare| match spare {
        0 => "Full marks take the minimum of moves.".into(),
        _ => format!("Full marks take at most {} more than the minimum.", format::moves(spare)),
    });
    html! {
        <>
            if let Some(comparison) = comparison { <p>{ comparison }</p> }
            if let Some(terms) = terms { <p class="remark">{ terms }</p> }
        </>
    }
}

pub fn mistakes(mistakes: Vec<Html>) -> Html {
    html! {
        if !mistakes.is_empty() {
            <ul class="mistakes" aria-label="Mistakes">for mistake in mistakes { <li>{ mistake }</li> }</ul>
        }
    }
}

/// The record of a game that is homework, if all of its moves can be handed in.
pub fn record(session: &Session) -> Html {
    let record = session.record_to_hand_in().filter(|_| session.is_assigned());
    html! { if let Some(text) = record { <CopyBox label="Record to hand in" {text} /> } }
}

/// What opens the review of the game that has `ended`, if it may have one.
pub fn open_review(context: &GameContext, ended: &Session) -> Option<Callback<()>> {
    let is_offered = context.view.profile().review.is_some() && ended.can_be_reviewed();
    is_offered.then(|| context.opening(DialogId::Review(PtrEq(ended.round().clone()))))
}
