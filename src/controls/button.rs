//! Buttons, and the link and the file chooser that look like one.

use web_sys::File;
use yew::prelude::*;

use super::icon::{Glyph, Icon};
use crate::browser::files;

/// How much a button stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ButtonStyle {
    /// As most do.
    #[default]
    Plain,
    /// It is the usual next step.
    Primary,
    /// It is a tool beside the board, or part of a line of text.
    Small,
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    /// Drawn before the label.
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Whether only the icon shows. The label is then its tooltip and accessible name.
    #[prop_or_default]
    pub icon_only: bool,
    #[prop_or_default]
    pub kind: ButtonStyle,
    /// Whether it does nothing for now. It still keeps the focus.
    #[prop_or_default]
    pub disabled: bool,
    /// For one of several of which one is chosen: whether this one is.
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub class: Classes,
    pub onclick: Callback<()>,
    /// A picture to draw in place of an icon.
    #[prop_or_default]
    pub children: Html,
}

/// A button.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let kind = match props.kind {
        ButtonStyle::Plain => None,
        ButtonStyle::Primary => Some("primary"),
        ButtonStyle::Small => Some("small"),
    };
    let hidden_label = props.icon_only.then(|| props.label.clone());
    html! {
        <button
            type="button"
            class={classes!("button", kind, props.icon_only.then_some("bare"), props.class.clone())}
            aria-label={hidden_label.clone()}
            title={hidden_label}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| if pressed { "true" } else { "false" })}
            onclick={(!props.disabled).then(|| props.onclick.reform(drop))}
        >
            if let Some(icon) = props.icon { <Glyph {icon} /> }
            { props.children.clone() }
            if !props.icon_only { { &props.label } }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkButtonProps {
    /// Where it leads, in words.
    pub label: AttrValue,
    /// Drawn before the label.
    pub icon: Icon,
    pub href: AttrValue,
    /// The language of that page, if it isn't translated.
    #[prop_or_default]
    pub hreflang: Option<AttrValue>,
    /// Called before the page is left.
    #[prop_or_default]
    pub onclick: Callback<()>,
}

/// A link that looks like a button.
#[component]
pub fn LinkButton(props: &LinkButtonProps) -> Html {
    let LinkButtonProps { label, icon, href, hreflang, onclick } = props;
    html! {
        <a class="button" {href} {hreflang} onclick={onclick.reform(drop)}><Glyph icon={*icon} />{ label }</a>
    }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    /// The kinds of file to offer, such as `image/*`. By default all are.
    #[prop_or_default]
    pub accept: AttrValue,
    pub onfile: Callback<File>,
}

/// A button that opens the browser's file chooser.
#[component]
pub fn FileButton(FileButtonProps { label, accept, onfile }: &FileButtonProps) -> Html {
    let onfile = onfile.clone();
    let onchange = move |event: Event| {
        if let Some(file) = files::chosen(&event) {
            onfile.emit(file);
        }
    };
    html! {
        <label class="button file">
            <Glyph icon={Icon::Open} />
            { label }
            <input type="file" {accept} {onchange} />
        </label>
    }
}
