//! Finishing at a computer that others use too.

use ninefold_language::{MessageId, id, sentences, t};
use yew::prelude::*;

use crate::browser::host::use_host;
use crate::controls::{Button, ButtonStyle, CopyBox, Dialog, Icon};
use crate::gradebook::Delivery;
use crate::view::{DialogId, GameContext};

/// The name of what opens the dialog.
pub const FINISH: MessageId = id!("dialogs-finish");

/// The menu's entry for an assignment. A set has one for all its puzzles, in its list.
#[component]
pub fn FinishEntry(context: &GameContext) -> Html {
    let is_part = use_host().is_part();
    html! {
        if context.session.is_assignment() && !is_part {
            <Button label={FINISH.text()} icon={Icon::Trash} class="finish" onclick={context.opening(DialogId::Finish)} />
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
        Delivery::Failed | Delivery::MovesFailed => Some(t!("dialogs-finish-undelivered")),
        Delivery::Nowhere | Delivery::Pending => Some(t!("dialogs-finish-copy-first")),
    };
    let effects = [
        Some(t!("dialogs-finish-removes")),
        warning.is_none().then(|| t!("dialogs-finish-marks-kept")),
        takes_others.then(|| t!("dialogs-finish-others")),
    ];
    html! {
        <ConfirmRemoval {onfinish} {onclose}>
            <p>{ sentences(effects.into_iter().flatten()) }</p>
            if !record.is_empty() {
                if let Some(warning) = warning { <p class="alert">{ warning }</p> }
                <CopyBox label={t!("dialogs-finish-record")} text={record.clone()} />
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
        <Dialog title={t!("dialogs-finish-title")} {onclose}>
            { children.clone() }
            <footer>
                <Button label={t!("label-cancel")} onclick={onclose} />
                <Button label={t!("dialogs-finish-confirm")} kind={ButtonStyle::Primary} onclick={onfinish} />
            </footer>
        </Dialog>
    }
}
