//! Controls to type in or to tick, each with its label.

use yew::prelude::*;

use crate::browser::events;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Called with the whole text at each change.
    pub oninput: Callback<String>,
}

/// A line to type in.
#[component]
pub fn TextField(TextFieldProps { label, value, oninput }: &TextFieldProps) -> Html {
    let oninput = oninput.reform(|event: InputEvent| events::value(&event));
    html! { <label class="field">{ label }<input type="text" dir="auto" {value} {oninput} /></label> }
}

#[derive(PartialEq, Properties)]
pub struct TextAreaProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Shown while nothing is typed.
    pub example: AttrValue,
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
                dir={if props.prose { "auto" } else { "ltr" }}
                spellcheck={props.prose.to_string()}
                autocapitalize={props.capitals.then_some("characters")}
                placeholder={&props.example}
                value={&props.value}
                oninput={props.oninput.reform(|event: InputEvent| events::value(&event))}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

/// A box to tick.
#[component]
pub fn Checkbox(CheckboxProps { label, checked, onchange }: &CheckboxProps) -> Html {
    let checked = *checked;
    let onchange = onchange.reform(move |_| !checked);
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}
