//! The lab: the solvers' own searches and formulas, shown step by step.

mod backtracking;
mod playback;
mod plot;
mod sat;
mod search;
mod source;
mod widgets;

use std::rc::Rc;

use ninefold_app::components::{alert, note};
use ninefold_app::platform::page;
use ninefold_core::{Game, Link, Params, Position, lightup, pieces, sliding};
use yew::prelude::*;

use crate::PageProps;
use source::{Source, use_position};

/// One of the lab's three parts.
struct Part {
    game: &'static Game,
    title: &'static str,
    about: &'static str,
    /// The board that it opens on when the link names none.
    example: &'static str,
    draw: fn(PartProps) -> Html,
}

static PARTS: [Part; 3] = [
    Part {
        game: &sliding::GAME,
        title: "Search",
        about: "Step through five classic searches, look into their heuristics, and race them.",
        example: "8 4 5/3 1 2/7 6 0",
        draw: |props| html! { <search::Searches ..props /> },
    },
    Part {
        game: &lightup::GAME,
        title: "SAT",
        about: "See how the rules become clauses, and check a SAT solver's answer on the board.",
        example: "5:i1g1a1c0B",
        draw: |props| html! { <sat::Clauses ..props /> },
    },
    Part {
        game: &pieces::GAME,
        title: "Backtracking",
        about: "Watch the solver try pieces and take them back, and see where its work goes.",
        example: "",
        draw: |props| html! { <backtracking::Backtracking ..props /> },
    },
];

/// What a part is given. It is made anew for each board.
#[derive(Clone, Properties)]
struct PartProps {
    position: Rc<dyn Position>,
    /// The link's parameters.
    params: Params,
    /// Hears of parameters to set, which don't change the board.
    onchange: Callback<Params>,
}

impl PartialEq for PartProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.position, &other.position) && self.params == other.params
    }
}

/// The part that a link asks for: by its `game`, or else by whose board it has.
fn part_of(params: &Params) -> Option<usize> {
    match params.get("game") {
        Some(name) => PARTS.iter().position(|part| part.game.name == name),
        None => PARTS.iter().position(|part| part.game.restore(params).is_ok()).or(Some(0)),
    }
}

#[component]
pub(crate) fn Lab(PageProps { params }: &PageProps) -> Html {
    let asked = *use_memo((), |()| part_of(params));
    // Each part keeps its own parameters, so that a look at another loses no board.
    let state = use_state(|| {
        let mut all = [const { Params::new() }; 3];
        if let Some(index) = asked {
            all[index] = params.clone();
        }
        (asked.unwrap_or(0), all)
    });
    let (index, part) = (state.0, &PARTS[state.0]);
    let own = &state.1[index];
    let (position, fault) = use_position(part.game, own, part.example);
    page::set_title("The lab");

    let embed = params.get("embed").map(|embed| Params::new().with("embed", embed));
    let go = Callback::from({
        let (state, embed) = (state.clone(), embed.unwrap_or_default());
        move |(index, own): (usize, Params)| {
            let link = Params::new().with("game", PARTS[index].game.name).and(&own).and(&embed);
            page::replace_fragment(&format!("#/lab?{link}"));
            let mut all = state.1.clone();
            all[index] = own;
            state.set((index, all));
        }
    });
    let tabs = PARTS.iter().zip(state.1.clone()).enumerate().map(|(other, (part, own))| {
        let onclick = go.reform(move |_| (other, own.clone()));
        let is_open = (other == index).to_string();
        html! {
            <button type="button" class="button" aria-pressed={is_open} {onclick}>
                <svg aria-hidden="true"><use href={format!("#game-{}", part.game.name)} /></svg>
                { part.title }
            </button>
        }
    });
    let onload = go.reform(move |own| (index, own));
    let before = own.clone();
    let onchange = onload.reform(move |change| before.clone().and(&change));
    let body = position.clone().map(|position| {
        let key = format!("{index} {}", position.to_params());
        let part = (part.draw)(PartProps { position, params: own.clone(), onchange });
        html! { <div class="lab-part" {key}>{ part }</div> }
    });
    html! {
        <main class="workshop lab" data-part={part.game.name}>
            <div class="lab-heading">
                <div><h1>{ "The lab" }</h1>{ note(part.about) }</div>
                <div class="lab-tabs" role="group" aria-label="Part">{ for tabs }</div>
            </div>
            if asked.is_none() {
                { alert("The lab has parts for the games sliding, lightup and pieces only.") }
            }
            <Source
                game={part.game}
                params={own.clone()}
                size={position.as_deref().and_then(Position::size)}
                shown={position.map(|position| position.to_params())}
                {fault}
                can_leave={!Link::embeds(params)}
                {onload}
            />
            { for body }
        </main>
    }
}
