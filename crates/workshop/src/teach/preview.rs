use gloo::timers::callback::Timeout;
use ninefold_app::browser::address;
use ninefold_app::controls::Note;
use yew::prelude::*;

use super::handout::Handout;

#[derive(PartialEq, Properties)]
pub struct AssignmentPreviewProps {
    pub assignment: Option<Handout>,
}

/// The assignment as a student gets it. It waits for a pause in typing.
#[component]
pub fn AssignmentPreview(AssignmentPreviewProps { assignment }: &AssignmentPreviewProps) -> Html {
    let shown = use_state_eq(|| assignment.clone());
    let setter = shown.setter();
    use_effect_with(assignment.clone(), move |assignment| {
        let assignment = assignment.clone();
        let pause = Timeout::new(350, move || setter.set(assignment));
        move || drop(pause)
    });
    let Some(assignment) = &*shown else {
        return html! { <Note text="The assignment will show here." /> };
    };
    let address = address::site() + &assignment.preview();
    let class = classes!("preview", assignment.exercise().map(|_| "tall"));
    html! {
        <>
            <iframe key={address.as_str()} {class} title="Preview" src={address.clone()} />
            <p key="note" class="note">
                if assignment.link.asks_student() {
                    { "This is what the student “example” sees." }
                }
            </p>
        </>
    }
}
