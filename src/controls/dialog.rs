use gloo::utils::document;
use ninefold_language::t;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::browser::dom;

/// What takes the focus when a dialog opens.
const FIRST_CONTROL: &str = ".content :is(button, a, input, select, textarea):not([aria-disabled])";

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    /// Classes for the `<dialog>`, such as `wide`.
    #[prop_or_default]
    pub class: AttrValue,
    /// Called when the player wants it closed. The parent closes it by no longer drawing it.
    pub onclose: Callback<()>,
    /// The content. Its buttons go in a `<footer>`.
    pub children: Html,
}

/// A modal dialog that is open for as long as it is drawn, and then gives the focus back.
#[component]
pub fn Dialog(DialogProps { title, class, onclose, children }: &DialogProps) -> Html {
    let node = use_node_ref();
    let shown = node.clone();
    use_effect_with((), move |()| {
        let opener = document().active_element();
        let dialog = shown.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
            if let Some(first) = dom::find_in(dialog, FIRST_CONTROL) {
                let _ = first.focus();
            }
        }
        move || {
            dialog.inspect(HtmlDialogElement::close);
            match opener.filter(|opener| opener.is_connected() && opener.tag_name() != "BODY") {
                Some(opener) => drop(opener.unchecked_into::<HtmlElement>().focus()),
                None => dom::focus_board(),
            }
        }
    });

    // A file chooser's `cancel` bubbles up to here, and so does every click within.
    let (close, own) = (onclose.clone(), node.clone());
    let on_itself = Callback::from(move |event: Event| {
        if event.target() == own.get().map(Into::into) {
            event.prevent_default();
            close.emit(());
        }
    });
    html! {
        <dialog
            ref={node}
            class={format!("modal {class}")}
            aria-label={title}
            oncancel={&on_itself}
            onmousedown={on_itself.reform(|event: MouseEvent| event.unchecked_into())}
        >
            <div class="sheet">
                <div class="title">
                    <h2>{ title }</h2>
                    <Button label={t!("label-close")} icon={Icon::Close} icon_only=true onclick={onclose} />
                </div>
                <div class="content">{ children }</div>
            </div>
        </dialog>
    }
}
