//! Having the solver replay a class's records.

use std::rc::Rc;

use ninefold_app::browser::solver::{SolverAnswer, use_solver};
use ninefold_app::controls::{Alert, Button, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use ninefold_language::{Words, with_failures_told};
use ninefold_protocol::class::{CheckProgress, CheckedRecord};
use ninefold_protocol::{Answer, Failure};
use yew::prelude::*;

use super::batch::MarkingBatch;

/// No class takes this many seconds. The instructor can stop it at any time.
const A_DAY: u32 = 24 * 60 * 60;

#[derive(PartialEq, Properties)]
pub struct RecordCheckProps {
    pub batch: PtrEq<MarkingBatch>,
    pub ondone: Callback<PtrEq<Vec<CheckedRecord>>>,
}

/// How far checking has come, and the button that stops it.
#[component]
pub fn RecordCheck(RecordCheckProps { batch, ondone }: &RecordCheckProps) -> Html {
    let state = use_state_eq(|| Ok(0));
    let setter = state.setter();
    use_effect_with(batch.clone(), move |_| setter.set(Ok(0)));
    let setter = state.setter();
    let hear =
        use_callback(ondone.clone(), move |Answer { finding, is_last }, ondone| match finding {
            Ok(CheckProgress::Done(checked_records)) => {
                ondone.emit(PtrEq(Rc::new(with_failures_told(checked_records))))
            }
            Err(failure) => setter.set(Err(Failure::refusal(&failure))),
            Ok(_) if is_last => setter.set(Err(Refusal::new("The solver stopped early."))),
            Ok(CheckProgress::Working { done }) => setter.set(Ok(done)),
        });
    let (done, all) = match (*state).clone() {
        Ok(done) => (done, batch.question.records.len()),
        Err(problem) => return html! { <Alert {problem} /> },
    };
    let stop = move |()| {
        let text =
            format!("Stopped after {done} of {all} records. Marks need all of them: check again.");
        state.set(Err(Refusal::new(text)));
    };
    html! {
        <div class="row checking">
            <SolverRequest batch={batch.clone()} {hear} />
            <progress aria-label="Checking" max={all.to_string()} value={done.to_string()} />
            <p>{ format!("{done} of {all} records") }</p>
            <Button label="Stop" icon={Icon::Stop} onclick={stop} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SolverRequestProps {
    batch: PtrEq<MarkingBatch>,
    hear: Callback<SolverAnswer<CheckProgress>>,
}

/// A component of its own, so that the long question isn't written out again as progress is shown.
#[component]
fn SolverRequest(SolverRequestProps { batch, hear }: &SolverRequestProps) -> Html {
    use_solver(Some(&batch.question), A_DAY, hear.clone());
    Html::default()
}
