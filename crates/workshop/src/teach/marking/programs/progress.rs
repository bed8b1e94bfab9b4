//! How far a run has come, and the button that stops it and has it go on.

use ninefold_app::controls::{Alert, Button, Icon};
use ninefold_app::ptr_eq::PtrEq;
use yew::prelude::*;

use super::batch::{ProgramBatch, Results};
use super::run::{ClassRun, Pass, Progress};

#[derive(PartialEq, Properties)]
pub struct RunProgressProps {
    pub batch: PtrEq<ProgramBatch>,
    pub results: PtrEq<Results>,
    pub pass: Pass,
    pub ondone: Callback<()>,
}

/// It runs what has no result yet, for as long as it is shown and not stopped.
#[component]
pub fn RunProgress(RunProgressProps { batch, results, pass, ondone }: &RunProgressProps) -> Html {
    let is_going = use_state_eq(|| true);
    let progress = use_state_eq(|| Progress::Preparing);
    let to_run = || batch.to_run(results, *pass == Pass::Second);
    let total = *use_memo((batch.clone(), *pass), |_| match pass {
        Pass::First => batch.codes().count(),
        Pass::Second => to_run().len(),
    });

    let (show, go, ondone) = (progress.setter(), is_going.setter(), ondone.clone());
    use_effect_with(
        (*is_going, batch.clone(), results.clone(), *pass),
        |(is_going, batch, results, pass)| {
            let hear = Callback::from(move |progress| {
                match progress {
                    Progress::Left(0) => ondone.emit(()),
                    Progress::Failed(_) => go.set(false),
                    _ => {}
                }
                show.set(progress);
            });
            let run = is_going.then(|| {
                let codes = batch.to_run(results, *pass == Pass::Second);
                ClassRun::start(batch.exercise.clone(), *pass, codes, results.0.clone(), hear)
            });
            move || run.iter().for_each(|run| run.stop())
        },
    );

    let done = match pass {
        Pass::First => batch.codes().filter(|code| results.get(code).is_some()).count(),
        Pass::Second => total.saturating_sub(to_run().len()),
    };
    let text = match (&*progress, *is_going) {
        (_, false) => format!("Stopped after {done} of {total} programs."),
        (Progress::Fetching(hundredths), _) => format!("Loading Python: {hundredths}%"),
        (Progress::Left(_), _) => format!("{done} of {total} programs"),
        (Progress::Preparing | Progress::Failed(_), _) => {
            "Starting Python and dealing the boards…".into()
        }
    };
    let problem = match &*progress {
        Progress::Failed(problem) if !*is_going => Some(problem.clone()),
        _ => None,
    };
    let (label, icon) = if *is_going { ("Stop", Icon::Stop) } else { ("Go on", Icon::Play) };
    html! {
        <>
            <div class="row checking">
                <Button {label} {icon} onclick={move |()| is_going.set(!*is_going)} />
                <progress aria-label="Checking" max={total.to_string()} value={done.to_string()} />
                <p>{ text }</p>
            </div>
            <Alert {problem} />
        </>
    }
}
