use ninefold_app::browser::storage::STORES;
use ninefold_app::controls::{Alert, Button};
use ninefold_app::store::assignments;
use ninefold_core::{ProblemSet, Record, Refusal};
use ninefold_protocol::class::{CheckedRecord, fits};
use yew::prelude::*;

use super::batch::Batch;
use crate::teach::shelf;

/// What the instructor must know before they trust the marks. `onlink` takes another assignment.
pub fn caution(
    batch: &Batch,
    findings: &[CheckedRecord],
    is_old: bool,
    onlink: &Callback<String>,
) -> Html {
    let warning = |text: &'static str| html! { <p class="note warning" role="alert">{ text }</p> };
    if is_old {
        return warning("This table is old: the records or the link have changed. Check again.");
    }
    let Some(set) = &batch.question.set else {
        return warning(
            "The boards weren't checked: without the assignment's link, any solved board passes.",
        );
    };
    let strays = strays(set, &batch.question.records, findings);
    let Some(stray) = strays.first() else { return Html::default() };
    let (count, all) = (strays.len(), findings.len());
    let problem = Refusal::new(format!(
        "Records of a different assignment: {count} of {all}. They get 0% here. Load the one that \
         they were played under, or give its link."
    ));
    let theirs = assignments::all(STORES.device).into_iter().find_map(|kept| {
        let other =
            ProblemSet::parse(&kept.address).ok().filter(|it| it != set && may_be_of(stray, it))?;
        let label = format!("Use {}", shelf::name(&other));
        Some(html! { <Button {label} onclick={onlink.reform(move |()| kept.address.clone())} /> })
    });
    html! { <><Alert {problem} /><div class="row">{ theirs }</div></> }
}

/// The records that are whole, but were played under another assignment than `set`.
fn strays(set: &ProblemSet, records: &[String], findings: &[CheckedRecord]) -> Vec<Record> {
    // A record doesn't name its options. If those differ, no record at all is valid.
    let is_none_valid = findings.iter().all(|finding| !finding.result.valid);
    let invalid = records.iter().zip(findings).filter(|(_, finding)| !finding.result.valid);
    let whole = invalid.filter_map(|(text, _)| Record::parse(text).ok());
    whole.filter(|record| is_none_valid || !may_be_of(record, set)).collect()
}

fn may_be_of(record: &Record, set: &ProblemSet) -> bool {
    set.puzzles().iter().any(|puzzle| fits(record, puzzle))
}
