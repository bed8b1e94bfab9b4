//! The menu, and the dialogs behind it.

mod annexed;
mod bests;
mod how_to_play;
mod menu;
mod new_game;
mod open;
mod pairs;
mod settings;
mod share;
mod teach_link;

use web_sys::File;
use yew::prelude::*;

use super::extras::Extras;
use super::finale::LastResult;
use super::panel::{Brought, Panel, PanelProps};
use super::sitting::Sitting;
use crate::components::use_dropped;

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
    let extras = use_context::<Option<Extras>>().flatten();
    let is_free = matches!(panel, None | Some(Panel::Open(_)));
    let takes_boards = is_free && !sitting.terms().is_embedded;
    let onfile = {
        let (view, show) = (sitting.view, show.clone());
        move |file: File| {
            if is_free && view.profile().takes_pictures && file.type_().starts_with("image/") {
                show.emit(Some(Panel::Picture(Some(file))));
            } else if takes_boards {
                show.emit(Some(Panel::Open(Some(Brought::File(file)))));
            }
        }
    };
    let ontext = match takes_boards {
        true => show.reform(|text| Some(Panel::Open(Some(Brought::Text(text))))),
        false => Callback::noop(),
    };
    use_dropped(onfile.into(), ontext);

    let Some(panel) = panel.clone() else { return Html::default() };
    let props = PanelProps { sitting: sitting.clone(), show: show.clone() };
    match panel {
        Panel::Menu => menu::menu(&props),
        Panel::NewGame => html! { <new_game::NewGame ..props /> },
        Panel::Open(brought) => html! { <open::Open panel={props} {brought} /> },
        Panel::Share => html! { <share::Share ..props /> },
        Panel::Settings(backup) => html! { <settings::SettingsDialog panel={props} {backup} /> },
        Panel::HowToPlay => how_to_play::how_to_play(&props),
        Panel::Bests => bests::bests(&props),
        Panel::LastResult => html! { <LastResult ..props /> },
        Panel::Editor | Panel::Picture(_) => annexed::annexed(panel, &props, extras),
        Panel::Tool(index) => sitting.view.tool(index, sitting.scene(), props.close()),
    }
}
