//! What an instructor has decided about submissions that were held.
//!
//! Submissions and students are stored only as fingerprints, so no name or id stays on the device.

use std::collections::BTreeMap;

use super::envelope;
use super::key_value::{Store, Unsaved, entries, fingerprint};

const PREFIX: &str = "decision:";

/// The fingerprint of a submission or of a student.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(String);

impl Fingerprint {
    /// That of whatever has this `description`.
    pub fn of(description: &str) -> Self {
        Self(fingerprint(description))
    }
}

/// A decision about one submission. With neither a student nor a mark, it is skipped.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredDecision {
    /// Whose it is.
    pub student: Option<Fingerprint>,
    /// The share of full marks that it gets, from 0 to 1.
    pub share: Option<f64>,
}

/// The decision about each submission that has one.
pub fn all(device: &dyn Store) -> BTreeMap<Fingerprint, StoredDecision> {
    let read = |(key, text): (String, String)| {
        let (head, _) = envelope::split(&text).ok()?;
        let student = head.get("student").map(|it| Fingerprint(it.into()));
        let share = head.get("share").map(str::parse).transpose().ok()?;
        Some((Fingerprint(key[PREFIX.len()..].into()), StoredDecision { student, share }))
    };
    entries(device, PREFIX).into_iter().filter_map(read).collect()
}

/// Stores the `decision` about `submission`, or with none forgets it.
pub fn keep(
    device: &dyn Store,
    submission: &Fingerprint,
    decision: Option<&StoredDecision>,
) -> Result<(), Unsaved> {
    let key = [PREFIX, &submission.0].concat();
    let Some(StoredDecision { student, share }) = decision else {
        device.remove(&key);
        return Ok(());
    };
    let mut head = envelope::head(None);
    student.iter().for_each(|student| head.set("student", &student.0));
    share.iter().for_each(|share| head.set("share", share));
    device.set(&key, &envelope::join(&head, ""))
}
