use ninefold_app::browser::storage::STORES;
use ninefold_app::controls::{Alert, Button};
use ninefold_app::store::assignments;
use ninefold_core::{ProblemSet, Record, Refusal};
use ninefold_protocol::class::{CheckedRecord, fits};
use yew::prelude::*;

use super::batch::MarkingBatch;
use crate::teach::saved_assignments;

/// What the instructor must know before they trust the marks. `onlink` takes another assignment.
pub fn warnings(
    batch: &MarkingBatch,
    checked: &[CheckedRecord],
    is_stale: bool,
    onlink: &Callback<String>,
) -> Html {
    let warning = |text: &'static str| html! { <p class="note warning" role="alert">{ text }</p> };
    if is_stale {
        return warning("This table is old: the records or the link have changed. Check again.");
    }
    let Some(set) = &batch.question.set else {
        return warning(
            "The boards weren't checked: without the assignment's link, any solved board passes.",
        );
    };
    let foreign_records = foreign_records(set, &batch.question.records, checked);
    let Some(foreign) = foreign_records.first() else { return Html::default() };
    let (count, all) = (foreign_records.len(), checked.len());
    let problem = Refusal::new(format!(
        "Records of a different assignment: {count} of {all}. They get 0% here. Load the one that \
         they were played under, or give its link."
    ));
    let theirs = assignments::all(STORES.device).into_iter().find_map(|saved| {
        let other = ProblemSet::parse(&saved.address)
            .ok()
            .filter(|it| it != set && may_be_of(foreign, it))?;
        let label = format!("Use {}", saved_assignments::name(&other));
        Some(html! { <Button {label} onclick={onlink.reform(move |()| saved.address.clone())} /> })
    });
    html! { <><Alert {problem} /><div class="row">{ theirs }</div></> }
}

/// The records that are whole, but were played under another assignment than `set`.
fn foreign_records(set: &ProblemSet, records: &[String], checked: &[CheckedRecord]) -> Vec<Record> {
    // A record doesn't name its options. If those differ, no record at all is valid.
    let is_none_valid = checked.iter().all(|it| !it.result.valid);
    let invalid = records.iter().zip(checked).filter(|(_, it)| !it.result.valid);
    let whole = invalid.filter_map(|(text, _)| Record::parse(text).ok());
    whole.filter(|record| is_none_valid || !may_be_of(record, set)).collect()
}

fn may_be_of(record: &Record, set: &ProblemSet) -> bool {
    set.puzzles().iter().any(|puzzle| fits(record, puzzle))
}
