//! What the parts of the window around a game share.

use std::rc::Rc;

use ninefold_core::{GameState, LinkSettings};
use web_sys::File;
use yew::prelude::*;

use super::adapter::AnyView;
use super::stage::StageState;
use crate::browser::random_seed::fresh_seed;
use crate::ptr_eq::PtrEq;
use crate::session::{Action, AnyOptions, Session};

/// A dialog over the game.
#[derive(Clone, PartialEq)]
pub enum DialogId {
    Menu,
    NewGame,
    Open(Option<Dropped>),
    Share,
    HowToPlay,
    /// How to play, for somebody who asked by key or by typing.
    Keys,
    Settings,
    LastResult,
    /// Before a student's work is removed from the browser.
    Finish,
    /// Of a game that has ended.
    Review(PtrEq<GameState>),
    Editor,
    /// With the picture that was dropped or pasted on the page, if one was.
    Picture(Option<File>),
    /// One of the game's own, by its place in the game's menu.
    Tool(usize),
}

/// A board that was dropped or pasted on the page.
#[derive(Clone, PartialEq)]
pub enum Dropped {
    File(File),
    Text(String),
}

/// A session, with its game's view and the ways to change it and to open a dialog.
///
/// It is new after every action. A component that needn't be drawn again at each move takes the
/// values that it shows instead.
#[derive(Clone, PartialEq, Properties)]
pub struct GameContext {
    pub view: &'static dyn AnyView,
    pub session: PtrEq<Session>,
    /// What the game's own components draw.
    pub stage: StageState,
    pub act: Callback<Action>,
    /// Opens a dialog in place of any other, or closes the one that is open.
    pub show: Callback<Option<DialogId>>,
}

impl GameContext {
    pub fn new(
        view: &'static dyn AnyView,
        session: &Session,
        act: Callback<Action>,
        show: Callback<Option<DialogId>>,
    ) -> Self {
        let stage = StageState::of(view, session, &act);
        Self { view, session: PtrEq(Rc::new(session.clone())), stage, act, show }
    }

    pub fn link_settings(&self) -> &LinkSettings {
        self.session.link().settings()
    }

    pub fn title(&self) -> String {
        let own = self.link_settings().title.as_deref();
        let session = &self.session;
        self.view.heading(&**session.play().current(), own, session.day(), session.level())
    }

    /// The setup of this game's board, such as its goal. A board that the player brings gets it too.
    pub fn setup(&self) -> AnyOptions {
        self.view.setup_of(&**self.session.play().puzzle())
    }

    /// Whether the board may be taken to where a solver works on it: an editor or another page.
    pub fn may_take_board_away(&self) -> bool {
        let settings = self.link_settings();
        settings.hints && settings.solve && !settings.is_embedded
    }

    pub fn doing(&self, action: Action) -> Callback<()> {
        self.act.reform(move |()| action.clone())
    }

    pub fn dealing(&self, options: AnyOptions) -> Callback<()> {
        self.act
            .reform(move |()| Action::Deal { options: Some(options.clone()), seed: fresh_seed() })
    }

    pub fn opening(&self, dialog: DialogId) -> Callback<()> {
        self.show.reform(move |()| Some(dialog.clone()))
    }

    pub fn close(&self) -> Callback<()> {
        self.show.reform(|()| None)
    }

    pub fn closing(&self, next: Callback<()>) -> Callback<()> {
        let close = self.close();
        next.reform(move |()| close.emit(()))
    }
}
