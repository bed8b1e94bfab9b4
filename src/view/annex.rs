use ninefold_core::{Game, Position};
use web_sys::File;
use yew::prelude::*;

use super::review::Review;
use super::stage::Scene;
use crate::components::{SelectProps, Settings};
use crate::session::Coach;

/// Draws a dialog over the game in a scene, with the picture that opened it and a way to close it.
type PictureDialog = fn(Scene, Option<File>, Callback<()>) -> Html;

/// The parts of a game that playing it doesn't need. They are no part of its view, so that a first
/// visit needn't download them.
pub struct Annex {
    /// The game.
    pub game: &'static Game,
    /// A small picture of the position `now`, in a game that began at `start`.
    pub thumbnail: fn(start: &dyn Position, now: &dyn Position) -> Html,
    /// Its settings that are chosen from lists.
    pub lists: fn(&Settings) -> Vec<SelectProps>,
    /// Draws the dialog of each of its profile's tools, with a way to close it.
    pub tools: &'static [fn(Scene, Callback<()>) -> Html],
    /// Draws the `<main>` of each of its profile's pages.
    pub pages: &'static [fn(is_embedded: bool) -> Html],
    /// Its editor, if its profile names one.
    pub editor: Option<Editor>,
    /// The choice of its picture, if its profile takes pictures.
    pub picture: Option<PictureDialog>,
    /// Its coach and lessons, if its profile has those.
    pub teaching: Option<Teaching>,
    /// Draws the content of the review, if its profile has one.
    pub review: Option<fn(Review) -> Html>,
}

/// How a game teaches itself.
#[derive(Clone, Copy)]
pub struct Teaching {
    /// What the coach says.
    pub coach: Coach,
    /// Draws the page of the lesson with this number, or else of the next one for the player.
    pub lesson: fn(Option<usize>) -> Html,
}

impl Annex {
    /// An annex with nothing but a thumbnail.
    pub const fn of(
        game: &'static Game,
        thumbnail: fn(&dyn Position, &dyn Position) -> Html,
    ) -> Self {
        Self {
            game,
            thumbnail,
            lists: |_| Vec::new(),
            tools: &[],
            pages: &[],
            editor: None,
            picture: None,
            teaching: None,
            review: None,
        }
    }
}

/// A game's editor.
pub struct Editor {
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
