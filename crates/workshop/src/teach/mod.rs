//! The instructor's page: set a puzzle, take it away in four forms, and check what comes back.

mod assignment;
mod batch;
mod fields;
mod form;
mod link;
mod package;
mod preview;
mod results;
mod takeaway;

use ninefold_app::components::{Alert, Note};
use ninefold_app::platform::address;
use ninefold_app::platform::chance::fresh_seed;
use ninefold_app::platform::dom::use_title;
use ninefold_app::view::Games;
use ninefold_core::Refusal;
use yew::prelude::*;

pub use link::TeachLink;

use assignment::Assignment;
use fields::Fields;
use form::Form;
use preview::Preview;
use results::Results;
use takeaway::Takeaway;

#[derive(PartialEq, Properties)]
pub struct TeachProps {
    pub games: Games,
    pub link: TeachLink,
}

#[component]
pub fn Teach(TeachProps { games, link }: &TeachProps) -> Html {
    use_title("Put a puzzle in your course");
    let form = use_reducer_eq(|| Form::new(link, &fresh_seed(), address::site()));
    let dispatcher = form.dispatcher();
    let onedit = use_callback((), move |edit, ()| dispatcher.dispatch(edit));
    let made = use_memo((*form).clone(), Assignment::new);
    let assignment = made.as_ref().as_ref().ok();
    let problem = made.as_ref().clone().err().map(Refusal::from);

    html! {
        <main class="workshop teach">
            <div class="lead">
                <h1>{ "Put a puzzle in your course" }</h1>
                <Note text="No account and no server: everything here is made in your browser." />
            </div>
            <section class="card">
                <h2>{ "1. Set it" }</h2>
                <Fields games={*games} form={(*form).clone()} {onedit} />
                <Alert {problem} />
            </section>
            <section class="card tryout">
                <h2>{ "2. Try it" }</h2>
                <Preview assignment={assignment.cloned()} />
            </section>
            <section class="card wide">
                <h2>{ "3. Take it away" }</h2>
                if let Some(assignment) = assignment {
                    <Takeaway assignment={assignment.clone()} />
                } else {
                    <Note text="Mend the puzzle above first." />
                }
            </section>
            <section class="card wide">
                <h2>{ "4. Check the results" }</h2>
                <Results above={assignment.map(Assignment::address)} />
            </section>
        </main>
    }
}
