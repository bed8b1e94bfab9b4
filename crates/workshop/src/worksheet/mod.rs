//! The page that prints a question in several versions, with its answer key.

mod link;
mod pages;

use ninefold_app::browser::{address, dom};
use ninefold_app::controls::{
    Alert, Button, ButtonStyle, Checkbox, Choice, Icon, Note, Selects, TextField, lists,
};
use ninefold_app::games::quiz::choices;
use ninefold_core::Refusal;
use yew::prelude::*;

pub use link::WorksheetLink;

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    /// What the address asks for, or why it can't be read.
    pub link: Result<WorksheetLink, Refusal>,
}

#[component]
pub fn Worksheet(props: &WorksheetProps) -> Html {
    dom::use_title("Worksheet");
    let asked = use_state_eq(|| props.link.clone());
    let has_key = use_state_eq(|| true);
    let link = (*asked).clone().unwrap_or_default();
    let versions = (*asked).clone().and_then(|link| link.deal());

    let onchange = Callback::from(move |link: WorksheetLink| {
        address::replace_fragment(&link.fragment());
        asked.set(Ok(link));
    });
    let questions = choices::of_question(&link.question).into_iter();
    let questions =
        questions.map(|choice| choice.map(|question| WorksheetLink { question, ..link.clone() }));
    let counts =
        Choice::numbers("versions", "Versions", WorksheetLink::VERSIONS).selecting(&link.versions);
    let all = questions.chain([counts.map(|versions| WorksheetLink { versions, ..link.clone() })]);
    let lists = lists(all, &onchange);
    let seed = link.seed.clone();
    let (problem, versions) = (versions.as_ref().err().cloned(), versions.unwrap_or_default());
    let checked = *has_key;
    html! {
        <main class="workshop worksheet">
            <div class="card">
                <h1>{ "Worksheet" }</h1>
                <Note text="Each version gets a page. The answer key comes last, on pages of its own. So that it has the only right answers, the sheet always states a tie-break." />
                <Selects {lists} />
                <TextField
                    label="Seed: another word gives other boards"
                    value={seed}
                    oninput={onchange.reform(move |seed| WorksheetLink { seed, ..link.clone() })}
                />
                <div class="row">
                    <Button label="Print" icon={Icon::Print} kind={ButtonStyle::Primary} disabled={problem.is_some()} onclick={|()| dom::print()} />
                    <Checkbox label="With the answer key" {checked} onchange={move |is_on| has_key.set(is_on)} />
                </div>
                <Alert {problem} />
            </div>
            { for versions.iter().map(pages::question) }
            if checked && !versions.is_empty() { { pages::key(&versions) } }
        </main>
    }
}
