use yew::prelude::*;

use crate::controls::{Button, ButtonStyle, TextField};

#[derive(PartialEq, Properties)]
pub struct StudentFormProps {
    /// The id to correct. It is empty at first.
    pub id: String,
    /// Whether the board is dealt from the id.
    pub has_own_board: bool,
    pub onsubmit: Callback<String>,
}

/// Asks for the student's id. It is no `<form>`, since a sandboxed frame can't submit one.
#[component]
pub fn StudentForm(StudentFormProps { id, has_own_board, onsubmit }: &StudentFormProps) -> Html {
    let typed = use_state_eq(|| id.clone());
    let setter = typed.setter();
    let id = typed.trim().to_string();
    let is_empty = id.is_empty();
    let submit = onsubmit.reform(move |()| id.clone());
    let enter = submit.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && !is_empty {
            enter.emit(());
        }
    };
    html! {
        <main class="splash" {onkeydown}>
            <h1>{ if *has_own_board { "Your own board" } else { "Who is playing?" } }</h1>
            <p>
                if *has_own_board { { "Your id decides what you are dealt. " } }
                { "Type your id as your instructor knows it." }
            </p>
            <TextField
                label="Student id"
                value={(*typed).clone()}
                oninput={move |id| setter.set(id)}
            />
            <Button label="Start" kind={ButtonStyle::Primary} disabled={is_empty} onclick={submit} />
        </main>
    }
}
