//! The lab: the solvers' own searches and formulas, shown step by step.

mod backtracking;
mod board_form;
mod board_loading;
mod board_spec;
mod context;
mod control_panel;
mod dpll;
mod link;
mod literals;
mod own_heuristic;
mod part;
mod playback;
mod plot;
mod retained;
mod sat;
mod search;
mod stepping;
pub mod time_slicing;
mod unusable_board;
mod widgets;

use std::rc::Rc;

use gloo::utils::window;
use ninefold_app::browser::dom::use_title;
use ninefold_app::browser::events::use_on_change;
use ninefold_app::controls::{Alert, Button, Icon, LinkButton, Note};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Position;
use ninefold_core::lightup::LightUp;
use ninefold_core::pieces::Pieces;
use ninefold_core::sliding::Sliding;
use yew::prelude::*;

pub use link::LabLink;
pub use own_heuristic::take_heuristic_to_lab;

use crate::address_bar::AddressBar;
use board_form::BoardForm;
use board_loading::use_position;
use board_spec::BoardSpec;
use context::{LabHandle, dispatching};
use link::LabAction;
use part::LabPart;
use retained::RetainedValues;
use unusable_board::UnusableBoard;

#[derive(PartialEq, Properties)]
pub struct LabProps {
    /// What to show first.
    pub link: LabLink,
    pub bar: AddressBar,
}

#[component]
pub fn Lab(props: &LabProps) -> Html {
    use_title("The lab");
    use_effect_with((), |()| window().scroll_to_with_x_and_y(0.0, 0.0));
    let link = use_reducer_eq(|| props.link.clone());
    let retained = use_state(|| -> RetainedValues { PtrEq(Rc::default()) });
    // The first address stays as it was typed.
    let bar = props.bar.clone();
    use_on_change(link.fragment(), move |fragment| bar.show(fragment));
    let part = link.part;
    let loaded = use_position(part, link.spec());
    let position = loaded.clone().ok().flatten();
    let is_presenting = link.is_presenting && position.is_some();

    let body = position.as_deref().map(|position| {
        // Each board gets a part of its own.
        let key = BoardSpec::of(position).to_game(part.game());
        html! { <div class="lab-part" {key}>{ draw(&link, position) }</div> }
    });
    html! {
        <main class={classes!("workshop", "lab", is_presenting.then_some("presenting"))} data-part={part.game().name}>
            if !is_presenting { { heading(&link) } }
            <Alert problem={link.fault.clone()} />
            if !is_presenting {
                <BoardForm
                    {part}
                    spec={link.spec().clone()}
                    shown={position.as_deref().map(BoardSpec::of)}
                    size={position.as_deref().and_then(Position::size)}
                    is_dealing={matches!(loaded, Ok(None))}
                    can_leave={!link.is_embedded}
                    onload={dispatching(&link, LabAction::Load)}
                />
            }
            <ContextProvider<LabHandle> context={link.clone()}>
                <ContextProvider<RetainedValues> context={(*retained).clone()}>
                    { body.unwrap_or_default() }
                    if let Err(problem) = loaded.clone() { <UnusableBoard {problem} /> }
                </ContextProvider<RetainedValues>>
            </ContextProvider<LabHandle>>
        </main>
    }
}

fn heading(link: &LabHandle) -> Html {
    let tab = |tab: LabPart| {
        let onclick = dispatching(link, move |()| LabAction::Open(tab));
        html! {
            <Button label={tab.title()} pressed={tab == link.part} {onclick}>
                <svg aria-hidden="true"><use href={format!("#game-{}", tab.game().name)} /></svg>
            </Button>
        }
    };
    html! {
        <div class="lab-heading">
            <h1>{ "The lab" }</h1>
            <Note text={link.part.about()} />
            <div class="lab-tabs" role="group" aria-label="Part">{ for LabPart::ALL.map(tab) }</div>
            if let Some(href) = own_heuristic::source() {
                <LinkButton label="Back to your code" icon={Icon::Code} {href} />
            }
            if !link.is_embedded {
                <LinkButton label="Manual" icon={Icon::Book} href={link.part.manual()} />
            }
        </div>
    }
}

fn draw(link: &LabLink, position: &dyn Position) -> Html {
    let lights = || position.of::<LightUp>().board();
    match link.part {
        LabPart::Search => {
            html! { <search::SearchPart puzzle={position.of::<Sliding>().clone()} /> }
        }
        LabPart::Sat => html! { <sat::SatPart given={lights().clone()} /> },
        LabPart::Dpll => html! { <dpll::DpllPart puzzle={lights().without_lights()} /> },
        LabPart::Backtracking => {
            let set = position.of::<Pieces>().board().clone();
            html! { <backtracking::BacktrackingPart {set} /> }
        }
    }
}
