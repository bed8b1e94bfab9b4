use gloo::timers::callback::Timeout;
use ninefold_core::lightup::LightUp;
use yew::prelude::*;

use crate::platform::dom;
use crate::view::ToolProps;

/// Opens the browser's own print dialog, once the menu is off the page.
#[component]
pub fn Print(props: &ToolProps<LightUp>) -> Html {
    let close = props.close.clone();
    use_effect_with((), move |()| {
        close.emit(());
        Timeout::new(0, dom::print).forget();
    });
    Html::default()
}
