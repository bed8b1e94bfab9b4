//! The page that prints a question in several versions, with its answer key.

mod link;
mod pages;

use gloo::utils::window;
use ninefold_app::browser::dom;
use ninefold_app::browser::storage::STORES;
use ninefold_app::controls::{
    Alert, Button, ButtonStyle, Checkbox, Choice, Icon, LinkButton, Note, Selects, TextField, lists,
};
use ninefold_app::games::quiz::choices;
use ninefold_app::store::assignments;
use ninefold_core::quiz::{GAME, Question};
use ninefold_core::text::excerpt;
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
    use_effect_with((), |()| window().scroll_to_with_x_and_y(0.0, 0.0));
    let link = (*asked).clone().unwrap_or_else(|_| WorksheetLink::new(Question::default()));
    let versions = (*asked).clone().and_then(|link| link.deal());

    let bar = props.bar.clone();
    use_effect_with((*asked).clone(), move |asked| {
        if let Ok(link) = asked {
            bar.show(&link.fragment());
        }
    });
    let onchange = Callback::from(move |link| asked.set(Ok(link)));
    let questions = choices::of_worksheet(&link.question).into_iter();
    let questions =
        questions.map(|choice| choice.map(|question| WorksheetLink { question, ..link.clone() }));
    let counts =
        Choice::numbers("versions", "Versions", WorksheetLink::VERSIONS).selecting(&link.versions);
    let counts = counts.map(|versions| WorksheetLink { versions, ..link.clone() });
    let lists = lists(questions.chain(link.board.is_none().then_some(counts)), &onchange);
    let (problem, versions) = (versions.as_ref().err().cloned(), versions.unwrap_or_default());
    let unused = link.unused.iter().map(|name| {
        html! { <Note text={format!("The link has “{}”, which means nothing to a worksheet.", excerpt(name))} /> }
    });
    let before = link.clone();
    let onkey = onchange.reform(move |has_key| WorksheetLink { has_key, ..before.clone() });
    html! {
        <main class="workshop worksheet">
            <div class="card">
                <div class="row">
                    <h1>{ "Worksheet" }</h1>
                    if !link.is_embedded {
                        <LinkButton label="Manual" icon={Icon::Book} href="manual/questions.html#printing-worksheets" />
                    }
                </div>
                <Note text="Each version gets a page. The answer key comes last, on pages of its own. So that it has the only right answers, the sheet always states a tie-break." />
                <Selects {lists} />
                { source_of_boards(&link, &onchange) }
                <div class="row">
                    <Button label="Print" icon={Icon::Print} kind={ButtonStyle::Primary} disabled={problem.is_some()} onclick={|()| dom::print()} />
                    <Checkbox label="With the answer key" checked={link.has_key} onchange={onkey} />
                </div>
                <Alert {problem} />
                <>{ for unused }</>
            </div>
            <>{ for versions.iter().map(pages::question) }</>
            if link.has_key && !versions.is_empty() { { pages::key(&link, &versions) } }
        </main>
    }
}

/// The seed, or else a word on the link's own boards.
fn source_of_boards(link: &WorksheetLink, onchange: &Callback<WorksheetLink>) -> Html {
    let dealt = WorksheetLink { board: None, ..link.clone() };
    html! {
        if link.board.is_some() {
            <div class="row">
                <Note text="The link gives its own board, so there is one version." />
                <Button label="Deal boards instead" icon={Icon::Restart} onclick={onchange.reform(move |()| dealt.clone())} />
            </div>
        } else {
            <TextField
                label="Seed: another word gives other boards"
                value={link.seed.clone()}
                oninput={onchange.reform(move |seed| WorksheetLink { seed, ..dealt.clone() })}
            />
            if is_assigned(&link.seed) {
                <p class="alert" role="alert">
                    { "One of your assignments has this seed, so its students could open the answer key. Give another." }
                </p>
            }
        }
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
