//! Short texts beside the controls.

use ninefold_core::Refusal;
use yew::prelude::*;

/// The properties of [`Alert`].
#[derive(PartialEq, Properties)]
pub struct AlertProps {
    /// What is wrong, if anything is.
    pub problem: Option<Refusal>,
}

/// An error, which a screen reader says at once.
#[component]
pub fn Alert(AlertProps { problem }: &AlertProps) -> Html {
    html! {
        if let Some(problem) = problem { <p class="alert" role="alert">{ problem.to_string() }</p> }
    }
}

/// The properties of [`Note`].
#[derive(PartialEq, Properties)]
pub struct NoteProps {
    /// What it says.
    pub text: AttrValue,
}

/// A remark in small print.
#[component]
pub fn Note(NoteProps { text }: &NoteProps) -> Html {
    html! { <p class="note">{ text }</p> }
}
