use ninefold_core::Status;
use yew::prelude::*;

use super::header::TIMER;
use super::{CopyBox, button};
use crate::games::{Finale, Stage, clock, count};
use crate::platform::page;
use crate::session::{Action, Change, Help, Same, Session, bests};

#[derive(PartialEq, Properties)]
pub struct FinaleProps {
    pub session: Same<Session>,
    pub stage: Stage,
}

/// The dialog at the end of a game. It isn't modal: it takes a place beside the board, which stays
/// in view, and Undo stays in reach.
#[component]
pub fn FinaleDialog(FinaleProps { session, stage }: &FinaleProps) -> Html {
    let is_fresh = session.change != Change::Loaded;
    let beaten =
        use_memo(
            (),
            |()| if is_fresh { bests::note(session.view, &session.round) } else { Vec::new() },
        );
    use_effect_with((), move |()| {
        if is_fresh {
            page::focus(".finale .primary");
        }
        || {
            if gloo::utils::document().active_element().is_none_or(|at| {
                at.tag_name() == "BODY" || at.closest(".finale").is_ok_and(|found| found.is_some())
            }) {
                page::focus(".stage [tabindex='0']");
            }
        }
    });

    let play = session.play();
    let is_won = play.status() == Status::Won;
    let Finale { title, body } = (session.view.finale)(stage);
    let mut figures = count(play.moves(), "move");
    if TIMER.is_on(&stage.settings) {
        figures += &format!(" in {}", clock(session.round.elapsed));
    }
    figures += if play.is_assisted() { ", with help." } else { "." };
    let remark = match (session.link.within(), session.marks()) {
        _ if matches!(session.help, Help::Asking { .. }) => "Working out the minimum…".into(),
        (Some(spare), Some(..100)) if session.is_for_credit() && session.shortest.is_some() => {
            format!(
                "Full marks take at most {} more than the minimum. Restart to try again.",
                count(spare, "move")
            )
        }
        _ if !beaten.is_empty() => {
            format!("A new personal best: {}!", beaten.join(", ").to_ascii_lowercase())
        }
        _ => String::new(),
    };
    let hands_in = session.link.is_embedded()
        || ["student", "id", "within"].iter().any(|name| session.link.get(name).is_some());
    let onward = if session.deals_next { "Play again" } else { "Close" };
    let dismiss = stage.act.reform(|()| Action::Dismiss(page::fresh_seed()));
    html! {
        <dialog
            class="finale"
            open=true
            aria-labelledby="finale-title"
            aria-describedby="finale-text"
            onclose={dismiss.reform(drop)}
        >
            if is_won && is_fresh {
                <div class="confetti" aria-hidden="true">for _ in 0..14 { <i /> }</div>
            }
            <h2 id="finale-title">{ title }</h2>
            <div id="finale-text" aria-live="polite">
                <p>{ figures }</p>
                { body }
                <p class="remark">{ remark }</p>
            </div>
            if hands_in && session.is_for_credit() && play.words().count() == play.moves() {
                <CopyBox label="Record to hand in" text={session.record()} />
            }
            { button("", onward, "primary", Some(dismiss.reform(drop))) }
        </dialog>
    }
}
