use ninefold_core::Game;
use yew::prelude::*;

use super::stage::Scene;

/// A game's editor. It is no part of the game's view, so that a first visit needn't download it.
pub struct Editor {
    /// The game.
    pub game: &'static Game,
    /// Draws its dialog, over the game in `scene`.
    pub dialog: fn(scene: Scene, close: Callback<()>) -> Html,
    /// What My games shows of a text that it stored.
    pub preview: fn(draft: &str) -> Option<Preview>,
}

/// What My games shows of a puzzle that is being drawn or entered.
pub struct Preview {
    /// A small picture.
    pub thumbnail: Html,
    /// The board's text, as far as there is one.
    pub board: String,
    /// Its size and how far it has come, in a few words.
    pub progress: String,
}
