//! The menu, and the dialogs behind it.

mod lists;
mod menu;
pub mod new_game;
mod open;
mod settings;
mod share;

use ninefold_core::Params;
use web_sys::File;
use yew::prelude::*;

use super::use_dropped;
use crate::games::{Stage, ToolProps};
use crate::session::{Same, Session};

/// Which dialog is open.
#[derive(Clone, PartialEq)]
pub enum Panel {
    None,
    Menu,
    NewGame,
    /// With what was dropped or pasted, if anything.
    Open(Option<File>, AttrValue),
    Share,
    HowToPlay,
    Settings,
    Bests,
    Shelf,
    /// One of the game's own, by its index.
    Tool(usize, Option<File>),
}

/// What every dialog gets.
#[derive(Clone, PartialEq, Properties)]
pub struct PanelProps {
    pub session: Same<Session>,
    pub stage: Stage,
    pub panel: Panel,
    pub show: Callback<Panel>,
}

impl PanelProps {
    fn close(&self) -> Callback<()> {
        self.show.reform(|()| Panel::None)
    }

    /// Whether the board may be taken to where a solver works on it: an editor or another page.
    fn is_unbound(&self) -> bool {
        !self.session.link.is_embedded() && self.session.link.bans() == Params::new()
    }

    /// Whether the player may bring a board of their own.
    fn opens(&self) -> bool {
        !self.session.view.example.is_empty() && !self.session.link.is_embedded()
    }
}

/// The dialog that is open. Something dropped or pasted on the page opens the one that takes it.
#[component]
pub fn Dialogs(props: &PanelProps) -> Html {
    let tools = props.session.view.tools;
    let is_free = matches!(props.panel, Panel::None | Panel::Open(..));
    let (show, opens) = (props.show.clone(), is_free && props.opens());
    let onfile = move |file: File| match tools.iter().position(|tool| tool.takes_pictures) {
        Some(tool) if is_free && file.type_().starts_with("image/") => {
            show.emit(Panel::Tool(tool, Some(file)))
        }
        _ if opens => show.emit(Panel::Open(Some(file), AttrValue::default())),
        _ => {}
    };
    let ontext = if opens {
        props.show.reform(|text: String| Panel::Open(None, text.into()))
    } else {
        Callback::noop()
    };
    use_dropped(onfile.into(), ontext);

    match props.panel.clone() {
        Panel::None => Html::default(),
        Panel::Menu => menu::menu(props),
        Panel::NewGame => html! { <new_game::NewGame ..props.clone() /> },
        Panel::Open(..) => html! { <open::Open ..props.clone() /> },
        Panel::Share => html! { <share::Share ..props.clone() /> },
        Panel::Settings => html! { <settings::Settings ..props.clone() /> },
        Panel::HowToPlay => lists::how_to_play(props),
        Panel::Bests => lists::bests(props),
        Panel::Shelf => lists::shelf(props),
        Panel::Tool(index, file) => (tools[index].dialog)(ToolProps {
            stage: props.stage.clone(),
            file,
            close: props.close(),
        }),
    }
}
