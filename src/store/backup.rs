//! All that Ninefold has stored, as one file: a heading, then a line of named values.

use ninefold_core::{Params, Save};

use super::key_value::{Store, Stores, Unsaved};
use super::{bests, saves, shelf};

const HEADING: &str = "Ninefold backup, version ";

/// Why a backup wasn't imported whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The heading is missing.
    #[error("This file isn't a Ninefold backup: those start with “{HEADING}1”.")]
    NoBackup,
    /// Its version is higher than this release knows.
    #[error("This backup comes from a newer version of Ninefold.")]
    Newer,
    /// A write failed.
    #[error("The backup couldn't all be stored: storage is full or blocked.")]
    Unsaved,
}

/// The text of a backup.
pub fn export(device: &dyn Store) -> String {
    let mut entries = Params::new();
    for key in device.keys() {
        entries.set(&key, device.get(&key).unwrap_or_default());
    }
    format!("{HEADING}1\n{entries}\n")
}

/// Adds a backup to what is stored. Games in progress here go on the shelf, better bests stay, and
/// so do this device's own picture and settings.
pub fn import(stores: Stores, text: &str) -> Result<(), ImportError> {
    let mut lines = text.lines();
    match lines.next().and_then(|line| line.trim().strip_prefix(HEADING)) {
        Some("1") => {}
        Some(_) => return Err(ImportError::Newer),
        None => return Err(ImportError::NoBackup),
    }
    for (key, value) in Params::parse(lines.next().unwrap_or_default()).iter() {
        import_entry(stores, key, value).map_err(|Unsaved| ImportError::Unsaved)?;
    }
    Ok(())
}

fn import_entry(stores: Stores, key: &str, value: &str) -> Result<(), Unsaved> {
    let device = stores.device;
    match key.split_once(':') {
        Some(("save", slot)) => match Save::from_text(value) {
            Ok(save) => saves::Writer::default().write(stores, slot, &save),
            Err(_) => shelf::set_aside(device, slot, value),
        },
        Some(("shelf", slot)) => {
            value.lines().rev().try_for_each(|line| match Save::from_text(line) {
                Ok(save) => shelf::put(device, slot, save.round),
                Err(_) => shelf::set_aside(device, slot, line),
            })
        }
        Some(("aside", numbered)) => {
            let slot = numbered.split(':').next().unwrap_or(numbered);
            shelf::set_aside(device, slot, value)
        }
        _ if key == bests::KEY => bests::merge(device, &Params::parse(value)),
        _ if device.get(key).is_none() => device.set(key, value),
        _ => Ok(()),
    }
}
