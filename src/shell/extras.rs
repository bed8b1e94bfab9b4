//! The parts of the page that a first visit doesn't download.
//!
//! Yew can't load a component later. So the page is built twice, without these parts and with them,
//! and the first binary hands the page over to the complete one when the player asks for one.

use std::cell::Cell;
use std::rc::Rc;

use ninefold_core::{Game, Refusal, Save};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::my_games::MyGames;
use super::start;
use crate::components::Alert;
use crate::platform::events::use_latest;
use crate::platform::release;
use crate::view::{Editor, Games};

/// What only the complete binary has. It is the context of all of that binary's page.
#[derive(Clone, Copy)]
pub struct Extras {
    editors: &'static [Editor],
    pub(super) my_games: fn(Games, Self) -> Html,
}

impl Extras {
    /// My games, and these `editors`.
    pub fn with(editors: &'static [Editor]) -> Self {
        Self { editors, my_games: |games, extras| html! { <MyGames {games} {extras} /> } }
    }

    pub(super) fn editor(self, game: &Game) -> Option<&'static Editor> {
        self.editors.iter().find(|editor| editor.game == game)
    }
}

impl PartialEq for Extras {
    /// A page has only one.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(PartialEq, Properties)]
pub struct HandOverProps {
    /// The save of the game whose editor was asked for. It may be stored nowhere else.
    #[prop_or_default]
    pub editing: String,
}

/// Fetches the complete binary and, if this is still shown by then, gives it the page.
#[component]
pub fn HandOver(HandOverProps { editing }: &HandOverProps) -> Html {
    let problem = use_state_eq(|| None::<Refusal>);
    let (report, editing) = (problem.setter(), editing.clone());
    let finish = use_latest(Callback::from(move |fetched| match fetched {
        Ok(()) => {
            start::unmount();
            release::start_complete(&editing);
        }
        Err(fault) => report.set(Some(fault)),
    }));
    use_effect_with((), move |()| {
        let is_wanted = Rc::new(Cell::new(true));
        let is_still_wanted = is_wanted.clone();
        spawn_local(async move {
            let fetched = release::fetch_complete().await;
            if is_still_wanted.get() {
                finish.emit(fetched);
            }
        });
        move || is_wanted.set(false)
    });
    html! {
        if problem.is_some() {
            <Alert problem={(*problem).clone()} />
        } else {
            <progress aria-label="Loading" />
        }
    }
}

/// The game whose editor was asked for, if that is why this binary has just been given the page.
pub fn take_handed_game() -> Option<Save> {
    Save::from_text(&release::take_note()).ok()
}
