use ninefold_core::Game;
use yew::prelude::*;

/// The picture of a game that has a tab. Screen readers skip it.
pub fn game_icon(game: &Game) -> Html {
    html! { <svg class="game-icon" aria-hidden="true"><use href={format!("#game-{}", game.name)} /></svg> }
}
