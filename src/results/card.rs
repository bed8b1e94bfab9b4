use ninefold_language::{series, t};
use yew::prelude::*;

use super::daily::use_daily_result;
use super::invitation::ShareButton;
use super::next_step::{NextStep, offers_another_try};
use super::{stars, summary};
use crate::browser::host::use_host;
use crate::browser::random_seed::fresh_seed;
use crate::browser::storage::STORES;
use crate::browser::{address, dom};
use crate::controls::{Button, ButtonStyle, Icon, use_settings};
use crate::session::{Action, Change};
use crate::store::Unsaved;
use crate::store::bests::{self, Metric};
use crate::view::{DialogId, GameContext, ResultText, TIMER};

/// How many mistakes the card has room for.
const MISTAKES: usize = 4;

/// The dialog at the end of a game. It isn't modal: it takes the status line's place, so the board
/// stays in view and Undo in reach.
#[component]
pub fn ResultCard(context: &GameContext) -> Html {
    let GameContext { view, session, .. } = context;
    let (is_fresh, is_won) = (session.timeline.change != Change::Loaded, session.timeline.is_won());
    let beaten = use_bests(context, is_fresh);
    let daily = use_daily_result(session);
    use_focus(is_fresh);
    let figure = summary::figure(*view, session, use_settings().is_on(TIMER));
    // A set has one record for all its puzzles.
    let is_part = use_host().is_part();
    // The text is said as the dialog takes the focus, so only one that comes later is to be live.
    let has_waited = use_mut_ref(|| false);
    *has_waited.borrow_mut() |= summary::is_working(session);
    let live = has_waited.borrow().then_some("polite");

    let ResultText { title, body } = view.result_text(context.stage.clone());
    let mut mistakes = view.mistakes(&**session.play().current());
    let details = match mistakes.len() {
        all if all > MISTAKES => t!("results-all-mistakes", mistakes = all),
        _ => t!("results-details").into(),
    };
    mistakes.truncate(MISTAKES);
    let next = NextStep::after(session, daily.as_ref().and_then(|daily| daily.next.as_ref()));
    let dismiss = context.act.reform(|()| Action::Dismiss(fresh_seed()));
    let again = context.doing(Action::TryAgain);
    html! {
        <dialog
            class="result-card"
            open=true
            aria-labelledby="result-card-title"
            aria-describedby="result-card-stars result-card-figure result-card-text"
            onclose={dismiss.reform(drop)}
        >
            <div class="lead">
                if is_won { <div id="result-card-stars" aria-live={live}>{ stars::stars(session) }</div> }
                <div>
                    <h2 id="result-card-title">{ title }</h2>
                    <p id="result-card-figure">{ figure }</p>
                </div>
                if matches!(next, NextStep::Go(..) | NextStep::TryAgain) {
                    <Button label={t!("label-close")} icon={Icon::Close} icon_only=true onclick={&dismiss} />
                }
            </div>
            <div id="result-card-text">
                <div aria-live={live}>
                    { body }
                    { summary::verdict(session) }
                    if let Some(help) = stars::help(session).filter(|_| is_won) { <p>{ help }</p> }
                    <p class="remark">{ bests_remark(&beaten) }</p>
                    if let Some(daily) = &daily { <p class="remark">{ &daily.streak }</p> }
                </div>
                if is_won { <p class="rule">{ stars::rule(session) }</p> }
            </div>
            { summary::mistakes(mistakes) }
            if !is_part { { summary::record(session) } }
            <div class="answers">{ view.ways_out(context.stage.clone()) }</div>
            <footer>
                if is_won { { text_button(details, context.opening(DialogId::LastResult)) } }
                { summary::open_review(context, session).map(|open| text_button(t!("results-review").into(), open)) }
                if offers_another_try(session) { { text_button(t!("results-try-again").into(), again.clone()) } }
                <div class="next">
                    if is_won && !session.is_assignment() { <ShareButton ..context.clone() /> }
                    { main_button(&next, &dismiss, &again) }
                </div>
            </footer>
        </dialog>
    }
}

fn main_button(next: &NextStep, dismiss: &Callback<()>, again: &Callback<()>) -> Html {
    let kind = ButtonStyle::Primary;
    match next {
        NextStep::Go(label, address) => {
            let address = address.clone();
            html! { <Button label={*label} {kind} onclick={move |()| address::go_to(&address)} /> }
        }
        NextStep::TryAgain => {
            html! { <Button label={t!("results-try-again")} {kind} onclick={again} /> }
        }
        NextStep::PlayAgain => {
            html! { <Button label={t!("results-play-again")} {kind} onclick={dismiss} /> }
        }
        NextStep::Close => html! { <Button label={t!("label-close")} {kind} onclick={dismiss} /> },
    }
}

fn text_button(label: String, onclick: Callback<()>) -> Html {
    html! { <Button {label} kind={ButtonStyle::Small} class="quiet" {onclick} /> }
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

fn bests_remark(beaten: &Result<Vec<Metric>, Unsaved>) -> String {
    match beaten {
        Err(Unsaved) => t!("results-best-unsaved").into(),
        Ok(beaten) if beaten.is_empty() => String::new(),
        Ok(beaten) => {
            let metrics = series(beaten.iter().map(|metric| metric.noun));
            t!("results-best", metrics)
        }
    }
}
