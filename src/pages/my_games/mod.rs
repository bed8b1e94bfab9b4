//! My games: what the player has saved, the history of their wins, and their personal bests.

mod bests;
mod card;
pub(crate) mod history;
mod item;
mod results;
mod saved;
mod storage_use;
mod stored_items;
mod student_ids;

use ninefold_language::{MessageId, id, t};
use yew::prelude::*;

use super::manual_link::ManualLink;
use crate::controls::Backup;
use crate::route::{BESTS, HISTORY, MY_GAMES, MyGamesTab};
use crate::view::Games;
use bests::Bests;
use history::History;
use saved::Saved;

/// Each tab has its own address, so Back returns to the one before.
const TABS: [(MyGamesTab, MessageId, &str); 3] = [
    (MyGamesTab::Saved, id!("my-games-saved"), MY_GAMES),
    (MyGamesTab::History, id!("my-games-history"), HISTORY),
    (MyGamesTab::Bests, id!("my-games-bests"), BESTS),
];

#[derive(PartialEq, Properties)]
pub struct MyGamesProps {
    pub games: Games,
    pub tab: MyGamesTab,
}

#[component]
pub fn MyGames(&MyGamesProps { games, tab }: &MyGamesProps) -> Html {
    let (content, manual) = match tab {
        MyGamesTab::Saved => (html! { <Saved {games} /> }, "my-games.html"),
        MyGamesTab::History => (html! { <History {games} /> }, "learning.html#history"),
        MyGamesTab::Bests => (html! { <Bests {games} /> }, "my-games.html#personal-bests"),
    };
    html! {
        <main class="list-page my-games">
            <div class="top">
                <h1>{ t!("label-my-games") }</h1>
                <Backup />
            </div>
            <nav class="page-tabs" aria-label={t!("my-games-tabs")}>
                for (own, label, href) in TABS {
                    <a {href} aria-current={(own == tab).then_some("page")}>{ label.text() }</a>
                }
            </nav>
            { content }
            <ManualLink label={t!("my-games-manual")} to={manual} />
        </main>
    }
}
