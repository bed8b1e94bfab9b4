//! The controls of the form.

use ninefold_app::controls::{Checkbox, Choice, Note, Select, TextArea, TextField};
use ninefold_app::view::Games;
use yew::prelude::*;

use super::assignment_link::AssignmentLink;
use super::exercise_fields::{ExerciseFields, StarterField};
use super::form::{AssignmentForm, FormEdit};
use super::puzzle_fields::PuzzleFields;
use super::puzzle_list::PuzzleList;
use super::versions::VersionNotice;

#[derive(PartialEq, Properties)]
pub struct AssignmentFieldsProps {
    pub games: Games,
    pub form: AssignmentForm,
    /// What the form makes, if it makes an assignment.
    pub link: Option<AssignmentLink>,
    pub onedit: Callback<FormEdit>,
}

#[component]
pub fn AssignmentFields(
    AssignmentFieldsProps { games, form, link, onedit }: &AssignmentFieldsProps,
) -> Html {
    let languages = Choice::languages("Language", "Each student's own");
    html! {
        <>
            if let Some(original) = form.original.clone() {
                <VersionNotice {original} is_copy={form.is_copy()} link={link.clone()} {onedit} />
            }
            if form.is_exercise {
                <ExerciseFields form={form.exercise.clone()} onchange={onedit.reform(FormEdit::Exercise)} />
            } else {
                <PuzzleList form={form.clone()} {onedit} />
                if form.is_set { <h3>{ format!("Puzzle {}", form.chosen + 1) }</h3> }
                <PuzzleFields
                    games={*games}
                    puzzle={form.puzzle().clone()}
                    link={link.as_ref().and_then(|it| Some(it.puzzles()?.puzzles()[form.chosen].clone()))}
                    is_in_set={form.is_set}
                    onchange={onedit.reform(FormEdit::Puzzle)}
                />
                if form.is_set { <h3>{ "The whole set" }</h3> }
            }
            <TextField
                label="Title, if you like"
                value={form.title.clone()}
                oninput={onedit.reform(FormEdit::Title)}
            />
            <TextArea
                label="Instructions, if you like"
                example=""
                prose=true
                rows={2}
                value={form.note.clone()}
                oninput={onedit.reform(FormEdit::Note)}
            />
            if form.is_exercise {
                <StarterField form={form.exercise.clone()} onchange={onedit.reform(FormEdit::Exercise)} />
            } else {
                <Select ..languages.selecting(&form.language).calling(&onedit.reform(FormEdit::Language)) />
            }
            if !form.needs_id() {
                <Checkbox
                    label="Ask for the student's id"
                    checked={form.asks_id}
                    onchange={onedit.reform(FormEdit::AsksId)}
                />
            }
            if form.asks_id || form.needs_id() {
                <Note
                    text="The platform gives the student's id where it can. Elsewhere they type it."
                />
            } else if form.is_exercise {
                <Note text="Without an id, students who share a computer may see each other's code." />
            } else {
                <Note text="Without an id, a record doesn't say whose it is." />
            }
            <TextField
                label="Where students find Ninefold"
                value={form.site.clone()}
                oninput={onedit.reform(FormEdit::Site)}
            />
        </>
    }
}
