//! The instructor's page: set a puzzle or a problem set, take it away in four forms, and mark what
//! comes back.

mod assignment;
mod fields;
mod form;
mod lineup;
mod link;
mod marking;
mod own_board;
mod package;
mod preview;
mod puzzle;
mod puzzle_fields;
mod ready;
mod shelf;
mod site;
mod source;
mod takeaway;
#[cfg(test)]
mod tests;
mod variety;

use ninefold_app::browser::address;
use ninefold_app::browser::dom::use_title;
use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::controls::{Alert, Note};
use ninefold_app::view::Games;
use ninefold_core::Refusal;
use yew::prelude::*;

pub use link::TeachLink;

use assignment::Assignment;
use fields::Fields;
use form::{Edit, Form};
use marking::Marking;
use preview::Preview;
use shelf::Shelf;
use source::Found;
use takeaway::Takeaway;

#[derive(PartialEq, Properties)]
pub struct TeachProps {
    pub games: Games,
    pub link: TeachLink,
}

#[component]
pub fn Teach(TeachProps { games, link }: &TeachProps) -> Html {
    use_title("Put a puzzle in your course");
    let games = *games;
    let first = use_memo((), |()| {
        let address =
            link.assignment.clone().or_else(|| shelf::latest().filter(|_| link.is_bare()));
        address.map(|address| source::from_text(&address)).transpose()
    });
    let form = use_reducer_eq(|| form_for((*first).clone().unwrap_or_default(), link, games));
    let dispatcher = form.dispatcher();
    let onedit = use_callback((), move |edit, ()| dispatcher.dispatch(edit));
    let made = use_memo((*form).clone(), Assignment::new);
    let assignment = made.as_ref().as_ref().ok();
    let problem = made.as_ref().clone().err().map(Refusal::from);
    let current = assignment.map(Assignment::kept_address);
    let blank = TeachLink { board: None, ..link.clone() };
    let onopen = onedit.reform(move |found: Option<Found>| {
        let is_given = found.as_ref().is_some_and(|found| found.is_given);
        let form = form_for(found, &blank, games);
        if is_given && let Ok(loaded) = Assignment::new(&form) {
            shelf::keep(&loaded.kept_address(), true);
        }
        Edit::All(Box::new(form))
    });
    let taken = current.clone();
    let give = Callback::from(move |()| {
        if let Some(address) = &taken {
            shelf::keep(address, true);
        }
    });

    html! {
        <main class="workshop teach">
            <div class="lead">
                <h1>{ "Put a puzzle in your course" }</h1>
                <Note text="No account and no server: everything here is made in your browser." />
            </div>
            <section class="card wide" aria-label="Your assignments">
                <Shelf {current} fault={(*first).clone().err()} {onopen} />
            </section>
            <section class="card">
                <h2>{ "1. Set it" }</h2>
                <Fields {games} form={(*form).clone()} set={assignment.map(|it| it.set.clone())} {onedit} />
                <Alert {problem} />
            </section>
            <section class="card tryout">
                <h2>{ "2. Try it" }</h2>
                <Preview assignment={assignment.cloned()} />
            </section>
            // Whatever is done here may hand the assignment out, so from then on it stays.
            <section class="card wide" onfocusin={give.reform(drop)} onclick={give.reform(drop)}>
                <h2>{ "3. Take it away" }</h2>
                if let Some(assignment) = assignment {
                    <Takeaway assignment={assignment.clone()} />
                } else {
                    <Note text="Mend the puzzle above first." />
                }
            </section>
            <section class="card wide">
                <h2>{ "4. Mark it" }</h2>
                <Marking above={assignment.map(Assignment::address)} />
            </section>
        </main>
    }
}

/// The form of the assignment that was `found`, or else a new one for what `link` brings.
fn form_for(found: Option<Found>, link: &TeachLink, games: Games) -> Form {
    match found {
        Some(found) => Form::of(&found, games, address::site()),
        None => Form::new(link, &fresh_seed(), address::site()),
    }
}
