use yew::prelude::*;

use crate::games::VIEWS;

/// The row of games, with the one called `current` marked.
pub fn switcher(current: &str) -> Html {
    let tabs = VIEWS.iter().filter(|view| !view.tab.is_empty()).map(|view| {
        let name = view.game.name;
        html! {
            <a href={format!("#/{name}")} aria-current={(name == current).then_some("page")}>
                <svg aria-hidden="true"><use href={format!("#game-{name}")} /></svg>
                { view.tab }
            </a>
        }
    });
    html! {
        <header class="site">
            <span class="brand">{ "Ninefold" }</span>
            <nav aria-label="Games">{ for tabs }</nav>
        </header>
    }
}
