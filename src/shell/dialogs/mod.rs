//! The menu, and the dialogs behind it.

mod answer;
mod bests;
mod how_to_play;
mod menu;
mod new_game;
mod open;
mod pairs;
mod review;
mod settings;
mod share;
mod teach_link;

pub(super) use review::review_button;

use ninefold_core::Reading;
use web_sys::File;
use yew::prelude::*;

use super::finale::LastResult;
use super::panel::{Brought, Panel, PanelProps};
use super::sitting::Sitting;
use crate::components::use_dropped;
use crate::session::{Action, AnyOptions};

#[derive(PartialEq, Properties)]
pub struct DialogsProps {
    pub sitting: Sitting,
    /// The dialog that is open.
    pub panel: Option<Panel>,
    pub show: Callback<Option<Panel>>,
}

/// The dialog that is open. Something dropped or pasted on the page opens the one that takes it.
#[component]
pub fn Dialogs(DialogsProps { sitting, panel, show }: &DialogsProps) -> Html {
    let is_free = matches!(panel, None | Some(Panel::Open(_)));
    let takes_boards = is_free && !sitting.terms().is_embedded;
    let onfile = {
        let (view, show) = (sitting.view, show.clone());
        move |file: File| {
            if is_free && view.profile().picture.is_some() && file.type_().starts_with("image/") {
                show.emit(Some(Panel::Picture(Some(file))));
            } else if takes_boards {
                show.emit(Some(Panel::Open(Some(Brought::File(file)))));
            }
        }
    };
    let ontext = {
        let (sitting, show, is_closed) = (sitting.clone(), show.clone(), panel.is_none());
        move |text: String| match own_board(&sitting, &text).filter(|_| is_closed) {
            _ if !takes_boards => {}
            Some(reading) => sitting.doing(Action::Open(reading)).emit(()),
            None => show.emit(Some(Panel::Open(Some(Brought::Text(text))))),
        }
    };
    use_dropped(onfile.into(), ontext.into());

    let Some(panel) = panel.clone() else { return Html::default() };
    let props = PanelProps { sitting: sitting.clone(), show: show.clone() };
    let (profile, scene, close) = (sitting.view.profile(), sitting.scene(), props.close());
    match panel {
        Panel::Menu => menu::menu(&props),
        Panel::NewGame => html! { <new_game::NewGame ..props /> },
        Panel::HowToPlay => how_to_play::how_to_play(&props),
        Panel::LastResult => html! { <LastResult ..props /> },
        Panel::Settings => html! { <settings::SettingsDialog ..props /> },
        Panel::Share => html! { <share::Share ..props /> },
        Panel::Bests => bests::bests(&props),
        Panel::Open(brought) => html! { <open::Open panel={props} {brought} /> },
        Panel::Review(round) => html! { <review::ReviewDialog panel={props} {round} /> },
        Panel::Picture(file) => {
            profile.picture.map(|draw| draw(scene, file, close)).unwrap_or_default()
        }
        Panel::Editor => {
            profile.editor.map(|editor| (editor.dialog)(scene, close)).unwrap_or_default()
        }
        Panel::Tool(index) => (profile.tools[index].dialog)(scene, close),
    }
}

/// The board that `text` is, letter for letter as Ninefold writes it. There is no reading of it to show.
fn own_board(sitting: &Sitting, text: &str) -> Option<Reading> {
    let (text, view) = (text.trim(), sitting.view);
    let reading = view.profile().game.read_own(text, AnyOptions::default().params())?.ok()?;
    let is_exact = reading.start.to_string() == text && view.fault(&*reading.start).is_none();
    is_exact.then_some(reading)
}
