//! The binary of the lab, the Python exercises and the instructor's page. It links the solvers, which
//! the players' doesn't.

mod address_bar;
mod code;
mod lab;
mod python;
mod teach;
mod worksheet;

use std::rc::Rc;

use ninefold_app::app;
use ninefold_app::browser::address::use_visit;
use ninefold_app::games;
use ninefold_app::pages::SiteNav;
use ninefold_core::Link;
use yew::prelude::*;

use address_bar::AddressBar;
use code::{Code, ExerciseLink};
use lab::{Lab, LabLink};
use teach::{Teach, TeachLink};
use worksheet::{Worksheet, WorksheetLink};

#[component]
fn Workshop() -> Html {
    let visit = use_visit();
    let (key, (page, params)) = (visit.number, Link::split(&visit.fragment));
    let bar = (*use_memo(key, |_| AddressBar::at(&visit.fragment))).clone();
    let content = match page {
        "lab" if !Link::is_question(&visit.fragment) => {
            html! { <Lab {key} {bar} link={LabLink::read(&params)} /> }
        }
        "teach" => {
            html! { <Teach {key} {bar} games={games::ALL} link={TeachLink::read(&params, games::ALL)} /> }
        }
        ExerciseLink::PAGE => {
            html! { <Code games={games::ALL} link={ExerciseLink::read(&params).map(Rc::new)} /> }
        }
        "worksheet" => html! { <Worksheet {key} {bar} link={WorksheetLink::read(&params)} /> },
        // The page is being reloaded with the players' binary.
        _ => Html::default(),
    };
    html! {
        <div class="page">
            if !Link::embeds(&params) { <SiteNav games={games::ALL} /> }
            { content }
        </div>
    }
}

fn main() {
    app::mount::<Workshop>(());
}
