//! Lists to choose from.

use yew::prelude::*;

use super::choice::{Choice, Listing};
use crate::platform::events;

/// The properties of [`Select`].
#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    /// What there is to choose from.
    pub choice: Choice<T>,
    /// Called with the value that was picked.
    pub onchange: Callback<T>,
}

/// A list to pick one value from.
#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    list(&props.choice, &props.onchange)
}

/// The properties of [`Selects`].
#[derive(PartialEq, Properties)]
pub struct SelectsProps<T: PartialEq> {
    /// Choices that each change one part of the same value.
    pub choices: Vec<Choice<T>>,
    /// Called with the whole new value.
    pub onchange: Callback<T>,
}

/// Several lists side by side.
#[component]
pub fn Selects<T: Clone + PartialEq + 'static>(props: &SelectsProps<T>) -> Html {
    let lists = props.choices.iter().map(|choice| list(choice, &props.onchange));
    html! { <div class="fields">{ for lists }</div> }
}

fn list<T: Clone + 'static>(choice: &Choice<T>, onchange: &Callback<T>) -> Html {
    let values = choice.values.clone();
    let onpick = onchange.reform(move |index: usize| values[index].clone());
    html! { <List key={choice.listing.id} listing={choice.listing.clone()} {onpick} /> }
}

#[derive(PartialEq, Properties)]
struct ListProps {
    listing: Listing,
    /// Called with the index of the entry that was picked.
    onpick: Callback<usize>,
}

/// The markup, which is compiled once for all types of value.
#[component]
fn List(ListProps { listing, onpick }: &ListProps) -> Html {
    let onchange = {
        let (entries, onpick) = (listing.entries.clone(), onpick.clone());
        move |event: Event| {
            let name = events::value(&event);
            if let Some(index) = entries.iter().position(|entry| entry.name == name) {
                onpick.emit(index);
            }
        }
    };
    let id = AttrValue::from(format!("field-{}", listing.id));
    html! {
        <div class="field">
            <label for={&id}>{ listing.label }</label>
            <select {id} {onchange}>
                for (index, entry) in listing.entries.iter().enumerate() {
                    // Made anew when chosen: one that the user once picked ignores `selected`.
                    <option
                        key={format!("{} {}", entry.name, index == listing.selected)}
                        value={&entry.name}
                        selected={index == listing.selected}
                    >
                        { &entry.label }
                    </option>
                }
            </select>
        </div>
    }
}
