use yew::prelude::*;

use crate::PageProps;

#[component]
pub(crate) fn Lab(_props: &PageProps) -> Html {
    html! { <main class="workshop" /> }
}
