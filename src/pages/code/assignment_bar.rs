use yew::prelude::*;

use super::notices::WorkspaceProps;
use crate::dialogs::{ConfirmRemoval, FINISH};
use crate::gradebook::Delivery;
use crate::puzzle::assignment_bar;
use crate::store::code::Author;

/// What a student always sees of an assignment: their id, their best marks and what became of them,
/// and the way to leave a shared computer.
#[component]
pub fn CodeAssignmentBar(WorkspaceProps { workspace }: &WorkspaceProps) -> Html {
    let is_finishing = use_state_eq(|| false);
    let finishing = |is_on| {
        let setter = is_finishing.setter();
        Callback::from(move |()| setter.set(is_on))
    };
    let delivery = workspace.gradebook.delivery;
    let marks = match (workspace.best, delivery) {
        (None, Delivery::Nowhere) => "Save your code as a .py file, and hand that in.".into(),
        (None, _) => "No marks yet.".into(),
        (Some(best), Delivery::Nowhere) => {
            format!("Best marks: {best}%. Save your code as a .py file, and hand that in.")
        }
        (Some(best), _) => format!("Best marks: {best}%. {}", assignment_bar::fate(delivery)),
    };
    let remove = workspace.remove.clone();
    html! {
        <section class="code-assignment" aria-label="Assignment">
            <p class="marks" aria-live="polite">{ marks }</p>
            <p>
                { assignment_bar::id(workspace.author.id(), workspace.correct_id.clone()) }
                <button type="button" class="inline" onclick={finishing(true).reform(drop)}>{ FINISH.text() }</button>
            </p>
            if *is_finishing {
                <ConfirmRemoval
                    onfinish={workspace.finish.reform(move |()| remove.clone())}
                    onclose={finishing(false)}
                >
                    <p>{ "This removes your code from this browser, so that the next person can't see it." }</p>
                    if workspace.author == Author::Anybody {
                        <p>{ "Other code for this exercise that has no id goes too." }</p>
                    }
                    if !delivery.has_arrived() {
                        <p class="alert">{ "Save it as a .py file first. That may be all that is left." }</p>
                    }
                </ConfirmRemoval>
            }
        </section>
    }
}
