use yew::prelude::*;

use super::autosave::Keeping;
use super::sitting::Sitting;
use crate::components::{Alert, Button, Icon, Kind, Note};
use crate::session::Action;

/// What the player must know before going on, such as that the game can't be saved.
pub fn warnings(sitting: &Sitting, keeping: Keeping) -> Html {
    let session = &sitting.session;
    // Outside a frame, opening the link again leads back.
    let is_astray = session.is_practice() && sitting.terms().is_embedded;
    let assigned = if is_astray { session.linked.clone() } else { None };
    html! {
        <div class="notices">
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
