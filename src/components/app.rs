use std::rc::Rc;

use ninefold_core::{GAMES, Link};
use yew::prelude::*;

use super::loader::Loader;
use super::{alert, switcher};
use crate::games::{View, sorter};
use crate::platform::events::use_window_events;
use crate::platform::page;
use crate::session::settings;

/// The page's fragment, and how often it has changed: the same one may be opened twice in a row,
/// since a puzzle rewrites the address when the player leaves its board.
#[hook]
pub fn use_fragment() -> (String, u32) {
    let state = use_state(|| {
        settings::apply_theme(&settings::stored());
        (page::fragment(), 0)
    });
    let (setter, visits) = (state.setter(), state.1);
    use_window_events(
        &["hashchange"],
        Callback::from(move |_| setter.set((page::fragment(), visits + 1))),
    );
    (*state).clone()
}

/// The whole page: the switcher, and what the fragment asks for.
#[component]
pub fn App() -> Html {
    let (fragment, visit) = use_fragment();
    let (name, params) = Link::split(&fragment);
    let is_embedded = Link::embeds(&params);

    let (family, content) = match (name, Link::parse(&fragment)) {
        ("colors", _) => {
            page::set_title("Random Colors");
            ("laundry", sorter::colors(is_embedded))
        }
        // The workshop's pages: boot.js is reloading.
        ("lab" | "teach", _) if !page::is_one_file() => ("", Html::default()),
        (_, Ok(link)) => (
            View::for_game(link.game()).family,
            html! { <Loader key={visit} link={Rc::new(link)} /> },
        ),
        (_, Err(fault)) if is_embedded => {
            ("", html! { <main class="splash">{ alert(&bad_link(&fault)) }</main> })
        }
        (_, Err(fault)) => {
            let game = GAMES.iter().find(|game| game.name == name).unwrap_or(&GAMES[0]);
            let link = Rc::new(Link::to(game));
            (
                View::for_game(game).family,
                html! { <Loader key={visit} {link} fault={bad_link(&fault)} /> },
            )
        }
    };
    html! {
        <div class={classes!("page", (name != "colors").then_some("fitted"))}>
            if !is_embedded { { switcher(family) } }
            { content }
        </div>
    }
}

pub(super) fn bad_link(fault: &ninefold_core::Refusal) -> String {
    format!("This link can't be opened. {fault}")
}
