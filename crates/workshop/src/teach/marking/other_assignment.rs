//! Telling the instructor that records were played under another assignment than the open one.

use ninefold_app::browser::storage::STORES;
use ninefold_app::controls::{Alert, Button};
use ninefold_app::store::assignments;
use ninefold_core::{Record, Refusal};
use ninefold_protocol::class::{CheckedRecord, fits};
use yew::prelude::*;

use super::batch::MarkingBatch;
use crate::teach::import::{self, ImportedAssignment};
use crate::teach::saved_assignments;

/// The warning, if it is due, and a button for the saved assignment that the records fit.
pub fn warning(
    batch: &MarkingBatch,
    checked: &[CheckedRecord],
    onopen: &Callback<ImportedAssignment>,
) -> Html {
    let foreign = batch.question.records.iter().zip(checked).filter(|(_, it)| it.is_foreign);
    let (count, all) = (foreign.clone().count(), checked.len());
    let Some(first) = foreign.filter_map(|(text, _)| Record::parse(text).ok()).next() else {
        return Html::default();
    };
    let problem = Refusal::new(format!(
        "Records of a different assignment: {count} of {all}. They earn nothing here. To mark \
         them, open their assignment above and check again."
    ));
    let theirs = assignments::all(STORES.device).into_iter().find_map(|saved| {
        let other = import::from_text(&saved.address).ok()?;
        let set = other.link.puzzles()?;
        let is_theirs = set.puzzles().iter().any(|puzzle| fits(&first, puzzle));
        let label = format!("Open {}", saved_assignments::name(&other.link));
        (is_theirs && *set != batch.inputs.assignment.set)
            .then(|| html! { <Button {label} onclick={onopen.reform(move |()| other.clone())} /> })
    });
    html! { <><Alert {problem} /><div class="row">{ theirs }</div></> }
}
