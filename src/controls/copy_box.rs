use ninefold_language::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::browser::events::spawning;
use crate::browser::files;

#[derive(PartialEq, Properties)]
pub struct CopyBoxProps {
    pub label: AttrValue,
    pub text: AttrValue,
    /// Whether it is a sentence, in place of a board, a link or a record.
    #[prop_or_default]
    pub prose: bool,
    /// Whether to copy it without being asked.
    #[prop_or_default]
    pub at_once: bool,
}

/// A text with a button that copies it. Where the clipboard is refused, it is selected instead.
#[component]
pub fn CopyBox(CopyBoxProps { label, text, prose, at_once }: &CopyBoxProps) -> Html {
    let input = use_node_ref();
    let outcome = use_state_eq(|| "");
    let (shown, copied, report) = (input.clone(), text.clone(), outcome.setter());
    let copy = spawning(async move |()| {
        if files::copy(&copied).await {
            report.set(t!("controls-copied"));
        } else if let Some(input) = shown.cast::<HtmlInputElement>() {
            input.select();
            report.set(t!("controls-copy-by-hand"));
        }
    });
    use_effect_with((text.clone(), *at_once), {
        let (copy, outcome) = (copy.clone(), outcome.setter());
        move |&(_, at_once)| if at_once { copy.emit(()) } else { outcome.set("") }
    });
    html! {
        <div class="copy">
            <label class="field">
                { label }
                <input ref={input} type="text" dir={if *prose { "auto" } else { "ltr" }} readonly=true value={text} />
            </label>
            <Button
                label={t!("controls-copy", label = label.as_str())}
                icon={Icon::Copy}
                icon_only=true
                onclick={copy}
            />
            <p class="note" aria-live="polite">{ *outcome }</p>
        </div>
    }
}
