use ninefold_core::Status;
use ninefold_language::t;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::links::{offers_workshop, teach_link};
use crate::browser::share::{self, Invitation};
use crate::browser::{address, release};
use crate::controls::{Checkbox, CopyBox, Dialog, Note};
use crate::results::invitation::{invitation, link_to};
use crate::session::Session;
use crate::view::{GameContext, formats};

/// Offers a link to the board in the device's share sheet, or else copies it. It has the board in
/// other formats too.
#[component]
pub fn Share(context: &GameContext) -> Html {
    let session = &context.session;
    let play = session.play();
    // On a board that others are to solve too, the player's moves would give part of it away.
    let is_common = session.is_assignment() || session.day().is_some() || session.level().is_some();
    let from_start = use_state_eq(|| is_common || play.status() != Status::Playing);
    let position = if *from_start { play.puzzle() } else { play.current() };
    let site = address::site();
    let offered = match *from_start {
        true => invitation(context.view, session, &site),
        false => Invitation { words: String::new(), link: link_to(session, &**position, &site) },
    };
    // A file that holds an assignment opens that, whatever its address says.
    let has_links = release::assigned("link").is_none();
    let copies = use_share_sheet(has_links.then(|| offered.clone()));
    let has_stars = !offered.words.is_empty();

    let setter = from_start.setter();
    html! {
        <Dialog title={t!("dialogs-share")} onclose={context.close()}>
            if has_links {
                if has_stars { <CopyBox label={t!("dialogs-share-line")} text={offered.text()} prose=true at_once={copies} /> }
                <CopyBox label={t!("dialogs-share-link")} text={offered.link} at_once={copies && !has_stars} />
            } else {
                <CopyBox label={t!("dialogs-share-board")} text={position.to_string()} at_once=true />
            }
            if play.moves() > 0 {
                <Checkbox
                    label={t!("dialogs-share-as-dealt")}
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

/// Opens the share sheet once, and says whether there has turned out to be none.
#[hook]
fn use_share_sheet(offered: Option<Invitation>) -> bool {
    let is_missing = use_state_eq(|| false);
    let missing = is_missing.setter();
    use_effect_with((), move |()| {
        if let Some(offered) = offered {
            spawn_local(async move { missing.set(!share::offer(&offered).await) });
        }
    });
    *is_missing
}

/// The record of a win, or why there is none to hand in.
fn record(session: &Session) -> Html {
    let may_be_work = session.link().is_fixed() || session.is_assigned();
    let label = if may_be_work { t!("results-record") } else { t!("dialogs-share-record") };
    match session.record_to_hand_in() {
        Some(text) => html! { <CopyBox {label} {text} /> },
        None if session.timeline.is_practice() => {
            html! { <Note text={t!("dialogs-share-practice")} /> }
        }
        None if session.timeline.is_replay() => {
            html! { <Note text={t!("dialogs-share-replay")} /> }
        }
        None => html! {
            <Note text={t!("dialogs-share-too-long")} />
        },
    }
}
