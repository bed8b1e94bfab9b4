//! Keeping games in the browser, so that none in progress is lost.
//!
//! A slot's save is written for the device and for the tab. Two tabs each keep their game over a
//! reload, unless the other has played the same one further. Whatever a write would replace goes on
//! the slot's shelf if it is another game in progress, and aside if it can't be read.

use std::rc::Rc;

use ninefold_core::{Link, Origin, Round, Save, SaveError, Status};

use crate::platform::host;
use crate::platform::storage::{Storage, Unsaved};

/// How many unfinished games a shelf holds.
const SHELF: usize = 8;

/// The slot for the game of `link`. Frames with one link on one page each have their own.
pub fn slot(link: &Link) -> String {
    match host::twins_before() {
        0 => link.slot(),
        count => format!("{}-{count}", link.slot()),
    }
}

/// The save in `slot`, and what was wrong if one had to be set aside.
pub fn load(slot: &str) -> (Option<Save>, Option<SaveError>) {
    if host::owns_saves() {
        return (None, None);
    }
    let key = format!("save:{slot}");
    let stored = Storage::Device.get(&key);
    let on_device = stored.as_deref().map(Save::from_text).transpose();
    // The crash screen leaves this note when the player suspects the saved game.
    let afresh = Storage::Tab.get("afresh").is_some();
    Storage::Tab.remove("afresh");
    if let Some(text) = stored.filter(|_| afresh || on_device.is_err())
        && set_aside(slot, &text).is_ok()
    {
        Storage::Device.remove(&key);
    }
    if afresh {
        Storage::Tab.remove(&key);
        return (None, None);
    }
    let in_tab = Storage::Tab.get(&key).and_then(|text| Save::from_text(&text).ok());
    let fault = on_device.as_ref().err().copied();
    let save = match (in_tab, on_device.ok().flatten()) {
        (Some(own), Some(other)) if !holds(&other.round, &own.round) => Some(own),
        (own, other) => other.or(own),
    };
    (save, fault)
}

/// Writes one tab's saves.
#[derive(Default)]
pub struct Writer {
    /// What this tab wrote last, and the round that it held.
    last: Option<(String, Rc<Round>)>,
}

impl Writer {
    /// Whether there is anything to store of `round`.
    pub fn is_due(&self, round: &Rc<Round>) -> bool {
        let play = &round.play;
        match &self.last {
            // A round is changed by copying it, so its address tells.
            Some((_, written)) => !Rc::ptr_eq(written, round),
            // Merely looking at a link's board leaves nothing behind.
            None => {
                round.origin != Origin::Linked
                    || play.can_undo()
                    || play.can_redo()
                    || play.is_assisted()
            }
        }
    }

    /// Stores `save` in `slot`.
    pub fn write(&mut self, slot: &str, save: &Save) -> Result<(), Unsaved> {
        let key = format!("save:{slot}");
        let text = save.to_text();
        let _ = Storage::Tab.set(&key, &text);
        let is_this_game =
            |round: &Round| Rc::ptr_eq(round.play.puzzle(), save.round.play.puzzle());
        let past = self.last.as_ref().filter(|(_, round)| is_this_game(round));
        let is_new = past.is_none();
        if let Some(stored) = Storage::Device.get(&key) {
            match past {
                Some((written, _)) if *written == stored => {}
                // Only the clock has run here, while another tab has played.
                Some((_, round)) if round.play.to_params() == save.round.play.to_params() => {
                    return Ok(());
                }
                _ => rescue(slot, &stored, &save.round)?,
            }
        }
        Storage::Device.set(&key, &text)?;
        self.last = Some((text, save.round.clone()));
        if is_new { restock(slot, None, &|round| holds(&save.round, round)) } else { Ok(()) }
    }
}

/// Puts `stored` out of the way of `newer`, unless that holds all of it.
fn rescue(slot: &str, stored: &str, newer: &Round) -> Result<(), Unsaved> {
    let Ok(Save { round, .. }) = Save::from_text(stored) else {
        return set_aside(slot, stored);
    };
    if holds(newer, &round) || round.play.status() == Status::Won || !round.play.can_undo() {
        return Ok(());
    }
    shelve(slot, round)
}

pub(super) fn shelve(slot: &str, round: Rc<Round>) -> Result<(), Unsaved> {
    let text = Save { round: round.clone(), previous: None }.to_text();
    restock(slot, Some(&text), &|other| same_board(other, &round))
}

/// Takes the games that are `outdated` off the shelf of `slot`, and puts the save `first` on it.
fn restock(
    slot: &str,
    first: Option<&str>,
    outdated: &dyn Fn(&Round) -> bool,
) -> Result<(), Unsaved> {
    let key = format!("shelf:{slot}");
    let old = Storage::Device.get(&key).unwrap_or_default();
    let stays = |line: &&str| !Save::from_text(line).is_ok_and(|save| outdated(&save.round));
    let lines: Vec<&str> = first.into_iter().chain(old.lines().filter(stays)).take(SHELF).collect();
    let new = lines.join("\n");
    if new == old { Ok(()) } else { Storage::Device.set(&key, &new) }
}

/// The unfinished games on the shelf of `slot`, latest first.
pub fn shelf(slot: &str) -> Vec<Rc<Round>> {
    let text = Storage::Device.get(&format!("shelf:{slot}")).unwrap_or_default();
    text.lines().filter_map(|line| Some(Save::from_text(line).ok()?.round)).collect()
}

/// Keeps a save that this release can't use under a key of its own, which nothing overwrites.
pub(super) fn set_aside(slot: &str, text: &str) -> Result<(), Unsaved> {
    let mut keys = (1..).map(|number: u32| format!("aside:{slot}:{number}"));
    let key = keys.find(|key| Storage::Device.get(key).is_none_or(|kept| kept == text));
    Storage::Device.set(&key.ok_or(Unsaved)?, text)
}

/// Whether `newer` is `older`, or was played on from it.
fn holds(newer: &Round, older: &Round) -> bool {
    let mut played = newer.play.words();
    same_board(newer, older) && older.play.words().all(|word| played.next() == Some(word))
}

fn same_board(one: &Round, other: &Round) -> bool {
    one.play.puzzle().to_params() == other.play.puzzle().to_params()
}
