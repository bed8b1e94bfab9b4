//! The lab: the solvers' own searches and formulas, shown step by step.

mod backtracking;
mod desk;
mod dpll;
mod finding;
mod keep;
mod link;
mod machine;
mod part;
mod playback;
mod plot;
mod sat;
mod search;
mod slices;
mod source;
mod subject;
mod widgets;

use std::rc::Rc;

use ninefold_app::browser::address;
use ninefold_app::browser::dom::use_title;
use ninefold_app::controls::{Alert, Button, Note};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_app::view::own_type;
use ninefold_core::Position;
use ninefold_core::lightup::LightUp;
use ninefold_core::pieces::Pieces;
use ninefold_core::sliding::Sliding;
use yew::prelude::*;

pub use link::LabLink;

use finding::use_position;
use keep::Keep;
use link::Change;
use part::Part;
use source::Source;
use subject::Subject;

/// What is shown, and the way to change it. It is a context of the whole lab.
type Shown = UseReducerHandle<LabLink>;

#[hook]
fn use_shown() -> Shown {
    use_context().expect("the lab provides it")
}

/// A callback that makes a change to what is shown.
fn changing<T>(shown: &Shown, change: impl Fn(T) -> Change + 'static) -> Callback<T> {
    let shown = shown.dispatcher();
    Callback::from(move |value| shown.dispatch(change(value)))
}

#[derive(PartialEq, Properties)]
pub struct LabProps {
    /// What to show first.
    pub link: LabLink,
}

#[component]
pub fn Lab(props: &LabProps) -> Html {
    use_title("The lab");
    let link = use_reducer_eq(|| props.link.clone());
    let keep = use_state(|| -> Keep { PtrEq(Rc::default()) });
    use_address(link.fragment());
    let part = link.part;
    let found = use_position(part, link.subject());
    let position = found.clone().ok().flatten();
    let is_presenting = link.is_presenting && position.is_some();

    let body = position.as_deref().map(|position| {
        // Each board gets a part of its own.
        let key = Subject::of(position).to_game(part.game());
        html! { <div class="lab-part" {key}>{ draw(&link, position) }</div> }
    });
    html! {
        <main class={classes!("workshop", "lab", is_presenting.then_some("presenting"))} data-part={part.game().name}>
            if !is_presenting { { heading(&link) } }
            <Alert problem={link.fault.clone()} />
            if !is_presenting {
                <Source
                    {part}
                    subject={link.subject().clone()}
                    shown={position.as_deref().map(Subject::of)}
                    size={position.as_deref().and_then(Position::size)}
                    fault={found.err()}
                    can_leave={!link.is_embedded}
                    onload={changing(&link, Change::Load)}
                />
            }
            <ContextProvider<Shown> context={link.clone()}>
                <ContextProvider<Keep> context={(*keep).clone()}>{ for body }</ContextProvider<Keep>>
            </ContextProvider<Shown>>
        </main>
    }
}

/// Writes each new `fragment` into the address. The first stays as it was typed.
#[hook]
fn use_address(fragment: String) {
    let is_first = use_mut_ref(|| true);
    use_effect_with(fragment, move |fragment| {
        if !is_first.replace(false) {
            address::replace_fragment(fragment);
        }
    });
}

fn heading(link: &Shown) -> Html {
    let tab = |tab: Part| {
        let onclick = changing(link, move |()| Change::Open(tab));
        html! {
            <Button label={tab.title()} pressed={tab == link.part} {onclick}>
                <svg aria-hidden="true"><use href={format!("#game-{}", tab.game().name)} /></svg>
            </Button>
        }
    };
    html! {
        <div class="lab-heading">
            <div><h1>{ "The lab" }</h1><Note text={link.part.about()} /></div>
            <div class="lab-tabs" role="group" aria-label="Part">{ for Part::ALL.map(tab) }</div>
        </div>
    }
}

fn draw(link: &LabLink, position: &dyn Position) -> Html {
    let lights = || own_type::<LightUp>(position).board();
    match link.part {
        Part::Search => {
            html! { <search::Searches puzzle={own_type::<Sliding>(position).clone()} /> }
        }
        Part::Sat => html! { <sat::Clauses given={lights().clone()} /> },
        Part::Dpll => html! { <dpll::Solving puzzle={lights().without_lights()} /> },
        Part::Backtracking => {
            let set = own_type::<Pieces>(position).board().clone();
            html! { <backtracking::Backtracking {set} /> }
        }
    }
}
