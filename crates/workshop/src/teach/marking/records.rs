//! Marking records: the button that checks them, and what comes of it.

use std::rc::Rc;

use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use yew::prelude::*;

use super::batch::{MarkingBatch, MarkingInputs};
use super::checking::RecordCheck;
use super::gradebook::GradebookChoice;
use super::results::MarkingResults;
use super::uploads::Uploads;
use super::{STALE, other_assignment, setting};
use crate::teach::assignment::CourseAssignment;
use crate::teach::import::ImportedAssignment;

#[derive(PartialEq, Properties)]
pub struct RecordMarkingProps {
    pub assignment: Option<CourseAssignment>,
    pub uploads: Uploads,
    pub pasted: String,
    pub gradebook: GradebookChoice,
    pub onopen: Callback<ImportedAssignment>,
}

#[component]
pub fn RecordMarking(props: &RecordMarkingProps) -> Html {
    let RecordMarkingProps { assignment, uploads, pasted, gradebook, onopen } = props;
    let batch = use_state(|| None::<Result<PtrEq<MarkingBatch>, Refusal>>);
    let checked = use_state(|| None);

    let inputs = assignment.clone().map(|assignment| MarkingInputs {
        uploads: uploads.clone(),
        pasted: pasted.clone(),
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
                <MarkingResults batch={batch.clone()} checked={checked.clone()} gradebook={gradebook.clone()} />
            </>
        },
    };
    html! {
        <>
            <div class="row">
                <Button label="Check the records" icon={Icon::Check} kind={ButtonStyle::Primary} onclick={check} />
            </div>
            { outcome }
        </>
    }
}
