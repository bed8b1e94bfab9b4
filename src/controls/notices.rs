//! Short texts beside the controls.

use ninefold_core::Refusal;
use ninefold_language::Words;
use yew::prelude::*;

use super::text::with_english_marked;

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    /// What is wrong, if anything is.
    pub problem: Option<Refusal>,
}

/// An error, which a screen reader says at once.
#[component]
pub fn Alert(AlertProps { problem }: &AlertProps) -> Html {
    html! {
        if let Some(problem) = problem { <p class="alert" role="alert">{ with_english_marked(&problem.words()) }</p> }
    }
}

#[derive(PartialEq, Properties)]
pub struct NoteProps {
    pub text: AttrValue,
}

/// A remark in small print.
#[component]
pub fn Note(NoteProps { text }: &NoteProps) -> Html {
    html! { <p class="note">{ with_english_marked(text) }</p> }
}

pub fn pairs(pairs: impl IntoIterator<Item = (String, String)>) -> Html {
    html! {
        <dl class="pairs">
            for (term, text) in pairs {
                <div><dt>{ term }</dt><dd>{ text }</dd></div>
            }
        </dl>
    }
}
