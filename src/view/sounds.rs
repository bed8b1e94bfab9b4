use yew::prelude::*;

use super::toggles::SOUNDS;
use crate::browser::events::use_on_change;
use crate::browser::sound;
use crate::controls::use_settings;
use crate::session::{Announcement, Cue};

/// Plays the sound of each announcement, if the player wants sounds.
#[hook]
pub fn use_sounds(announcement: &Announcement) {
    let is_on = use_settings().is_on(SOUNDS);
    let cue = announcement.cue;
    use_on_change(announcement.serial, move |_| {
        let hertz: &[u16] = match cue {
            _ if !is_on => return,
            Cue::Move => &[392],
            Cue::Gain => &[523, 784],
            Cue::Refusal => &[175, 147],
            Cue::Win => &[523, 659, 784, 1047],
            Cue::Answer | Cue::Other => return,
        };
        sound::play(hertz);
    });
}
