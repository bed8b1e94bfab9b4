use ninefold_core::Terms;
use yew::prelude::*;

use crate::platform::chance::fresh_seed;
use crate::same::Same;
use crate::session::{Action, AnyOptions, Session};
use crate::store::settings::Toggle;
use crate::view::{AnyView, Scene};

// The toggles that all games have.
pub const TIMER: Toggle = Toggle { name: "timer", label: "Show the timer", default: true };
pub const ANIMATION: Toggle = Toggle { name: "animation", label: "Animate moves", default: true };

/// A session with its game's view and the way to change it: what each part of the puzzle gets.
#[derive(Clone, PartialEq, Properties)]
pub struct Sitting {
    pub view: &'static dyn AnyView,
    pub session: Same<Session>,
    pub act: Callback<Action>,
}

impl Sitting {
    /// What the game's own components draw.
    pub fn scene(&self) -> Scene {
        Scene::of(&self.session, &self.act)
    }

    pub fn terms(&self) -> &Terms {
        self.session.link.terms()
    }

    /// The heading: the link's own, or else the game's name for this board and a daily puzzle's date.
    pub fn title(&self) -> String {
        let name = self.view.title(&**self.session.play().current());
        match (&self.terms().title, self.session.day()) {
            (Some(title), _) => title.clone(),
            (None, Some(day)) => format!("{name} of {day}"),
            (None, None) => name,
        }
    }

    /// A callback that does `action`.
    pub fn doing(&self, action: Action) -> Callback<()> {
        self.act.reform(move |()| action.clone())
    }

    /// A callback that starts a new game with `options`, or with those of the game before.
    pub fn dealing(&self, options: Option<AnyOptions>) -> Callback<()> {
        self.act.reform(move |()| Action::Deal { options: options.clone(), seed: fresh_seed() })
    }

    /// Whether the board may be taken to where a solver works on it: an editor or another page.
    pub fn is_unbound(&self) -> bool {
        let terms = self.terms();
        terms.hints && terms.solve && !terms.is_embedded
    }
}
