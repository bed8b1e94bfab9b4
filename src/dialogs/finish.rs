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
            <Button label={FINISH} icon={Icon::Trash} class="finish" onclick={context.opening(DialogId::Finish)} />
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
    let warning = match delivery {
        Delivery::Stored | Delivery::Passed => None,
        Delivery::Failed | Delivery::MovesFailed => {
            Some("Not all of your work has reached the gradebook. Copy your record first.")
        }
        Delivery::Nowhere | Delivery::Pending => {
            Some("Copy your record first. It may be all that is left.")
        }
    };
    html! {
        <ConfirmRemoval {onfinish} {onclose}>
            <p>
                { "This removes your work from this browser, so that the next person can't see it." }
                if warning.is_none() { { " The course keeps your marks." } }
                if *takes_others { { " Other games of this assignment that have no id go too." } }
            </p>
            if !record.is_empty() {
                if let Some(warning) = warning { <p class="alert">{ warning }</p> }
                <CopyBox label="Your record" text={record.clone()} />
            }
        </ConfirmRemoval>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmRemovalProps {
    pub onfinish: Callback<()>,
    pub onclose: Callback<()>,
    /// What will be removed.
    pub children: Html,
}

#[component]
pub fn ConfirmRemoval(
    ConfirmRemovalProps { onfinish, onclose, children }: &ConfirmRemovalProps,
) -> Html {
    html! {
        <Dialog title="Finish on this computer" {onclose}>
            { children.clone() }
            <footer>
                <Button label="Cancel" onclick={onclose} />
                <Button label="Remove my work" kind={ButtonStyle::Primary} onclick={onfinish} />
            </footer>
        </Dialog>
    }
}
