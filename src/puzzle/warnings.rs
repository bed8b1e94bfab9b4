use ninefold_core::{GameState, Status};
use yew::prelude::*;

use super::assignment_bar;
use super::autosave::SaveStatus;
use crate::controls::{Alert, Button, ButtonStyle, CopyBox, Icon, Note};
use crate::format;
use crate::gradebook::{Delivery, GradebookStatus};
use crate::session::{Action, Session};
use crate::view::GameContext;

/// What the player must know before going on, such as that the game can't be saved.
pub fn warnings(
    context: &GameContext,
    save_status: SaveStatus,
    gradebook: &GradebookStatus,
    is_adrift: bool,
) -> Html {
    let session = &context.session;
    // Outside a frame, opening the link again leads back.
    let is_astray = session.timeline.is_practice() && context.link_settings().is_embedded;
    let assigned = if is_astray { session.timeline.linked.clone() } else { None };
    html! {
        <div class="notices">
            if let Some(round) = session.in_question() { { whose(context, round) } }
            if let Some(problem) = assignment_bar::failure(gradebook) {
                <p class="alert" role="alert">{ problem }</p>
            }
            if is_adrift || gradebook.delivery == Delivery::Failed && !gradebook.is_part {
                { best_record(session) }
            }
            if save_status == SaveStatus::Failed {
                <p class="note" role="alert">
                    { "This game can't be saved: the browser's storage is blocked or full." }
                </p>
            } else if save_status == SaveStatus::NearlyFull {
                <Note text="The browser's storage is nearly full. Make room in My games." />
            }
            if session.announcement.alert.is_some() {
                <div class="notice">
                    <Alert problem={session.announcement.alert.clone()} />
                    <Button
                        label="Dismiss"
                        icon={Icon::Close}
                        icon_only=true
                        onclick={context.doing(Action::ClearAlert)}
                    />
                </div>
            } else if session.ending.is_unsolvable {
                <p class="alert">{ "This board can't be solved." }</p>
            }
            if let Some(round) = assigned {
                <Button
                    label="Practice board: back to the assigned one"
                    icon={Icon::Undo}
                    kind={ButtonStyle::Small}
                    onclick={context.doing(Action::Resume(round))}
                />
            }
        </div>
    }
}

/// Asks whether `round`, from the browser's storage, is the player's.
fn whose(context: &GameContext, round: &GameState) -> Html {
    let moves = format::made(&round.play);
    let question = match round.play.status() {
        Status::Won => format!("This browser has a game that was won in {moves}. Is it yours?"),
        _ => format!("This browser has a game with {moves} made. Is it yours?"),
    };
    let (kind, answer) = (ButtonStyle::Small, |is_theirs| context.doing(Action::Claim(is_theirs)));
    html! {
        <div class="status advice" role="alert">
            <p>{ question }</p>
            <div class="answers">
                <Button label="Yes, it's mine" {kind} onclick={answer(true)} />
                <Button label="No, it isn't" {kind} onclick={answer(false)} />
            </div>
        </div>
    }
}

/// The record of marks that no gradebook has, unless the card at the end of a game is showing one.
fn best_record(session: &Session) -> Html {
    let has_card = session.ending.is_shown && !session.timeline.is_practice();
    let record = if has_card || !session.is_assignment() { None } else { session.best_record() };
    html! { if let Some(text) = record { <CopyBox label="Record to hand in" {text} /> } }
}
