//! What a student always sees of an assignment: its terms, their id, and what became of their marks.

use ninefold_core::{LinkSettings, Save};
use yew::prelude::*;

use crate::format;
use crate::gradebook::{Delivery, GradebookStatus};
use crate::session::{Activity, Session};
use crate::view::{GameContext, Marking};

/// How far the marks have come, counting those that the gradebook is yet to hear of.
pub fn delivery(session: &Session, gradebook: &GradebookStatus) -> Delivery {
    let has_news = session.is_being_marked() || session.earned() > gradebook.best;
    match gradebook.delivery {
        Delivery::Stored | Delivery::Passed if has_news && gradebook.best != Some(100) => {
            Delivery::Pending
        }
        delivery => delivery,
    }
}

/// The value of `data-gradebook`.
pub fn attribute(session: &Session, gradebook: &GradebookStatus) -> Option<&'static str> {
    session.is_assignment().then(|| word(delivery(session, gradebook)))
}

/// `delivery` as that attribute has it.
pub fn word(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::Nowhere => "none",
        Delivery::Pending => "pending",
        Delivery::Stored | Delivery::Passed => "sent",
        Delivery::Failed => "failed",
    }
}

/// What has become of marks that were earned.
pub fn fate(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::Nowhere => "Hand in your record.",
        Delivery::Pending => "Sending…",
        Delivery::Stored => "In the gradebook.",
        Delivery::Passed => "Passed to the course page.",
        Delivery::Failed => "Not in the gradebook.",
    }
}

/// The student's id at the start of a line, with the way to `correct` it if they typed it.
pub fn id(id: Option<&str>, correct: Option<Callback<()>>) -> Html {
    html! {
        if let Some(id) = id {
            { "Id: " }<bdi>{ id }</bdi>
            if let Some(onclick) = correct.map(|correct| correct.reform(drop)) {
                { " " }<button type="button" class="inline" aria-label="Change the id" {onclick}>
                    { "Change" }
                </button>
            }
            { " · " }
        }
    }
}

/// The strip under the heading. `correct_id` is there if the student typed their id.
pub fn assignment_bar(
    context: &GameContext,
    gradebook: &GradebookStatus,
    correct_id: Option<&Callback<Save>>,
) -> Html {
    let session = context.session.clone();
    let named = gradebook.handshake.as_ref().map(|handshake| handshake.student.as_str());
    let student = context.session.link().student().or(named).filter(|id| !id.is_empty());
    let class = classes!("assignment-bar", session.timeline.is_practice().then_some("practice"));
    let marks = marks(&session, gradebook);
    let correct = correct_id.map(|correct| correct.reform(move |()| session.timeline.save()));
    html! {
        <section {class} aria-label="Assignment" tabindex="0">
            <p class="marks" aria-live="polite">{ marks }</p>
            <p>{ id(student, correct) }{ terms(context) }</p>
        </section>
    }
}

/// The instructor's instructions. They give way to a hint, and stay under How to play.
pub fn instructions(session: &Session) -> Html {
    let has_room =
        matches!(session.help.activity, Activity::Idle) && !session.timeline.is_practice();
    let note = session.link().settings().note.clone().filter(|_| has_room);
    html! { if let Some(note) = note { <p class="instructions" tabindex="0">{ note }</p> } }
}

fn terms(context: &GameContext) -> String {
    let (profile, LinkSettings { hints, solve, within, .. }) =
        (context.view.profile(), context.link_settings());
    let credit = match (within, profile.marking) {
        (Some(0), _) => "Full marks: the fewest moves.".into(),
        (Some(spare), _) => format!("Full marks: the minimum + {}.", format::moves(*spare)),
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

fn marks(session: &Session, gradebook: &GradebookStatus) -> String {
    if session.is_being_marked() && gradebook.best != Some(100) {
        return "Solved. Stay here while it is marked…".into();
    }
    let best = gradebook.best.max(session.earned());
    let marks = best.map_or("No marks yet.".into(), |best| format!("Marks: {best}%."));
    let fate = match (delivery(session, gradebook), best) {
        (Delivery::Failed, None) => "The gradebook can't be reached.",
        (Delivery::Failed, Some(_)) => fate(Delivery::Failed),
        _ if gradebook.is_review => "This is a review: nothing new is recorded.",
        _ if session.timeline.is_practice() => "This board is only practice.",
        (_, None) => "",
        (Delivery::Nowhere, Some(_)) if gradebook.is_part => "The set's record has it.",
        (delivery, Some(_)) => fate(delivery),
    };
    format!("{marks} {fate}")
}
