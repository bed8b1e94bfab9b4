use ninefold_core::Game;
use yew::prelude::*;

use crate::controls::{Glyph, Icon};
use crate::route::{DAILY, MY_GAMES};
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct SiteNavProps {
    pub games: Games,
    /// The one whose tab is marked.
    #[prop_or_default]
    pub current: Option<&'static Game>,
    #[prop_or_default]
    pub is_daily: bool,
}

/// The row of games.
#[component]
pub fn SiteNav(SiteNavProps { games, current, is_daily }: &SiteNavProps) -> Html {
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
            <div class="own">
                <a href={DAILY} aria-current={is_daily.then_some("page")}>
                    <Glyph icon={Icon::Calendar} />
                    { "Daily" }
                </a>
                <a class="mine" href={MY_GAMES}><Glyph icon={Icon::History} />{ "My games" }</a>
            </div>
        </header>
    }
}
