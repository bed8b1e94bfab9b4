//! Numbers, lists and dates as the player's language writes them.

use std::cell::Cell;

use ninefold_core::Day;

use crate::catalog::is_right_to_left;
use crate::t;

/// What knows a language's customs. In the page that is the browser's `Intl`.
pub trait Formats {
    /// `value` with so many `places` after the point.
    fn decimal(&self, value: f64, places: usize) -> String;

    /// `items` as one phrase.
    fn list(&self, style: ListStyle, items: &[&str]) -> String;

    /// Some or all of `day`.
    fn date(&self, style: DateStyle, day: Day) -> String;
}

/// How a list is joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListStyle {
    /// `2, 5 and 7`
    And,
    /// `2, 5 or 7`
    Or,
}

/// Which parts of a date are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// `15 Jan 2027`
    Short,
    /// `Friday 15 January`
    InYear,
    /// `January 2027`
    Month,
    /// `Fri`
    Weekday,
}

/// The formats of the command and of tests, which have no browser to ask.
struct Plain;

impl Formats for Plain {
    fn decimal(&self, value: f64, places: usize) -> String {
        format!("{value:.places$}")
    }

    fn list(&self, style: ListStyle, items: &[&str]) -> String {
        let before_last = match style {
            ListStyle::And => " and ",
            ListStyle::Or => " or ",
        };
        match items {
            [] | [_] => items.concat(),
            [most @ .., last] => most.join(", ") + before_last + last,
        }
    }

    fn date(&self, _: DateStyle, day: Day) -> String {
        day.to_string()
    }
}

thread_local! {
    static FORMATS: Cell<&'static dyn Formats> = const { Cell::new(&Plain) };
}

/// From now on, numbers, lists and dates are written by `formats`.
pub fn use_formats(formats: &'static dyn Formats) {
    FORMATS.set(formats);
}

/// A number with so many `places` after the point.
pub fn decimal(value: f64, places: usize) -> String {
    // These need no separator in any language, and a large board has thousands to write.
    if places == 0 && (0.0..1000.0).contains(&value) {
        return (value as u32).to_string();
    }
    FORMATS.get().decimal(value, places)
}

/// A whole number that stands by itself. One in a message is written so too.
pub fn number(value: usize) -> String {
    decimal(value as f64, 0)
}

/// `items` as one phrase.
pub fn list(style: ListStyle, items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(isolated));
    FORMATS.get().list(style, &Vec::from_iter(items.iter().map(String::as_str)))
}

/// Facts, or things in their order, with no word between them: `3×3, hard`.
pub fn series(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(isolated)).join(t!("between-items"))
}

/// `item`, kept in its own direction where text runs from right to left, as Fluent keeps a value.
/// The mark before it gives the whole list that direction, even if it has only numbers.
fn isolated(item: impl ToString) -> String {
    let text = item.to_string();
    if is_right_to_left() { format!("\u{200F}\u{2068}{text}\u{2069}") } else { text }
}

/// Some or all of `day`.
pub fn date(style: DateStyle, day: Day) -> String {
    FORMATS.get().date(style, day)
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(all: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for sentence in all {
        if !text.is_empty() && !sentence.as_ref().is_empty() {
            text += t!("between-sentences");
        }
        text += sentence.as_ref();
    }
    text
}
