//! Text for a terminal.

use comfy_table::ColumnConstraint::UpperBoundary;
use comfy_table::{Table, Width, presets};

/// `rows` with their cells below each other. Long cells of the column `wrapped` take several lines,
/// so that they don't push the columns after it off the screen.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>, wrapped: Option<usize>) -> String {
    let mut table = Table::new();
    for column in table.load_style(presets::NOTHING).add_rows(rows).column_iter_mut() {
        column.set_padding((0, 2));
        if wrapped == Some(column.index) {
            column.set_constraint(UpperBoundary(Width::Fixed(52)));
        }
    }
    table.trim_fmt()
}

/// `text` without the characters by which a student could control a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `message`, after the `location` that it is about unless that is empty.
pub fn located(location: &str, message: impl std::fmt::Display) -> String {
    if location.is_empty() { message.to_string() } else { format!("{location}: {message}") }
}

/// The end of a program's output, as lines that can follow a message.
pub fn quoted(output: &str) -> String {
    let lines: Vec<&str> = output.lines().collect();
    let last = lines[lines.len().saturating_sub(10)..].iter();
    last.map(|line| format!("\n  | {}", printable(line))).collect()
}
