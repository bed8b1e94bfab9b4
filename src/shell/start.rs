use yew::prelude::*;

use super::app::{App, AppProps};
use crate::components::Theme;
use crate::platform::host::Host;
use crate::platform::release;
use crate::platform::storage::STORES;
use crate::store::settings::Preferences;
use crate::view::Games;

/// Runs the players' page, with `games`.
pub fn run(games: Games) {
    mount::<App>(AppProps { games, host: Host::connect() });
}

/// Mounts `Root` in place of the splash screen. A panic then shows a message and a way back.
pub fn mount<Root: BaseComponent>(props: Root::Properties) {
    yew::set_custom_panic_hook(Box::new(|panic| release::crash(&panic.to_string())));
    Preferences::load(STORES.device).get::<Theme>().apply();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<Root>::with_root_and_props(root, props).render();
}
