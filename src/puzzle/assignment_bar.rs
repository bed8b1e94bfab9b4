//! What a student always sees of an assignment: its terms, their id, and what became of their marks.

use ninefold_core::{GameState, LinkSettings};
use ninefold_language::{sentences, t};
use yew::prelude::*;

use crate::browser::host::own_tab;
use crate::controls::text::t_html;
use crate::gradebook::{Delivery, GradebookStatus, LaunchMode};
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
        Delivery::Failed | Delivery::MovesFailed => "failed",
    }
}

/// What has become of marks that were earned.
pub fn fate(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::Nowhere => t!("assignment-hand-in"),
        Delivery::Pending => t!("assignment-sending"),
        Delivery::Stored => t!("assignment-stored"),
        Delivery::MovesFailed => t!("assignment-moves-unsaved"),
        Delivery::Passed => t!("assignment-passed"),
        Delivery::Failed => t!("assignment-not-stored"),
    }
}

/// That nothing is recorded in this `mode`, if that is so.
pub fn read_only(mode: LaunchMode) -> Option<&'static str> {
    match mode {
        LaunchMode::Normal => None,
        LaunchMode::Review => Some(t!("assignment-review")),
        LaunchMode::Preview => Some(t!("assignment-preview")),
    }
}

/// What the student must know if some of their work has failed to reach the gradebook.
pub fn failure(gradebook: &GradebookStatus) -> Option<&'static str> {
    Some(match (gradebook.delivery, gradebook.mode) {
        (Delivery::MovesFailed, _) => {
            t!("assignment-moves-failed")
        }
        _ if gradebook.delivery != Delivery::Failed || gradebook.best.is_none() => return None,
        (_, LaunchMode::Normal) => {
            t!("assignment-marks-failed")
        }
        (_, LaunchMode::Review) => {
            t!("assignment-attempt-closed")
        }
        (_, LaunchMode::Preview) => {
            t!("assignment-preview-failed")
        }
    })
}

/// The way from a frame to a tab of its own, with the work in `record`.
pub fn own_tab_link(record: &str) -> Html {
    html! { <a href={own_tab(record)} target="_blank" rel="noopener">{ t!("assignment-own-tab") }</a> }
}

/// The student's id at the start of a line, with the way to `correct` it if they typed it.
pub fn id(id: Option<&str>, correct: Option<Callback<()>>) -> Html {
    html! {
        if let Some(id) = id {
            { t_html!("assignment-id"; id = html! { <bdi>{ id }</bdi> }) }
            if let Some(onclick) = correct.map(|correct| correct.reform(drop)) {
                { " " }<button type="button" class="inline" aria-label={t!("assignment-change-id")} {onclick}>
                    { t!("assignment-change") }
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
    correct_id: Option<&Callback<Option<GameState>>>,
) -> Html {
    let session = context.session.clone();
    let named = gradebook.handshake.as_ref().map(|handshake| handshake.student.as_str());
    let student = context.session.link().student().or(named).filter(|id| !id.is_empty());
    let practice = session.timeline.is_practice().then_some("practice");
    let class =
        classes!("assignment-bar", practice, gradebook.delivery.is_failing().then_some("failed"));
    let marks = marks(&session, gradebook);
    let correct = correct_id.map(|correct| correct.reform(move |()| session.work()));
    html! {
        <section {class} aria-label={t!("assignment-name")} tabindex="0">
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
    html! { if let Some(note) = note { <p class="instructions" dir="auto" tabindex="0">{ note }</p> } }
}

fn terms(context: &GameContext) -> String {
    let (profile, LinkSettings { hints, solve, within, .. }) =
        (context.view.profile(), context.link_settings());
    let credit = match (within, profile.marking) {
        (Some(spare), _) => t!("assignment-full-within", moves = spare),
        (None, Marking::Win) => t!("assignment-full-for-solving").into(),
        (None, Marking::Share(_)) => t!("assignment-by-share").into(),
    };
    let help = match (hints, solve) {
        _ if !profile.has_solver() => "",
        (true, true) => t!("assignment-help-free"),
        (true, false) => t!("assignment-hints-free"),
        (false, true) => t!("assignment-no-hints"),
        (false, false) => t!("assignment-no-help"),
    };
    sentences([&credit, help])
}

fn marks(session: &Session, gradebook: &GradebookStatus) -> String {
    if session.is_being_marked() && gradebook.best != Some(100) {
        return t!("assignment-being-marked").into();
    }
    let best = gradebook.best.max(session.earned());
    let marks =
        best.map_or(t!("assignment-no-marks").into(), |best| t!("assignment-marks", marks = best));
    let fate = match (delivery(session, gradebook), best) {
        (Delivery::Failed, None) => t!("assignment-unreachable"),
        (delivery, Some(_)) if delivery.is_failing() => fate(delivery),
        _ if gradebook.mode != LaunchMode::Normal => read_only(gradebook.mode).unwrap_or_default(),
        _ if session.timeline.is_practice() => t!("assignment-practice"),
        (_, None) => "",
        (Delivery::Nowhere, Some(_)) if gradebook.is_part => t!("assignment-in-set-record"),
        (delivery, Some(_)) => fate(delivery),
    };
    sentences([&marks, fate])
}
