//! From what a class handed in to its marks. Nothing of it leaves the browser.

mod batch;
mod changes;
mod checking;
mod decisions;
mod gradebook;
mod held;
mod other_assignment;
mod results;
mod summary;
mod tables;
mod uploads;

use std::rc::Rc;

use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon, Note, TextArea};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use yew::prelude::*;

use super::assignment::CourseAssignment;
use super::import::ImportedAssignment;
use batch::{MarkingBatch, MarkingInputs};
use checking::RecordCheck;
use gradebook::{GradebookChoice, GradebookForm};
use results::MarkingResults;
use uploads::{Uploader, Uploads};

const CAVEAT: &str = "A record proves a valid solution, but not who found it or with what help \
                      from elsewhere, so it suits low-stakes credit.";

const STALE: &str = "The submissions or the assignment have changed. Check again.";

#[derive(PartialEq, Properties)]
pub struct MarkingSectionProps {
    /// The assignment that is open on this page, unless it has a fault.
    pub assignment: Option<CourseAssignment>,
    /// Opens another one.
    pub onopen: Callback<ImportedAssignment>,
}

#[component]
pub fn MarkingSection(MarkingSectionProps { assignment, onopen }: &MarkingSectionProps) -> Html {
    let uploads = use_reducer(Uploads::default);
    let pasted = use_state_eq(String::new);
    let gradebook = use_state_eq(GradebookChoice::default);
    let batch = use_state(|| None::<Result<PtrEq<MarkingBatch>, Refusal>>);
    let checked = use_state(|| None);

    let inputs = assignment.clone().map(|assignment| MarkingInputs {
        uploads: (*uploads).clone(),
        pasted: (*pasted).clone(),
        assignment,
    });
    let check = {
        let (batch, checked, inputs) = (batch.setter(), checked.setter(), inputs.clone());
        move |()| {
            let inputs = inputs.clone().ok_or_else(|| Refusal::new("Mend the puzzle above first."));
            checked.set(None);
            batch.set(Some(inputs.and_then(MarkingBatch::new).map(|it| PtrEq(Rc::new(it)))));
        }
    };
    let outcome = match (&*batch, &*checked) {
        (None, _) => Html::default(),
        (Some(Err(fault)), _) => html! { <Alert problem={fault.clone()} /> },
        (Some(Ok(batch)), _) if Some(&batch.inputs) != inputs.as_ref() => {
            html! { <p class="note warning" role="alert">{ STALE }</p> }
        }
        (Some(Ok(batch)), None) => html! {
            <RecordCheck batch={batch.clone()} ondone={setting(checked.setter()).reform(Some)} />
        },
        (Some(Ok(batch)), Some(checked)) => html! {
            <>
                { other_assignment::warning(batch, checked, onopen) }
                <MarkingResults batch={batch.clone()} checked={checked.clone()} gradebook={(*gradebook).clone()} />
            </>
        },
    };
    let subject =
        assignment.as_ref().map(|it| format!("This marks “{}”, which is open above. ", it.title));
    html! {
        <>
            <Note text={subject.unwrap_or_default() + CAVEAT} />
            <h3>{ "What they handed in" }</h3>
            <Uploader uploads={(*uploads).clone()} onaction={move |action| uploads.dispatch(action)} />
            <TextArea
                label="Records: paste any text that has them"
                example="NF1~game=sliding~…"
                rows={3}
                value={(*pasted).clone()}
                oninput={setting(pasted.setter())}
            />
            <h3>{ "Your gradebook" }</h3>
            <GradebookForm choice={(*gradebook).clone()} onchange={setting(gradebook.setter())} />
            <div class="row">
                <Button label="Check the records" icon={Icon::Check} kind={ButtonStyle::Primary} onclick={check} />
            </div>
            { outcome }
        </>
    }
}

fn setting<T: 'static>(setter: UseStateSetter<T>) -> Callback<T> {
    Callback::from(move |value| setter.set(value))
}
