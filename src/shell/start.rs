use std::cell::Cell;

use yew::AppHandle;
use yew::prelude::*;

use super::app::{App, AppProps};
use super::extras::Extras;
use crate::components::Theme;
use crate::platform::host::Host;
use crate::platform::release;
use crate::platform::storage::STORES;
use crate::store::settings::Preferences;
use crate::view::Games;

thread_local! {
    static APP: Cell<Option<AppHandle<App>>> = const { Cell::new(None) };
}

/// Runs the players' page, with `games` and perhaps the `extras`.
pub fn run(games: Games, extras: Option<Extras>) {
    let host = extras.map_or_else(Host::around_frame, |extras| (extras.connect)());
    APP.set(mount::<App>(AppProps { games, extras, host }));
}

/// Ends the players' page, so that another binary can draw it.
pub(super) fn unmount() {
    if let Some(app) = APP.take() {
        app.destroy();
    }
}

/// Mounts `Root` in place of the splash screen. A panic then shows a message and a way back.
pub fn mount<Root: BaseComponent>(props: Root::Properties) -> Option<AppHandle<Root>> {
    yew::set_custom_panic_hook(Box::new(|panic| release::crash(&panic.to_string())));
    Preferences::load(STORES.device).get::<Theme>().apply();
    let root = gloo::utils::document().get_element_by_id("app")?;
    Some(yew::Renderer::<Root>::with_root_and_props(root, props).render())
}
