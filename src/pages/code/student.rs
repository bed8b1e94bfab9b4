//! Who is at an exercise. The rules are those of the puzzles, in `puzzle::student`.

use ninefold_core::LinkStudent;
use yew::prelude::*;

use super::workspace::{OpenWorkspace, Workspace};
use crate::browser::host::{Host, use_gradebook};
use crate::puzzle::{Finished, StudentForm, use_identity};
use crate::store::code::{Author, CodeExercise};

#[derive(Clone, PartialEq, Properties)]
pub struct CodeStudentProps {
    pub exercise: CodeExercise,
    /// Draws the exercise, once it is known whose code it shows.
    pub draw: Callback<Workspace, Html>,
}

/// Finds the student and their code. It asks for their id first, if the exercise wants one.
#[component]
pub fn CodeStudent(props: &CodeStudentProps) -> Html {
    let CodeExercise { slot, link, .. } = &props.exercise;
    // A host keeps one score for its frame, so it hears only of the exercise that it opened.
    let first = use_memo((), |()| (slot.clone(), Host::connect_for(slot)));
    let context = if first.0 == *slot { first.1.clone() } else { Host::default() };
    html! {
        <ContextProvider<Host> key={link.as_str()} {context}>
            <Identify ..props.clone() />
        </ContextProvider<Host>>
    }
}

#[component]
fn Identify(CodeStudentProps { exercise, draw, .. }: &CodeStudentProps) -> Html {
    let gradebook = use_gradebook();
    let (typed, say) = use_identity(exercise.slot.clone());
    // While the id is being corrected: the code that can go along.
    let correcting = use_state_eq(|| None::<Option<String>>);
    let brought = use_state_eq(|| None::<String>);
    let removal = use_state_eq(|| None::<Callback<()>>);
    if let Some(remove) = &*removal {
        return html! { <Finished {remove} /> };
    }

    let handshake = gradebook.handshake.clone().unwrap_or_default();
    let is_asked = exercise.student == LinkStudent::Ask && handshake.student.is_empty();
    let author = match (&exercise.student, typed) {
        (LinkStudent::Id(id), _) => Author::Typed(id.clone()),
        (LinkStudent::Ask, Some(id)) => Author::Typed(id),
        (LinkStudent::Ask, None) if is_asked && !handshake.typed.is_empty() => {
            Author::Typed(handshake.typed)
        }
        // If the platform names the student, the code becomes theirs when it is opened.
        _ => Author::Anybody,
    };
    if is_asked && (author == Author::Anybody || correcting.is_some()) {
        let code = (*correcting).clone().flatten();
        let keeps_work = code.as_ref().map(|_| true);
        let onsubmit = move |(id, keeps_work): (String, bool)| {
            say.emit(Some(id));
            brought.set(code.clone().filter(|_| keeps_work));
            correcting.set(None);
        };
        let id = author.id().unwrap_or_default().to_string();
        return html! { <StudentForm {id} has_own_board=false {keeps_work} {onsubmit} /> };
    }
    let finish = move |remove| {
        say.emit(None);
        removal.set(Some(remove));
    };
    let correct_id = is_asked.then(|| Callback::from(move |code| correcting.set(Some(code))));
    let (exercise, brought) = (exercise.clone(), (*brought).clone());
    html! { <OpenWorkspace {exercise} {author} {brought} {gradebook} {finish} {correct_id} {draw} /> }
}
