use ninefold_language::{sentences, t};
use yew::prelude::*;

use crate::controls::{Button, ButtonStyle, Checkbox, TextField};

#[derive(PartialEq, Properties)]
pub struct StudentFormProps {
    /// The id to correct. It is empty at first.
    pub id: String,
    /// Whether the board is dealt from the id.
    pub has_own_board: bool,
    /// If there is work that can go along to another id: whether that is ticked at first.
    pub keeps_work: Option<bool>,
    /// Takes the id, and whether the work goes along.
    pub onsubmit: Callback<(String, bool)>,
}

/// Asks for the student's id. It is no `<form>`, since a sandboxed frame can't submit one.
#[component]
pub fn StudentForm(props: &StudentFormProps) -> Html {
    let StudentFormProps { id: former, has_own_board, onsubmit, .. } = props;
    let typed = use_state_eq(|| former.clone());
    let keeps_work = use_state_eq(|| props.keeps_work == Some(true));
    let (set_id, set_keeps_work) = (typed.setter(), keeps_work.setter());
    let (id, checked) = (typed.trim().to_string(), *keeps_work);
    let is_empty = id.is_empty();
    let submit = onsubmit.reform(move |()| (id.clone(), checked));
    let enter = submit.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && !is_empty {
            enter.emit(());
        }
    };
    let (heading, why) = match has_own_board {
        true => (t!("assignment-own-board"), t!("assignment-id-decides")),
        false => (t!("assignment-who"), ""),
    };
    html! {
        <main class="splash" {onkeydown}>
            <h1>{ heading }</h1>
            <p>{ sentences([why, t!("assignment-type-id")]) }</p>
            <TextField label={t!("assignment-student-id")} value={(*typed).clone()} oninput={move |id| set_id.set(id)} />
            if props.keeps_work.is_some() {
                <Checkbox
                    label={t!("assignment-work-is-mine")}
                    {checked}
                    onchange={move |is_on| set_keeps_work.set(is_on)}
                />
            }
            <Button label={t!("assignment-start")} kind={ButtonStyle::Primary} disabled={is_empty} onclick={submit} />
        </main>
    }
}
