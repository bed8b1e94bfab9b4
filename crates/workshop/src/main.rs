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

use route::{Address, Route};

#[component]
fn Workshop() -> Html {
    let visit = use_visit();
    let Address { route, is_embedded } = Address::parse(&visit.fragment, games::ALL);
    let content = match route {
        Route::Lab(link) => html! { <lab::Lab key={visit.number} {link} /> },
        Route::Teach(link) => {
            html! { <teach::Teach key={visit.number} games={games::ALL} {link} /> }
        }
        Route::Worksheet(sheet) => html! { <worksheet::Worksheet key={visit.number} {sheet} /> },
        // The page is being reloaded with the other binary.
        Route::Elsewhere => Html::default(),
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
