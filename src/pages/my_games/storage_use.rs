use ninefold_language::{refusal, t};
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
        Some(refusal!("my-games-storage-blocked"))
    } else {
        is_tight.then(|| refusal!("my-games-storage-tight"))
    };
    let remark = will_last.map(|will_last| match will_last {
        true => t!("my-games-storage-lasts"),
        false => t!("my-games-storage-may-go"),
    });
    html! {
        <>
            <Alert {problem} />
            <Note text={remark.unwrap_or_default()} />
        </>
    }
}
