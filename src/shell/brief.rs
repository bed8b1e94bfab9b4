//! What a student always sees of an assignment: its terms, their id, and what became of their marks.

use ninefold_core::{Save, Terms};
use yew::prelude::*;

use super::sitting::Sitting;
use crate::gradebook::{Delivery, Standing};
use crate::session::Session;
use crate::view::Marking;
use crate::words;

/// How far the marks have come, counting those that the gradebook is yet to hear of.
pub fn delivery(session: &Session, standing: &Standing) -> Delivery {
    let has_news = session.is_being_marked() || session.earned() > standing.best;
    match standing.delivery {
        Delivery::Stored | Delivery::Passed if has_news && standing.best != Some(100) => {
            Delivery::Pending
        }
        delivery => delivery,
    }
}

/// The value of `data-gradebook`.
pub fn attribute(session: &Session, standing: &Standing) -> Option<&'static str> {
    session.is_set().then(|| match delivery(session, standing) {
        Delivery::Nowhere => "none",
        Delivery::Pending => "pending",
        Delivery::Stored | Delivery::Passed => "sent",
        Delivery::Failed => "failed",
    })
}

/// The strip under the heading. `correct_id` is there if the student typed their id.
pub fn brief(sitting: &Sitting, standing: &Standing, correct_id: Option<&Callback<Save>>) -> Html {
    let session = sitting.session.clone();
    let named = standing.greeting.as_ref().map(|greeting| greeting.student.as_str());
    let id = session.link.student().or(named).filter(|id| !id.is_empty()).map(String::from);
    let class = classes!("brief", session.is_practice().then_some("practice"));
    let marks = marks(&session, standing);
    let onclick = correct_id.map(|correct| correct.reform(move |_| session.save()));
    html! {
        <section {class} aria-label="Assignment" tabindex="0">
            <p class="marks" aria-live="polite">{ marks }</p>
            <p>
                if let Some(id) = id {
                    { "Id: " }<bdi>{ id }</bdi>
                    if let Some(onclick) = onclick {
                        { " " }<button type="button" aria-label="Change the id" {onclick}>
                            { "Change" }
                        </button>
                    }
                    { " · " }
                }
                { terms(sitting) }
            </p>
        </section>
    }
}

fn terms(sitting: &Sitting) -> String {
    let (profile, Terms { hints, solve, within, .. }) = (sitting.view.profile(), sitting.terms());
    let credit = match (within, profile.marking) {
        (Some(0), _) => "Full marks: the fewest moves.".into(),
        (Some(spare), _) => format!("Full marks: the minimum + {}.", words::moves(*spare)),
        (None, Marking::Win) => "Full marks for solving it.".into(),
        (None, Marking::Share(_)) => "Marked by the share that you get right.".to_string(),
    };
    let help = match (hints, solve) {
        _ if !profile.has_solver() => "",
        (true, true) => " Help is free.",
        (true, false) => " Hints are free.",
        (false, true) => " No hints.",
        (false, false) => " No help.",
    };
    credit + help
}

fn marks(session: &Session, standing: &Standing) -> String {
    if session.is_being_marked() && standing.best != Some(100) {
        return "Solved. Stay here while it is marked…".into();
    }
    let best = standing.best.max(session.earned());
    let marks = best.map_or("No marks yet.".into(), |best| format!("Marks: {best}%."));
    let fate = match (delivery(session, standing), best) {
        (Delivery::Failed, None) => "The gradebook can't be reached.",
        (Delivery::Failed, Some(_)) => "Not in the gradebook.",
        _ if standing.is_review => "This is a review: nothing new is recorded.",
        _ if session.is_practice() => "This board is only practice.",
        (_, None) => "",
        (Delivery::Nowhere, Some(_)) => "Hand in your record.",
        (Delivery::Pending, Some(_)) => "Sending…",
        (Delivery::Stored, Some(_)) => "In the gradebook.",
        (Delivery::Passed, Some(_)) => "Passed to the course page.",
    };
    format!("{marks} {fate}")
}
