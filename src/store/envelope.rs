//! The form of most stored things: a line of named values, the first of which is the version, and
//! then a body.

use ninefold_core::{Params, SaveError};

const VERSION: usize = 2;

/// A moment, in milliseconds since 1970.
pub type Timestamp = u64;

/// A head to add named values to. `date` is when the thing last changed, if that is known.
pub fn head(date: Option<Timestamp>) -> Params {
    let head = Params::new().with("version", VERSION);
    match date {
        Some(date) => head.with("date", date),
        None => head,
    }
}

pub fn join(head: &Params, body: &str) -> String {
    format!("{head}\n{body}")
}

pub fn split(text: &str) -> Result<(Params, &str), SaveError> {
    let (head, body) = text.split_once('\n').unwrap_or((text, ""));
    let head = Params::parse(head);
    match head.number("version", 1..=usize::MAX) {
        Ok(Some(VERSION)) => Ok((head, body)),
        Ok(Some(version)) if version > VERSION => Err(SaveError::Newer),
        _ => Err(SaveError::Damaged),
    }
}

pub fn date(head: &Params) -> Option<Timestamp> {
    head.get("date")?.parse().ok()
}

/// The value of `name`, or an empty text.
pub fn text(head: &Params, name: &str) -> String {
    head.get(name).unwrap_or_default().into()
}
