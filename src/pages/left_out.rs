//! What the one-file edition shows for a page that only the whole site has.

use ninefold_language::t;
use yew::prelude::*;

use crate::browser::dom::use_title;

#[component]
pub fn LeftOut() -> Html {
    use_title(t!("site-left-out-title"));
    html! {
        <main class="splash">
            <h1>{ t!("site-left-out-heading") }</h1>
            <p>{ t!("site-left-out") }</p>
            <a class="button" href="#/">{ t!("site-play") }</a>
        </main>
    }
}
