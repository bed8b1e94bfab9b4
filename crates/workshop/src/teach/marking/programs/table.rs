//! A row for each program, and one for each test.

use ninefold_marking::{Decision, Marks, Row, Standing, percent};
use yew::prelude::*;

use super::marks::TestedProgram;
use super::result::Ending;
use crate::teach::marking::tables::{state, student_marks, table, who};

/// The names of a program's [`cells`] in the CSV file, which are those of the command's JSON.
pub const COLUMNS: [&str; 7] =
    ["submitter", "score", "correct", "boards", "message", "source", "held"];

pub fn cells(tested: &TestedProgram, row: &Row) -> Vec<String> {
    let share = row.decision.and_then(Decision::share).unwrap_or(tested.share());
    vec![
        row.submitter.clone(),
        ((share * 1e4).round() / 1e4).to_string(),
        tested.count(Ending::Passed).to_string(),
        tested.result.as_ref().map_or(0, |it| it.0.len()).to_string(),
        tested.message(),
        row.source.clone(),
        row.held.clone().unwrap_or_default(),
    ]
}

pub fn program_tables(tested: &[TestedProgram], marks: &Marks) -> Html {
    let mut places = Vec::from_iter(0..tested.len());
    places.sort_by_key(|&at| marks.rows[at].held.is_none());
    let rows = places.into_iter().map(|at| program_row(&tested[at], &marks.rows[at], marks));
    let headings = ["Handed in by", "Score", "State", "Tests passed", "Note", "From"];
    html! {
        <>
            { table("Results", &headings, rows.collect()) }
            { student_marks("Each student's mark, from their best submission", marks) }
            <h3>{ "How the class did on each test" }</h3>
            { table("Tests", &["Test", "Passed"], test_rows(tested)) }
        </>
    }
}

fn program_row(tested: &TestedProgram, row: &Row, marks: &Marks) -> Html {
    let given = row.decision.and_then(Decision::share);
    let (state, class) = state(match tested.share() {
        _ if row.decision == Some(Decision::Skip) => Standing::Skipped,
        _ if row.held.is_some() => Standing::Held,
        _ if given.is_some() => Standing::Given,
        1.0.. => Standing::Done,
        0.0 => Standing::NotDone,
        _ => Standing::PartlyDone,
    });
    let score = match given {
        None if row.held.is_some() && tested.result.is_none() => "?".into(),
        given => percent(given.unwrap_or(tested.share())),
    };
    let result = tested.result.as_ref();
    let replay = result.and_then(|it| it.first_fault()?.0.replay.clone());
    html! {
        <tr {class}>
            <td class="who">{ who(row, marks) }</td>
            <td><b>{ score }</b></td>
            <td>{ state }</td>
            <td>{ result.map(|it| format!("{} of {}", it.count(Ending::Passed), it.0.len())) }</td>
            <td class="prose">
                { tested.message() }
                if let Some(href) = replay { { " " }<a {href} target="_blank">{ "Replay" }</a> }
            </td>
            <td>{ &row.source }</td>
        </tr>
    }
}

fn test_rows(tested: &[TestedProgram]) -> Html {
    let results = Vec::from_iter(tested.iter().filter_map(|it| it.result.as_ref()));
    let tests = results.first().into_iter().flat_map(|it| it.0.iter().enumerate());
    let rows = tests.map(|(at, test)| {
        let own = results.iter().filter_map(|it| it.0.get(at));
        let passed = own.filter(|it| it.ending == Ending::Passed).count();
        html! {
            <tr>
                <td class="who">{ format!("{}. {}", at + 1, test.title) }</td>
                <td>{ format!("{passed} of {}", results.len()) }</td>
            </tr>
        }
    });
    rows.collect()
}
