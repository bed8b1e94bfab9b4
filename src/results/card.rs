use ninefold_core::Status;
use yew::prelude::*;

use super::daily::DailyResult;
use super::figures;
use crate::browser::dom;
use crate::browser::host::use_host;
use crate::browser::random_seed::fresh_seed;
use crate::browser::storage::STORES;
use crate::controls::{Button, ButtonStyle, CopyBox, Dialog, Icon, use_settings};
use crate::format;
use crate::ptr_eq::PtrEq;
use crate::session::{Action, Activity, Change, Session};
use crate::store::Unsaved;
use crate::store::bests::{self, Metric};
use crate::view::{DialogId, GameContext, ResultText, StageState, TIMER};

/// The dialog at the end of a game. It isn't modal: it takes the status line's place, so the board
/// stays in view and Undo in reach.
#[component]
pub fn ResultCard(context: &GameContext) -> Html {
    let session = &context.session;
    let is_fresh = session.timeline.change != Change::Loaded;
    let beaten = use_bests(context, is_fresh);
    use_focus(is_fresh);
    let (figures, pace) = use_figures(context, Some(session));
    // A set has one record for all its puzzles.
    let is_part = use_host().is_part();
    // The text is said as the dialog takes the focus, so only one that comes later is to be live.
    let has_waited = use_mut_ref(|| false);
    *has_waited.borrow_mut() |= is_working(session);

    let ResultText { title, body } = context.view.result_text(context.stage.clone());
    let next_label = if session.ending.deals_next { "Play again" } else { "Close" };
    let dismiss = context.act.reform(|()| Action::Dismiss(fresh_seed()));
    let again = context.doing(Action::Restart);
    html! {
        <dialog
            class="result-card"
            open=true
            aria-labelledby="result-card-title"
            aria-describedby="result-card-text"
            onclose={dismiss.reform(drop)}
        >
            <h2 id="result-card-title">{ title }</h2>
            <div id="result-card-text">
                <p>{ figures }</p>
                <div aria-live={has_waited.borrow().then_some("polite")}>
                    { body }
                    <p class="remark">{ remark(session, &beaten) }</p>
                </div>
                <p class="pace">{ pace }</p>
            </div>
            { daily_result(context) }
            if !is_part { { record(session) } }
            <div class="answers">{ context.view.ways_out(context.stage.clone()) }</div>
            <div class="next">
                { review_button(context, session, took_too_many(session)) }
                if took_too_many(session) { <Button label="Try again" onclick={again} /> }
                <Button label={next_label} kind={ButtonStyle::Primary} onclick={dismiss} />
            </div>
        </dialog>
    }
}

/// The end of the last game that was played out, shown again.
#[component]
pub fn LastResult(context: &GameContext) -> Html {
    let ended = context.session.last_result();
    let (figures, pace) = use_figures(context, ended);
    let is_part = use_host().is_part();
    let Some(ended) = ended else { return Html::default() };
    let ResultText { title, body } =
        context.view.result_text(StageState::of(context.view, ended, &Callback::noop()));
    html! {
        <Dialog title="Last result" class="last-result" onclose={context.close()}>
            <div>
                <h3>{ title }</h3>
                <p>{ figures }</p>
                { body }
                <p class="remark">{ remark(ended, &Ok(Vec::new())) }</p>
                <p class="pace">{ pace }</p>
            </div>
            if !is_part { { record(ended) } }
            <footer>{ review_button(context, ended, false) }</footer>
        </Dialog>
    }
}

/// What bursts over the page when a game has just been won well.
pub fn confetti(session: &Session) -> Html {
    html! {
        if session.is_won_well() && session.ending.is_shown && session.timeline.change != Change::Loaded {
            <div class="confetti" aria-hidden="true">for _ in 0..14 { <i /> }</div>
        }
    }
}

