use ninefold_language::t;
use yew::prelude::*;

use crate::browser::host::use_host;
use crate::browser::{address, dom};
use crate::controls::Button;

#[derive(PartialEq, Properties)]
pub struct FinishedProps {
    /// Removes the student's work from the browser.
    pub remove: Callback<()>,
}

/// What is left when a student has finished. It removes their work only now, since a game saves
/// itself once more as it goes.
#[component]
pub fn Finished(FinishedProps { remove }: &FinishedProps) -> Html {
    let (host, remove) = (use_host(), remove.clone());
    use_effect_with((), move |()| {
        remove.emit(());
        host.remove_copy();
        dom::focus(".splash h1");
    });
    html! {
        <main class="splash">
            <h1 tabindex="-1">{ t!("assignment-finished") }</h1>
            <p>{ t!("assignment-work-removed") }</p>
            <Button label={t!("assignment-start-again")} onclick={|()| address::reload()} />
        </main>
    }
}
