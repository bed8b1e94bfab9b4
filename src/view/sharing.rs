//! A board as texts to copy.

use ninefold_core::Position;
use ninefold_language::t;
use yew::prelude::*;

use super::profile::Profile;
use crate::browser::address;
use crate::controls::{CopyBox, Dialog};

/// `position` in each format that its game offers beside the link.
pub fn formats(profile: &Profile, position: &dyn Position) -> Html {
    let written = profile.shares.iter().filter_map(|&(name, title)| {
        let text = profile.game.write(name, position)?;
        Some(html! { <CopyBox label={title.text()} {text} /> })
    });
    written.collect()
}

/// The dialog that shares a puzzle from an editor.
pub fn share_own(profile: &Profile, start: &dyn Position, onclose: Callback<()>) -> Html {
    let link = format!("{}#/{}?{}", address::site(), profile.game.name, start.to_params());
    html! {
        <Dialog key="share" title={t!("game-share")} {onclose}>
            <CopyBox label={t!("game-share-link")} text={link} at_once=true />
            { formats(profile, start) }
        </Dialog>
    }
}
