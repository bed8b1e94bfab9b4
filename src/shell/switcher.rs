use ninefold_core::Game;
use yew::prelude::*;

use super::route::MY_GAMES;
use crate::components::{Glyph, Icon};
use crate::view::Games;

/// The properties of [`Switcher`].
#[derive(PartialEq, Properties)]
pub struct SwitcherProps {
    /// The games to offer.
    pub games: Games,
    /// The one whose tab is marked.
    #[prop_or_default]
    pub current: Option<&'static Game>,
}

/// The row of games.
#[component]
pub fn Switcher(SwitcherProps { games, current }: &SwitcherProps) -> Html {
    let tabs = games.iter().filter_map(|view| {
        let game = view.profile().game;
        let tab = view.profile().tab?;
        let is_current = *current == Some(game);
        Some(html! {
            <a href={format!("#/{}", game.name)} aria-current={is_current.then_some("page")}>
                <svg aria-hidden="true"><use href={format!("#game-{}", game.name)} /></svg>
                { tab }
            </a>
        })
    });
    html! {
        <header class="site">
            <span class="brand">{ "Ninefold" }</span>
            <nav aria-label="Games">{ for tabs }</nav>
            <a class="mine" href={MY_GAMES}><Glyph icon={Icon::History} />{ "My games" }</a>
        </header>
    }
}
