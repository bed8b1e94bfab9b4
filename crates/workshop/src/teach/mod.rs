//! The instructor's page: set a puzzle or a problem set, take it away in four forms, and mark what
//! comes back.

mod assignment;
mod board_count;
mod custom_board;
mod export_options;
mod fields;
mod form;
mod form_error;
mod import;
mod link;
mod marking;
mod package;
mod preview;
mod puzzle_fields;
mod puzzle_form;
mod puzzle_list;
mod saved_assignments;
mod site;
mod templates;
#[cfg(test)]
mod tests;

use ninefold_app::browser::address;
use ninefold_app::browser::dom::use_title;
use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::controls::{Alert, Note};
use ninefold_app::view::Games;
use ninefold_core::Refusal;
use yew::prelude::*;

pub use link::TeachLink;

use assignment::CourseAssignment;
use export_options::ExportOptions;
use fields::AssignmentFields;
use form::{AssignmentForm, FormEdit};
use import::ImportedAssignment;
use marking::MarkingSection;
use preview::AssignmentPreview;
use saved_assignments::SavedAssignments;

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
        let latest = || saved_assignments::latest().filter(|_| link.is_bare());
        let address = link.assignment.clone().or_else(latest);
        address.map(|address| import::from_text(&address)).transpose()
    });
    let form = use_reducer_eq(|| form_for((*first).clone().unwrap_or_default(), link, games));
    let dispatcher = form.dispatcher();
    let onedit = use_callback((), move |edit, ()| dispatcher.dispatch(edit));
    let made = use_memo((*form).clone(), CourseAssignment::new);
    let assignment = made.as_ref().as_ref().ok();
    let problem = made.as_ref().clone().err().map(Refusal::from);
    let current = assignment.map(CourseAssignment::saved_address);
    let blank = TeachLink { board: None, ..link.clone() };
    let onopen = onedit.reform(move |imported: Option<ImportedAssignment>| {
        let is_given = imported.as_ref().is_some_and(|imported| imported.is_given);
        let form = form_for(imported, &blank, games);
        if is_given && let Ok(loaded) = CourseAssignment::new(&form) {
            saved_assignments::save(&loaded.saved_address(), true);
        }
        FormEdit::All(Box::new(form))
    });
    let taken = current.clone();
    let mark_given = Callback::from(move |()| {
        if let Some(address) = &taken {
            saved_assignments::save(address, true);
        }
    });

    html! {
        <main class="workshop teach">
            <div class="lead">
                <h1>{ "Put a puzzle in your course" }</h1>
                <Note text="No account and no server: everything here is made in your browser." />
            </div>
            <section class="card wide" aria-label="Your assignments">
                <SavedAssignments {current} fault={(*first).clone().err()} onopen={&onopen} />
            </section>
            <section class="card">
                <h2>{ "1. Set it" }</h2>
                <AssignmentFields {games} form={(*form).clone()} set={assignment.map(|it| it.set.clone())} {onedit} />
                <Alert {problem} />
            </section>
            <section class="card tryout">
                <h2>{ "2. Try it" }</h2>
                <AssignmentPreview assignment={assignment.cloned()} />
            </section>
            // Whatever is done here may hand the assignment out, so from then on it stays.
            <section class="card wide" onfocusin={mark_given.reform(drop)} onclick={mark_given.reform(drop)}>
                <h2>{ "3. Take it away" }</h2>
                if let Some(assignment) = assignment {
                    <ExportOptions assignment={assignment.clone()} />
                } else {
                    <Note text="Mend the puzzle above first." />
                }
            </section>
            <section class="card wide">
                <h2>{ "4. Mark it" }</h2>
                <MarkingSection assignment={assignment.cloned()} onopen={onopen.reform(Some)} />
            </section>
        </main>
    }
}

/// The form of the assignment that was `imported`, or else a new one for what `link` brings.
fn form_for(
    imported: Option<ImportedAssignment>,
    link: &TeachLink,
    games: Games,
) -> AssignmentForm {
    match imported {
        Some(imported) => AssignmentForm::of(&imported, games, address::site()),
        None => AssignmentForm::new(link, &fresh_seed(), address::site()),
    }
}
