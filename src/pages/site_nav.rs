use ninefold_core::{Game, Link};
use ninefold_language::t;
use yew::prelude::*;

use super::game_icon::game_icon;
use crate::browser::address::use_visit;
use crate::browser::release;
use crate::controls::{Glyph, Icon};
use crate::route::{BESTS, DAILY, HISTORY, LAB, LEVELS, MY_GAMES, TEACH};
use crate::view::Games;

#[derive(PartialEq, Properties)]
pub struct SiteNavProps {
    pub games: Games,
    /// The one whose tab is marked.
    #[prop_or_default]
    pub current: Option<&'static Game>,
    /// Whether a game's window is below. On a phone, that has the site's name and links to its pages.
    #[prop_or_default]
    pub is_over_game: bool,
}

/// The site's name, the row of games, and the links to the other pages.
#[component]
pub fn SiteNav(SiteNavProps { games, current, is_over_game }: &SiteNavProps) -> Html {
    let visit = use_visit();
    let shown = format!("#/{}", Link::split(&visit.fragment).0);
    let tabs = games.iter().filter_map(|view| {
        let game = view.profile().game;
        let tab = view.profile().tab?;
        let is_current = *current == Some(game);
        Some(html! {
            <a href={format!("#/{}", game.name)} aria-current={is_current.then_some("page")}>
                { game_icon(game) }
                { tab.text() }
            </a>
        })
    });
    // The link leads to the first of its `pages`, and is marked on any of them.
    let place = |label: &'static str, icon: Icon, pages: &[&'static str]| {
        let is_current = pages.contains(&shown.as_str());
        let hreflang = [LAB, TEACH].contains(&pages[0]).then_some("en");
        html! {
            <a href={pages[0]} {hreflang} aria-current={is_current.then_some("page")}>
                <Glyph {icon} />{ label }
            </a>
        }
    };
    html! {
        <header class={classes!("site", if *is_over_game { "over-game" } else { "over-page" })}>
            <span class="brand">{ "Ninefold" }</span>
            <nav class="game-tabs" aria-label={t!("site-games")}>{ for tabs }</nav>
            <nav class="site-places" aria-label={t!("site-pages")}>
                { place(t!("label-levels"), Icon::Star, &[LEVELS]) }
                { place(t!("site-daily"), Icon::Calendar, &[DAILY]) }
                { place(t!("label-my-games"), Icon::History, &[MY_GAMES, HISTORY, BESTS]) }
                if !release::is_one_file() {
                    { place(t!("site-lab"), Icon::Lab, &[LAB]) }
                    { place(t!("site-instructors"), Icon::Teach, &[TEACH]) }
                }
            </nav>
        </header>
    }
}
