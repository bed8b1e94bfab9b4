//! The page that prints a question in several versions, with its answer key.

mod link;
mod pages;

use ninefold_app::browser::dom;
use ninefold_app::browser::storage::STORES;
use ninefold_app::controls::{
    Alert, Button, ButtonStyle, Checkbox, Choice, Icon, LinkButton, Note, Selects, TextField, lists,
};
use ninefold_app::games::quiz::choices;
use ninefold_app::store::assignments;
use ninefold_core::quiz::{GAME, Question};
use ninefold_core::{ProblemSet, Refusal};
use yew::prelude::*;

pub use link::WorksheetLink;

use crate::address_bar::AddressBar;

#[derive(PartialEq, Properties)]
pub struct WorksheetButtonProps {
    pub question: Question,
}

/// The way to a worksheet that asks `question` on boards of its own.
#[component]
pub fn WorksheetButton(WorksheetButtonProps { question }: &WorksheetButtonProps) -> Html {
    let href = use_memo(question.clone(), |it| WorksheetLink::new(it.clone()).fragment());
    html! { <LinkButton label="Print a worksheet" icon={Icon::Print} href={(*href).clone()} /> }
}

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    /// What the address asks for, or why it can't be read.
    pub link: Result<WorksheetLink, Refusal>,
    pub bar: AddressBar,
}

#[component]
pub fn Worksheet(props: &WorksheetProps) -> Html {
    dom::use_title("Worksheet");
    let asked = use_state_eq(|| props.link.clone());
    let has_key = use_state_eq(|| true);
    let link = (*asked).clone().unwrap_or_else(|_| WorksheetLink::new(Question::default()));
    let versions = (*asked).clone().and_then(|link| link.deal());

    let bar = props.bar.clone();
    use_effect_with((*asked).clone(), move |asked| {
        if let Ok(link) = asked {
            bar.show(&link.fragment());
        }
    });
    let onchange = Callback::from(move |link| asked.set(Ok(link)));
    let questions = choices::of_question(&link.question).into_iter();
    let questions =
        questions.map(|choice| choice.map(|question| WorksheetLink { question, ..link.clone() }));
    let counts =
        Choice::numbers("versions", "Versions", WorksheetLink::VERSIONS).selecting(&link.versions);
    let all = questions.chain([counts.map(|versions| WorksheetLink { versions, ..link.clone() })]);
    let lists = lists(all, &onchange);
    let (seed, is_shared) = (link.seed.clone(), is_assigned(&link.seed));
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
                if is_shared {
                    <p class="alert" role="alert">
                        { "One of your assignments has this seed, so its students could open the answer key. Give another." }
                    </p>
                }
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

/// Whether a question in one of the device's assignments is dealt from `seed`.
fn is_assigned(seed: &str) -> bool {
    let all = assignments::all(STORES.device);
    let mut sets = all.iter().filter_map(|it| ProblemSet::parse(&it.address).ok());
    sets.any(|set| {
        set.puzzles().iter().any(|it| *it.game() == GAME && it.get("seed") == Some(seed))
    })
}
