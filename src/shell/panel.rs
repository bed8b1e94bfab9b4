use ninefold_core::Round;
use web_sys::File;
use yew::prelude::*;

use super::sitting::Sitting;
use crate::same::Same;
use crate::view::Speaker;

/// A board that was dropped or pasted on the page.
#[derive(Clone, PartialEq)]
pub enum Brought {
    File(File),
    Text(String),
}

/// A dialog.
#[derive(Clone, PartialEq)]
pub enum Panel {
    Menu,
    NewGame,
    Open(Option<Brought>),
    Share,
    HowToPlay,
    Settings,
    Bests,
    LastResult,
    /// Of a game that has ended.
    Review(Same<Round>),
    Editor,
    /// With the picture that was dropped or pasted on the page, if one was.
    Picture(Option<File>),
    /// One of the game's own, by its place in the game's menu.
    Tool(usize),
}

/// What every dialog gets.
#[derive(Clone, PartialEq, Properties)]
pub struct PanelProps {
    pub sitting: Sitting,
    /// Opens a dialog in place of any other, or closes the one that is open.
    pub show: Callback<Option<Panel>>,
}

impl PanelProps {
    pub fn speaker(&self) -> Speaker {
        let Sitting { view, session, act } = self.sitting.clone();
        Speaker { view, session, act, help: self.opening(Panel::HowToPlay) }
    }

    pub fn close(&self) -> Callback<()> {
        self.show.reform(|()| None)
    }

    /// A callback that opens `panel`.
    pub fn opening(&self, panel: Panel) -> Callback<()> {
        self.show.reform(move |()| Some(panel.clone()))
    }

    /// A callback that closes the dialog, and then calls `next`.
    pub fn closing(&self, next: Callback<()>) -> Callback<()> {
        let close = self.close();
        next.reform(move |()| close.emit(()))
    }
}
