//! From what a class handed in to its marks. Nothing of it is stored, or leaves the browser.

mod batch;
mod caution;
mod checking;
mod gradebook;
mod results;
mod summary;
mod tables;
mod uploads;

use std::rc::Rc;

use ninefold_app::controls::{Alert, Button, ButtonStyle, Icon, Note, TextArea, TextField};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use yew::prelude::*;

use batch::{Batch, Inputs};
use caution::caution;
use checking::Checking;
use results::Results;
use uploads::{Uploader, Uploads};

const CAVEAT: &str = "Each student hands in one record. A record proves a valid solution, but not \
                      who found it or with what help from elsewhere, so it suits low-stakes credit.";

#[derive(PartialEq, Properties)]
pub struct MarkingProps {
    /// The link of the assignment on this page.
    pub above: Option<String>,
}

#[component]
pub fn Marking(MarkingProps { above }: &MarkingProps) -> Html {
    let uploads = use_reducer(Uploads::default);
    let pasted = use_state_eq(String::new);
    let link = use_state_eq(String::new);
    let batch = use_state(|| None::<Result<PtrEq<Batch>, Refusal>>);
    let checked = use_state(|| None);

    let inputs =
        Inputs { uploads: (*uploads).clone(), pasted: (*pasted).clone(), link: (*link).clone() };
    let check = {
        let (batch, checked, inputs) = (batch.setter(), checked.setter(), inputs.clone());
        move |()| {
            checked.set(None);
            batch.set(Some(Batch::new(inputs.clone()).map(|it| PtrEq(Rc::new(it)))));
        }
    };
    let (onpaste, onlink) = (setting(pasted.setter()), setting(link.setter()));
    let address = above.clone().unwrap_or_default();
    let take_above = onlink.reform(move |()| address.clone());
    let ondone = setting(checked.setter()).reform(Some);

    let (outcome, is_old) = match (&*batch, &*checked) {
        (Some(Ok(batch)), None) => (html! { <Checking batch={batch.clone()} {ondone} /> }, false),
        (Some(Ok(batch)), Some(findings)) => {
            let is_old = batch.inputs != inputs;
            (caution(batch, findings, is_old, &onlink), is_old)
        }
        (Some(Err(fault)), _) => (html! { <Alert problem={fault.clone()} /> }, false),
        (None, _) => (Html::default(), false),
    };
    let done = (*batch).clone().and_then(Result::ok).zip((*checked).clone());
    html! {
        <>
            <Note text={CAVEAT} />
            <Uploader uploads={(*uploads).clone()} onstep={move |step| uploads.dispatch(step)} />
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
            <Results {done} {is_old} />
        </>
    }
}

fn setting<T: 'static>(setter: UseStateSetter<T>) -> Callback<T> {
    Callback::from(move |value| setter.set(value))
}
