//! A class's marks, for people and for scripts.

use ninefold_core::Set;
use ninefold_core::text::excerpt;
use ninefold_marking::{COLUMNS, Line, Marks, Student};
use serde_json::{Value, json};

use crate::columns::in_columns;
use crate::output::harmless;

pub const CAVEAT: &str = "A record proves that a solution is valid, not who found it.";

const UNCHECKED: &str = "Without --assignment, the boards weren't checked.";

/// The places of the columns that are shown whole: the message, and the two after it.
const WHOLE: usize = 9;

pub fn object(Line { row, submitter, source, .. }: &Line) -> Value {
    let values = [
        json!(row.student),
        json!(row.game),
        json!(row.board),
        json!(row.valid),
        json!(row.solved),
        json!(row.moves),
        json!(row.minimum),
        json!(row.assisted),
        json!(row.marks as f64 / 100.0),
        json!(row.message),
        json!(submitter),
        json!(source),
    ];
    COLUMNS.into_iter().zip(values).collect()
}

/// The submissions in columns and, if anyone handed in twice, each student's mark.
pub fn table(marks: &Marks, set: Option<&Set>) -> String {
    let shown =
        |(at, cell): (usize, &String)| if at < WHOLE { excerpt(cell) } else { harmless(cell) };
    let rows = marks.lines.iter().map(|line| line.cells().iter().enumerate().map(shown).collect());
    let mut text = in_columns([COLUMNS.map(String::from).into()].into_iter().chain(rows).collect());
    if set.is_some() && marks.students.len() < marks.lines.len() {
        let mark =
            |it: &Student| Some(vec![harmless(it.name()), format!("{:.0}%", it.share? * 100.0)]);
        text += &format!(
            "\nEach student's best:\n{}",
            in_columns(marks.students.iter().filter_map(mark).collect())
        );
    }
    let unchecked = if set.is_none() { format!("{UNCHECKED}\n") } else { String::new() };
    let good = marks.lines.iter().filter(|line| !line.row.is_fault()).count();
    format!("{text}\n{unchecked}Valid and solved: {good} of {}. {CAVEAT}", marks.lines.len())
}

/// What a filled gradebook doesn't show.
pub fn remarks(marks: &Marks, set: Option<&Set>) -> Vec<String> {
    let mut remarks = Vec::from_iter(set.is_none().then(|| UNCHECKED.to_string()));
    for Line { row, submitter, source, .. } in
        marks.lines.iter().filter(|it| !it.row.message.is_empty())
    {
        remarks.push(format!("{source}: {submitter}: {}", row.message));
    }
    remarks.iter().map(|remark| harmless(remark)).collect()
}
