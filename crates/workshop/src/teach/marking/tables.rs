//! A row for each submission and, where that isn't the same, one for each student.

use ninefold_app::ptr_eq::PtrEq;
use ninefold_core::ProblemSet;
use ninefold_core::text::excerpt;
use ninefold_marking::{
    Attempt, Marks, RecordMarks, Row, Standing, StudentMark, SubmissionResult, percent, replay_link,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ResultTablesProps {
    pub marked: PtrEq<RecordMarks>,
    pub set: ProblemSet,
}

#[component]
pub fn ResultTables(ResultTablesProps { marked, set }: &ResultTablesProps) -> Html {
    let (marks, is_set) = (&marked.marks, set.single().is_none());
    let details: Vec<String> = match is_set {
        true => (1..=set.puzzles().len()).map(|number| format!("Puzzle {number}")).collect(),
        false => ["Board", "Moves", "Minimum", "Game"].map(String::from).into(),
    };
    let details = details.iter().map(String::as_str);
    let headings = ["Handed in by", "Score", "State", "Id"]
        .into_iter()
        .chain(details)
        .chain(["Help", "Note", "From"]);
    let mut results = Vec::from_iter(&marked.results);
    results.sort_by_key(|it| marks.rows[it.row].held.is_none());
    let rows = results.into_iter().map(|it| submission_row(it, marks, is_set));
    html! {
        <>
            { table("Results", &Vec::from_iter(headings), rows.collect()) }
            { student_marks("Each student's mark, from their best try at each puzzle", marks) }
        </>
    }
}

/// Each student's mark under `heading`, if anyone has more than one submission.
pub fn student_marks(heading: &'static str, marks: &Marks) -> Html {
    let is_repeated =
        |it: &StudentMark| it.rows.iter().filter(|&&row| !marks.rows[row].is_empty()).count() > 1;
    html! {
        if marks.students.iter().any(is_repeated) {
            <h3>{ heading }</h3>
            { table("Marks", &["Student", "Mark"], marks.students.iter().filter_map(student_row).collect()) }
        }
    }
}

/// The word for `standing`, and the class of its row.
pub fn state(standing: Standing) -> (&'static str, Option<&'static str>) {
    match standing {
        Standing::Done => ("Done", None),
        Standing::PartlyDone => ("Partly done", None),
        Standing::NotDone => ("Not done", None),
        Standing::Given => ("Your mark", None),
        Standing::Empty => ("Nothing", Some("idle")),
        Standing::Skipped => ("Skipped", Some("idle")),
        Standing::Held => ("Held", Some("waiting")),
        Standing::Copied => ("Copied?", Some("fault")),
    }
}

/// A table that scrolls by itself.
pub fn table(label: &'static str, headings: &[&str], rows: Html) -> Html {
    html! {
        <div class="table" role="region" aria-label={label} tabindex="0">
            <table>
                <thead><tr>for &name in headings { <th scope="col">{ name }</th> }</tr></thead>
                <tbody>{ rows }</tbody>
            </table>
        </div>
    }
}

/// The student of `row` as the gradebook has them, or else as the export does.
pub fn who<'a>(row: &'a Row, marks: &'a Marks) -> &'a str {
    match row.students[..] {
        [student] => &marks.students[student].student.label,
        _ => &row.submitter,
    }
}

fn submission_row(result: &SubmissionResult, marks: &Marks, is_set: bool) -> Html {
    let SubmissionResult { summary, attempts, .. } = result;
    let row = &marks.rows[result.row];
    let (state, class) = state(result.standing(marks));
    let given = row.decision.and_then(|it| it.share());
    let score = match given {
        Some(share) => percent(share),
        None if row.held.is_some() && summary.marks == 0 => "?".into(),
        None => format!("{}%", summary.marks),
    };
    let first = attempts[0].as_ref().filter(|it| !it.checked.result.game.is_empty());
    html! {
        <tr {class}>
            <td class="who">{ who(row, marks) }</td>
            <td>if !row.is_empty() { <b>{ score }</b> }</td>
            <td>{ state }</td>
            <td>{ excerpt(&summary.student) }</td>
            if is_set {
                for it in attempts {
                    <td>{ it.as_ref().map(|it| replay(it, &format!("{}%", it.marks()))) }</td>
                }
            } else {
                <td>{ excerpt(&summary.board) }</td>
                <td>{ first.map(|_| summary.moves) }</td>
                <td>{ summary.minimum }</td>
                <td>{ first.map(|it| replay(it, "Replay")) }</td>
            }
            <td>{ summary.assisted.then_some("yes") }</td>
            <td class="prose">{ &summary.message }</td>
            <td>{ &row.source }</td>
        </tr>
    }
}

/// `text` as a link that plays the try through. It opens beside this page, which stores no results.
fn replay(it: &Attempt, text: &str) -> Html {
    match replay_link(&it.record) {
        Some(href) => html! { <a {href} target="_blank" title="Replay this game">{ text }</a> },
        None => text.into(),
    }
}

fn student_row(mark: &StudentMark) -> Option<Html> {
    Some(
        html! { <tr><td class="who">{ &mark.student.label }</td><td>{ percent(mark.share?) }</td></tr> },
    )
}
