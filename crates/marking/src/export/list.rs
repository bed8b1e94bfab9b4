//! One file that has many students' submissions: a table, or a list of lines.

use super::text::{self, looks_like_record};
use super::{Export, Submission};
use crate::person::Person;
use crate::spreadsheet::{Heading, Spreadsheet};

/// What stands before a record is a student's name if it has at most so many words.
const MAX_NAME_WORDS: usize = 4;

/// How many line numbers a note lists.
const LISTED: usize = 10;

pub(super) fn from_text(name: &str, text: &str) -> Export {
    let table = Spreadsheet::from_csv(text.as_bytes(), encoding_rs::UTF_8);
    match is_table(name, &table) {
        true => from_table(name, &table),
        false => from_lines(name, &text::plain(text)),
    }
}

/// Whether the records stand in a column, with something else beside them.
fn is_table(name: &str, table: &Spreadsheet) -> bool {
    let has_record = |cells: &[String]| cells.iter().any(|cell| looks_like_record(cell));
    let mut with_records = table.rows.iter().filter(|row| has_record(&row.cells));
    let is_named_so = [".csv", ".tsv"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    // The semicolon that ends an entity divides no cells.
    let is_cut = |cell: &String| !text::plain(&format!("{cell};")).ends_with(';');
    let is_beside = |cells: &[String]| cells.len() > 1 && !cells.iter().any(is_cut);
    let is_page = table.rows.first().is_some_and(|row| row.get(0).starts_with('<') && !is_named_so);
    let has_heading = is_named_so && Heading::of(table).at.is_some();
    has_heading || !is_page && table.width() > 1 && with_records.all(|row| is_beside(&row.cells))
}

pub(super) fn from_table(name: &str, table: &Spreadsheet) -> Export {
    let heading = Heading::of(table);
    let mut body = heading.body(table);
    let mut export = Export::default();
    while let [title, rest @ ..] = body
        && heading.at.is_none()
        && title.cells.len() == 1
        && !looks_like_record(title.get(0))
    {
        export.notes.push(format!("{name}:{} was taken for a title.", title.number));
        body = rest;
    }
    let records =
        |cell: &str| text::records(&text::plain(cell)).into_iter().map(|(_, record)| record);
    let has_answers =
        |&column: &usize| body.iter().any(|row| records(row.get(column)).next().is_some());
    let answers: Vec<usize> = (0..table.width()).filter(has_answers).collect();
    // A rule or a fence is nobody's row.
    for row in body.iter().filter(|row| row.cells.concat().contains(char::is_alphanumeric)) {
        let cells = || answers.iter().map(|&column| row.get(column));
        export.submissions.push(Submission {
            sender: heading.person(row),
            source: format!("{name}:{}", row.number),
            records: cells().flat_map(records).collect(),
            is_empty: cells().all(|cell| text::plain(cell).trim().is_empty()),
            fault: None,
        });
    }
    export
}

/// A submission for each line on which records begin. What stands before them may be a name.
fn from_lines(name: &str, text: &str) -> Export {
    let mut records = text::records(text).into_iter().peekable();
    let mut export = Export::default();
    let mut bare_lines = Vec::new();
    let (mut end, mut covered) = (0, 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let start = end;
        end += line.len();
        let own: Vec<_> =
            std::iter::from_fn(|| records.next_if(|(span, _)| span.start < end)).collect();
        let goes_on = covered > start;
        let before = own.first().map_or("", |(span, _)| &text[start..span.start]);
        covered = own.last().map_or(covered, |(span, _)| span.end);
        let own: Vec<String> = own.into_iter().map(|(_, record)| record).collect();
        match export.submissions.last_mut() {
            // A set's record is one line, which a mail program may have wrapped.
            Some(last) if goes_on => last.records.extend(own),
            _ if !own.is_empty() => export.submissions.push(Submission {
                sender: Person::from_label(label(before)),
                source: format!("{name}:{number}"),
                records: own,
                ..Submission::default()
            }),
            _ if line.contains(char::is_alphanumeric) => bare_lines.push(number),
            _ => {}
        }
    }
    if !bare_lines.is_empty() && export.submissions.len() > 1 {
        let listed: Vec<String> = bare_lines.iter().take(LISTED).map(usize::to_string).collect();
        let more = if bare_lines.len() > LISTED { " and more" } else { "" };
        export
            .notes
            .push(format!("{name} has lines without a record: {}{more}.", listed.join(", ")));
    }
    export
}

fn label(before: &str) -> &str {
    let label = before.trim_matches(|c: char| c.is_whitespace() || ":,;|*_`>-\"".contains(c));
    if label.split_whitespace().count() <= MAX_NAME_WORDS { label } else { "" }
}
