//! Finishing at a computer that others use too.

use yew::prelude::*;

use crate::browser::host::use_host;
use crate::controls::{Button, ButtonStyle, CopyBox, Dialog, Icon};
use crate::gradebook::Delivery;
use crate::view::{DialogId, GameContext};

/// The name of what opens the dialog.
pub const FINISH: &str = "Finish and remove my work";

/// The menu's entry for an assignment. A set has one for all its puzzles, in its list.
#[component]
pub fn FinishEntry(context: &GameContext) -> Html {
    let is_part = use_host().is_part();
    html! {
        if context.session.is_assignment() && !is_part {
            <Button label={FINISH} icon={Icon::Trash} onclick={context.opening(DialogId::Finish)} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FinishDialogProps {
    /// The record of the work, which may be empty.
    pub record: String,
    pub delivery: Delivery,
    /// Whether the browser can't tell the student's games from those of others.
    #[prop_or_default]
    pub takes_others: bool,
    pub onfinish: Callback<()>,
    pub onclose: Callback<()>,
}

/// Gives a student their record, and asks before their work is removed from the browser.
#[component]
pub fn FinishDialog(props: &FinishDialogProps) -> Html {
    let FinishDialogProps { record, delivery, takes_others, onfinish, onclose } = props;
    let is_safe = delivery.has_arrived() && !delivery.is_failing();
    html! {
        <Dialog title="Finish on this computer" {onclose}>
            <p>
                { "This removes your work from this browser, so that the next person can't see it." }
                if *takes_others { { " Other games of this assignment that have no id go too." } }
            </p>
            if is_safe {
                <p>{ "The course keeps your marks." }</p>
            } else if !record.is_empty() {
                <p class="alert">{ "Copy your record first. It may be all that is left of your work." }</p>
            }
            if !record.is_empty() { <CopyBox label="Your record" text={record.clone()} /> }
            <footer>
                <Button label="Cancel" onclick={onclose} />
                <Button
                    label="Remove my work"
                    icon={Icon::Trash}
                    kind={ButtonStyle::Primary}
                    onclick={onfinish}
                />
            </footer>
        </Dialog>
    }
}
