//! `ninefold verify`: replays the records that students hand in.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::{Args, Command};
use ninefold_core::text::excerpt;
use ninefold_core::{Link, Record, Refusal};
use ninefold_solve::verify::{COLUMNS, Row, Verifier, csv};
use ninefold_solve::{Flow, Job, SLICE};
use serde_json::{Value, json};

use crate::args::seconds;
use crate::input;
use crate::output::{Exit, Output};

const CAVEAT: &str = "A record proves that a solution is valid, not who found it.";

const UNCHECKED: &str = "Without --assignment, the boards weren't checked.\n";

const EXAMPLES: &str = "\
Examples:
  ninefold verify records.txt
  ninefold verify export.csv --csv --assignment '#/sliding?seed=week2&student=ask' > marks.csv";

#[derive(Args)]
pub struct Verify {
    /// Records, or files with any number of them among other text; - is standard input
    #[arg(value_name = "RECORD", required = true)]
    records: Vec<String>,
    /// Check that each board is the one that this link deals to that student
    #[arg(long, value_name = "LINK")]
    assignment: Option<String>,
    /// Print CSV, for a gradebook
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a line, a line a record
    #[arg(long)]
    json: bool,
    /// How much work to spend on each sliding minimum, in seconds of a usual computer. The marks
    /// are the same on any machine
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,
}

pub fn command() -> Command {
    Verify::augment_args(Command::new("verify"))
        .about("Replay the records that students hand in")
        .after_help(format!("{CAVEAT}\n\n{EXAMPLES}"))
}

pub fn run(verify: &Verify, output: &mut Output) -> io::Result<()> {
    let assignment = verify.assignment.as_deref().map(Link::parse).transpose();
    let mut verifier = match assignment.and_then(Verifier::new) {
        Ok(verifier) => verifier.bounded(verify.time),
        Err(refusal) => {
            output.complain(&format!("--assignment: {refusal}"), Exit::Unreadable);
            return Ok(());
        }
    };
    if verify.csv {
        output.print(&csv(&COLUMNS))?;
    }
    let mut rows = Vec::new();
    for source in &verify.records {
        for record in Record::find_all(&text_of(source, output)) {
            verifier.begin(record);
            let began = Instant::now();
            while verifier.step(SLICE) == Flow::Working {
                let share = began.elapsed().div_duration_f64(verify.time).min(1.0);
                output.progress(share, || "Looking for the minimum.".into());
            }
            let row = verifier.row();
            output.raise(if row.is_fault() { Exit::Fault } else { Exit::Answered });
            match (verify.csv, verify.json) {
                (true, _) => output.print(&csv(&row.cells()))?,
                (_, true) => output.print(&object(&row).to_string())?,
                _ => rows.push(row),
            }
        }
    }
    let remark = if verify.assignment.is_some() { "" } else { UNCHECKED };
    if rows.is_empty() { Ok(()) } else { output.print(&table(&rows, remark)) }
}

/// The text that an argument stands for: a file's, or its own if it is a record.
fn text_of(source: &str, output: &mut Output) -> String {
    let path = Path::new(source);
    if source.contains("NF") && source.contains(['~', '=']) && !path.exists() {
        return source.into();
    }
    let mut entries = input::read(path, true).peekable();
    let mut complain = |place: &str, refusal: Refusal| {
        output.complain(&format!("{place}: {refusal}"), Exit::Unreadable);
    };
    if entries.peek().is_none() {
        complain(source, Refusal::new("There is no record: the input is empty."));
    }
    let lines = entries.filter_map(|entry| entry.text.map_err(|e| complain(&entry.place, e)).ok());
    lines.map(|line| line + "\n").collect()
}

fn object(row: &Row) -> Value {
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
    ];
    COLUMNS.into_iter().zip(values).collect()
}

/// The rows in columns. Each cell but the message is cut short, and stripped of control characters.
fn table(rows: &[Row], remark: &str) -> String {
    let mut lines = vec![COLUMNS.map(String::from)];
    for row in rows {
        let mut cells = row.cells().map(|cell| excerpt(&cell));
        cells[COLUMNS.len() - 1] = row.message.replace(char::is_control, " ");
        lines.push(cells);
    }
    let width = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max();
    let widths: Vec<usize> = (0..COLUMNS.len() - 1).filter_map(width).chain([0]).collect();
    let mut table = String::new();
    for cells in &lines {
        let padded = cells.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  "));
        table += padded.collect::<String>().trim_end();
        table.push('\n');
    }
    let good = rows.iter().filter(|row| !row.is_fault()).count();
    format!("{table}\n{remark}Valid and solved: {good} of {}. {CAVEAT}", rows.len())
}
