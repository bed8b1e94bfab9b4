//! From the first binary to the complete one, with the game and the dialog that was asked for.

use std::cell::Cell;
use std::rc::Rc;

use ninefold_core::{Refusal, Save};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::panel::{Brought, Panel};
use super::start;
use crate::components::Alert;
use crate::platform::events::use_latest;
use crate::platform::{files, release};
use crate::same::Same;

#[derive(PartialEq, Properties)]
pub struct HandOverProps {
    /// The save of the game that is being played. It may be stored nowhere else.
    #[prop_or_default]
    pub save: String,
    /// The dialog to open over it.
    #[prop_or_default]
    pub panel: Option<Panel>,
}

/// Fetches the complete binary and, if this is still shown by then, gives it the page.
#[component]
pub fn HandOver(HandOverProps { save, panel }: &HandOverProps) -> Html {
    let problem = use_state_eq(|| None::<Refusal>);
    let report = problem.setter();
    let (name, file) = match panel.clone() {
        Some(Panel::Settings) => ("settings", None),
        Some(Panel::Picture(file)) => ("picture", file),
        Some(Panel::Open(None)) => ("open", None),
        Some(Panel::Open(Some(Brought::File(file)))) => ("open", Some(file)),
        Some(Panel::Open(Some(Brought::Text(text)))) => ("open", files::of_text(&text)),
        Some(Panel::Review(_)) => ("review", None),
        Some(Panel::Coach) => ("coach", None),
        Some(Panel::Share) => ("share", None),
        Some(Panel::Bests) => ("bests", None),
        Some(Panel::Tool(_)) => ("tool", None),
        _ => ("editor", None),
    };
    let detail = match panel.clone() {
        Some(Panel::Review(Same(round))) => Save { round, previous: None }.to_text(),
        Some(Panel::Tool(index)) => index.to_string(),
        _ => String::new(),
    };
    let note = [name, save, &detail].join("\0");
    let finish = use_latest(Callback::from(move |fetched| match fetched {
        Ok(()) => {
            start::unmount();
            release::start_complete(&note, file.clone());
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

/// The game that was being played and the dialog to open over it, if this binary has just been given
/// the page for that.
pub fn take_handed_game() -> Option<(Save, Panel)> {
    let note = release::take_note();
    let (name, games) = note.split_once('\0')?;
    let (save, detail) = games.split_once('\0')?;
    let panel = match name {
        "settings" => Panel::Settings,
        "picture" => Panel::Picture(release::handed_file()),
        "open" => Panel::Open(release::handed_file().map(Brought::File)),
        "review" => Panel::Review(Same(Save::from_text(detail).ok()?.round)),
        "coach" => Panel::Coach,
        "share" => Panel::Share,
        "bests" => Panel::Bests,
        "tool" => Panel::Tool(detail.parse().ok()?),
        _ => Panel::Editor,
    };
    Some((Save::from_text(save).ok()?, panel))
}
