//! Small controls. Most are plain functions: without state, a component would only add weight.

use ninefold_core::Params;
use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::games::Field;
use crate::platform::{events, files};

/// The icon `name` of `static/art/icons.svg`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#i-{name}")} /></svg> }
}

/// A button. `class` may have `primary`, `small`, and `bare` for one that shows only its icon.
///
/// Without `onclick` it is disabled, in a way that lets it keep the focus.
pub fn button(
    icon_name: &str,
    label: &str,
    class: &str,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let is_bare = class.contains("bare");
    html! {
        <button
            type="button"
            class={format!("button {class}")}
            aria-label={is_bare.then(|| label.to_string())}
            title={is_bare.then(|| label.to_string())}
            aria-disabled={onclick.is_none().then_some("true")}
            {onclick}
        >
            if !icon_name.is_empty() { { icon(icon_name) } }
            if !is_bare { { label } }
        </button>
    }
}

/// An error, or nothing if `message` is empty.
pub fn alert(message: &str) -> Html {
    html! { if !message.is_empty() { <p class="alert" role="alert">{ message }</p> } }
}

/// A remark in small print.
pub fn note(text: &str) -> Html {
    html! { <p class="note">{ text }</p> }
}

/// A line to type the value `name` in. `onchange` gets that name with the new text.
pub fn text_field(
    name: &'static str,
    label: &str,
    values: &Params,
    onchange: &Callback<Params>,
) -> Html {
    let value = values.get(name).unwrap_or_default().to_string();
    labelled(label, html! { <input type="text" {value} oninput={typing(name, onchange)} /> })
}

/// Like [`text_field`], with room for a board such as `example`.
pub fn text_area(
    name: &'static str,
    label: &str,
    example: &'static str,
    values: &Params,
    onchange: &Callback<Params>,
) -> Html {
    let value = values.get(name).unwrap_or_default().to_string();
    let oninput = typing(name, onchange);
    let area = html! {
        <textarea rows="5" spellcheck="false" placeholder={example} {value} {oninput} />
    };
    labelled(label, area)
}

fn typing(name: &'static str, onchange: &Callback<Params>) -> Callback<InputEvent> {
    onchange.reform(move |event: InputEvent| Params::new().with(name, events::value(&event)))
}

fn labelled(label: &str, control: Html) -> Html {
    html! { <label class="field">{ label }{ control }</label> }
}

/// A list to choose `field` from. `onchange` gets the field's name with the chosen value.
pub fn select(field: &Field, values: &Params, onchange: &Callback<Params>) -> Html {
    let (name, chosen) = (field.name, field.value(values));
    let onchange =
        onchange.reform(move |event: Event| Params::new().with(name, events::value(&event)));
    html! {
        <div class="field" key={name}>
            <label for={format!("field-{name}")}>{ field.label }</label>
            <select id={format!("field-{name}")} {onchange}>
                for (value, text) in &field.choices {
                    // Made anew when chosen: one that the user once picked ignores `selected`.
                    <option
                        key={format!("{value} {}", value == chosen)}
                        value={value.clone()}
                        selected={value == chosen}
                    >
                        { text }
                    </option>
                }
            </select>
        </div>
    }
}

/// A box to tick. `onchange` gets `name` with the value `1` or `0`.
pub fn checkbox(
    name: &'static str,
    label: &str,
    checked: bool,
    onchange: &Callback<Params>,
) -> Html {
    let onchange = onchange.reform(move |_| Params::new().with(name, u8::from(!checked)));
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A button that opens the browser's file chooser.
pub fn file_button(label: &str, accept: &'static str, take: &Callback<File>) -> Html {
    let take = take.clone();
    let onchange = move |event: Event| {
        if let Some(file) = files::chosen(&event) {
            take.emit(file);
        }
    };
    html! {
        <label class="button file">
            { icon("open") }
            { label }
            <input type="file" {accept} {onchange} />
        </label>
    }
}

/// The properties of [`CopyBox`].
#[derive(PartialEq, Properties)]
pub struct CopyBoxProps {
    /// What the text is.
    pub label: AttrValue,
    /// The text.
    pub text: AttrValue,
    /// Whether to copy it without being asked.
    #[prop_or_default]
    pub at_once: bool,
}

/// A text with a button that copies it. Where the clipboard is refused, it is selected instead.
#[component]
pub fn CopyBox(CopyBoxProps { label, text, at_once }: &CopyBoxProps) -> Html {
    let input = use_node_ref();
    let outcome = use_state_eq(String::new);
    let (field, copied, report) = (input.clone(), text.clone(), outcome.setter());
    let copy = Callback::from(move |()| {
        let (field, text, report) = (field.clone(), copied.clone(), report.clone());
        spawn_local(async move {
            if files::copy(&text).await {
                report.set("Copied.".into());
            } else if let Some(field) = field.cast::<HtmlInputElement>() {
                field.select();
                report.set("Selected: copy it with Ctrl+C or a long press.".into());
            }
        });
    });
    let (first, at_once, report) = (copy.clone(), *at_once, outcome.setter());
    use_effect_with(text.to_string(), move |_| {
        if at_once { first.emit(()) } else { report.set(String::new()) }
    });
    html! {
        <div class="copy">
            { labelled(label, html! { <input ref={input} type="text" readonly=true value={text} /> }) }
            { button("copy", &format!("Copy: {label}"), "bare", Some(copy.reform(drop))) }
            <p class="note" aria-live="polite">{ &*outcome }</p>
        </div>
    }
}
