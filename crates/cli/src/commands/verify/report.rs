//! A class's marks, for people and for scripts.

use ninefold_core::text::excerpt;
use ninefold_marking::{COLUMNS, Marks, RecordMarks, Row, StudentMark, SubmissionResult};
use serde_json::{Value, json};

use crate::output::{printable, table};

pub const CAVEAT: &str = "A record proves that a solution is valid, not who found it.";

const UNCHECKED: &str = "Without --assignment, the boards weren't checked.";

/// How many columns the table has. It leaves out `held`, since those rows are listed above it.
const SHOWN: usize = 12;

/// The place of the message's column. The cells before it are cut short if they are long.
const MESSAGE: usize = 9;

pub fn to_json(result: &SubmissionResult, marks: &Marks) -> Value {
    let (row, Row { submitter, source, held, .. }) = (&result.summary, &marks.rows[result.row]);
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
        json!(held),
    ];
    COLUMNS.into_iter().zip(values).collect()
}

/// The submissions in columns and, if anyone handed in twice, each student's mark.
pub fn summary(RecordMarks { marks, results }: &RecordMarks, has_assignment: bool) -> String {
    let shown =
        |(at, cell): (usize, &String)| if at < MESSAGE { excerpt(cell) } else { printable(cell) };
    let heading = COLUMNS[..SHOWN].iter().map(|name| name.to_string()).collect();
    let rows =
        results.iter().map(|it| it.cells(marks)[..SHOWN].iter().enumerate().map(shown).collect());
    let mut text = table([heading].into_iter().chain(rows), Some(MESSAGE));
    if has_assignment && marks.students.iter().any(|it| it.rows.len() > 1) {
        let mark = |it: &StudentMark| {
            Some(vec![printable(&it.student.label), format!("{:.0}%", it.share? * 100.0)])
        };
        let best = table(marks.students.iter().filter_map(mark), None);
        text += &format!("\n\nEach student's best:\n{best}");
    }
    let unchecked = if has_assignment { String::new() } else { format!("{UNCHECKED}\n") };
    let (good, all) = (results.iter().filter(|it| !it.summary.is_fault()).count(), results.len());
    format!("{text}\n\n{unchecked}Valid and solved: {good} of {all}. {CAVEAT}")
}

/// What a filled gradebook doesn't show about the marks in it.
pub fn remarks(RecordMarks { marks, results }: &RecordMarks) -> Vec<String> {
    let remark = |result: &SubmissionResult| {
        let (row, message) = (&marks.rows[result.row], &result.summary.message);
        let is_news = !message.is_empty() && row.held.is_none() && !row.is_empty();
        is_news.then(|| printable(&format!("{}: {message}", row.title())))
    };
    results.iter().filter_map(remark).collect()
}
