use ninefold_core::{GameState, Status};
use ninefold_language::t;
use yew::prelude::*;

use super::assignment_bar;
use super::autosave::SaveStatus;
use crate::controls::{Alert, Button, ButtonStyle, CopyBox, Icon, Note};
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
                    { t!("game-cannot-save") }
                </p>
            } else if save_status == SaveStatus::NearlyFull {
                <Note text={t!("game-storage-nearly-full")} />
            }
            if session.announcement.alert.is_some() {
                <div class="notice">
                    <Alert problem={session.announcement.alert.clone()} />
                    <Button
                        label={t!("game-dismiss")}
                        icon={Icon::Close}
                        icon_only=true
                        onclick={context.doing(Action::ClearAlert)}
                    />
                </div>
            } else if session.ending.is_unsolvable {
                <p class="alert">{ t!("game-unsolvable") }</p>
            }
            if let Some(round) = assigned {
                <Button
                    label={t!("assignment-back-to-assigned")}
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
    let (play, made) = (&round.play, round.play.moves());
    let question = match (play.status(), play.current().counts_tries()) {
        (Status::Won, false) => t!("assignment-whose-won", moves = made),
        (Status::Won, true) => t!("assignment-whose-won-tries", tries = made),
        (_, false) => t!("assignment-whose-begun", moves = made),
        (_, true) => t!("assignment-whose-begun-tries", tries = made),
    };
    let (kind, answer) = (ButtonStyle::Small, |is_theirs| context.doing(Action::Claim(is_theirs)));
    html! {
        <div class="status advice" role="alert">
            <p>{ question }</p>
            <div class="answers">
                <Button label={t!("assignment-mine")} {kind} onclick={answer(true)} />
                <Button label={t!("assignment-not-mine")} {kind} onclick={answer(false)} />
            </div>
        </div>
    }
}

/// The record of marks that no gradebook has, unless the card at the end of a game is showing one.
fn best_record(session: &Session) -> Html {
    let has_card = session.ending.is_shown && !session.timeline.is_practice();
    let record = if has_card || !session.is_assignment() { None } else { session.best_record() };
    html! { if let Some(text) = record { <CopyBox label={t!("assignment-record-to-hand-in")} {text} /> } }
}
