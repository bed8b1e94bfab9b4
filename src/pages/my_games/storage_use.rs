use ninefold_core::Refusal;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::storage;
use crate::controls::{Alert, Note};

#[derive(PartialEq, Properties)]
pub struct StorageUseProps {
    /// How many things are stored.
    pub found: usize,
    pub is_tight: bool,
}

/// Says whether what is stored is at risk.
#[component]
pub fn StorageUse(StorageUseProps { found, is_tight }: &StorageUseProps) -> Html {
    let will_last = use_state_eq(|| None);
    let setter = will_last.setter();
    use_effect_with(*found > 0, move |&has_some| {
        if has_some {
            storage::ask_to_last();
            spawn_local(async move { setter.set(Some(storage::will_last().await)) });
        }
    });
    let problem = if storage::is_blocked() {
        Some("This browser blocks storage here, so nothing that you play is saved.")
    } else if *is_tight {
        Some(
            "The browser's storage is nearly full, and new moves may soon not be saved. Export a \
             backup, then delete what you don't need. Pictures take the most room.",
        )
    } else {
        None
    };
    let remark = will_last.map(|will_last| match will_last {
        true => "These stay in this browser until you delete them or clear its data.",
        false => {
            "This browser may clear these when it runs short of space, after some days without a \
             visit, or when a private window closes. Export a backup to be safe."
        }
    });
    html! {
        <>
            <Alert problem={problem.map(Refusal::new)} />
            <Note text={remark.unwrap_or_default()} />
        </>
    }
}
