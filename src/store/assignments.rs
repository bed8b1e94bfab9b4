//! The assignments that an instructor has made on this device. Each is kept as its whole link.

use std::cmp::Reverse;

use ninefold_core::Link;

use super::envelope::{self, Timestamp};
use super::key_value::{Store, Unsaved, entries, fingerprint};

const PREFIX: &str = "assignment:";

/// When an assignment was first copied or downloaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HandedOut {
    /// At this time, on this device.
    On(Timestamp),
    /// At this time or before: it came from elsewhere, or was stored without the date.
    By(Timestamp),
}

/// An assignment on the device.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredAssignment {
    /// Its link.
    pub address: String,
    /// When it was last opened or changed.
    pub date: Timestamp,
    /// Once students may have it, a change to it is another assignment, and this one stays.
    pub handed_out: Option<HandedOut>,
    /// The link of the handed-out assignment that it is a copy or a correction of.
    pub earlier: Option<String>,
}

impl StoredAssignment {
    /// The link of the version before it. Where that wasn't stored, it is the one of `all` with
    /// the same `id` that was handed out last before it.
    pub fn earlier_in<'a>(&'a self, all: &'a [Self]) -> Option<&'a str> {
        let id = |it: &Self| Link::split(&it.address).1.get("id").map(String::from);
        let before = all.iter().filter(|it| it.handed_out.is_some() && it.since() < self.since());
        let same = before.filter(|it| id(it).is_some_and(|its| Some(its) == id(self)));
        self.earlier.as_deref().or_else(|| Some(&same.max_by_key(|it| it.since())?.address))
    }

    fn since(&self) -> Timestamp {
        match self.handed_out {
            Some(HandedOut::On(date) | HandedOut::By(date)) => date,
            None => self.date,
        }
    }
}

fn key(address: &str) -> String {
    [PREFIX, &fingerprint(address)].concat()
}

fn read(text: &str) -> Option<StoredAssignment> {
    let (head, address) = envelope::split(text).ok()?;
    let (date, time) = (envelope::date(&head)?, |name| head.get(name)?.parse().ok());
    let when = time("on").map_or(HandedOut::By(time("by").unwrap_or(date)), HandedOut::On);
    Some(StoredAssignment {
        address: address.into(),
        date,
        handed_out: (head.get("given") == Some("1")).then_some(when),
        earlier: head.get("from").map(String::from),
    })
}

/// The assignment at `address`.
pub fn get(device: &dyn Store, address: &str) -> Option<StoredAssignment> {
    read(&device.get(&key(address))?)
}

/// All of them, the latest first.
pub fn all(device: &dyn Store) -> Vec<StoredAssignment> {
    let mut all: Vec<StoredAssignment> =
        entries(device, PREFIX).iter().filter_map(|it| read(&it.1)).collect();
    all.sort_by_key(|kept| Reverse(kept.date));
    all
}

/// Stores `kept`. One that was handed out keeps that date, and the version that it came from.
pub fn keep(device: &dyn Store, kept: &StoredAssignment) -> Result<(), Unsaved> {
    let (handed_out, earlier) = match get(device, &kept.address) {
        Some(old) if old.handed_out.is_some() => (old.handed_out, old.earlier),
        old => (kept.handed_out, kept.earlier.clone().or(old.and_then(|old| old.earlier))),
    };
    let mut head = envelope::head(Some(kept.date)).with("given", u8::from(handed_out.is_some()));
    match handed_out {
        Some(HandedOut::On(date)) => head.set("on", date),
        Some(HandedOut::By(date)) => head.set("by", date),
        None => {}
    }
    if let Some(earlier) = earlier {
        head.set("from", earlier);
    }
    device.set(&key(&kept.address), &envelope::join(&head, &kept.address))
}

/// Forgets the assignment at `address`, which was changed into another, unless it was handed out.
pub fn outdate(device: &dyn Store, address: &str) {
    if get(device, address).is_some_and(|kept| kept.handed_out.is_none()) {
        forget(device, address);
    }
}

/// Forgets the assignment at `address`, and gives it back.
pub fn forget(device: &dyn Store, address: &str) -> Option<StoredAssignment> {
    let forgotten = get(device, address);
    device.remove(&key(address));
    forgotten
}
