//! Work that was done under a student's id shows only to who types that id.

use ninefold_language::t;
use yew::prelude::*;

use crate::controls::text::t_html;
use crate::controls::{Button, ButtonStyle, Dialog, Icon, TextField};
use crate::dialogs::{ConfirmRemoval, FINISH};
use crate::store::student;

#[derive(PartialEq, Properties)]
pub struct AskIdProps {
    /// The id of the work that was pressed.
    pub id: String,
    /// Called once the same has been typed.
    pub onmatch: Callback<()>,
    pub onclose: Callback<()>,
}

#[component]
pub fn AskId(AskIdProps { id, onmatch, onclose }: &AskIdProps) -> Html {
    let typed = use_state_eq(String::new);
    let is_wrong = use_state_eq(|| false);
    let submit = Callback::from({
        let (is_right, onmatch, report) =
            (student::is_same(id, &typed), onmatch.clone(), is_wrong.setter());
        move |()| if is_right { onmatch.emit(()) } else { report.set(true) }
    });
    let enter = submit.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            // Or the key would go on to press the card that gets the focus back.
            key.prevent_default();
            enter.emit(());
        }
    };
    let (value, report) = ((*typed).clone(), is_wrong.setter());
    let oninput = move |id| {
        typed.set(id);
        report.set(false);
    };
    html! {
        <Dialog title={t!("my-games-id-title")} {onclose}>
            <p>{ t!("my-games-id-ask") }</p>
            <div {onkeydown}><TextField label={t!("my-games-id-label")} {value} {oninput} /></div>
            if *is_wrong { <p class="alert" role="alert">{ t!("my-games-id-wrong") }</p> }
            <footer>
                <Button label={t!("my-games-id-show")} kind={ButtonStyle::Primary} onclick={submit} />
            </footer>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShownStudentProps {
    pub id: String,
    /// Removes all that was done under the id.
    pub onfinish: Callback<()>,
}

/// Whose work is shown, and the way to remove it.
#[component]
pub fn ShownStudent(ShownStudentProps { id, onfinish }: &ShownStudentProps) -> Html {
    let is_asking = use_state_eq(|| false);
    let asking = |is_on| {
        let setter = is_asking.setter();
        Callback::from(move |()| setter.set(is_on))
    };
    html! {
        <div class="shown-student">
            <p role="status">{ t_html!("my-games-id-shown"; id = html! { <bdi>{ id }</bdi> }) }</p>
            <Button label={FINISH.text()} icon={Icon::Trash} kind={ButtonStyle::Small} onclick={asking(true)} />
            if *is_asking {
                <ConfirmRemoval {onfinish} onclose={asking(false)}>
                    <p>{ t!("my-games-remove-all") }</p>
                    <p class="alert">{ t!("my-games-remove-warning") }</p>
                </ConfirmRemoval>
            }
        </div>
    }
}
