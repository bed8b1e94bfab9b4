//! The binary of the lab and the instructor's page. It links the solvers, which the players' doesn't.

mod lab;
mod route;
mod teach;
mod worksheet;

use ninefold_app::app;
use ninefold_app::browser::address::use_visit;
use ninefold_app::games;
use ninefold_app::pages::SiteNav;
use yew::prelude::*;

use route::{Address, WorkshopRoute};

#[component]
fn Workshop() -> Html {
    let visit = use_visit();
    let Address { route, is_embedded } = Address::parse(&visit.fragment, games::ALL);
    let content = match route {
        WorkshopRoute::Lab(link) => html! { <lab::Lab key={visit.number} {link} /> },
        WorkshopRoute::Teach(link) => {
            html! { <teach::Teach key={visit.number} games={games::ALL} {link} /> }
        }
        WorkshopRoute::Worksheet(link) => {
            html! { <worksheet::Worksheet key={visit.number} {link} /> }
        }
        // The page is being reloaded with the other binary.
        WorkshopRoute::Elsewhere => Html::default(),
    };
    html! {
        <div class="page">
            if !is_embedded { <SiteNav games={games::ALL} /> }
            { content }
        </div>
    }
}

fn main() {
    app::mount::<Workshop>(());
}
