use ninefold_core::Game;
use yew::Properties;

use super::adapter::AnyView;

/// The views that a page has, in the order of their tabs.
#[derive(Clone, Copy, PartialEq)]
pub struct Games(pub &'static [&'static dyn AnyView]);

impl Games {
    /// Each view.
    pub fn iter(self) -> impl Iterator<Item = &'static dyn AnyView> {
        self.0.iter().copied()
    }

    /// The view of `game`, if the page has one.
    pub fn of(self, game: &Game) -> Option<&'static dyn AnyView> {
        self.named(game.name)
    }

    /// The view of the game called `name`, if the page has one.
    pub fn named(self, name: &str) -> Option<&'static dyn AnyView> {
        self.iter().find(|view| view.profile().game.name == name)
    }

    /// The view that is shown where no other is asked for.
    pub fn first(self) -> &'static dyn AnyView {
        self.0[0]
    }
}

/// What a page gets that covers all games.
#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub games: Games,
}