/// The moves and the time of the game that has `ended`, and its pace if it is played for speed.
#[hook]
fn use_figures(context: &GameContext, ended: Option<&Session>) -> (String, String) {
    let has_timer = use_settings().is_on(TIMER);
    let Some(round) = ended.map(Session::round) else { return Default::default() };
    match (has_timer, context.view.profile().is_for_speed) {
        (true, true) => (figures::of(round, Some(format::stopwatch)), figures::pace(round)),
        (true, false) => (figures::of(round, Some(format::clock)), String::new()),
        (false, _) => (figures::of(round, None), String::new()),
    }
}

fn daily_result(GameContext { view, session, .. }: &GameContext) -> Html {
    let day = session.day().filter(|_| session.play().status() == Status::Won);
    html! { if let Some(day) = day { <DailyResult view={*view} session={session.clone()} {day} /> } }
}

/// Notes the bests of a game that has just ended, and gives the metrics in which it beat one.
#[hook]
fn use_bests(context: &GameContext, is_fresh: bool) -> Result<Vec<Metric>, Unsaved> {
    let beaten = use_state_eq(|| Ok(Vec::new()));
    let setter = beaten.setter();
    let GameContext { view, session, .. } = context.clone();
    use_effect_with((), move |()| {
        if is_fresh && bests::counts(STORES.device, session.round()) {
            let noted =
                bests::note(STORES.device, session.game(), &view.fine_results(session.round()));
            setter.set(noted);
        }
    });
    (*beaten).clone()
}

/// Takes the focus when the game has just ended, and gives it back to the board on closing.
#[hook]
fn use_focus(is_fresh: bool) {
    use_effect_with((), move |()| {
        if is_fresh {
            dom::focus(".result-card .primary");
        }
        || {
            let is_lost = gloo::utils::document().active_element().is_none_or(|at| {
                at.tag_name() == "BODY"
                    || at.closest(".result-card").is_ok_and(|found| found.is_some())
            });
            if is_lost {
                dom::focus_board();
            }
        }
    });
}

/// Whether the win is known to miss full marks by its number of moves.
fn took_too_many(session: &Session) -> bool {
    let is_short = session.marks().is_some_and(|marks| marks < 100);
    is_short && session.timeline.is_for_credit() && session.link().settings().within.is_some()
}

fn is_working(session: &Session) -> bool {
    matches!(session.help.activity, Activity::Asking(_)) || session.is_being_marked()
}

fn remark(session: &Session, beaten: &Result<Vec<Metric>, Unsaved>) -> String {
    match session.link().settings().within {
        _ if is_working(session) => "Working out the minimum…".into(),
        Some(0) if took_too_many(session) => "Full marks take the minimum of moves.".into(),
        Some(spare) if took_too_many(session) => {
            format!("Full marks take at most {} more than the minimum.", format::moves(spare))
        }
        _ => match beaten {
            Err(Unsaved) => "This result couldn't be stored with your bests.".into(),
            Ok(beaten) if beaten.is_empty() => String::new(),
            Ok(beaten) => {
                let metrics: Vec<&str> = beaten.iter().map(|metric| metric.noun).collect();
                format!("A new personal best: {}!", metrics.join(", "))
            }
        },
    }
}

/// The record of a game that is homework, if all of its moves can be handed in.
fn record(session: &Session) -> Html {
    let record = session.record_to_hand_in().filter(|_| session.is_assigned());
    html! { if let Some(text) = record { <CopyBox label="Record to hand in" {text} /> } }
}

/// The button that opens the review of the game that has `ended`, if it may have one.
fn review_button(context: &GameContext, ended: &Session, icon_only: bool) -> Html {
    let review = DialogId::Review(PtrEq(ended.round().clone()));
    html! {
        if context.view.profile().review.is_some() && ended.can_be_reviewed() {
            <Button label="Review" icon={Icon::Chart} {icon_only} onclick={context.opening(review)} />
        }
    }
}
