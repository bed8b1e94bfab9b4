//! Tables for a terminal.

/// `rows` with their cells below each other.
pub fn in_columns(rows: Vec<Vec<String>>) -> String {
    let width = |column: usize| rows.iter().map(|cells| cells[column].chars().count()).max();
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).filter_map(width).collect();
    let line = |cells: &Vec<String>| {
        // One long message mustn't push every row's last columns off the screen.
        let pad = |(cell, &width): (&String, &usize)| format!("{cell:0$}  ", width.min(50));
        format!("{}\n", cells.iter().zip(&widths).map(pad).collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}
