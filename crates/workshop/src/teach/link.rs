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
    /// The link of an assignment to load.
    pub assignment: Option<String>,
    /// The link of a puzzle to start from, which no student has.
    pub draft: Option<String>,
}

impl TeachLink {
    pub fn read(params: &Params, games: Games) -> Self {
        Self {
            view: params.get("game").and_then(|name| games.named(name)).unwrap_or(games.first()),
            board: params.get("board").map(String::from),
            options: params.clone().into(),
            assignment: params.get("assignment").map(String::from),
            draft: params.get("draft").map(String::from),
        }
    }

    /// Whether it names no game and no board.
    pub fn is_bare(&self) -> bool {
        ["game", "board"].iter().all(|name| self.options.params().get(name).is_none())
    }

    /// The fragment that loads the assignment at `address`.
    pub fn to(address: &str) -> String {
        format!("#/teach?{}", Params::new().with("assignment", address))
    }

    /// The fragment that starts an assignment from the puzzle at `address`.
    pub fn to_draft(address: &str) -> String {
        format!("#/teach?{}", Params::new().with("draft", address))
    }
}
