//! From what a class handed in to its marks. Nothing of it is stored, or leaves the browser.

mod batch;
mod checking;
mod gradebook;
mod results;
mod summary;
mod tables;
mod uploads;
mod warnings;

use std::rc::Rc;

use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon, Note, TextArea, TextField};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use yew::prelude::*;

use batch::{MarkingBatch, MarkingInputs};
use checking::RecordCheck;
use results::MarkingResults;
use uploads::{Uploader, Uploads};
use warnings::warnings;

const CAVEAT: &str = "Each student hands in one record. A record proves a valid solution, but not \
                      who found it or with what help from elsewhere, so it suits low-stakes credit.";

#[derive(PartialEq, Properties)]
pub struct MarkingSectionProps {
    /// The link of the assignment on this page.
    pub above: Option<String>,
}

#[component]
pub fn MarkingSection(MarkingSectionProps { above }: &MarkingSectionProps) -> Html {
    let uploads = use_reducer(Uploads::default);
    let pasted = use_state_eq(String::new);
    let link = use_state_eq(String::new);
    let batch = use_state(|| None::<Result<PtrEq<MarkingBatch>, Refusal>>);
    let checked = use_state(|| None);

    let inputs = MarkingInputs {
        uploads: (*uploads).clone(),
        pasted: (*pasted).clone(),
        link: (*link).clone(),
    };
    let check = {
        let (batch, checked, inputs) = (batch.setter(), checked.setter(), inputs.clone());
        move |()| {
            checked.set(None);
            batch.set(Some(MarkingBatch::new(inputs.clone()).map(|it| PtrEq(Rc::new(it)))));
        }
    };
    let (onpaste, onlink) = (setting(pasted.setter()), setting(link.setter()));
    let address = above.clone().unwrap_or_default();
    let take_above = onlink.reform(move |()| address.clone());
    let ondone = setting(checked.setter()).reform(Some);

    let (outcome, is_stale) = match (&*batch, &*checked) {
        (Some(Ok(batch)), None) => {
            (html! { <RecordCheck batch={batch.clone()} {ondone} /> }, false)
        }
        (Some(Ok(batch)), Some(checked_records)) => {
            let is_stale = batch.inputs != inputs;
            (warnings(batch, checked_records, is_stale, &onlink), is_stale)
        }
        (Some(Err(fault)), _) => (html! { <Alert problem={fault.clone()} /> }, false),
        (None, _) => (Html::default(), false),
    };
    let done = (*batch).clone().and_then(Result::ok).zip((*checked).clone());
    html! {
        <>
            <Note text={CAVEAT} />
            <Uploader uploads={(*uploads).clone()} onaction={move |action| uploads.dispatch(action)} />
            <TextArea
                label="Records: paste any text that has them"
                example="NF1~game=sliding~…"
                rows={3}
                value={inputs.pasted}
                oninput={onpaste}
            />
            <div class="row shelf">
                <TextField
                    label="The assignment's link, to check that each student had the right board"
                    value={inputs.link}
                    oninput={onlink}
                />
                <Button label="Use the link above" disabled={above.is_none()} onclick={take_above} />
            </div>
            <div class="row">
                <Button label="Check the records" icon={Icon::Check} kind={ButtonStyle::Primary} onclick={check} />
            </div>
            { outcome }
            <MarkingResults {done} {is_stale} />
        </>
    }
}

fn setting<T: 'static>(setter: UseStateSetter<T>) -> Callback<T> {
    Callback::from(move |value| setter.set(value))
}
