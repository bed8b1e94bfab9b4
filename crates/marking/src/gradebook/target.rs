//! Filling one column of a gradebook, with every other byte left as it was.

use ninefold_core::text::excerpt;

use super::{Gradebook, GradebookColumn, NO_MARK, number};
use crate::marks::{Marks, StudentMark};

/// Where marks go.
pub struct Target<'a> {
    /// The file.
    pub gradebook: &'a Gradebook,
    /// The column that takes them.
    pub column: &'a GradebookColumn,
    /// Full marks.
    pub points: f64,
}

/// A cell that gets another value.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The place of its student in the class list.
    pub student: usize,
    /// What it has now.
    pub old: String,
    /// What it gets.
    pub new: String,
    /// Whether it loses a higher mark, or a word such as `EX`.
    pub is_loss: bool,
}

impl Target<'_> {
    /// Every cell that `marks` change.
    pub fn changes(&self, marks: &Marks) -> Vec<Change> {
        let sign = self.decimal_sign();
        let change = |(student, (old, mark)): (usize, (&str, &StudentMark))| {
            let new = (mark.share? * self.points * 100.0).round() / 100.0;
            let is_loss = !NO_MARK.contains(&old) && number(old).is_none_or(|old| old > new);
            let text = new.to_string().replace('.', sign);
            (number(old) != Some(new)).then(|| Change {
                student,
                old: old.into(),
                new: text,
                is_loss,
            })
        };
        let cells = self.gradebook.cells(self.column.at);
        cells.zip(&marks.students).enumerate().filter_map(change).collect()
    }

    /// Holds each mark that would take something from its cell, unless the instructor gave it.
    pub fn hold_losses(&self, marks: &mut Marks) {
        for Change { student, old, new, is_loss } in self.changes(marks) {
            if is_loss && !marks.students[student].is_given {
                let old = excerpt(&old);
                marks.hold(
                    student,
                    &format!("It earns {new}, but the gradebook already has {old}."),
                );
            }
        }
    }

    /// As in the column's own numbers, or else as usual with the file's separator.
    fn decimal_sign(&self) -> &'static str {
        let points = self.gradebook.points_row.iter().map(|row| row.get(self.column.at));
        let cells = self.gradebook.cells(self.column.at).chain(points);
        let own = cells
            .filter(|cell| number(cell).is_some())
            .find_map(|cell| [",", "."].into_iter().find(|sign| cell.contains(sign)));
        own.unwrap_or(if self.gradebook.delimiter == b';' { "," } else { "." })
    }

    /// The file, with those [changes](Self::changes).
    pub fn filled(&self, marks: &Marks) -> Vec<u8> {
        let Gradebook { bytes, rows, delimiter, .. } = self.gradebook;
        let (mut filled, mut copied) = (Vec::new(), 0);
        for Change { student, new, .. } in self.changes(marks) {
            let spans = &rows[student].spans;
            // A row may end before the column.
            let end = spans.last().map_or(0, |last| last.end);
            let span = spans.get(self.column.at).cloned().unwrap_or(end..end);
            filled.extend(&bytes[copied..span.start]);
            filled.extend(vec![*delimiter; (self.column.at + 1).saturating_sub(spans.len())]);
            filled.extend(if new.contains(',') { format!("\"{new}\"") } else { new }.bytes());
            copied = span.end;
        }
        filled.extend(&bytes[copied..]);
        filled
    }
}
