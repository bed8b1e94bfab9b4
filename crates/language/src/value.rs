//! What a message can be given.

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use ninefold_core::{Refusal, Size};
use ninefold_protocol::Place;

use crate::{MessageId, Words};

/// A value in a message. A number chooses a plural, and is written as the language has it. So give
/// a seed, a year or an id as text.
pub trait Value {
    #[doc(hidden)]
    fn fluent(&self) -> FluentValue<'_>;
}

/// A number with two places after the point: 307 is `3.07`.
#[derive(Clone, Copy)]
pub struct Hundredths(pub i64);

impl Value for Hundredths {
    fn fluent(&self) -> FluentValue<'_> {
        let options =
            FluentNumberOptions { minimum_fraction_digits: Some(2), ..Default::default() };
        FluentNumber::new(self.0 as f64 / 100.0, options).into()
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn fluent(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )+};
}

numbers!(u8, u32, usize, i32, i64);

/// Fluent's numbers are floats, so a count that one would round goes as its digits.
impl Value for u64 {
    fn fluent(&self) -> FluentValue<'_> {
        if *self <= 1 << f64::MANTISSA_DIGITS { self.into() } else { self.to_string().into() }
    }
}

impl Value for str {
    fn fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Value for String {
    fn fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

/// It chooses between the variants `[yes]` and `[no]`.
impl Value for bool {
    fn fluent(&self) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

impl Value for Size {
    fn fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Value for Place {
    fn fluent(&self) -> FluentValue<'_> {
        self.words().into()
    }
}

impl Value for MessageId {
    fn fluent(&self) -> FluentValue<'_> {
        self.text().into()
    }
}

impl Value for Refusal {
    fn fluent(&self) -> FluentValue<'_> {
        self.words().into()
    }
}

impl<V: Value + ?Sized> Value for &V {
    fn fluent(&self) -> FluentValue<'_> {
        (**self).fluent()
    }
}
