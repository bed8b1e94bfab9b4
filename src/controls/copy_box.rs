use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::browser::files;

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
    let outcome = use_state_eq(|| "");
    let copy = {
        let (input, text, outcome) = (input.clone(), text.clone(), outcome.setter());
        Callback::from(move |()| spawn_local(copy(text.clone(), input.clone(), outcome.clone())))
    };
    use_effect_with(text.clone(), {
        let (copy, outcome, at_once) = (copy.clone(), outcome.setter(), *at_once);
        move |_| if at_once { copy.emit(()) } else { outcome.set("") }
    });
    html! {
        <div class="copy">
            <label class="field">
                { label }
                <input ref={input} type="text" readonly=true value={text} />
            </label>
            <Button
                label={format!("Copy: {label}")}
                icon={Icon::Copy}
                icon_only=true
                onclick={copy}
            />
            <p class="note" aria-live="polite">{ *outcome }</p>
        </div>
    }
}

async fn copy(text: AttrValue, input: NodeRef, outcome: UseStateSetter<&'static str>) {
    if files::copy(&text).await {
        outcome.set("Copied.");
    } else if let Some(input) = input.cast::<HtmlInputElement>() {
        input.select();
        outcome.set("Selected: copy it with Ctrl+C or a long press.");
    }
}
