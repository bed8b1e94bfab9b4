use ninefold_app::session::AnyOptions;
use ninefold_app::view::{AnyView, Games};
use ninefold_core::Params;

/// What the instructor's page was opened from.
#[derive(Clone, PartialEq)]
pub struct TeachLink {
    /// The game to set.
    pub view: &'static dyn AnyView,
    /// The board that was being played.
    pub board: Option<String>,
    /// What that board's text leaves out, such as its goal.
    pub options: AnyOptions,
}

impl TeachLink {
    pub fn read(params: &Params, games: Games) -> Self {
        Self {
            view: params.get("game").and_then(|name| games.named(name)).unwrap_or(games.first()),
            board: params.get("board").map(String::from),
            options: params.clone().into(),
        }
    }
}
