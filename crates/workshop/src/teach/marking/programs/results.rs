//! The class's marks: what is held, what goes into the gradebook, and every program.

use std::rc::Rc;

use ninefold_app::browser::address;
use ninefold_app::controls::{Alert, Button, Icon, Note};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_marking::Skipped;
use yew::prelude::*;

use super::batch::{ProgramBatch, Results};
use super::marks::{TestedProgram, marks};
use super::result::Ending;
use super::table::{COLUMNS, cells, program_tables};
use crate::teach::marking::changes::GradebookChanges;
use crate::teach::marking::decisions::{DecisionEdit, Decisions, of_submission};
use crate::teach::marking::downloads::downloads;
use crate::teach::marking::gradebook::GradebookChoice;
use crate::teach::marking::held::HeldList;

const SECOND_RUN: &str =
    "Each runs alone, with twice the time. A test that runs out again has failed.";

#[derive(PartialEq, Properties)]
pub struct ProgramResultsProps {
    pub batch: PtrEq<ProgramBatch>,
    /// They have all of its programs, and don't change while this is shown.
    pub results: PtrEq<Results>,
    pub gradebook: GradebookChoice,
    /// Runs the timeouts again.
    pub onagain: Callback<()>,
}

#[component]
pub fn ProgramResults(
    ProgramResultsProps { batch, results, gradebook, onagain }: &ProgramResultsProps,
) -> Html {
    let decisions = use_reducer_eq(Decisions::stored);
    let tested = use_memo(batch.clone(), |batch| {
        let all = batch.programs.all.iter();
        Vec::from_iter(all.map(|it| TestedProgram { program: it.clone(), result: results.of(it) }))
    });
    let fingerprints = use_memo(batch.clone(), |batch| {
        let slot = batch.exercise.slot();
        Vec::from_iter(batch.programs.all.iter().map(|it| of_submission(&slot, &it.description())))
    });
    let marks = PtrEq(use_memo((batch.clone(), gradebook.clone(), (*decisions).clone()), |_| {
        let decided = decisions.about(&fingerprints, &batch.class);
        let mut marks = marks(batch.class.clone(), &tested, &decided, &address::site());
        if let Ok(target) = gradebook.target() {
            target.hold_losses(&mut marks);
        }
        marks
    }));
    let ondecide = Callback::from({
        let (batch, decisions) = (batch.clone(), decisions.dispatcher());
        move |(row, decision): (usize, _)| {
            decisions.dispatch(DecisionEdit::new(&fingerprints[row], &batch.class, decision));
        }
    });
    let lines = {
        let (tested, marks) = (Rc::clone(&tested), marks.clone());
        move || tested.iter().zip(&marks.rows).map(|(it, row)| cells(it, row)).collect()
    };

    let (all, full) = (tested.len(), tested.iter().filter(|it| it.share() == 1.0).count());
    let has_timeouts = tested.iter().any(|it| it.count(Ending::TimedOut) > 0);
    html! {
        <>
            <p role="status">{ format!("Checked {all} of {all}: {full} passed every test.") }</p>
            <Alert problem={decisions.problem()} />
            if has_timeouts {
                <div class="row">
                    <Button label="Run the timeouts again" icon={Icon::Restart} onclick={onagain} />
                    <Note text={SECOND_RUN} />
                </div>
            }
            <HeldList marks={marks.clone()} points={gradebook.target().map(|it| it.points)} {ondecide} />
            <GradebookChanges marks={marks.clone()} gradebook={gradebook.clone()} />
            <h3>{ "Submissions" }</h3>
            { program_tables(&tested, &marks) }
            for note in Skipped::notes(&batch.programs.skipped) { <p class="note skipped">{ note }</p> }
            { downloads(&marks, &COLUMNS, lines) }
        </>
    }
}
