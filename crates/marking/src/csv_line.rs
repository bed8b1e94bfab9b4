use csv::{QuoteStyle, WriterBuilder};

/// One line of CSV, with its line end. A cell that a spreadsheet would take for a formula gets a
/// `'` in front, so that it stays text.
pub fn csv_line<T: AsRef<str>>(cells: &[T]) -> String {
    let fields: Vec<String> = cells.iter().map(|cell| field(cell.as_ref())).collect();
    fields.join(",") + "\r\n"
}

/// One cell as CSV. Each has a writer of its own, since a writer has one style of quoting.
fn field(cell: &str) -> String {
    if cell.is_empty() {
        return String::new();
    }
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    let guard = if is_formula { "'" } else { "" };
    // Some spreadsheets split at semicolons and tabs too.
    let style = if cell.contains([';', '\t']) { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(style).from_writer(Vec::new());
    writer.write_record([format!("{guard}{cell}")]).expect("writing to memory can't fail");
    let line = writer.into_inner().expect("writing to memory can't fail");
    String::from_utf8_lossy(&line).trim_end_matches('\n').into()
}

#[test]
fn cells_stay_text() {
    assert_eq!(
        csv_line(&["=1+1", " @sum", "a,\"b\"", "x;=2", "plain"]),
        "'=1+1,' @sum,\"a,\"\"b\"\"\",\"x;=2\",plain\r\n"
    );
}
