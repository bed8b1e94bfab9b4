//! The assignments that an instructor has made on this device. Each is kept as its whole link.

use std::cmp::Reverse;

use super::envelope::{self, Timestamp};
use super::key_value::{Store, Unsaved, entries, fingerprint};

const PREFIX: &str = "assignment:";

/// An assignment on the device.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredAssignment {
    /// Its link.
    pub address: String,
    /// When it was last opened or changed.
    pub date: Timestamp,
    /// Whether students may have it. A change to it is then another assignment, and this one stays.
    pub is_given: bool,
}

fn key(address: &str) -> String {
    [PREFIX, &fingerprint(address)].concat()
}

fn read(text: &str) -> Option<StoredAssignment> {
    let (head, address) = envelope::split(text).ok()?;
    let is_given = head.get("given") == Some("1");
    Some(StoredAssignment { address: address.into(), date: envelope::date(&head)?, is_given })
}

fn get(device: &dyn Store, address: &str) -> Option<StoredAssignment> {
    read(&device.get(&key(address))?)
}

/// All of them, the latest first.
pub fn all(device: &dyn Store) -> Vec<StoredAssignment> {
    let mut all: Vec<StoredAssignment> =
        entries(device, PREFIX).iter().filter_map(|it| read(&it.1)).collect();
    all.sort_by_key(|kept| Reverse(kept.date));
    all
}

/// Stores `kept`. One that was given stays given.
pub fn keep(device: &dyn Store, kept: &StoredAssignment) -> Result<(), Unsaved> {
    let is_given = kept.is_given || get(device, &kept.address).is_some_and(|old| old.is_given);
    let head = envelope::head(Some(kept.date)).with("given", u8::from(is_given));
    device.set(&key(&kept.address), &envelope::join(&head, &kept.address))
}

/// Forgets the assignment at `address`, which was changed into another, unless it was given.
pub fn outdate(device: &dyn Store, address: &str) {
    if get(device, address).is_some_and(|kept| !kept.is_given) {
        forget(device, address);
    }
}

/// Forgets the assignment at `address`.
pub fn forget(device: &dyn Store, address: &str) {
    device.remove(&key(address));
}
