//! Numbers within a message.

use fluent_bundle::types::FluentNumber;

use crate::formats::decimal;

/// `number` as the player's language writes it. Fluent's own way knows no separators.
pub(crate) fn written(FluentNumber { value, options }: &FluentNumber) -> String {
    let places = options.minimum_fraction_digits.unwrap_or(0);
    options.currency.clone().unwrap_or_else(|| decimal(*value, places))
}

/// `number`, so that it chooses the right one of Arabic's plurals.
///
/// 103 takes the form of 3, and 111 that of 11, which Fluent's rules (`intl_pluralrules` 7) overlook.
/// So Fluent gets the last two digits, and the text to write goes in an option that is otherwise unused.
pub(crate) fn for_arabic(mut number: FluentNumber) -> FluentNumber {
    if number.value > 100.0 && number.value % 100.0 >= 3.0 {
        number.options.currency = Some(written(&number));
        number.value %= 100.0;
    }
    number
}
