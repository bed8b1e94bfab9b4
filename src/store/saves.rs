//! Loading and writing the game in a slot.
//!
//! A save is written for the device and for the tab. Two tabs each keep their game over a reload,
//! unless the other has played the same one further.

use std::rc::Rc;

use ninefold_core::{Link, Origin, Round, Save, SaveError, Status};

use super::key_value::{Store, Stores, Unsaved};
use super::shelf::{self, continues};

/// The crash screen leaves a note under this key of the tab when the player suspects the saved
/// game.
const AFRESH: &str = "afresh";

/// The slot for the game of `link`, in a frame that has so many twins before it on its page.
pub fn slot(link: &Link, twins_before: u32) -> String {
    match twins_before {
        0 => link.slot(),
        count => format!("{}-{count}", link.slot()),
    }
}

fn key(slot: &str) -> String {
    format!("save:{slot}")
}

/// What a slot held.
#[derive(Default)]
pub struct Loaded {
    /// The game to go on with.
    pub save: Option<Save>,
    /// What was wrong with a save that had to be set aside.
    pub fault: Option<SaveError>,
}

/// Finds the game in `slot`. A save that can't be read, or that the player suspects, is set aside.
pub fn load(stores: Stores, slot: &str) -> Loaded {
    let key = key(slot);
    let starts_afresh = stores.tab.get(AFRESH).is_some();
    stores.tab.remove(AFRESH);

    let stored = stores.device.get(&key);
    let on_device = stored.as_deref().map(Save::from_text).transpose();
    if let Some(text) = &stored
        && (starts_afresh || on_device.is_err())
        && shelf::set_aside(stores.device, slot, text).is_ok()
    {
        stores.device.remove(&key);
    }
    if starts_afresh {
        stores.tab.remove(&key);
        return Loaded::default();
    }

    let fault = on_device.as_ref().err().copied();
    let in_tab = stores.tab.get(&key).and_then(|text| Save::from_text(&text).ok());
    let save = match (in_tab, on_device.ok().flatten()) {
        (Some(own), Some(other)) if !continues(&other.round, &own.round) => Some(own),
        (own, other) => other.or(own),
    };
    Loaded { save, fault }
}

/// Writes one tab's saves.
#[derive(Default)]
pub struct Writer {
    last: Option<Written>,
}

struct Written {
    text: String,
    round: Rc<Round>,
}

impl Writer {
    /// Whether there is anything to store of `round`.
    pub fn is_due(&self, round: &Rc<Round>) -> bool {
        let play = &round.play;
        let is_touched = play.can_undo() || play.can_redo() || play.is_assisted();
        match &self.last {
            // A round is changed by copying it, so its address tells.
            Some(last) => !Rc::ptr_eq(&last.round, round),
            // Merely looking at a link's board leaves nothing behind.
            None => is_touched || round.origin != Origin::Linked,
        }
    }

    /// Stores `save` in `slot`.
    pub fn write(&mut self, stores: Stores, slot: &str, save: &Save) -> Result<(), Unsaved> {
        let text = save.to_text();
        // The tab's copy only tells two tabs' games apart. The device's is the one that counts.
        let _ = stores.tab.set(&key(slot), &text);
        let (device, round) = (stores.device, &save.round);
        let is_this_game =
            |last: &&Written| Rc::ptr_eq(last.round.play.puzzle(), round.play.puzzle());
        let earlier = self.last.as_ref().filter(is_this_game);
        let is_first_write = earlier.is_none();
        if let Some(stored) = device.get(&key(slot)) {
            match earlier {
                Some(earlier) if earlier.text == stored => {}
                // Only the clock has run here, while another tab has played.
                Some(earlier) if earlier.round.play.to_params() == round.play.to_params() => {
                    return Ok(());
                }
                _ => rescue(device, slot, &stored, round)?,
            }
        }
        device.set(&key(slot), &text)?;
        self.last = Some(Written { text, round: round.clone() });
        if is_first_write { shelf::take_off(device, slot, round) } else { Ok(()) }
    }
}

/// Puts the save `stored` out of the way of `newer`, if it is an unfinished game of its own.
fn rescue(device: &dyn Store, slot: &str, stored: &str, newer: &Round) -> Result<(), Unsaved> {
    let Ok(Save { round, .. }) = Save::from_text(stored) else {
        return shelf::set_aside(device, slot, stored);
    };
    if continues(newer, &round) || round.play.status() == Status::Won || !round.play.can_undo() {
        return Ok(());
    }
    shelf::put(device, slot, round)
}
