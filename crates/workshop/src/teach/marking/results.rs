//! The class's marks: what is held, what goes into the gradebook, and every submission.

use std::rc::Rc;

use ninefold_app::controls::Alert;
use ninefold_app::ptr_eq::PtrEq;
use ninefold_marking::{COLUMNS, RecordMarks, Replayed, Skipped};
use ninefold_protocol::class::CheckedRecord;
use yew::prelude::*;

use super::batch::MarkingBatch;
use super::changes::GradebookChanges;
use super::decisions::{DecisionEdit, Decisions, of_submission};
use super::downloads::downloads;
use super::gradebook::GradebookChoice;
use super::held::HeldList;
use super::summary::summary;
use super::tables::ResultTables;

#[derive(PartialEq, Properties)]
pub struct MarkingResultsProps {
    pub batch: PtrEq<MarkingBatch>,
    /// What each of its records came to.
    pub checked: PtrEq<Vec<CheckedRecord>>,
    pub gradebook: GradebookChoice,
}

#[component]
pub fn MarkingResults(
    MarkingResultsProps { batch, checked, gradebook }: &MarkingResultsProps,
) -> Html {
    let decisions = use_reducer_eq(Decisions::stored);
    let found = use_memo((batch.clone(), gradebook.file.clone()), |(batch, file)| {
        let class = file.as_ref().map(|it| it.book.class().clone()).unwrap_or_default();
        let (submissions, slot) =
            (batch.export.submissions(&class), batch.inputs.assignment.set.slot());
        let fingerprints = submissions.all.iter().map(|it| of_submission(&slot, &it.description()));
        let fingerprints = Vec::from_iter(fingerprints);
        (submissions, fingerprints, class)
    });
    let assignment = &batch.inputs.assignment;
    let marked = use_memo((batch.clone(), gradebook.clone(), (*decisions).clone()), |_| {
        let (submissions, fingerprints, class) = &*found;
        let decided = decisions.about(fingerprints, class);
        let replayed = Replayed { question: &batch.question, checked };
        let mut marked =
            RecordMarks::new(class.clone(), &submissions.all, &decided, replayed, &assignment.site);
        if let Ok(target) = gradebook.target() {
            target.hold_losses(&mut marked.marks);
        }
        (PtrEq(Rc::new(marked.marks.clone())), PtrEq(Rc::new(marked)))
    });
    let (marks, marked) = &*marked;
    let ondecide = Callback::from({
        let (found, decisions) = (Rc::clone(&found), decisions.dispatcher());
        move |(row, decision): (usize, _)| {
            let (_, fingerprints, class) = &*found;
            decisions.dispatch(DecisionEdit::new(&fingerprints[row], class, decision));
        }
    });

    let all = marked.results.len();
    let solved = marked.results.iter().filter(|it| !it.summary.is_fault()).count();
    let lines = {
        let marked = marked.clone();
        move || marked.results.iter().map(|it| it.cells(&marked.marks)).collect()
    };
    html! {
        <>
            <p role="status">{ format!("Checked {all} of {all}: {solved} valid and solved.") }</p>
            <Alert problem={decisions.problem()} />
            <HeldList marks={marks.clone()} points={gradebook.target().map(|it| it.points)} {ondecide} />
            <GradebookChanges marks={marks.clone()} gradebook={gradebook.clone()} />
            <h3>{ "Submissions" }</h3>
            { summary(&assignment.set, marked) }
            <ResultTables marked={marked.clone()} set={assignment.set.clone()} />
            for note in Skipped::notes(&found.0.skipped) { <p class="note skipped">{ note }</p> }
            { downloads(marks, &COLUMNS, lines) }
        </>
    }
}
