//! Which board a part is about.

use ninefold_app::session::AnyOptions;
use ninefold_core::sliding::textbook::Method;
use ninefold_core::{Game, Params, Position, Size};

use super::link::VERSUS;

/// The parameters that ask for a deal in place of the example.
const DEALING: [&str; 6] = ["seed", "rows", "cols", "difficulty", "distance", "goal"];

/// The parameters that say nothing about the board.
const OF_THE_PAGE: [&str; 6] = ["game", "embed", "present", "step", "decide", "tree"];

/// A board, or how to get one.
#[derive(Clone, Default, PartialEq)]
pub enum BoardSpec {
    /// The part's own example.
    #[default]
    Example,
    /// A board as text, with what the text leaves out.
    Given { text: String, options: AnyOptions },
    /// The board that a seed deals.
    Dealt { seed: String, options: AnyOptions },
}

impl BoardSpec {
    /// What a deal comes from if the link has no seed.
    pub const USUAL_SEED: &str = "lab";

    pub fn read(params: &Params) -> Self {
        let others =
            OF_THE_PAGE.iter().chain(&Method::NAMES).chain(VERSUS.iter().map(|(name, _)| name));
        let rest = others.fold(params.clone(), |rest, name| rest.without(name));
        let options = rest.without("board").without("seed").into();
        match params.get("board") {
            Some(text) => Self::Given { text: text.into(), options },
            None if DEALING.iter().all(|name| params.get(name).is_none()) => Self::Example,
            None => {
                Self::Dealt { seed: params.get("seed").unwrap_or(Self::USUAL_SEED).into(), options }
            }
        }
    }

    pub fn to_params(&self) -> Params {
        match self {
            Self::Example => Params::new(),
            Self::Given { text, options } => {
                Params::new().with("board", text).and(options.params())
            }
            Self::Dealt { seed, options } => options.params().clone().with("seed", seed),
        }
    }

    /// The spec that is exactly `position`.
    pub fn of(position: &dyn Position) -> Self {
        Self::Given { text: position.to_string(), options: position.options().into() }
    }

    /// The board's text, if it was given as one.
    pub fn text(&self) -> &str {
        if let Self::Given { text, .. } = self { text } else { "" }
    }

    pub fn options(&self) -> AnyOptions {
        match self {
            Self::Example => AnyOptions::default(),
            Self::Given { options, .. } | Self::Dealt { options, .. } => options.clone(),
        }
    }

    /// A deal from `seed` that is as hard as this one was asked to be, with `setup` and `size`.
    pub fn another(&self, setup: &AnyOptions, size: Option<Size>, seed: String) -> Self {
        let mut options = Params::new();
        for (name, value) in self.options().params().iter() {
            if matches!(name, "difficulty" | "distance") {
                options.set(name, value);
            }
        }
        let size = size.map(Size::to_options).unwrap_or_default();
        Self::Dealt { seed, options: options.and(setup.params()).and(&size).into() }
    }

    /// The fragment that plays this board.
    pub fn to_game(&self, game: &Game) -> String {
        format!("#/{}?{}", game.name, self.to_params())
    }
}
