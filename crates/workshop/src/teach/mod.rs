//! The instructor's page: set a puzzle or a problem set, take it away in four forms, and mark what
//! comes back.

mod assignment;
mod autosave;
mod board_count;
mod custom_board;
mod export_options;
mod fields;
mod form;
mod form_error;
mod import;
mod link;
mod marking;
mod opening;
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
mod versions;

use ninefold_app::browser::clock;
use ninefold_app::browser::dom::use_title;
use ninefold_app::browser::random_seed::fresh_seed;
use ninefold_app::controls::{Alert, Button, ButtonStyle, Note};
use ninefold_app::store::assignments::HandedOut;
use ninefold_app::view::Games;
use ninefold_core::Refusal;
use yew::prelude::*;

pub use link::TeachLink;

use crate::address_bar::AddressBar;
use assignment::CourseAssignment;
use autosave::use_autosave;
use export_options::ExportOptions;
use fields::AssignmentFields;
use form::{AssignmentForm, FormEdit};
use marking::MarkingSection;
use preview::AssignmentPreview;
use saved_assignments::SavedAssignments;
use versions::Original;

#[derive(PartialEq, Properties)]
pub struct TeachProps {
    pub games: Games,
    pub link: TeachLink,
    pub bar: AddressBar,
}

#[component]
pub fn Teach(TeachProps { games, link, bar }: &TeachProps) -> Html {
    use_title("Put a puzzle in your course");
    let games = *games;
    let first = use_memo((), |()| opening::first(link, games));
    let form = use_reducer_eq(|| (*first).clone().unwrap_or_else(|_| opening::blank(link)));
    let dispatcher = form.dispatcher();
    let onedit = use_callback((), move |edit, ()| dispatcher.dispatch(edit));
    let made = use_memo((*form).clone(), CourseAssignment::new);
    let assignment = made.as_ref().as_ref().ok();
    let problem = made.as_ref().clone().err().map(Refusal::from);
    let current = assignment.map(CourseAssignment::saved_address);
    let shelf = use_autosave(&form, current.as_deref(), bar, &onedit);
    // A newcomer starts with making one. The order then stays, so that nothing jumps.
    let is_returning = *use_memo((), |()| {
        form.original.is_some() || saved_assignments::has_any(&shelf, current.as_deref())
    });
    let ready_made = ready_made(games, &shelf.open);
    let onopen = shelf.open.reform(move |other| opening::handed_out(&other, games));
    let blank = TeachLink { board: None, ..link.clone() };
    let saved = html! { <SavedAssignments {games} {blank} {shelf} current={current.clone()} /> };
    let status = current.as_deref().map(|address| status(&form, address));
    let hand_out = onedit.clone();
    let ontake = move |()| {
        let (when, fresh) = (HandedOut::On(clock::today()), fresh_seed());
        if let Some(original) = current.as_ref().and_then(|it| Original::new(it, when, &fresh)) {
            hand_out.emit(FormEdit::HandOut(Box::new(original)));
        }
    };

    html! {
        <main class="workshop teach">
            <div class="lead">
                <h1>{ "Put a puzzle in your course" }</h1>
                <Note text="No account and no server: everything here is made in your browser." />
                <Alert problem={first.as_ref().as_ref().err().cloned()} />
            </div>
            if is_returning { { saved.clone() } }
            <section class="card">
                <h2 id="set-it" tabindex="-1">{ "1. Set it" }</h2>
                { ready_made }
                <AssignmentFields {games} form={(*form).clone()} set={assignment.map(|it| it.set.clone())} {onedit} />
                <Alert {problem} />
            </section>
            <section class="card tryout">
                <h2>{ "2. Try it" }</h2>
                <AssignmentPreview assignment={assignment.cloned()} />
            </section>
            <section class="card wide">
                <h2>{ "3. Take it away" }</h2>
                if let Some(assignment) = assignment {
                    <p class="standing">{ status }</p>
                    <ExportOptions assignment={assignment.clone()} {ontake} />
                } else {
                    <Note text="Mend the puzzle above first." />
                }
            </section>
            if !is_returning { { saved } }
            <section class="card wide">
                <h2>{ "4. Mark it" }</h2>
                <MarkingSection assignment={assignment.cloned()} {onopen} />
            </section>
        </main>
    }
}

/// The buttons that start from a ready-made set.
fn ready_made(games: Games, open: &Callback<AssignmentForm>) -> Html {
    html! {
        <div class="row ready-made" role="group" aria-labelledby="ready-made">
            <p id="ready-made" class="note">{ "Choose a game below, or start from a ready-made set:" }</p>
            for template in &templates::ALL {
                <Button
                    label={template.title}
                    kind={ButtonStyle::Small}
                    onclick={open.reform(move |()| opening::draft(&template.instantiate(&fresh_seed()), games))}
                />
            }
        </div>
    }
}

/// Whether the link at `address`, which `form` makes, is a new one.
fn status(form: &AssignmentForm, address: &str) -> String {
    match &form.original {
        Some(it) if it.address == address => versions::status(address, Some(it.handed_out), None),
        other => versions::status(address, None, other.as_ref().map(|it| &*it.address)),
    }
}
