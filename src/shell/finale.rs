use ninefold_core::{Round, Status};
use yew::prelude::*;

use super::sitting::{Sitting, TIMER};
use crate::components::{Button, CopyBox, Kind, use_settings};
use crate::platform::chance::fresh_seed;
use crate::platform::dom;
use crate::platform::storage::STORES;
use crate::session::{Action, Change, Help, Session};
use crate::store::Unsaved;
use crate::store::bests::{self, Feat};
use crate::view::Finale;
use crate::words;

/// The dialog at the end of a game. It isn't modal: it takes a place beside the board, which stays
/// in view, and Undo stays in reach.
#[component]
pub fn FinaleDialog(sitting: &Sitting) -> Html {
    let session = &sitting.session;
    let is_fresh = session.change != Change::Loaded;
    let beaten = use_bests(sitting, is_fresh);
    use_focus(is_fresh);
    let has_timer = use_settings().is_on(TIMER);

    let Finale { title, body } = sitting.view.finale(sitting.scene());
    let onward = if session.deals_next { "Play again" } else { "Close" };
    let dismiss = sitting.act.reform(|()| Action::Dismiss(fresh_seed()));
    html! {
        <dialog
            class="finale"
            open=true
            aria-labelledby="finale-title"
            aria-describedby="finale-text"
            onclose={dismiss.reform(drop)}
        >
            if is_fresh && session.play().status() == Status::Won {
                <div class="confetti" aria-hidden="true">for _ in 0..14 { <i /> }</div>
            }
            <h2 id="finale-title">{ title }</h2>
            <div id="finale-text" aria-live="polite">
                <p>{ figures(&session.round, has_timer) }</p>
                { body }
                <p class="remark">{ remark(session, &beaten) }</p>
            </div>
            if has_record(session) {
                <CopyBox label="Record to hand in" text={session.record()} />
            }
            <Button label={onward} kind={Kind::Primary} onclick={dismiss} />
        </dialog>
    }
}

/// Notes the bests of a game that has just ended, and gives the feats in which it beat one.
#[hook]
fn use_bests(sitting: &Sitting, is_fresh: bool) -> Result<Vec<Feat>, Unsaved> {
    let beaten = use_state_eq(|| Ok(Vec::new()));
    let setter = beaten.setter();
    let Sitting { view, session, .. } = sitting.clone();
    use_effect_with((), move |()| {
        if is_fresh && bests::counts(&session.round) {
            let noted = bests::note(STORES.device, session.game(), &view.results(&session.round));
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
            dom::focus(".finale .primary");
        }
        || {
            let is_lost = gloo::utils::document().active_element().is_none_or(|at| {
                at.tag_name() == "BODY" || at.closest(".finale").is_ok_and(|found| found.is_some())
            });
            if is_lost {
                dom::focus_board();
            }
        }
    });
}

fn figures(round: &Round, has_timer: bool) -> String {
    let moves = words::moves(round.play.moves());
    let time = words::clock(round.elapsed);
    match (has_timer, round.play.is_assisted()) {
        (true, true) => format!("{moves} in {time}, with help."),
        (true, false) => format!("{moves} in {time}."),
        (false, true) => format!("{moves}, with help."),
        (false, false) => format!("{moves}."),
    }
}

fn remark(session: &Session, beaten: &Result<Vec<Feat>, Unsaved>) -> String {
    let is_judged = session.is_for_credit() && session.shortest.is_some();
    match (session.link.terms().within, session.marks()) {
        _ if matches!(session.help, Help::Asking(_)) => "Working out the minimum…".into(),
        (Some(spare), Some(..100)) if is_judged => {
            let spare = words::moves(spare);
            format!("Full marks take at most {spare} more than the minimum. Restart to try again.")
        }
        _ => match beaten {
            Err(Unsaved) => "This result couldn't be stored with your bests.".into(),
            Ok(beaten) if beaten.is_empty() => String::new(),
            Ok(beaten) => {
                let feats: Vec<&str> = beaten.iter().map(|feat| feat.noun).collect();
                format!("A new personal best: {}!", feats.join(", "))
            }
        },
    }
}

/// Whether the game is homework, and all of its moves can be handed in.
fn has_record(session: &Session) -> bool {
    let play = session.play();
    session.is_homework() && play.words().count() == play.moves()
}
