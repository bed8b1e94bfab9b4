use csv::{ReaderBuilder, StringRecord};

/// The cells of each row of a spreadsheet's grid, which has a row a line. Empty lines are left out.
///
/// Quotes are kept and protect nothing: no cell of a board has a divider in it, and a row that was
/// copied within quotes is still a row.
pub(crate) fn cells(grid: &str, divider: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(divider).has_headers(false).flexible(true).quoting(false);
    builder.from_reader(grid.as_bytes()).into_records().map_while(Result::ok)
}
