use ninefold_app::browser::files;
use ninefold_app::controls::{Button, Icon};
use ninefold_app::ptr_eq::PtrEq;
use ninefold_marking::{COLUMNS, Marks, csv_line};
use ninefold_protocol::class::CheckedRecord;
use yew::prelude::*;

use super::batch::MarkingBatch;
use super::gradebook::{GradebookFile, GradebookFiller};
use super::summary::summary;
use super::tables::ResultTables;

#[derive(PartialEq, Properties)]
pub struct MarkingResultsProps {
    /// What was checked, and what each record came to. The gradebook is kept while there is none.
    pub done: Option<(PtrEq<MarkingBatch>, PtrEq<Vec<CheckedRecord>>)>,
    /// Whether the instructor has changed the inputs since.
    pub is_stale: bool,
}

/// The class's marks, and the files that hold them.
#[component]
pub fn MarkingResults(MarkingResultsProps { done, is_stale }: &MarkingResultsProps) -> Html {
    let gradebook = use_state_eq(|| None::<PtrEq<GradebookFile>>);
    let marks = use_memo((done.clone(), (*gradebook).clone()), |(done, gradebook)| {
        let (batch, checked) = done.as_ref()?;
        let enrolled = gradebook.as_ref().map_or(&[][..], |gradebook| gradebook.file.students());
        let marks =
            Marks::new(&batch.export, checked.to_vec(), batch.question.set.as_ref(), enrolled);
        Some(PtrEq(marks.into()))
    });
    let (Some((batch, _)), Some(marks)) = (done, &*marks) else { return Html::default() };

    let (set, is_stale) = (batch.question.set.clone(), *is_stale);
    let all = marks.submissions.len();
    let solved = marks.submissions.iter().filter(|it| !it.row.is_fault()).count();
    let download = Callback::from({
        let marks = marks.clone();
        move |()| download(&marks)
    });
    html! {
        <>
            <p role="status">{ format!("Checked {all} of {all}: {solved} valid and solved.") }</p>
            for note in &batch.export.notes { <p class="note warning">{ note }</p> }
            if let Some(set) = &set { { summary(set, marks) } }
            <ResultTables marks={marks.clone()} {set} {is_stale} />
            <div class="row">
                <Button label="Download CSV" icon={Icon::Download} disabled={is_stale} onclick={download} />
            </div>
            <GradebookFiller
                gradebook={(*gradebook).clone()}
                marks={marks.clone()}
                {is_stale}
                ongradebook={move |chosen| gradebook.set(Some(chosen))}
            />
        </>
    }
}

fn download(marks: &Marks) {
    let lines = marks.submissions.iter().map(|it| csv_line(&it.cells()));
    // The mark makes Excel read it as UTF-8.
    let text = format!("\u{feff}{}{}", csv_line(&COLUMNS), lines.collect::<String>());
    files::download("ninefold-results.csv", "text/csv", text.as_bytes());
}
