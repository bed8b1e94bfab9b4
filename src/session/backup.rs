//! All that Ninefold has stored, as one file: a heading, then a line of named values.

use ninefold_core::{Params, Refusal, Save, refuse};

use super::{bests, saves};
use crate::platform::storage::{Storage, Unsaved};

const HEADING: &str = "Ninefold backup, version ";

/// The text of a backup.
pub fn export() -> String {
    let mut entries = Params::new();
    for key in Storage::Device.keys() {
        entries.set(&key, Storage::Device.get(&key).unwrap_or_default());
    }
    format!("{HEADING}1\n{entries}\n")
}

/// Adds a backup to what is stored. Games in progress here go on the shelf, better bests stay, and
/// so do this device's own picture and settings.
pub fn import(text: &str) -> Result<(), Refusal> {
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    match lines.next().and_then(|line| line.trim().strip_prefix(HEADING)) {
        Some("1") => {}
        Some(_) => refuse!("This backup comes from a newer version of Ninefold."),
        None => refuse!("This file isn't a Ninefold backup: those start with “{HEADING}1”."),
    }
    let entries = Params::parse(lines.next().unwrap_or_default());
    match entries.iter().try_for_each(|(key, value)| import_entry(key, value)) {
        Ok(()) => Ok(()),
        Err(Unsaved) => refuse!("The backup couldn't all be stored: storage is full or blocked."),
    }
}

fn import_entry(key: &str, value: &str) -> Result<(), Unsaved> {
    match key.split_once(':') {
        Some(("save", slot)) => match Save::from_text(value) {
            Ok(save) => saves::Writer::default().write(slot, &save),
            Err(_) => saves::set_aside(slot, value),
        },
        Some(("shelf", slot)) => {
            value.lines().rev().try_for_each(|line| match Save::from_text(line) {
                Ok(save) => saves::shelve(slot, save.round),
                Err(_) => saves::set_aside(slot, line),
            })
        }
        Some(("aside", rest)) => saves::set_aside(rest.split(':').next().unwrap_or(rest), value),
        _ if key == bests::KEY => {
            Storage::Device.set(key, &bests::merged(&Params::parse(value)).to_string())
        }
        _ if Storage::Device.get(key).is_none() => Storage::Device.set(key, value),
        _ => Ok(()),
    }
}
