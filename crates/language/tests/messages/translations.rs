//! A translation may lack messages, but those that it has fit the English ones.

use std::collections::BTreeSet;

use crate::assert_none;
use crate::files::{Language, Message};

/// The variants that a number can choose. Each language has some of them.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Why `message` is no translation of `english`, if it isn't.
fn misfit(message: &Message, english: &Message) -> Option<String> {
    if message.file != english.file {
        return Some(format!("belongs in {}", english.file));
    }
    if message.values != english.values {
        return Some(format!("has {:?}, but English has {:?}", message.values, english.values));
    }
    message.values.iter().find_map(|value| {
        let named = |of: &Message| {
            let variants = of.variants.get(value).into_iter().flatten();
            BTreeSet::from_iter(variants.filter(|it| !PLURALS.contains(&it.as_str())).cloned())
        };
        let (own, wanted) = (named(message), named(english));
        (own != wanted).then(|| format!("chooses {own:?} by ${value}, but English {wanted:?}"))
    })
}

#[test]
fn each_translation_can_be_read() {
    assert_none(Language::translations().into_iter().flat_map(|language| language.faults));
}

#[test]
fn each_translated_message_has_the_values_and_variants_of_the_english_one() {
    let english = Language::english().messages;
    let mut faults = Vec::new();
    for Language { tag, messages, .. } in Language::translations() {
        faults.extend(messages.iter().filter_map(|(id, message)| {
            let fault =
                english.get(id).map_or(Some("isn't in English".into()), |it| misfit(message, it));
            Some(format!("{tag}/{}: {id} {}", message.file, fault?))
        }));
    }
    assert_none(faults);
}

#[test]
fn a_message_quotes_only_messages_of_its_language_that_take_no_values() {
    for Language { tag, messages, .. } in
        Language::translations().iter().chain([&Language::english()])
    {
        assert_none(messages.iter().flat_map(|(id, message)| {
            let is_wrong = |it: &&String| messages.get(*it).is_none_or(|it| !it.values.is_empty());
            message.quoted.iter().filter(is_wrong).map(move |it| format!("{tag}: {id} quotes {it}"))
        }));
    }
}
