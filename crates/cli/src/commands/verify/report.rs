//! A class's marks, for people and for scripts.

use ninefold_core::ProblemSet;
use ninefold_core::text::excerpt;
use ninefold_marking::{COLUMNS, Marks, StudentResult, SubmissionResult};
use serde_json::{Value, json};

use crate::output::{printable, table};

pub const CAVEAT: &str = "A record proves that a solution is valid, not who found it.";

const UNCHECKED: &str = "Without --assignment, the boards weren't checked.";

/// The place of the message's column. The cells before it are cut short if they are long.
const MESSAGE: usize = 9;

pub fn to_json(SubmissionResult { row, submitter, source, .. }: &SubmissionResult) -> Value {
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
pub fn summary(marks: &Marks, set: Option<&ProblemSet>) -> String {
    let shown =
        |(at, cell): (usize, &String)| if at < MESSAGE { excerpt(cell) } else { printable(cell) };
    let rows =
        marks.submissions.iter().map(|it| it.cells().iter().enumerate().map(shown).collect());
    let mut text = table([COLUMNS.map(String::from).into()].into_iter().chain(rows), Some(MESSAGE));
    if set.is_some() && marks.students.len() < marks.submissions.len() {
        let mark = |it: &StudentResult| {
            Some(vec![printable(it.name()), format!("{:.0}%", it.share? * 100.0)])
        };
        let best = table(marks.students.iter().filter_map(mark), None);
        text += &format!("\n\nEach student's best:\n{best}");
    }
    let unchecked = if set.is_none() { format!("{UNCHECKED}\n") } else { String::new() };
    let good = marks.submissions.iter().filter(|it| !it.row.is_fault()).count();
    let all = marks.submissions.len();
    format!("{text}\n\n{unchecked}Valid and solved: {good} of {all}. {CAVEAT}")
}

/// What a filled gradebook doesn't show.
pub fn remarks(marks: &Marks, set: Option<&ProblemSet>) -> Vec<String> {
    let mut remarks = Vec::from_iter(set.is_none().then(|| UNCHECKED.to_string()));
    for SubmissionResult { row, submitter, source, .. } in
        marks.submissions.iter().filter(|it| !it.row.message.is_empty())
    {
        remarks.push(format!("{source}: {submitter}: {}", row.message));
    }
    remarks.iter().map(|remark| printable(remark)).collect()
}
