//! Lists to choose from.
//!
//! A [`Choice`] knows the type of its values, and makes a list's properties. So the components are
//! compiled once for all types.

use yew::prelude::*;

use super::choice::{Choice, ListBox};
use crate::browser::events;

/// The properties of [`Select`], which [`Choice::calling`] makes.
#[derive(Clone, PartialEq, Properties)]
pub struct SelectProps {
    list: ListBox,
    /// Called with the index of the entry that was picked.
    onpick: Callback<usize>,
}

impl<T: Clone + 'static> Choice<T> {
    /// The properties of a list that calls `onchange` with the value that is picked.
    pub fn calling(self, onchange: &Callback<T>) -> SelectProps {
        let Self { list, values } = self;
        SelectProps { list, onpick: onchange.reform(move |index: usize| values[index].clone()) }
    }
}

/// A list to pick one value from: `<Select ..choice.calling(&onchange) />`.
#[component]
pub fn Select(SelectProps { list, onpick }: &SelectProps) -> Html {
    let onchange = {
        let (entries, onpick) = (list.entries.clone(), onpick.clone());
        move |event: Event| {
            let name = events::value(&event);
            if let Some(index) = entries.iter().position(|entry| entry.name == name) {
                onpick.emit(index);
            }
        }
    };
    let id = AttrValue::from(format!("field-{}", list.id));
    html! {
        <div class="field">
            <label for={&id}>{ list.label }</label>
            <select {id} {onchange}>
                for (index, entry) in list.entries.iter().enumerate() {
                    // Made anew when chosen: one that the user once picked ignores `selected`.
                    <option
                        key={format!("{} {}", entry.name, index == list.selected)}
                        value={&entry.name}
                        lang={(list.is_of_languages && !entry.name.is_empty()).then(|| entry.name.clone())}
                        selected={index == list.selected}
                    >
                        { &entry.label }
                    </option>
                }
            </select>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectsProps {
    /// The lists, in order.
    pub lists: Vec<SelectProps>,
}

/// The lists for `choices` that each change one part of the same value. Each calls `onchange` with
/// the whole new value.
pub fn lists<T: Clone + 'static>(
    choices: impl IntoIterator<Item = Choice<T>>,
    onchange: &Callback<T>,
) -> Vec<SelectProps> {
    choices.into_iter().map(|choice| choice.calling(onchange)).collect()
}

/// Several lists side by side.
#[component]
pub fn Selects(SelectsProps { lists }: &SelectsProps) -> Html {
    html! {
        <div class="fields">
            for props in lists {
                <Select key={props.list.id} ..props.clone() />
            }
        </div>
    }
}
