//! What a student has done on each puzzle of a problem set.

use std::collections::BTreeSet;

use ninefold_core::ProblemSet;

use super::envelope;
use super::key_value::{Store, Unsaved, fingerprint};
use super::place::{Place, TURN};

pub(super) const PREFIX: &str = "set-work:";

/// One student's work on one puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleWork {
    /// The best marks, once there are any.
    pub marks: Option<usize>,
    /// How many changes came before this one.
    pub serial: usize,
    /// The game. It may be empty.
    pub save: String,
    /// The record of the best win, or else of the game so far. It may be empty.
    pub record: String,
}

impl PuzzleWork {
    /// The best of this and `other`: the higher marks with their record, and the later game.
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        let (marks, serial) = (self.marks.max(other.marks), self.serial.max(other.serial));
        let by_save = |it: &Self| (!it.save.is_empty(), it.serial, it.save.len());
        let by_record = |it: &Self| (!it.record.is_empty(), it.marks, it.serial);
        let takes = (by_save(&other) > by_save(&self), by_record(&other) > by_record(&self));
        let save = if takes.0 { other.save } else { self.save };
        Self { marks, serial, save, record: if takes.1 { other.record } else { self.record } }
    }
}

fn key(slot: &str, owner: &str) -> String {
    format!("{PREFIX}{slot}:{}", fingerprint(owner))
}

/// The work that `owner` has done on the puzzle in `slot`.
pub fn work(device: &dyn Store, slot: &str, owner: &str) -> Option<PuzzleWork> {
    read_work(&device.get(&key(slot, owner))?)
}

fn read_work(text: &str) -> Option<PuzzleWork> {
    let (head, save) = envelope::split(text).ok()?;
    Some(PuzzleWork {
        marks: head.number("marks", 0..=100).ok().flatten(),
        serial: envelope::text(&head, "serial").parse().unwrap_or(0),
        save: save.into(),
        record: envelope::text(&head, "record"),
    })
}

pub fn put_work(
    device: &dyn Store,
    slot: &str,
    owner: &str,
    work: &PuzzleWork,
) -> Result<(), Unsaved> {
    device.set(&key(slot, owner), &write_work(work))
}

fn write_work(work: &PuzzleWork) -> String {
    let mut head = envelope::head(None).with("serial", work.serial).with("record", &work.record);
    if let Some(marks) = work.marks {
        head.set("marks", marks);
    }
    envelope::join(&head, &work.save)
}

/// The best of the device's `own` work and a backup's, as it is stored, if that is more than `own`.
pub(super) fn improved(own: &str, other: &str) -> Option<String> {
    let own = read_work(own)?;
    let merged = own.clone().merged(read_work(other)?);
    (merged != own).then(|| write_work(&merged))
}

pub fn remove_work(device: &dyn Store, slot: &str, owner: &str) {
    device.remove(&key(slot, owner));
}

/// The turns in which students without an id have worked on `set` at `place`.
pub fn turns(device: &dyn Store, set: &ProblemSet, place: &Place) -> BTreeSet<u32> {
    let (keys, first) = (device.keys(PREFIX), place.at_turn(0));
    let mut turns = BTreeSet::new();
    for slot in set.puzzles().iter().map(|link| link.slot()) {
        if first.slots(&slot).iter().any(|slot| keys.contains(&key(slot, ""))) {
            turns.insert(0);
        }
        let stem = format!("{PREFIX}{}{TURN}", first.slot(&slot));
        let turn = |key: &String| key.strip_prefix(&stem)?.split(':').next()?.parse::<u32>().ok();
        turns.extend(keys.iter().filter_map(turn));
    }
    turns
}

/// The first turn that nobody has taken.
pub fn free_turn(device: &dyn Store, set: &ProblemSet, place: &Place) -> u32 {
    let taken = turns(device, set, place);
    (0..).find(|turn| !taken.contains(turn)).unwrap_or_default()
}

/// A short name for the puzzle in `slot`, which outlasts a new order of the set.
pub fn short_name(slot: &str) -> String {
    fingerprint(slot)[..6].into()
}
