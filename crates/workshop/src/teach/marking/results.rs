//! The class's marks: what is held, what goes into the gradebook, and every submission.

use std::rc::Rc;

use ninefold_app::browser::files;
use ninefold_app::controls::{Alert, Button, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::Refusal;
use ninefold_marking::{COLUMNS, RecordMarks, Replayed, Skipped, csv_line, feedback_files, zip};
use ninefold_protocol::class::CheckedRecord;
use yew::prelude::*;

use super::batch::MarkingBatch;
use super::changes::GradebookChanges;
use super::decisions::{DecisionEdit, Decisions};
use super::gradebook::GradebookChoice;
use super::held::HeldList;
use super::summary::summary;
use super::tables::ResultTables;

const UNSAVED: &str =
    "This browser's storage is blocked or full, so your decisions last only until you check again.";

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
        (batch.export.submissions(&class), class)
    });
    let assignment = &batch.inputs.assignment;
    let marked = use_memo((batch.clone(), gradebook.clone(), (*decisions).clone()), |_| {
        let (submissions, class) = &*found;
        let decided = decisions.about(&assignment.set, &submissions.all, class);
        let replayed = Replayed { question: &batch.question, checked };
        let mut marked =
            RecordMarks::new(class.clone(), &submissions.all, &decided, replayed, &assignment.site);
        if let Ok(target) = gradebook.target() {
            target.hold_losses(&mut marked.marks);
        }
        marked
    });
    let marked = PtrEq(marked);
    let ondecide = Callback::from({
        let (found, set, decisions) =
            (Rc::clone(&found), assignment.set.clone(), decisions.dispatcher());
        move |(row, decision): (usize, _)| {
            let (submissions, class) = &*found;
            decisions.dispatch(DecisionEdit::new(&set, &submissions.all[row], class, decision));
        }
    });

    let all = marked.results.len();
    let solved = marked.results.iter().filter(|it| !it.summary.is_fault()).count();
    let saving = |save: fn(&RecordMarks)| {
        let marked = marked.clone();
        move |()| save(&marked)
    };
    html! {
        <>
            <p role="status">{ format!("Checked {all} of {all}: {solved} valid and solved.") }</p>
            <Alert problem={decisions.is_unsaved.then(|| Refusal::new(UNSAVED))} />
            <HeldList marked={marked.clone()} points={gradebook.target().map(|it| it.points)} {ondecide} />
            <GradebookChanges marked={marked.clone()} gradebook={gradebook.clone()} />
            <h3>{ "Submissions" }</h3>
            { summary(&assignment.set, &marked) }
            <ResultTables marked={marked.clone()} set={assignment.set.clone()} />
            for note in Skipped::notes(&found.0.skipped) { <p class="note skipped">{ note }</p> }
            <div class="row">
                <Button label="Download CSV" icon={Icon::Download} onclick={saving(save_table)} />
                <Button label="Download the feedback" icon={Icon::Download} onclick={saving(save_feedback)} />
            </div>
        </>
    }
}

fn save_table(RecordMarks { marks, results }: &RecordMarks) {
    let lines = results.iter().map(|it| csv_line(&it.cells(marks)));
    // The mark makes Excel read it as UTF-8.
    let text = format!("\u{feff}{}{}", csv_line(&COLUMNS), lines.collect::<String>());
    files::download("ninefold-results.csv", "text/csv", text.as_bytes());
}

fn save_feedback(marked: &RecordMarks) {
    let bytes = zip::write(&feedback_files(&marked.marks)).expect("writing to memory can't fail");
    files::download("ninefold-feedback.zip", "application/zip", &bytes);
}
