//! Where a save goes that another has replaced.
//!
//! An unfinished game goes on its slot's shelf. A save that can't be read is set aside.

use std::rc::Rc;

use ninefold_core::{Round, Save};

use super::key_value::{Store, Unsaved};

/// How many unfinished games a shelf holds.
const ROOM: usize = 8;

/// The unfinished games on the shelf of `slot`, latest first.
pub fn list(device: &dyn Store, slot: &str) -> Vec<Rc<Round>> {
    let text = device.get(&key(slot)).unwrap_or_default();
    text.lines().filter_map(|line| Some(Save::from_text(line).ok()?.round)).collect()
}

/// Puts `round` first on the shelf of `slot`, in place of any other game on its board.
pub(super) fn put(device: &dyn Store, slot: &str, round: Rc<Round>) -> Result<(), Unsaved> {
    let text = Save { round: round.clone(), previous: None }.to_text();
    restock(device, slot, Some(&text), &|other| is_same_board(other, &round))
}

/// Takes the games that `round` continues off the shelf of `slot`.
pub(super) fn take_off(device: &dyn Store, slot: &str, round: &Round) -> Result<(), Unsaved> {
    restock(device, slot, None, &|other| continues(round, other))
}

fn restock(
    device: &dyn Store,
    slot: &str,
    first: Option<&str>,
    is_outdated: &dyn Fn(&Round) -> bool,
) -> Result<(), Unsaved> {
    let old = device.get(&key(slot)).unwrap_or_default();
    let stays = |line: &&str| !Save::from_text(line).is_ok_and(|save| is_outdated(&save.round));
    let lines: Vec<&str> = first.into_iter().chain(old.lines().filter(stays)).take(ROOM).collect();
    let new = lines.join("\n");
    if new == old { Ok(()) } else { device.set(&key(slot), &new) }
}

fn key(slot: &str) -> String {
    format!("shelf:{slot}")
}

/// Keeps a save that this release can't use under a key of its own, which nothing overwrites.
pub(super) fn set_aside(device: &dyn Store, slot: &str, text: &str) -> Result<(), Unsaved> {
    let mut keys = (1..).map(|number: u32| format!("aside:{slot}:{number}"));
    let key = keys.find(|key| device.get(key).is_none_or(|kept| kept == text));
    device.set(&key.ok_or(Unsaved)?, text)
}

/// Whether `newer` is `older`, or was played on from it.
pub(super) fn continues(newer: &Round, older: &Round) -> bool {
    let mut played = newer.play.words();
    is_same_board(newer, older) && older.play.words().all(|word| played.next() == Some(word))
}

fn is_same_board(one: &Round, other: &Round) -> bool {
    one.play.puzzle().to_params() == other.play.puzzle().to_params()
}
