//! From what a class handed in to its marks. Nothing of it leaves the browser.

mod batch;
mod changes;
mod checking;
mod decisions;
mod downloads;
mod gradebook;
mod held;
mod other_assignment;
mod programs;
mod records;
mod results;
mod summary;
mod tables;
mod uploads;

use ninefold_app::controls::{Note, TextArea};
use ninefold_exercise::Exercise;
use yew::prelude::*;

use super::assignment::CourseAssignment;
use super::import::ImportedAssignment;
use gradebook::{GradebookChoice, GradebookForm};
use programs::ProgramMarking;
use records::RecordMarking;
use uploads::{Uploader, Uploads, WorkKind};

const CAVEAT: &str = "A record proves a valid solution, but not who found it or with what help \
                      from elsewhere, so it suits low-stakes credit.";

const SANDBOX: &str = "Each student's code runs in a sandbox in this browser, with no way to the \
                       network, to your files or to a classmate's.";

const STALE: &str = "The submissions or the assignment have changed. Check again.";

#[derive(PartialEq, Properties)]
pub struct MarkingSectionProps {
    /// The assignment that is open on this page, unless it has a fault.
    pub assignment: Option<CourseAssignment>,
    /// The Python exercise that is open instead.
    #[prop_or_default]
    pub exercise: Option<Exercise>,
    /// Opens another assignment.
    pub onopen: Callback<ImportedAssignment>,
}

#[component]
pub fn MarkingSection(
    MarkingSectionProps { assignment, exercise, onopen }: &MarkingSectionProps,
) -> Html {
    let uploads = use_reducer(Uploads::default);
    let pasted = use_state_eq(String::new);
    let gradebook = use_state_eq(GradebookChoice::default);

    // While the form has a fault, it is still of the kind that it was.
    let last_kind = use_mut_ref(|| WorkKind::Records);
    let (kind, title) = match (assignment, exercise) {
        (_, Some(exercise)) => (WorkKind::Programs, Some(exercise.title())),
        (Some(assignment), None) => (WorkKind::Records, Some(assignment.title.clone())),
        (None, None) => (*last_kind.borrow(), None),
    };
    last_kind.replace(kind);
    let subject = title.map(|title| format!("This marks “{title}”, which is open above. "));
    let change = uploads.dispatcher();
    let caveat = if kind == WorkKind::Records { CAVEAT } else { SANDBOX };
    html! {
        <>
            <Note text={subject.unwrap_or_default() + caveat} />
            <h3>{ "What they handed in" }</h3>
            <Uploader uploads={(*uploads).clone()} {kind} onaction={move |action| change.dispatch(action)} />
            if kind == WorkKind::Records {
                <TextArea
                    label="Records: paste any text that has them"
                    example="NF1~game=sliding~…"
                    rows={3}
                    value={(*pasted).clone()}
                    oninput={setting(pasted.setter())}
                />
            }
            <h3>{ "Your gradebook" }</h3>
            <GradebookForm choice={(*gradebook).clone()} onchange={setting(gradebook.setter())} />
            if kind == WorkKind::Records {
                <RecordMarking
                    assignment={assignment.clone()}
                    uploads={(*uploads).clone()}
                    pasted={(*pasted).clone()}
                    gradebook={(*gradebook).clone()}
                    {onopen}
                />
            } else if let Some(exercise) = exercise {
                <ProgramMarking key={exercise.slot()} exercise={exercise.clone()} uploads={(*uploads).clone()} gradebook={(*gradebook).clone()} />
            } else {
                <Note text="Mend the exercise above first." />
            }
        </>
    }
}

fn setting<T: 'static>(setter: UseStateSetter<T>) -> Callback<T> {
    Callback::from(move |value| setter.set(value))
}
