//! The lab: the solvers' own searches and formulas, shown step by step.

mod backtracking;
mod encoding;
mod finding;
mod link;
mod part;
mod playback;
mod plot;
mod sat;
mod search;
mod source;
mod widgets;

use ninefold_app::components::{Alert, Button, Note};
use ninefold_app::platform::address;
use ninefold_app::platform::dom::use_title;
use ninefold_app::view::own_type;
use ninefold_core::lightup::LightUp;
use ninefold_core::pieces::Pieces;
use ninefold_core::sliding::Sliding;
use ninefold_core::{Position, Refusal};
use yew::prelude::*;

pub use link::LabLink;

use finding::use_position;
use link::{Method, Subject};
use part::Part;
use source::Source;

#[derive(PartialEq, Properties)]
pub struct LabProps {
    /// What to show first.
    pub link: LabLink,
}

#[component]
pub fn Lab(props: &LabProps) -> Html {
    use_title("The lab");
    let link = use_state(|| props.link.clone());
    let part = link.part;
    let found = use_position(part, link.subject());
    let position = found.clone().ok().flatten();

    let open = changing(&link, |link, part| link.part = part);
    let tabs = Part::ALL.map(|tab| {
        html! {
            <Button label={tab.title()} pressed={tab == part} onclick={open.reform(move |()| tab)}>
                <svg aria-hidden="true"><use href={format!("#game-{}", tab.game().name)} /></svg>
            </Button>
        }
    });
    let onmethod = changing(&link, |link, method| link.method = Ok(Some(method)));
    let body = position.as_deref().map(|position| {
        // Each board gets a part of its own, which starts from the beginning.
        let key = Subject::of(position).to_game(part.game());
        html! { <div class="lab-part" {key}>{ draw(&link, position, onmethod) }</div> }
    });
    let other_game = link
        .has_other_game
        .then(|| Refusal::new("The lab has parts for the games sliding, lightup and pieces only."));
    html! {
        <main class="workshop lab" data-part={part.game().name}>
            <div class="lab-heading">
                <div><h1>{ "The lab" }</h1><Note text={part.about()} /></div>
                <div class="lab-tabs" role="group" aria-label="Part">{ for tabs }</div>
            </div>
            <Alert problem={other_game} />
            <Source
                {part}
                subject={link.subject().clone()}
                shown={position.as_deref().map(Subject::of)}
                size={position.as_deref().and_then(Position::size)}
                fault={found.err()}
                can_leave={!link.is_embedded}
                onload={changing(&link, LabLink::set_subject)}
            />
            { for body }
        </main>
    }
}

/// A callback that makes a change to the link, which the address then shows.
fn changing<T: 'static>(
    link: &UseStateHandle<LabLink>,
    change: fn(&mut LabLink, T),
) -> Callback<T> {
    let link = link.clone();
    Callback::from(move |value| {
        let mut changed = LabLink::clone(&link);
        change(&mut changed, value);
        address::replace_fragment(&changed.fragment());
        link.set(changed);
    })
}

fn draw(link: &LabLink, position: &dyn Position, onmethod: Callback<Method>) -> Html {
    match link.part {
        Part::Search => {
            let puzzle = own_type::<Sliding>(position).clone();
            let asked = link.method.clone().map(Option::unwrap_or_default);
            html! { <search::Searches {puzzle} {asked} {onmethod} /> }
        }
        Part::Sat => {
            html! { <sat::Clauses given={own_type::<LightUp>(position).board().clone()} /> }
        }
        Part::Backtracking => {
            let set = own_type::<Pieces>(position).board().clone();
            html! { <backtracking::Backtracking {set} /> }
        }
    }
}
