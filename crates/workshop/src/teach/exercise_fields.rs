//! The controls for a Python exercise.

use ninefold_app::controls::{
    Button, ButtonStyle, Choice, Icon, Note, Selects, TextArea, TextField, lists,
};
use ninefold_app::view::DealFor;
use ninefold_exercise::{Task, limits};
use yew::prelude::*;

use super::exercise_form::{BoardKind, ExerciseEdit, ExerciseForm};
use super::puzzle_fields::credit;
use crate::code::{Editor, exercise_choices};

#[derive(PartialEq, Properties)]
pub struct ExerciseFieldsProps {
    pub form: ExerciseForm,
    pub onchange: Callback<ExerciseEdit>,
}

#[component]
pub fn ExerciseFields(ExerciseFieldsProps { form, onchange }: &ExerciseFieldsProps) -> Html {
    let field = |label: &'static str, value: &String, edit: fn(String) -> ExerciseEdit| {
        html! { <TextField {label} value={value.clone()} oninput={onchange.reform(edit)} /> }
    };
    html! {
        <>
            <Selects lists={lists(choices(form), onchange)} />
            if form.kind == BoardKind::Own {
                <TextArea
                    label="Your boards, one a line, with / between the rows"
                    example={form.example_board()}
                    value={form.boards.clone()}
                    oninput={onchange.reform(ExerciseEdit::Boards)}
                />
                <Note text="Students see these boards, and are marked on the same ones." />
            } else {
                { field("Seed: another word gives other boards", &form.seed, ExerciseEdit::Seed) }
            }
            if form.takes("within") {
                <Selects lists={lists([credit(form.within).map(ExerciseEdit::Within)], onchange)} />
            }
            if form.takes("expansions") {
                { field("Most expansions for a board, if you like", &form.expansions, ExerciseEdit::Expansions) }
                <Note text="An expansion is a call of moves(board). A solution that needs more earns half marks." />
            }
            { field("Seconds for each test, if not the usual", &form.time, ExerciseEdit::Time) }
        </>
    }
}

/// The editor for the code that students begin with.
#[component]
pub fn StarterField(ExerciseFieldsProps { form, onchange }: &ExerciseFieldsProps) -> Html {
    let (text, usual) = (form.starter(), form.usual_starter());
    // Any text but the one that was typed last comes from elsewhere, such as another assignment.
    let (typed, replacements) = (use_mut_ref(|| text.clone()), use_mut_ref(|| 0));
    if typed.replace(text.clone()) != text {
        *replacements.borrow_mut() += 1;
    }
    let replacements = *replacements.borrow();
    let onedit = onchange.reform(move |code: String| {
        typed.replace(code.clone());
        ExerciseEdit::Starter(code)
    });
    let is_usual = text == usual;
    html! {
        <>
            <Editor label="Starter code" {text} {replacements} {onedit} />
            <div class="row">
                <Button
                    label="Use the usual starter"
                    icon={Icon::Restart}
                    kind={ButtonStyle::Small}
                    disabled={is_usual}
                    onclick={onchange.reform(move |()| ExerciseEdit::Starter(usual.clone()))}
                />
            </div>
        </>
    }
}

/// The game, the task, the kind of boards, and the options that suit them.
fn choices(form: &ExerciseForm) -> Vec<Choice<ExerciseEdit>> {
    let tasks = exercise_choices(form.game, form.task);
    let mut choices =
        Vec::from(tasks.map(|it| it.map(|(game, task)| ExerciseEdit::Task(game, task))));
    let kinds = Choice::new("boards", "Boards")
        .or("", "From trivial to hard", BoardKind::Usual)
        .or("chosen", "Of a kind that I choose", BoardKind::Chosen)
        .or_any(form.takes("boards").then_some(("own", "My own", BoardKind::Own)));
    choices.push(kinds.selecting(&form.kind).map(ExerciseEdit::Kind));
    if form.takes("count") && form.kind != BoardKind::Own {
        let counts = Choice::numbers("count", "How many", limits::COUNT);
        choices.push(counts.selecting(&form.count).map(ExerciseEdit::Count));
    }
    let options = match form.kind {
        BoardKind::Usual => Vec::new(),
        BoardKind::Own => Vec::from_iter(form.view().setup().map(|it| it.selecting(&form.options))),
        BoardKind::Chosen => {
            let mut options = form.view().choices(&form.options, DealFor::Assignment);
            options.retain(|choice| form.task != Task::Heuristic || form.takes(choice.id()));
            options
        }
    };
    choices.extend(options.into_iter().map(|choice| choice.map(ExerciseEdit::Options)));
    choices
}
