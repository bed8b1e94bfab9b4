//! What the one-file edition shows for a page that only the whole site has.

use yew::prelude::*;

use crate::browser::dom::use_title;

#[component]
pub fn LeftOut() -> Html {
    use_title("Not in this file");
    html! {
        <main class="splash">
            <h1>{ "This page isn't in this file" }</h1>
            <p>
                { "This single file holds Ninefold's games. It has no lab, instructor's page, \
                   worksheets or Python exercises. To use those, open a hosted copy of Ninefold." }
            </p>
            <a class="button" href="#/">{ "Play a game" }</a>
        </main>
    }
}
