//! The second binary: the lab and the instructor's page. Players never download it.

mod lab;
mod teach;

use ninefold_app::components::{switcher, use_fragment};
use ninefold_core::Link;
use yew::prelude::*;

#[component]
fn Workshop() -> Html {
    let (fragment, visit) = use_fragment();
    let (name, params) = Link::split(&fragment);
    let is_embedded = Link::embeds(&params);
    let content = match name {
        "lab" => html! { <lab::Lab key={visit} {params} /> },
        "teach" => html! { <teach::Teach key={visit} {params} /> },
        // A game's page: boot.js is reloading.
        _ => Html::default(),
    };
    html! {
        <div class="page">
            if !is_embedded { { switcher("") } }
            { content }
        </div>
    }
}

/// What the fragment gives a page.
#[derive(PartialEq, Properties)]
struct PageProps {
    params: ninefold_core::Params,
}

fn main() {
    ninefold_app::run::<Workshop>();
}
