use yew::prelude::*;

use crate::PageProps;

#[component]
pub(crate) fn Teach(_props: &PageProps) -> Html {
    html! { <main class="workshop" /> }
}
