//! The files that are handed back to students.

use std::collections::HashSet;

use crate::marks::{Marks, StudentMark, percent};

/// How many characters of a student's name a file's name has.
const LONGEST_NAME: usize = 60;

/// The name and the text of a file for each student who certainly handed something in.
pub fn feedback_files(marks: &Marks) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let file = |(mark, number): (&StudentMark, usize)| {
        let rows = mark.rows.iter().map(|&at| &marks.rows[at]).filter(|row| !row.is_empty());
        let texts: Vec<&str> = rows.map(|row| row.feedback.trim_end()).collect();
        if texts.is_empty() {
            return None;
        }
        let verdict = match mark.share.map(percent) {
            Some(percent) if mark.is_given => {
                format!("Mark: {percent}, given by your instructor.")
            }
            Some(percent) => format!("Mark: {percent}."),
            None => "Your instructor hasn't settled the mark yet.".into(),
        };
        let text = format!("{}\n{verdict}\n\n{}\n", mark.student.label, texts.join("\n\n"));
        let mut name = file_stem(&mark.student.label);
        while !taken.insert(name.clone()) {
            name += &format!("-{number}");
        }
        Some((format!("{name}-feedback.txt"), text))
    };
    marks.students.iter().zip(1..).filter_map(file).collect()
}

/// The words of `label`, without anything that a file system would take for a path.
fn file_stem(label: &str) -> String {
    crate::names::words(label).join("-").chars().take(LONGEST_NAME).collect()
}
