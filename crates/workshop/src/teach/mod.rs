//! The instructor's page: set a puzzle, a problem set or a Python exercise, take it away, and mark
//! what comes back.

mod assignment;
mod assignment_link;
mod autosave;
mod board_count;
mod custom_board;
mod exercise_fields;
mod exercise_form;
mod export_options;
mod fields;
mod form;
mod form_error;
mod handout;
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
use ninefold_app::controls::{Alert, Button, ButtonStyle, Glyph, Icon, Note};
use ninefold_app::store::assignments::HandedOut;
use ninefold_app::view::Games;
use ninefold_core::Refusal;
use yew::prelude::*;

pub use link::TeachLink;

use crate::address_bar::AddressBar;
use autosave::use_autosave;
use export_options::ExportOptions;
use fields::AssignmentFields;
use form::{AssignmentForm, FormEdit};
use handout::Handout;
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
    let made = use_memo((*form).clone(), Handout::new);
    let assignment = made.as_ref().as_ref().ok();
    let problem = made.as_ref().clone().err().map(Refusal::from);
    let current = assignment.map(Handout::saved_address);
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
    let (topic, manual) = match form.is_exercise {
        true => ("Python homework in the manual", "manual/python-marking.html"),
        false => ("Homework in the manual", "manual/homework.html"),
    };

    html! {
        <main class="workshop teach">
            <div class="lead">
                <h1>{ "Put a puzzle in your course" }</h1>
                <Note text="No account and no server: everything here is made in your browser." />
                <p class="manual-link">
                    <a href={manual} target="_blank" rel="noopener"><Glyph icon={Icon::Book} />{ topic }</a>
                </p>
                <Alert problem={first.as_ref().as_ref().err().cloned()} />
            </div>
            if is_returning { { saved.clone() } }
            <section class="card">
                <h2 id="set-it" tabindex="-1">{ "1. Set it" }</h2>
                { kinds(form.is_exercise, &onedit) }
                if !form.is_exercise { { ready_made } }
                <AssignmentFields {games} form={(*form).clone()} link={assignment.map(|it| it.link.clone())} {onedit} />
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
                    <ExportOptions handout={assignment.clone()} {ontake} />
                } else {
                    <Note text="Mend the puzzle above first." />
                }
            </section>
            if !is_returning { { saved } }
            <section class="card wide">
                <h2>{ "4. Mark it" }</h2>
                <MarkingSection assignment={assignment.and_then(|it| it.puzzles.clone())} exercise={assignment.and_then(Handout::exercise).cloned()} {onopen} />
            </section>
        </main>
    }
}

/// The choice between puzzles and an exercise.
fn kinds(is_exercise: bool, onedit: &Callback<FormEdit>) -> Html {
    html! {
        <div class="kinds" role="group" aria-label="What students do">
            for (label, icon, kind) in [("Puzzles to play", Icon::Play, false), ("A Python exercise", Icon::Code, true)] {
                <Button {label} {icon} pressed={kind == is_exercise} onclick={onedit.reform(move |()| FormEdit::IsExercise(kind))} />
            }
        </div>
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
