use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::events::use_window_events;

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    /// Whether the player's lights and marks are printed too.
    pub has_lights: bool,
    pub close: Callback<()>,
}

/// Opens the browser's own print dialog, once the menu is off the page.
#[component]
pub fn Print(PrintProps { has_lights, close }: &PrintProps) -> Html {
    use_effect_with((), |()| {
        let later = Timeout::new(0, dom::print);
        move || drop(later)
    });
    // A frame that may not print sends no `afterprint`, so the next input ends this too.
    use_window_events(&["afterprint", "pointerdown", "keydown"], close.reform(drop));
    html! { if *has_lights { <span class="prints-lights" hidden=true /> } }
}
