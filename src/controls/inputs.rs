//! Controls to type in or to tick, each with its label.

use yew::prelude::*;

use crate::browser::events;

/// The properties of [`TextField`].
#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    /// What to type.
    pub label: AttrValue,
    /// What is typed.
    pub value: AttrValue,
    /// Called with the whole text at each change.
    pub oninput: Callback<String>,
}

/// A line to type in.
#[component]
pub fn TextField(TextFieldProps { label, value, oninput }: &TextFieldProps) -> Html {
    let oninput = oninput.reform(|event: InputEvent| events::value(&event));
    html! { <label class="field">{ label }<input type="text" {value} {oninput} /></label> }
}

/// The properties of [`TextArea`].
#[derive(PartialEq, Properties)]
pub struct TextAreaProps {
    /// What to type.
    pub label: AttrValue,
    /// What is typed.
    pub value: AttrValue,
    /// Shown while nothing is typed.
    pub example: AttrValue,
    /// How many lines show.
    #[prop_or(5)]
    pub rows: usize,
    /// Whether a phone's keyboard should type capitals.
    #[prop_or_default]
    pub capitals: bool,
    /// Whether it takes sentences, in place of a board.
    #[prop_or_default]
    pub prose: bool,
    /// Called with the whole text at each change.
    pub oninput: Callback<String>,
}

/// Room to type a board or a few sentences in.
#[component]
pub fn TextArea(props: &TextAreaProps) -> Html {
    html! {
        <label class="field">
            { &props.label }
            <textarea
                rows={props.rows.to_string()}
                class={props.prose.then_some("prose")}
                spellcheck={props.prose.to_string()}
                autocapitalize={props.capitals.then_some("characters")}
                placeholder={&props.example}
                value={&props.value}
                oninput={props.oninput.reform(|event: InputEvent| events::value(&event))}
            />
        </label>
    }
}

/// The properties of [`Checkbox`].
#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    /// What a tick means.
    pub label: AttrValue,
    /// Whether it is ticked.
    pub checked: bool,
    /// Called with whether it should be.
    pub onchange: Callback<bool>,
}

/// A box to tick.
#[component]
pub fn Checkbox(CheckboxProps { label, checked, onchange }: &CheckboxProps) -> Html {
    let checked = *checked;
    let onchange = onchange.reform(move |_| !checked);
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}
