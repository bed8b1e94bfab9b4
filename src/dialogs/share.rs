use ninefold_core::Status;
use yew::prelude::*;

use super::links::{offers_workshop, teach_link};
use crate::browser::{address, release};
use crate::controls::{Checkbox, CopyBox, Dialog, Note};
use crate::route;
use crate::session::Session;
use crate::view::{GameContext, formats};

/// Copies a link that holds the board, and offers the board in other formats.
#[component]
pub fn Share(context: &GameContext) -> Html {
    let play = context.session.play();
    let is_over = play.status() != Status::Playing;
    let from_start = use_state_eq(|| is_over);
    let position = if *from_start { play.puzzle() } else { play.current() };
    let link = address::site() + &route::to_board(context.session.link(), &**position);

    let setter = from_start.setter();
    html! {
        <Dialog title="Share" onclose={context.close()}>
            // A file that holds an assignment opens that, whatever its address says.
            if release::assigned("link").is_some() {
                <CopyBox label="This board" text={position.to_string()} at_once=true />
            } else {
                <CopyBox label="Link to this board" text={link} at_once=true />
            }
            if play.moves() > 0 {
                <Checkbox
                    label="As it was dealt, without my moves"
                    checked={*from_start}
                    onchange={move |is_on| setter.set(is_on)}
                />
            }
            { formats(context.view.profile(), &**position) }
            if play.status() == Status::Won { { record(&context.session) } }
            if offers_workshop(context) { <footer>{ teach_link(context) }</footer> }
        </Dialog>
    }
}

/// The record of a win, or why there is none to hand in.
fn record(session: &Session) -> Html {
    let may_be_work = session.link().is_fixed() || session.is_assigned();
    let label = if may_be_work { "Record to hand in" } else { "Record of this game" };
    match session.record_to_hand_in() {
        Some(text) => html! { <CopyBox {label} {text} /> },
        None if session.timeline.is_practice() => {
            html! { <Note text="A practice board has no record." /> }
        }
        None if session.timeline.is_replay() => html! { <Note text="A replay has no record." /> },
        None => html! {
            <Note text="This game was too long to keep whole. For a record, restart and win it." />
        },
    }
}
