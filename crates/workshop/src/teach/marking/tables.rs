//! A row for each submission and, where that isn't the same, one for each student.

use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::text::excerpt;
use ninefold_core::{ProblemSet, Record};
use ninefold_marking::{Attempt, Marks, StudentResult, SubmissionResult};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ResultTablesProps {
    pub marks: PtrEq<Marks>,
    pub set: Option<ProblemSet>,
    pub is_stale: bool,
}

#[component]
pub fn ResultTables(ResultTablesProps { marks, set, is_stale }: &ResultTablesProps) -> Html {
    let puzzles = set.as_ref().filter(|set| set.single().is_none()).map(|set| set.puzzles().len());
    let details: Vec<String> = match puzzles {
        Some(count) => (1..=count).map(|number| format!("Puzzle {number}")).collect(),
        None => ["Board", "Valid", "Solved", "Moves", "Minimum", "Game"].map(String::from).into(),
    };
    let table = |label: &'static str, headings: Vec<&str>, rows: Html| {
        html! {
            <div class={classes!("table", is_stale.then_some("old"))} role="region" aria-label={label} tabindex="0">
                <table>
                    <thead><tr>for name in headings { <th scope="col">{ name }</th> }</tr></thead>
                    <tbody>{ rows }</tbody>
                </table>
            </div>
        }
    };
    let details = details.iter().map(String::as_str);
    let headings =
        ["Handed in by", "Id", "Score"].into_iter().chain(details).chain(["Help", "Note", "From"]);
    let rows = marks.submissions.iter().map(|it| submission_row(it, puzzles.is_some()));
    let students = || marks.students.iter().filter(|it| it.share.is_some());
    let has_repeats = set.is_some()
        && students().count()
            < marks.submissions.iter().filter(|it| it.attempts.iter().any(Option::is_some)).count();
    html! {
        <>
            <h3>{ "Submissions" }</h3>
            { table("Results", headings.collect(), rows.collect()) }
            if has_repeats {
                <h3>{ "Each student's mark, from their best try at each puzzle" }</h3>
                { table("Marks", vec!["Student", "Mark"], students().map(student).collect()) }
            }
        </>
    }
}

fn submission_row(
    SubmissionResult { row, submitter, source, attempts }: &SubmissionResult,
    is_set: bool,
) -> Html {
    let word = |is: bool| if is { "yes" } else { "no" };
    let first = attempts[0].as_ref();
    html! {
        <tr class={row.is_fault().then_some("fault")}>
            <td>{ submitter }</td>
            <td>{ &row.student }</td>
            <td><b>{ format!("{}%", row.marks) }</b></td>
            if is_set {
                for it in attempts {
                    <td>{ it.as_ref().map(|it| replay(it, &format!("{}%", it.checked.result.marks))) }</td>
                }
            } else {
                <td>{ excerpt(&row.board) }</td>
                <td>{ word(row.valid) }</td>
                <td>{ word(row.solved) }</td>
                <td>{ row.moves }</td>
                <td>{ row.minimum }</td>
                <td>{ first.filter(|it| !it.checked.result.game.is_empty()).map(|it| replay(it, "Replay")) }</td>
            }
            <td>{ word(row.assisted) }</td>
            <td class="prose">{ &row.message }</td>
            <td>{ source }</td>
        </tr>
    }
}

/// `text` as a link that plays the try through. It opens beside this page, which stores no results.
fn replay(it: &Attempt, text: &str) -> Html {
    let Ok(Record { link, start, moves, .. }) = Record::parse(&it.record) else {
        return text.into();
    };
    let href = format!("#/{}?{}", link.game().name, start.to_params().with("answer", moves));
    html! { <a {href} target="_blank" title="Replay this game">{ text }</a> }
}

fn student(student: &StudentResult) -> Html {
    let percent = (student.share.unwrap_or(0.0) * 1000.0).round() / 10.0;
    html! { <tr><td>{ student.name() }</td><td>{ format!("{percent}%") }</td></tr> }
}
