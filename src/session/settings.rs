//! The player's preferences, shared by all games.

use std::rc::Rc;

use ninefold_core::{Link, Params};
use yew::prelude::*;

use crate::platform::storage::Storage;

const KEY: &str = "settings";

/// The settings that a link may choose for its own page.
const LINKED: [&str; 2] = ["picture", "crop"];

/// The settings, and a way to change some. Names that this release doesn't know are kept.
#[hook]
pub fn use_settings(link: &Link) -> (Rc<Params>, Callback<Params>) {
    let settings = use_state(|| {
        let chosen = LINKED.iter().filter_map(|name| Some((name, link.get(name)?)));
        Rc::new(chosen.fold(stored(), |all, (name, value)| all.with(name, value)))
    });
    let current = (*settings).clone();
    apply_theme(&current);
    let set = Callback::from(move |changes: Params| {
        // Where storage is blocked, saving the game has said so already.
        let _ = Storage::Device.set(KEY, &stored().and(&changes).to_string());
        settings.set(Rc::new(Params::clone(&settings).and(&changes)));
    });
    (current, set)
}

/// The settings as they are stored.
pub fn stored() -> Params {
    Storage::Device.values(KEY)
}

/// Shows the page in the theme that `settings` choose.
pub fn apply_theme(settings: &Params) {
    let (root, theme) =
        (gloo::utils::document_element(), settings.get("theme").unwrap_or_default());
    if root.get_attribute("data-theme").unwrap_or_default() != theme {
        let _ = root.set_attribute("data-theme", theme);
    }
}
