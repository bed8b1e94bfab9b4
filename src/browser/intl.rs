//! Numbers, lists and dates, written by the browser's `Intl`.

use std::cell::OnceCell;

use js_sys::{Array, Date};
use ninefold_core::Day;
use ninefold_language::{DateStyle, Formats, ListStyle};
use wasm_bindgen::prelude::*;

use super::host::object;
use crate::store::Timestamp;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, value: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    type DateTimeFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DateTimeFormat;
    #[wasm_bindgen(method)]
    fn format(this: &DateTimeFormat, moment: f64) -> String;
}

/// The customs of one locale. Each formatter is kept, since making one takes far longer than using it.
pub struct Intl {
    locale: String,
    /// By the number of places after the point.
    numbers: [OnceCell<NumberFormat>; 3],
    lists: [OnceCell<ListFormat>; 2],
    dates: [OnceCell<DateTimeFormat>; 4],
    moments: OnceCell<DateTimeFormat>,
}

impl Intl {
    pub fn new(locale: String) -> Self {
        let (numbers, lists, dates, moments) = Default::default();
        Self { locale, numbers, lists, dates, moments }
    }

    /// A date and time, in the device's time zone.
    pub fn moment(&self, moment: Timestamp) -> String {
        let style = || options(&[("dateStyle", "medium"), ("timeStyle", "short")]);
        self.moments
            .get_or_init(|| DateTimeFormat::new(&self.locale, &style()))
            .format(moment as f64)
    }
}

/// Digits are 0 to 9 in every language, so that a sentence names a tile as the board shows it.
fn options(options: &[(&str, &str)]) -> JsValue {
    let all = options.iter().chain(&[("numberingSystem", "latn")]);
    object(&Vec::from_iter(all.map(|&(name, value)| (name, value.into()))))
}

impl Formats for Intl {
    fn decimal(&self, value: f64, places: usize) -> String {
        let make = || {
            let places = &places.to_string();
            let style = [("minimumFractionDigits", &**places), ("maximumFractionDigits", places)];
            NumberFormat::new(&self.locale, &options(&style))
        };
        self.numbers[places].get_or_init(make).format(value)
    }

    fn list(&self, style: ListStyle, items: &[&str]) -> String {
        let option = match style {
            ListStyle::And => ("type", "conjunction"),
            ListStyle::Or => ("type", "disjunction"),
        };
        let make = || ListFormat::new(&self.locale, &options(&[option]));
        let items = Array::from_iter(items.iter().map(|&item| JsValue::from(item)));
        self.lists[style as usize].get_or_init(make).format(&items)
    }

    fn date(&self, style: DateStyle, day: Day) -> String {
        let parts: &[_] = match style {
            DateStyle::Short => &[("dateStyle", "medium")],
            DateStyle::InYear => &[("weekday", "long"), ("day", "numeric"), ("month", "long")],
            DateStyle::Month => &[("month", "long"), ("year", "numeric")],
            DateStyle::Weekday => &[("weekday", "short")],
        };
        // A day is of the Gregorian calendar and in no time zone. `Date.parse` puts it in UTC.
        let parts = [parts, &[("calendar", "gregory"), ("timeZone", "UTC")]].concat();
        let make = || DateTimeFormat::new(&self.locale, &options(&parts));
        self.dates[style as usize].get_or_init(make).format(Date::parse(&day.to_string()))
    }
}
