//! The messages of the language in use, and the English ones behind them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::numbers;
use crate::value::Value;

thread_local! {
    static ENGLISH: Catalog = Catalog::new(Translation {
        tag: "en",
        is_right_to_left: false,
        messages: include_str!(concat!(env!("OUT_DIR"), "/en.ftl")).into(),
    });
    static TRANSLATION: RefCell<Option<Catalog>> = const { RefCell::new(None) };
    /// Each message without values that has been asked for. A board asks for some at every cell.
    static TEXTS: RefCell<BTreeMap<&'static str, &'static str>> = const { RefCell::new(BTreeMap::new()) };
}

/// The messages of one language.
pub struct Translation<'a> {
    /// The name of its folder, such as `pt-BR`. That chooses the rules for plurals.
    pub tag: &'a str,
    /// Whether each value must be kept from turning the text around it.
    pub is_right_to_left: bool,
    /// Its `.ftl` files, joined.
    pub messages: String,
}

/// From now on, messages come from `translation`.
pub fn speak(translation: Translation) {
    TRANSLATION.set(Some(Catalog::new(translation)));
    TEXTS.take();
}

/// Whether messages are in another language than English.
pub(crate) fn is_translated() -> bool {
    TRANSLATION.with_borrow(Option::is_some)
}

pub(crate) fn is_right_to_left() -> bool {
    TRANSLATION.with_borrow(|it| it.as_ref().is_some_and(|it| it.is_right_to_left))
}

/// A message without values, which [`id!`](crate::id) names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageId(&'static str);

impl MessageId {
    /// A message with no text, in any language.
    pub const EMPTY: Self = Self("");

    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    /// The message in the player's language.
    pub fn text(self) -> &'static str {
        TEXTS.with_borrow_mut(|texts| {
            *texts.entry(self.0).or_insert_with(|| message(self.0, &[]).leak())
        })
    }

    /// The message in English, whatever the player's language.
    pub fn english(self) -> String {
        english(self.0, &[])
    }
}

/// It displays as its [`text`](Self::text).
impl fmt::Display for MessageId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

type Values<'a> = &'a [(&'a str, &'a dyn Value)];

/// What [`t!`](crate::t) calls.
pub fn message(id: &str, values: Values) -> String {
    let translated = TRANSLATION.with_borrow(|it| it.as_ref()?.format(id, values));
    translated.unwrap_or_else(|| english(id, values))
}

fn english(id: &str, values: Values) -> String {
    // A test sees to it that English has every message.
    ENGLISH.with(|english| english.format(id, values)).unwrap_or_else(|| id.into())
}

struct Catalog {
    bundle: FluentBundle<FluentResource>,
    is_right_to_left: bool,
}

impl Catalog {
    fn new(Translation { tag, is_right_to_left, messages }: Translation) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(is_right_to_left);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(numbers::written(number)),
            _ => None,
        }));
        // A message that can't be read is left out, and so falls back to English.
        let resource = FluentResource::try_new(messages).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        Self { bundle, is_right_to_left }
    }

    /// The message `id`, unless it is missing or names a value that isn't given.
    fn format(&self, id: &str, values: Values) -> Option<String> {
        let mut faults = Vec::new();
        let pattern = self.bundle.get_message(id)?.value()?;
        let is_arabic = self.bundle.locales[0].language == "ar";
        let values =
            FluentArgs::from_iter(values.iter().map(|(name, value)| match value.fluent() {
                FluentValue::Number(number) if is_arabic => {
                    (*name, numbers::for_arabic(number).into())
                }
                other => (*name, other),
            }));
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }
}
