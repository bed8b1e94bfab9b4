//! The instructor's page: set a puzzle, take it away in four forms, and check what comes back.

mod assignment;
mod batch;
mod form;
mod package;
mod results;
mod takeaway;

use gloo::timers::callback::Timeout;
use ninefold_app::components::{alert, note};
use ninefold_app::platform::page;
use ninefold_core::{Link, Params};
use yew::prelude::*;

use crate::PageProps;
use assignment::Assignment;
use results::Results;
use takeaway::Takeaway;

#[component]
pub(crate) fn Teach(PageProps { params }: &PageProps) -> Html {
    let choices = use_state_eq(|| {
        page::set_title("Put a puzzle in your course");
        assignment::first_choices(params, &page::fresh_seed(), &page::site())
    });
    let (setter, old) = (choices.setter(), (*choices).clone());
    let change =
        Callback::from(move |change: Params| setter.set(assignment::changed(&old, &change)));
    let made = use_memo((*choices).clone(), Assignment::new);

    html! {
        <main class="workshop teach">
            <div class="lead">
                <h1>{ "Put a puzzle in your course" }</h1>
                { note("No account and no server: everything here is made in your browser.") }
            </div>
            <section class="card">
                <h2>{ "1. Set it" }</h2>
                { form::form(&choices, &change) }
                if let Err(fault) = &*made { { alert(&fault.to_string()) } }
            </section>
            <section class="card trial">
                <h2>{ "2. Try it" }</h2>
                <Preview link={(*made).as_ref().ok().map(|made| made.link.clone())} />
            </section>
            <section class="card wide">
                <h2>{ "3. Take it away" }</h2>
                if let Ok(assignment) = &*made {
                    <Takeaway assignment={assignment.clone()} />
                } else {
                    { note("Mend the puzzle above first.") }
                }
            </section>
            <section class="card wide">
                <h2>{ "4. Check the results" }</h2>
                <Results above={(*made).as_ref().ok().map(Assignment::address)} />
            </section>
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    link: Option<Link>,
}

/// The puzzle as a student gets it. It waits for a pause in typing.
#[component]
fn Preview(PreviewProps { link }: &PreviewProps) -> Html {
    let shown = use_state_eq(|| link.clone());
    let setter = shown.setter();
    use_effect_with(link.clone(), move |link| {
        let link = link.clone();
        let pause = Timeout::new(350, move || setter.set(link));
        move || drop(pause)
    });
    let Some(link) = &*shown else {
        return note("The puzzle will show here.");
    };
    // Its own id, so that trying it leaves no moves in the real one.
    let params = link.params().clone().with("id", "preview");
    let params = if link.asks_student() { params.with("student", "example") } else { params };
    let address = format!("{}#/{}?{params}", page::site(), link.game().name);
    html! {
        <>
            <iframe key={address.as_str()} class="preview" title="Preview" src={address.clone()} />
            <p key="note" class="note">
                if link.asks_student() { { "This is the board of the student “example”." } }
            </p>
        </>
    }
}
