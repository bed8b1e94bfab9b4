use ninefold_core::{Round, Status};
use yew::prelude::*;

use super::autosave::Keeping;
use super::sitting::Sitting;
use crate::components::{Alert, Button, CopyBox, Icon, Kind, Note};
use crate::gradebook::{Delivery, Standing};
use crate::session::{Action, Session};
use crate::words;

/// What the player must know before going on, such as that the game can't be saved.
pub fn warnings(sitting: &Sitting, keeping: Keeping, standing: &Standing) -> Html {
    let session = &sitting.session;
    // Outside a frame, opening the link again leads back.
    let is_astray = session.is_practice() && sitting.terms().is_embedded;
    let assigned = if is_astray { session.linked.clone() } else { None };
    html! {
        <div class="notices">
            if let Some(round) = session.in_question() { { whose(sitting, round) } }
            if standing.delivery == Delivery::Failed && standing.best.is_some() {
                { undelivered(session, standing) }
            }
            if keeping == Keeping::Failed {
                <p class="note" role="alert">
                    { "This game can't be saved: the browser's storage is blocked or full." }
                </p>
            } else if keeping == Keeping::NearlyFull {
                <Note text="The browser's storage is nearly full. Make room in My games." />
            }
            if session.alert.is_some() {
                <div class="notice">
                    <Alert problem={session.alert.clone()} />
                    <Button
                        label="Dismiss"
                        icon={Icon::Close}
                        icon_only=true
                        onclick={sitting.doing(Action::ClearAlert)}
                    />
                </div>
            } else if session.is_unsolvable {
                <p class="alert">{ "This board can't be solved." }</p>
            }
            if let Some(round) = assigned {
                <Button
                    label="Practice board: back to the assigned one"
                    icon={Icon::Undo}
                    kind={Kind::Small}
                    onclick={sitting.doing(Action::Resume(round))}
                />
            }
        </div>
    }
}

/// Asks whether `round`, from the browser's storage, is the player's.
fn whose(sitting: &Sitting, round: &Round) -> Html {
    let moves = words::moves(round.play.moves());
    let question = match round.play.status() {
        Status::Won => format!("This browser has a game that was won in {moves}. Is it yours?"),
        _ => format!("This browser has a game with {moves} made. Is it yours?"),
    };
    let (kind, answer) = (Kind::Small, |is_theirs| sitting.doing(Action::Claim(is_theirs)));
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

fn undelivered(session: &Session, standing: &Standing) -> Html {
    let problem = match standing.is_review {
        true => "This attempt is closed, so your better marks aren't recorded. Start a new one.",
        false => {
            "Your marks haven't reached the gradebook. This page keeps trying while it is open."
        }
    };
    // A set, and the card at the end of a game, have a record of their own.
    let record = session
        .best_record()
        .filter(|_| !standing.is_part && (!session.finale || session.is_practice()));
    html! {
        <>
            <p class="alert" role="alert">{ problem }</p>
            if let Some(text) = record { <CopyBox label="Record to hand in" {text} /> }
        </>
    }
}
